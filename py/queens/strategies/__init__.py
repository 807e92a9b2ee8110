"""The strategies by name.

Each is one recursive generator, `place_queens`, complete in its own file: that text is what the
code panel shows, so the two look-ahead strategies repeat their loop on purpose.
"""

from collections.abc import Callable
from typing import NamedTuple

from queens.board import Board
from queens.notation import tidy
from queens.puzzle import has_empty_line, safe_columns
from queens.refusal import Refusal, excerpt
from queens.step import Steps
from queens.strategies import backtracking, fewest_first, forward_checking


class Strategy(NamedTuple):
    name: str
    place_queens: Callable[..., Steps]
    looks_ahead: bool

    def start(self, board: Board) -> Steps:
        """The outermost call."""
        if not self.looks_ahead:
            return self.place_queens(board, 1)
        safe = safe_columns(board.puzzle)
        # A row-by-row search would notice a column without a safe square only at the last row.
        return iter(()) if has_empty_line(safe) else self.place_queens(board, safe)


BACKTRACKING = Strategy("backtracking", backtracking.place_queens, looks_ahead=False)
FORWARD_CHECKING = Strategy("forward-checking", forward_checking.place_queens, looks_ahead=True)
FEWEST_FIRST = Strategy("fewest-first", fewest_first.place_queens, looks_ahead=True)

STRATEGIES = {each.name: each for each in (BACKTRACKING, FORWARD_CHECKING, FEWEST_FIRST)}


def strategy_named(text: str) -> Strategy:
    name = "-".join(tidy(text).replace("_", " ").split())
    if name not in STRATEGIES:
        raise Refusal("strategy", text=excerpt(text), choices=", ".join(STRATEGIES))
    return STRATEGIES[name]
