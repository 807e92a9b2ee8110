"""Changing the puzzle, and what else a click on the board can mean."""

from explorer.state import editing
from explorer.state.link import Link, with_first_queen
from explorer.state.link_text import read_position
from explorer.state.presets import PRESETS
from explorer.state.session import Command, Session
from explorer.timeline.timeline import END, Timeline
from queens.notation import parse_size, parse_square
from queens.puzzle import Puzzle
from queens.refusal import Refusal
from queens.slices import Sliced
from queens.squares import Square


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


COMMANDS: dict[str, Command] = {
    "size": lambda s, text: resize(s, parse_size(text)),
    "size-by": lambda s, change: resize(s, parse_size(str(s.link.puzzle.size + int(change)))),
    "square": click_square,
    "clear": lambda s, _: set_puzzle(s, Puzzle(s.link.puzzle.size)),
    "grid": lambda s, text: set_puzzle(s, Puzzle.from_grid(text)),
    "preset": load_preset,
    "start": run_start,
    "guess-backtrack": lambda s, _: guess(s, None),
}
