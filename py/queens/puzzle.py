"""A board, with the queens that are fixed on it and the squares that are blocked."""

from collections.abc import Iterable
from dataclasses import dataclass

from queens.arguments import Squares, squares_of
from queens.display import LOCAL_SITE, Pieces, grid_text, link_to, picture
from queens.notation import parse_size
from queens.refusal import Refusal, described
from queens.squares import Square, attack_on, lines_through


@dataclass(frozen=True, init=False, repr=False)
class Puzzle:
    """`Puzzle(8, fixed="d5", blocked="a1,b2")`. Bad input raises a ValueError naming the cause."""

    size: int
    fixed: tuple[Square, ...]  # in the order given: fixed[0] is the first queen
    blocked: frozenset[Square]

    def __init__(
        self, size: int | str = 8, fixed: Squares | None = None, blocked: Squares | None = None
    ) -> None:
        object.__setattr__(self, "size", parse_size(str(size)))
        object.__setattr__(self, "fixed", squares_of(fixed))
        object.__setattr__(self, "blocked", frozenset(squares_of(blocked)))
        self._check()

    @classmethod
    def from_grid(cls, text: str | Iterable[object]) -> "Puzzle":
        """Read a board as a program printed it, a list of its rows, or a list of its columns."""
        from queens.pasting import read_board  # Late, so that the page starts without it.

        board = read_board(text)
        if board.boards > 1:
            raise Refusal("grid-several", boards=board.boards, size=board.size)
        return cls(board.size, board.queens, board.blocked)

    def to_grid(self) -> str:
        """The board as lines of text, which `from_grid` reads."""
        return grid_text(self.size, pieces_of(self))

    def link(self, site: str = LOCAL_SITE) -> str:
        """The address that opens this puzzle in the page."""
        return link_to(site, **link_keys(self))

    def _repr_svg_(self) -> str:
        return picture(self.size, pieces_of(self), repr(self))

    def __repr__(self) -> str:
        fixed, blocked = names(self.fixed), names(sorted(self.blocked))
        return f"Puzzle({self.size}, fixed={fixed!r}, blocked={blocked!r})"

    def _check(self) -> None:
        for square in (*self.fixed, *sorted(self.blocked)):
            if not on_board(square, self.size):
                raise Refusal("off-board", square=square, last=Square(self.size, self.size))
        for index, square in enumerate(self.fixed):
            if square in self.blocked:
                raise Refusal("queen-blocked", square=square)
            if attack := attack_on(square, self.fixed[:index]):
                line, attacker = attack
                value = lines_through(square)[line]
                raise Refusal(f"same-{line}", square=square, attacker=attacker, value=value)


def validate_puzzle(value: object) -> None:
    if not isinstance(value, Puzzle):
        raise Refusal("puzzle-type", text=described(value))


def pieces_of(puzzle: Puzzle) -> Pieces:
    blocked: Pieces = dict.fromkeys(sorted(puzzle.blocked), "blocked")
    return {**blocked, **dict.fromkeys(puzzle.fixed, "fixed")}


def link_keys(puzzle: Puzzle) -> dict[str, object]:
    return {"n": puzzle.size, "q": names(puzzle.fixed), "blocked": names(sorted(puzzle.blocked))}


def on_board(square: Square, size: int) -> bool:
    return 1 <= square.column <= size and 1 <= square.row <= size


def names(squares: Iterable[Square]) -> str:
    return ",".join(map(str, squares))


def open_rows(puzzle: Puzzle) -> list[int]:
    """The rows that the search has to fill."""
    fixed_rows = {queen.row for queen in puzzle.fixed}
    return [y for y in range(1, puzzle.size + 1) if y not in fixed_rows]


def safe_columns(puzzle: Puzzle) -> dict[int, list[int]]:
    """For each open row, the columns that are neither blocked nor attacked by a fixed queen."""
    columns = {x for x, _ in puzzle.fixed}
    sums = {x + y for x, y in puzzle.fixed}
    differences = {x - y for x, y in puzzle.fixed}
    return {
        y: [
            x
            for x in range(1, puzzle.size + 1)
            if not (x in columns or x + y in sums or x - y in differences)
            and (x, y) not in puzzle.blocked
        ]
        for y in open_rows(puzzle)
    }


def has_empty_line(safe: dict[int, list[int]]) -> bool:
    """Whether a row or a column that needs a queen has no safe square to offer."""
    return not all(safe.values()) or len(set().union(*safe.values())) < len(safe)
