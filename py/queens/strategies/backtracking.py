"""Plain backtracking: test every square of a row against the queens on the board."""

from queens.board import Board
from queens.step import Steps, backtrack, place, reject


def place_queens(board: Board, y: int) -> Steps:
    """Put a queen in row y, then in every row below it."""
    if y > board.size:
        return  # Every row has its queen: a solution.
    if y in board.fixed_rows:
        yield from place_queens(board, y + 1)
        return
    for x in board.left_to_right(y):
        if (x, y) in board.blocked:
            yield reject(x, y, "blocked")
        elif x in board.columns:
            yield reject(x, y, "column", board.columns[x])
        elif x + y in board.sums:
            yield reject(x, y, "sum", board.sums[x + y])
        elif x - y in board.differences:
            yield reject(x, y, "difference", board.differences[x - y])
        else:
            board.add_queen(x, y)
            yield place(x, y)
            yield from place_queens(board, y + 1)
            board.lift_queen(x, y)
            yield backtrack(x, y)
    # No column is left: return to the row above.
