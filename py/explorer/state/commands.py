"""Everything that the reader can do. A control names its command, and hands it a text."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from explorer.state import editing
from explorer.state.gallery import Census
from explorer.state.link import FULL_SPEED, PANELS, Link, with_first_queen
from explorer.state.link_text import KEYS, read_look, read_position, read_step
from explorer.state.presets import PRESETS
from explorer.state.quiz import Quiz
from explorer.state.session import Session
from explorer.state.share_form import ShareForm
from explorer.state.tree import Folds, after_key, grow, node_at_cursor
from explorer.timeline.timeline import END, Timeline
from queens.notation import parse_size, parse_square
from queens.puzzle import Puzzle
from queens.refusal import Refusal
from queens.slices import Sliced
from queens.squares import Square

SPEEDS = (1, 2, 3, 5, 10, 20, 60, 200, 1_000, 10_000, 1_000_000, FULL_SPEED)
SUGGESTED_RANGE = 200  # steps that the Share dialog offers to export
PASSIVE = ("light", "watch")  # commands that do not mean that the reader has taken over

Command = Callable[[Session, str], None]


def run(session: Session, name: str, value: str = "") -> None:
    """Carry out a command. A refused one changes nothing but the message."""
    if name not in PASSIVE:
        session.refusal, session.autoplaying = None, False
    try:
        if name.startswith("set-"):
            set_key(session, name.removeprefix("set-"), value)
        else:
            COMMANDS[name](session, value)
    except Refusal as refusal:
        session.refusal = refusal


def open_link(session: Session, text: str) -> None:
    old, base = session.link, Link()
    if old.embed:  # A link in the prose moves a figure, and need not repeat how it looks.
        base = Link(embed=True, panels=old.panels, speed=old.speed)
        base = base._replace(language=old.language, theme=old.theme)
    look, session.refusal = read_look(text, base)
    try:
        link = read_position(text, look)
    except Refusal:
        session.change(old._replace(embed=look.embed, language=look.language, theme=look.theme))
        raise
    session.change(link)
    session.folds = Folds()
    session.player.seek(link.step)
    session.autoplaying = link.autoplay
    if link.autoplay and session.may_autoplay:
        session.player.play(link)


def watch(session: Session, may_autoplay: str) -> None:
    """The figure has come into view or left it, or the wish for reduced motion has changed."""
    was_allowed, session.may_autoplay = session.may_autoplay, may_autoplay == "1"
    if session.autoplaying and session.may_autoplay:
        session.player.play(session.link)
    elif session.autoplaying and was_allowed:
        session.autoplaying, session.player.playing = session.player.playing, False


def set_key(session: Session, name: str, text: str) -> None:
    """Change one setting, as its key in a link would."""
    key = KEYS[name]
    session.change(session.link._replace(**{key.field: key.read(text)}))
    if name == "predict":
        session.quiz = Quiz()
        session.player.pause()


def set_puzzle(session: Session, puzzle: Puzzle) -> None:
    link = session.link._replace(puzzle=puzzle, first=0, last=END, all_solutions=False)
    try:
        link.rival()
    except Refusal:
        link = link._replace(versus=None)
    session.change(link)
    session.player.seek(0)


def resize(session: Session, size: int) -> None:
    if size != session.link.puzzle.size:
        set_puzzle(session, editing.resized(session.link.puzzle, size))


def click_square(session: Session, name: str) -> None:
    link, square = session.link, parse_square(name)
    if link.predict and not session.player.main.at_end:
        guess(session, square)
        return
    try:
        set_puzzle(session, editing.TOOLS[link.tool](link.puzzle, square))
    except Refusal as refusal:
        raise editing.RefusedClick(refusal.cause, **refusal.details) from None


def guess(session: Session, square: Square | None) -> None:
    def answer(timeline: Timeline) -> Sliced[None]:
        session.quiz = session.quiz.after_guess(timeline, square)
        yield None

    if not session.player.main.at_end:
        session.player.move(answer)


def load_preset(session: Session, name: str) -> None:
    preset = read_position(PRESETS[name], Link())
    session.change(session.link._replace(strategy=preset.strategy))
    set_puzzle(session, preset.puzzle)


def run_start(session: Session, name: str) -> None:
    set_puzzle(session, with_first_queen(session.link.puzzle, parse_square(name)))
    session.player.play(session.link)


def choose_rival(session: Session, choice: str) -> None:
    if choice != "start":
        return set_key(session, "vs", choice)
    return set_key(session, "vs", str(editing.another_start(session.link.puzzle)))


def toggle_panel(session: Session, name: str) -> None:
    link = session.link
    panels = tuple(panel for panel in PANELS if (panel in link.panels) != (panel == name))
    # The tool switch goes with its panel, and clicks must not keep a meaning that is hidden.
    tool = link.tool if "puzzle" in panels else Link().tool
    session.change(link._replace(panels=panels, tool=tool))


def speed_notch(speed: float) -> int:
    return min(range(len(SPEEDS)), key=lambda notch: abs(SPEEDS[notch] - speed))


def set_notch(session: Session, notch: int) -> None:
    with suppress(IndexError):
        session.change(session.link._replace(speed=SPEEDS[max(notch, 0)]))


def next_solution(session: Session, _: str) -> None:
    if session.player.main.search.solutions:
        session.change(session.link._replace(all_solutions=True))
    session.player.move(Timeline.next_solution)


def show_solution(session: Session, columns: str) -> None:
    session.change(session.link._replace(all_solutions=True))
    session.player.move(lambda timeline: timeline.seek_solution(tuple(map(int, columns.split()))))


def seek_node(session: Session, step: str) -> None:
    session.folds = Folds()
    session.player.seek(int(step))


def toggle_fold(session: Session, number: str) -> None:
    session.folds = session.folds.toggle(int(number))


def tree_key(session: Session, key: str) -> None:
    main = session.player.main
    tree = grow(main.snapshot(), main.trail, session.folds)
    if key in ("Enter", " "):
        seek_node(session, str(node_at_cursor(tree, session.folds).placement.step))
    else:
        session.folds = after_key(tree, session.folds, key)


def light_row(session: Session, row: str) -> None:
    session.lit_row = int(row) if row else None


def toggle_map_job(session: Session, _: str) -> None:
    if session.map and session.map.job.running:
        session.map.job.cancel()
    elif session.map:
        session.map.resume()


def toggle_solution_jobs(session: Session, _: str) -> None:
    census, gallery = session.census, session.gallery
    assert census and gallery
    if census.job.running or gallery.job.running:
        census.job.cancel()
        gallery.job.cancel()
        return
    if census.job.cancelled:
        session.census = Census(census.puzzle)
    if gallery.job.cancelled:
        gallery.turn(0)


def turn_page(session: Session, pages: str) -> None:
    if session.gallery:
        session.gallery.turn(int(pages))


def open_share(session: Session, _: str) -> None:
    player = session.player
    player.pause()
    last = player.step or min(player.known, SUGGESTED_RANGE)
    session.share = ShareForm(str(max(last - SUGGESTED_RANGE, 0)), str(last))


def edit_share(session: Session, **fields: Any) -> None:
    if session.share:
        session.share = session.share._replace(**fields, done=None)


def close_share(session: Session, _: str) -> None:
    session.share = session.export = None


COMMANDS: dict[str, Command] = {
    "open": open_link,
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
    "size": lambda s, text: resize(s, parse_size(text)),
    "size-by": lambda s, change: resize(s, parse_size(str(s.link.puzzle.size + int(change)))),
    "square": click_square,
    "clear": lambda s, _: set_puzzle(s, Puzzle(s.link.puzzle.size)),
    "grid": lambda s, text: set_puzzle(s, Puzzle.from_grid(text)),
    "preset": load_preset,
    "panel": toggle_panel,
    "guess-backtrack": lambda s, _: guess(s, None),
    "light": light_row,
    "node": seek_node,
    "fold": toggle_fold,
    "tree-key": tree_key,
    "start": run_start,
    "map-job": toggle_map_job,
    "solution": show_solution,
    "solution-jobs": toggle_solution_jobs,
    "page": turn_page,
    "rival": choose_rival,
    "rival-square": lambda s, text: s.change(s.link._replace(versus=parse_square(text))),
    "share": open_share,
    "share-first": lambda s, text: edit_share(s, first=text),
    "share-last": lambda s, text: edit_share(s, last=text),
    "share-plays": lambda s, text: edit_share(s, plays_range=text == "1"),
    "share-close": close_share,
}
