"""What a click on the board, or a new size, makes of a puzzle."""

from collections.abc import Callable

from explorer.state.link import with_first_queen
from queens.puzzle import Puzzle, on_board, safe_columns
from queens.refusal import Refusal
from queens.squares import Square


class RefusedClick(Refusal):
    """A refusal about a square of the board on show, which can therefore be drawn on it."""


def add_queen(puzzle: Puzzle, square: Square) -> Puzzle:
    """Fix one more queen, or remove the one that is there."""
    others = tuple(queen for queen in puzzle.fixed if queen != square)
    fixed = others if square in puzzle.fixed else (*others, square)
    return Puzzle(puzzle.size, fixed, puzzle.blocked)


def move_first_queen(puzzle: Puzzle, square: Square) -> Puzzle:
    return add_queen(puzzle, square) if square in puzzle.fixed else with_first_queen(puzzle, square)


def block_square(puzzle: Puzzle, square: Square) -> Puzzle:
    return Puzzle(puzzle.size, puzzle.fixed, puzzle.blocked ^ {square})


TOOLS: dict[str, Callable[[Puzzle, Square], Puzzle]] = {
    "move": move_first_queen,
    "add": add_queen,
    "block": block_square,
}


def resized(puzzle: Puzzle, size: int) -> Puzzle:
    """Keep the queens and the blocked squares that still fit."""
    fixed = [square for square in puzzle.fixed if on_board(square, size)]
    return Puzzle(size, fixed, [square for square in puzzle.blocked if on_board(square, size)])


def another_start(puzzle: Puzzle) -> Square:
    """Somewhere else for the first queen to stand."""
    rest = Puzzle(puzzle.size, puzzle.fixed[1:], puzzle.blocked)
    for y, columns in safe_columns(rest).items():
        for x in columns:
            if Square(x, y) not in puzzle.fixed:
                return Square(x, y)
    raise Refusal("no-other-start")
