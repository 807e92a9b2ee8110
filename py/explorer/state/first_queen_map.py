"""A value for every square that the first queen could start on."""

from typing import NamedTuple

from explorer.state.jobs import Job
from queens.fast.counting import count_in_slices
from queens.puzzle import Puzzle, safe_columns
from queens.slices import Sliced
from queens.solving import solve_in_slices
from queens.squares import Square
from queens.strategies import FEWEST_FIRST, Strategy
from queens.symmetry import images


class Start(NamedTuple):
    value: int
    solvable: bool


class Question(NamedTuple):
    rest: Puzzle  # the puzzle without its first queen
    strategy: Strategy
    measure: str

    @property
    def size_limit(self) -> int:
        if self.measure == "solutions":
            return 14
        return 32 if self.strategy is FEWEST_FIRST else 20


class FirstQueenMap:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.squares = [Square(x, y) for y, row in safe_columns(question.rest).items() for x in row]
        self.starts: dict[Square, Start] = {}
        self.job = Job(self._fill())

    @property
    def too_large(self) -> bool:
        return self.question.rest.size > self.question.size_limit

    def resume(self) -> None:
        self.job = Job(self._fill())

    def _fill(self) -> Sliced[None]:
        rest, strategy, measure = self.question
        # An open board has as many solutions through a square as through its mirror images.
        symmetric = measure == "solutions" and not rest.fixed and not rest.blocked
        for square in [] if self.too_large else self.squares:
            if square in self.starts:
                continue
            puzzle = Puzzle(rest.size, (square, *rest.fixed), rest.blocked)
            if measure == "solutions":
                solutions = yield from count_in_slices(puzzle)
                start = Start(solutions, solutions > 0)
            else:
                outcome = yield from solve_in_slices(puzzle, strategy)
                start = Start(outcome.tests + outcome.backtracks, outcome.columns is not None)
            self.starts |= dict.fromkeys(
                images(square, rest.size) if symmetric else [square], start
            )
            yield None
