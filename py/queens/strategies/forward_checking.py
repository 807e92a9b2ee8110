"""Forward checking: strike out what each queen attacks, and never leave a row with nothing."""

from queens.board import Board, Safe
from queens.step import Steps, backtrack, place, reject


def place_queens(board: Board, safe: Safe) -> Steps:
    """Fill the rows in `safe`, which lists their safe columns."""
    if not safe:
        return  # Every row has its queen: a solution.
    y = min(safe)  # The topmost row without a queen.
    for x in board.left_to_right(y, safe[y]):
        # Look ahead: keep what a queen here would not attack.
        pruned: Safe = {}
        for row, columns in board.other_rows(safe, y):
            pruned[row] = [
                column
                for column in columns
                if column != x  # not in its column,
                and column + row != x + y  # nor on either
                and column - row != x - y  # of its diagonals
            ]
        empty = [row for row in pruned if not pruned[row]]
        if empty:
            yield reject(x, y, "dead-end", empty_row=empty[0])
        else:
            yield place(x, y)
            yield from place_queens(board, pruned)
            yield backtrack(x, y)
