"""Moving through the search."""

from contextlib import suppress

from explorer.state.link import FULL_SPEED
from explorer.state.link_text import read_step
from explorer.state.session import Command, Session
from explorer.timeline.timeline import END, Timeline

SPEEDS = (1, 2, 3, 5, 10, 20, 60, 200, 1_000, 10_000, 1_000_000, FULL_SPEED)


def watch(session: Session, may_autoplay: str) -> None:
    """The figure has come into view or left it, or the wish for reduced motion has changed."""
    was_allowed, session.may_autoplay = session.may_autoplay, may_autoplay == "1"
    if session.autoplaying and session.may_autoplay:
        session.player.play(session.link)
    elif session.autoplaying and was_allowed:
        session.autoplaying, session.player.playing = session.player.playing, False


def speed_notch(speed: float) -> int:
    return min(range(len(SPEEDS)), key=lambda notch: abs(SPEEDS[notch] - speed))


def set_notch(session: Session, notch: int) -> None:
    with suppress(IndexError):
        session.change(session.link._replace(speed=SPEEDS[max(notch, 0)]))


def next_solution(session: Session, _: str) -> None:
    if session.player.main.search.solutions:
        session.change(session.link._replace(all_solutions=True))
    session.player.move(Timeline.next_solution)


COMMANDS: dict[str, Command] = {
    "watch": watch,
    "play": lambda s, _: s.player.play(s.link),
    "pause": lambda s, _: s.player.pause(),
    "forward": lambda s, _: s.player.seek(s.player.step + 1),
    "back": lambda s, _: s.player.seek(s.player.step - 1),
    "reset": lambda s, _: s.player.seek(s.link.first),
    "end": lambda s, _: s.player.seek(s.link.last if s.player.step < s.link.last else END),
    "seek": lambda s, step: s.player.seek(read_step(step)),
    "next-backtrack": lambda s, _: s.player.move(Timeline.next_backtrack),
    "step-over": lambda s, _: s.player.move(Timeline.step_over),
    "step-out": lambda s, _: s.player.move(Timeline.step_out),
    "next-solution": next_solution,
    "speed": lambda s, notch: set_notch(s, int(notch)),
    "speed-by": lambda s, change: set_notch(s, speed_notch(s.link.speed) + int(change)),
}
