"""The board: the drawing over its squares, and what the squares tell scripts and screen readers."""

from functools import lru_cache

from explorer.panels import drawing
from explorer.panels.view import View
from explorer.state.editing import RefusedClick
from explorer.state.messages import Messages
from explorer.state.session import Session
from explorer.timeline.snapshot import Snapshot
from queens.puzzle import Puzzle
from queens.refusal import Refusal
from queens.squares import Square


def board_view(session: Session, snapshot: Snapshot, say: Messages) -> View:
    size, shade = snapshot.puzzle.size, session.link.attacked
    lit = [drawing.band(session.lit_row, size, "lit")] if session.lit_row else []
    view: View = {
        ("board", "size"): size,  # First: the squares are made when it changes.
        ("under-pieces", "children"): (*drawing.under_pieces(snapshot, shade), *lit),
        ("pieces", "children"): (*drawing.pieces(snapshot), *refused_queen(session.refusal)),
    }
    if (shade or snapshot.strategy.looks_ahead) and not session.rushing:
        for y, mask in drawing.ruled_out(snapshot).items():
            for x in range(1, size + 1):
                if mask >> (x - 1) & 1:
                    view |= square_view(size, Square(x, y), "attacked", say)
    view |= setting_view(snapshot.puzzle, say)
    for queen in snapshot.path:
        if session.rushing:
            view[f"square-{size}-{queen}", "data-queen"] = "placed"
        else:
            view |= square_view(size, queen, "placed", say)
    return view


@lru_cache(maxsize=1)
def setting_view(puzzle: Puzzle, say: Messages) -> View:
    view: View = {("setting", "html"): "".join(drawing.setting(puzzle))}
    for squares, holds in (puzzle.blocked, "blocked"), (puzzle.fixed, "fixed"):
        for square in squares:
            view |= square_view(puzzle.size, square, holds, say)
    return view


@lru_cache(maxsize=1024)
def square_view(size: int, square: Square, holds: str, say: Messages) -> View:
    element = f"square-{size}-{square}"
    view: View = {(element, "aria-label"): say(f"square.{holds}", square=square)}
    if holds in ("fixed", "placed"):
        view[element, "data-queen"] = holds
    elif holds == "blocked":
        view[element, "data-blocked"] = True
    return view


def refused_queen(refusal: Refusal | None) -> list[str]:
    """The line along which a queen that was clicked onto the board would attack a fixed one."""
    if not isinstance(refusal, RefusedClick):
        return []
    square, attacker = refusal.details["square"], refusal.details.get("attacker")
    assert isinstance(square, Square)
    line = [drawing.attack_line(square, attacker)] if isinstance(attacker, Square) else []
    return [*line, drawing.shape("rejected", square)]
