"""Text grids, as programming exercises give them."""

from collections import Counter

from queens.notation import tidy
from queens.refusal import Refusal
from queens.squares import Square

FREE, QUEEN, BLOCKED = ".", "q", "*#x"


def parse_grid(text: str) -> tuple[int, list[Square], list[Square]]:
    """The size, the queens and the blocked squares of a grid."""
    lines = enumerate(("".join(tidy(line).split()) for line in text.splitlines()), start=1)
    rows = [(number, row) for number, row in lines if row]
    if rows and rows[0][1] == str(len(rows) - 1):
        del rows[0]  # Many exercises give the size on a line of its own.
    if not rows:
        raise Refusal("grid-empty")

    widths = Counter(len(row) for _, row in rows)
    width = max(widths, key=lambda width: (widths[width], width == len(rows)))
    for number, row in rows:
        if unknown := row.lstrip(FREE + QUEEN + BLOCKED):
            raise Refusal("grid-symbol", line=number, text=unknown[0])
        if len(row) != width:
            raise Refusal("grid-ragged", line=number, found=len(row), expected=width)
    if width != len(rows):
        raise Refusal("grid-shape", width=width, height=len(rows))

    def holding(symbols: str) -> list[Square]:
        return [
            Square(x, y)
            for y, (_, row) in enumerate(rows, start=1)
            for x, symbol in enumerate(row, start=1)
            if symbol in symbols
        ]

    return width, holding(QUEEN), holding(BLOCKED)
