"""Counting solutions by joining tops to bottoms.

The rows are split in two. A top, which fills the upper rows, can only be completed by a bottom
that uses exactly the columns left over, and it fits if the two share no diagonal. So the bottoms
of one set of columns are worked out once, and their diagonals are packed side by side as the
lanes of one big integer. A few operations on that integer then try a top against all of them.
"""

from collections.abc import Iterator

from queens.puzzle import Puzzle, has_empty_line, safe_columns
from queens.slices import Sliced, finish

MAX_BOTTOM_ROWS = 6
MAX_COLUMN_SETS = 8192  # bounds the memory; enough for every set of 6 columns out of 16
ROWS_PER_SLICE = 2

Choice = tuple[int, int]  # a square, or several: the bits of the columns and of the diagonals
Row = dict[int, int]  # for each safe square, its column's bit and its diagonals' bits
Lanes = tuple[int, int, int, int, int]


def count(puzzle: Puzzle) -> int:
    """The number of solutions."""
    return finish(count_in_slices(puzzle))


def count_in_slices(puzzle: Puzzle) -> Sliced[int]:
    n = puzzle.size
    safe = safe_columns(puzzle)
    if not safe or has_empty_line(safe):
        return int(not safe)
    # The order of the rows is free, and cramped rows prune best when they come first.
    order = sorted(safe, key=lambda y: (len(safe[y]), abs(2 * y - n - 1)))
    rows = [
        {1 << (x - 1): 1 << (x + y - 2) | 1 << (x - y + 3 * n - 2) for x in safe[y]} for y in order
    ]
    joiner = Joiner(rows, lane_width=4 * n - 1)

    # Where the puzzle is its own mirror image, the left half of a row stands for the right too.
    mirrored = all(columns == [n + 1 - x for x in columns[::-1]] for columns in safe.values())
    firsts = [x for x in safe[order[0]] if not mirrored or 2 * x <= n + 1]
    total = 0
    for index, x in enumerate(firsts):
        weight = 2 if mirrored and 2 * x <= n else 1
        column = 1 << (x - 1)
        for done, found in joiner.count_below(1, column, rows[0][column]):
            total += weight * found
            yield (index + done) / len(firsts)
    return total


class Joiner:
    def __init__(self, rows: list[Row], lane_width: int) -> None:
        self.rows = rows
        self.top_rows = len(rows) - min(MAX_BOTTOM_ROWS, len(rows) // 2)
        self.lane_width = lane_width
        self.bottoms: dict[int, Lanes] = {}

    def count_below(self, depth: int, columns: int, diagonals: int) -> Iterator[tuple[float, int]]:
        """Complete a partial top, in slices: the fraction done, and the solutions just found."""
        if depth >= self.top_rows - ROWS_PER_SLICE:
            tops = self._extend([(columns, diagonals)], self.rows[depth : self.top_rows])
            yield from self._join(tops)
            return
        choices = self._extend([(columns, diagonals)], self.rows[depth : depth + 1])
        if not choices:
            yield 1.0, 0
        for index, choice in enumerate(choices):
            for done, found in self.count_below(depth + 1, *choice):
                yield (index + done) / len(choices), found

    def _join(self, tops: list[Choice]) -> Iterator[tuple[float, int]]:
        found, bottoms = 0, self.bottoms
        for index, (columns, diagonals) in enumerate(tops):
            if columns not in bottoms:
                self._pack_bottoms(columns)
                yield index / len(tops), 0
            lanes, packed, ones, all_but_guards, guards = bottoms[columns]
            # A lane that shares a diagonal with the top is not zero, so it carries into its guard.
            clashes = ((diagonals * ones & packed) + all_but_guards) & guards
            found += lanes - clashes.bit_count()
        yield 1.0, found

    def _pack_bottoms(self, taken: int) -> None:
        if len(self.bottoms) >= MAX_COLUMN_SETS:
            self.bottoms.clear()
        rows = [
            {column: lines for column, lines in row.items() if not column & taken}
            for row in self.rows[self.top_rows :]
        ]
        bottoms = self._extend([(0, 0)], rows)
        packed, width = 0, self.lane_width
        for _, diagonals in bottoms:
            packed = packed << width | diagonals
        ones = ((1 << (width * len(bottoms))) - 1) // ((1 << width) - 1)
        guards = ones << (width - 1)
        self.bottoms[taken] = len(bottoms), packed, ones, guards - ones, guards

    @staticmethod
    def _extend(choices: list[Choice], rows: list[Row]) -> list[Choice]:
        """Every way to add one queen in each of the rows."""
        for row in rows:
            squares = row.items()
            choices = [
                (columns | column, diagonals | lines)
                for columns, diagonals in choices
                for column, lines in squares
                if not (columns & column or diagonals & lines)
            ]
        return choices
