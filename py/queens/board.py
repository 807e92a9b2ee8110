"""What a strategy writes on while it searches."""

from collections.abc import Iterable, Iterator, Sequence

from queens.puzzle import Puzzle
from queens.squares import Square

Safe = dict[int, list[int]]  # for each row without a queen, the columns that are still safe


class Board:
    """The lines that queens have taken, and the bookkeeping that strategies need not show."""

    def __init__(self, puzzle: Puzzle, resume: Iterable[Square] = ()) -> None:
        self.puzzle = puzzle
        self.size = puzzle.size
        self.blocked = puzzle.blocked
        self.fixed_rows = {queen.row for queen in puzzle.fixed}
        # Each line that is taken, with the queen that took it.
        self.columns: dict[int, Square] = {}
        self.sums: dict[int, Square] = {}
        self.differences: dict[int, Square] = {}
        self.candidates: dict[int, Sequence[int]] = {}  # what each row's loop runs over
        self.examined = 0  # squares that look-ahead has examined
        self._resume = {queen.row: queen.column for queen in resume}
        for queen in puzzle.fixed:
            self.add_queen(*queen)

    def add_queen(self, x: int, y: int) -> None:
        self.columns[x] = self.sums[x + y] = self.differences[x - y] = Square(x, y)

    def lift_queen(self, x: int, y: int) -> None:
        del self.columns[x], self.sums[x + y], self.differences[x - y]

    def left_to_right(self, y: int, columns: Sequence[int] | None = None) -> Sequence[int]:
        """The columns to test in row y: those given, or all of them.

        A generator cannot be copied, but it can be re-entered. A board made with a path to
        resume starts each row of that path, once, at the path's column.
        """
        if columns is None:
            columns = range(1, self.size + 1)
        self.candidates[y] = columns
        if y in self._resume:
            return columns[columns.index(self._resume.pop(y)) :]
        return columns

    def other_rows(self, safe: Safe, y: int) -> Iterator[tuple[int, list[int]]]:
        """Every row but y with its safe columns. Looking at them counts as work."""
        for row, columns in safe.items():
            if row != y:
                self.examined += len(columns)
                yield row, columns
