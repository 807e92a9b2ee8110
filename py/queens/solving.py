"""Running a search: step by step, or straight to its outcome."""

from typing import NamedTuple

from queens.fast import NO_LIMIT, skipper_for
from queens.placement import columns_of, root
from queens.puzzle import Puzzle
from queens.search import Search
from queens.slices import Sliced, finish
from queens.step import Steps
from queens.strategies import Strategy, strategy_named


class Outcome(NamedTuple):
    """The first solution, or None if there is none, and what it took to find out."""

    columns: tuple[int, ...] | None
    tests: int
    placements: int
    backtracks: int
    work: int


def steps(puzzle: Puzzle, strategy: str = "backtracking", all_solutions: bool = False) -> Steps:
    """The steps of the search, lazily, up to the first solution or through all of them."""
    search = Search(puzzle, strategy_named(strategy))
    return iter(lambda: search.advance() if all_solutions or not search.solved else None, None)


def solve(puzzle: Puzzle, strategy: str = "backtracking") -> Outcome:
    """Search until the board is full or every possibility has failed."""
    return finish(solve_in_slices(puzzle, strategy_named(strategy)))


def solve_in_slices(puzzle: Puzzle, strategy: Strategy) -> Sliced[Outcome]:
    skipper = skipper_for(puzzle, strategy)
    placement = root(puzzle, strategy)
    while not placement.solutions and (later := skipper.skip(placement, NO_LIMIT, False)):
        placement = later
        yield None
    search = Search(puzzle, strategy, placement)
    while not search.solved and search.advance():
        pass
    columns = columns_of(puzzle, search.top) if search.solved else None
    return Outcome(columns, search.tests, search.placements, search.backtracks, search.work)
