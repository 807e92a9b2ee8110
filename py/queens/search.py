"""A strategy at work: its live generators and its counters."""

from collections.abc import Mapping
from types import GeneratorType
from typing import Any, NamedTuple

from queens.board import Board
from queens.placement import Placement, root
from queens.puzzle import Puzzle
from queens.step import Step
from queens.strategies import Strategy


class Call(NamedTuple):
    """One live call of `place_queens`."""

    line: int  # in the strategy's file
    row: int
    column: int | None  # None while the call passes over a fixed queen's row
    untried: tuple[int, ...]


class Search:
    """Pulls steps from a strategy, from step 0 or from any placement."""

    def __init__(self, puzzle: Puzzle, strategy: Strategy, start: Placement | None = None) -> None:
        start = start or root(puzzle, strategy)
        self.board = Board(puzzle, resume=start.path())
        self.last_step: Step | None = None
        self._steps = strategy.start(self.board)
        for _ in range(start.depth):
            self.last_step = next(self._steps)
        self.board.examined = start.examined
        self.tests = start.tests
        self.latest = start  # the last queen placed, even if it has been lifted since
        self.top = start  # the last queen that is still on the board
        self._lifted: Placement | None = None
        self._rows_to_fill = puzzle.size - len(puzzle.fixed)
        self._strategy = strategy

    def advance(self) -> Step | None:
        """Take one step, unless the search is exhausted."""
        step = next(self._steps, None)
        if step is None:
            return None
        self.last_step = step
        if step.kind == "backtrack":
            assert self.top.parent
            self._lifted, self.top = self.top, self.top.parent
            return step
        self.tests += 1
        if step.kind == "place":
            solutions = self.solutions + (self.top.depth + 1 == self._rows_to_fill)
            self.latest = self.top = Placement(
                step.square,
                self.top,
                self._lifted,
                self.placements + 1,
                self.tests,
                self.board.examined,
                solutions,
            )
            self._lifted = None
        return step

    @property
    def placements(self) -> int:
        return self.latest.number

    @property
    def backtracks(self) -> int:
        return self.latest.number - self.top.depth

    @property
    def step(self) -> int:
        return self.tests + self.backtracks

    @property
    def work(self) -> int:
        """Squares looked at: those tested and those that look-ahead examined."""
        return self.tests + self.board.examined

    @property
    def solutions(self) -> int:
        return self.latest.solutions

    @property
    def solved(self) -> bool:
        return self.top.depth == self._rows_to_fill

    @property
    def exhausted(self) -> bool:
        """Whether the outermost loop has nothing left, told without running it on."""
        if self.solved or self.top.parent:
            return False
        if self.last_step is None:
            return next(self._strategy.start(Board(self.board.puzzle)), None) is None
        x, y = self.last_step.square
        return x == self.board.candidates[y][-1]

    def calls(self) -> list[Call]:
        """The call stack, outermost first, read from the suspended generators."""
        calls = []
        for line, variables in self._frames():
            y, x = variables["y"], variables.get("x")
            candidates = self.board.candidates[y] if x else ()
            untried = candidates[candidates.index(x) + 1 :] if x else ()
            calls.append(Call(line, y, x, tuple(untried)))
        return calls

    def variables(self) -> dict[str, Any]:
        """The local variables of the innermost call."""
        frames = self._frames()
        return dict(frames[-1][1]) if frames else {}

    def _frames(self) -> list[tuple[int, Mapping[str, Any]]]:
        frames: list[tuple[int, Mapping[str, Any]]] = []
        generator: object = self._steps if self.last_step else None
        while isinstance(generator, GeneratorType) and (frame := generator.gi_frame):
            frames.append((frame.f_lineno, frame.f_locals))
            generator = generator.gi_yieldfrom
        return frames
