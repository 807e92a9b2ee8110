"""Fast paths. Each gives exactly what the plain strategies give, and property tests hold that."""

from typing import Protocol

from queens.fast.skip_backtracking import BacktrackingSkipper
from queens.fast.skip_look_ahead import LookAheadSkipper
from queens.placement import Placement
from queens.puzzle import Puzzle
from queens.strategies import FEWEST_FIRST, Strategy

NO_LIMIT = 10**18  # a step that no search will live to see


class Skipper(Protocol):
    def skip(self, start: Placement, limit: int, past_solutions: bool) -> Placement | None:
        """A later placement, a few milliseconds on at most, and no later than step `limit`.

        None if there is no such placement. Unless told to go past solutions, it stops at the next.
        """


def skipper_for(puzzle: Puzzle, strategy: Strategy) -> Skipper:
    if strategy.looks_ahead:
        return LookAheadSkipper(puzzle, fewest_first=strategy is FEWEST_FIRST)
    return BacktrackingSkipper(puzzle)
