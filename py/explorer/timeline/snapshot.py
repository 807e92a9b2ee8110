"""One step of a search, as a value. Every panel is drawn from it."""

from typing import Any, NamedTuple

from queens.placement import Placement
from queens.puzzle import Puzzle
from queens.search import Call
from queens.squares import Square
from queens.step import Step
from queens.strategies import Strategy


class Snapshot(NamedTuple):
    puzzle: Puzzle
    strategy: Strategy
    last: Step | None  # None at step 0
    path: tuple[Square, ...]
    latest: Placement  # the last queen placed, even if it has been lifted since
    tests: int
    work: int
    solved: bool
    exhausted: bool
    # Read from the live generators, and only when a panel asks for them.
    calls: list[Call]
    variables: dict[str, Any]

    @property
    def queens(self) -> tuple[Square, ...]:
        return self.puzzle.fixed + self.path

    @property
    def placements(self) -> int:
        return self.latest.number

    @property
    def backtracks(self) -> int:
        return self.placements - len(self.path)

    @property
    def step(self) -> int:
        return self.tests + self.backtracks

    @property
    def solutions(self) -> int:
        return self.latest.solutions
