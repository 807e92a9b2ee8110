"""The three things that a search can do."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from queens.squares import Square

Kind = Literal["reject", "place", "backtrack"]
Reason = Literal["blocked", "column", "sum", "difference", "dead-end"]


class Step(NamedTuple):
    """One step. A rejection says why, and names the attacking queen or the row left empty."""

    kind: Kind
    square: Square
    reason: Reason | None = None
    attacker: Square | None = None
    empty_row: int | None = None


Steps = Iterator[Step]


def reject(
    x: int, y: int, reason: Reason, attacker: Square | None = None, empty_row: int | None = None
) -> Step:
    return Step("reject", Square(x, y), reason, attacker, empty_row)


def place(x: int, y: int) -> Step:
    return Step("place", Square(x, y))


def backtrack(x: int, y: int) -> Step:
    return Step("backtrack", Square(x, y))
