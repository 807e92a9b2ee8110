"""Input that cannot be used, and why."""

ENGLISH = {
    "size": "The board size must be a whole number from 1 to 32, not “{text}”.",
    "square-name": "“{text}” is not a square. Give a column letter and a row number, like d5.",
    "square-numbers": "“{text}” could mean row first or column first. Give a name like d5.",
    "off-board": "{square} is off the board, which runs from a1 to {last}.",
    "queen-blocked": "A queen cannot stand on {square}: the square is blocked.",
    "same-row": "Queens on {square} and {attacker} attack each other: both are in row {value}.",
    "same-column": "Queens on {square} and {attacker} attack each other: "
    "both are in column {value}.",
    "same-sum": "Queens on {square} and {attacker} attack each other along a diagonal: "
    "both have x + y = {value}.",
    "same-difference": "Queens on {square} and {attacker} attack each other along a diagonal: "
    "both have x − y = {value}.",
    "strategy": "There is no strategy “{text}”. Choose one of: {choices}.",
    "grid-empty": "The grid is empty. Give one line for each row of the board.",
    "grid-symbol": "Line {line} holds “{text}”. Use . for a free square, Q for a queen, "
    "and *, # or x for a blocked square.",
    "grid-ragged": "Line {line} has a length of {found}, but the grid’s width is {expected}.",
    "grid-shape": "The grid must be square, but it is {width} wide and {height} high.",
}


class Refusal(ValueError):
    """A ValueError that keeps its cause and details apart, so that it can be translated."""

    def __init__(self, cause: str, **details: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.details = details

    def __str__(self) -> str:
        return ENGLISH.get(self.cause, self.cause).format(**self.details)


def excerpt(text: str) -> str:
    """Enough of the text to recognise it in a message."""
    return text if len(text) <= 40 else text[:39] + "…"
