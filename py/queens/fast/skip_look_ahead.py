"""Skipping through the look-ahead strategies on a board of bits.

All the safe squares are one integer, each row with a spare guard bit above it. Pruning is one
AND. Adding a row of ones to every row carries into the guard exactly where a row is not empty,
so one addition checks all the rows at once.

On size 4, with a queen on a1, is c2 worth placing? Rows 3 and 4, with each guard after a bar:

    safe after a1    0101|0  0110|0
    c2 leaves        1000|0  0101|0
    AND              0000|0  0100|0
    plus ones        1111|0  1000|1    no carry in row 3: it is empty, so c2 is rejected
"""

from functools import cache

from queens.fast.bits import attacked, mask_of, stack
from queens.placement import Placement
from queens.puzzle import Puzzle, has_empty_line, safe_columns
from queens.squares import Square

PLACEMENTS_PER_SKIP = 256

# One call of the strategy: its row, that row's untried columns, the safe squares of the other
# empty rows, their number, and those rows' guards.
Frame = tuple[int, int, int, int, int]


class LookAheadSkipper:
    def __init__(self, puzzle: Puzzle, fewest_first: bool) -> None:
        n = self.size = puzzle.size
        self.width = n + 1
        self.whole_row = (1 << n) - 1
        self.lowest_bits = stack([1] * n, self.width)
        self.all_squares = self.lowest_bits * self.whole_row
        self.all_guards = self.lowest_bits << n
        self.fewest_first = fewest_first
        self.stars = _stars(n)
        self.squares: dict[int, tuple[Square, int]] = {}

        safe = safe_columns(puzzle)
        self.hopeless = has_empty_line(safe)
        self.safe = stack((mask_of(safe.get(y, ())) for y in range(1, n + 1)), self.width)
        self.guards = stack(((y in safe) << n for y in range(1, n + 1)), self.width)

    def skip(self, start: Placement, limit: int, past_solutions: bool) -> Placement | None:
        """The strategy's own loop, with an explicit stack and no steps to hand out."""
        if self.hopeless:
            return None
        all_squares, squares, width = self.all_squares, self.squares, self.width
        callers: list[Frame] = []
        y, untried, others, looked_at, guards = self._enter(self.safe, self.guards)
        for x, _ in start.path():
            callers.append((y, untried >> x << x, others, looked_at, guards))
            _, keep = squares.get(y * width + x) or self._square(x, y)
            y, untried, others, looked_at, guards = self._enter(others & keep, guards)

        placements, tests = start.number, start.tests
        examined, solutions = start.examined, start.solutions
        last_placement = placements + PLACEMENTS_PER_SKIP
        parent, elder, latest = start, None, None
        while placements < last_placement:
            if not untried:
                if not parent.parent:
                    break
                parent, elder = parent.parent, parent
                y, untried, others, looked_at, guards = callers.pop()
                continue

            bit = untried & -untried
            untried ^= bit
            x = bit.bit_length()
            tests += 1
            examined += looked_at
            square, keep = squares.get(y * width + x) or self._square(x, y)
            pruned = others & keep
            if (pruned + all_squares) & guards != guards:
                continue

            placements += 1
            solutions += not guards
            parent = Placement(square, parent, elder, placements, tests, examined, solutions)
            if tests + placements - parent.depth > limit:
                break
            latest, elder = parent, None
            if not guards and not past_solutions:
                break
            callers.append((y, untried, others, looked_at, guards))
            y, untried, others, looked_at, guards = self._enter(pruned, guards)
        return latest

    def _enter(self, safe: int, guards: int) -> Frame:
        """Choose the next row among those that `guards` marks as empty."""
        if not guards:
            return 0, 0, 0, 0, 0
        choices = guards
        if self.fewest_first:
            # Take one square from every row at once, until some row runs out.
            left = safe
            while True:
                left &= (left | self.all_guards) - self.lowest_bits
                if choices := (left + self.all_squares) & guards ^ guards:
                    break
        guard = choices & -choices
        y = guard.bit_length() // self.width
        shift = (y - 1) * self.width
        row = safe >> shift & self.whole_row
        others = safe ^ row << shift
        return y, row, others, others.bit_count(), guards ^ guard

    def _square(self, x: int, y: int) -> tuple[Square, int]:
        """The square, and what a queen on it leaves safe."""
        keep = self.stars[x - 1] >> ((self.size - y) * self.width) & self.all_squares
        self.squares[y * self.width + x] = entry = Square(x, y), keep
        return entry


@cache
def _stars(n: int) -> list[int]:
    """For each column, what its queen leaves safe from n − 1 rows above to n − 1 rows below."""
    whole_row = (1 << n) - 1
    return [
        stack((whole_row ^ attacked(x, abs(d), n) for d in range(1 - n, n)), width=n + 1)
        for x in range(1, n + 1)
    ]
