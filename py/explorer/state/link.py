"""Everything that a link can say."""

from typing import NamedTuple

from explorer.timeline.timeline import END
from queens.puzzle import Puzzle
from queens.squares import Square
from queens.strategies import BACKTRACKING, FORWARD_CHECKING, Strategy

PANELS = ("code", "stack", "tree", "map", "solutions", "compare", "puzzle")
FULL_SPEED = 10**8  # steps a second: more than any machine will manage


class Link(NamedTuple):
    puzzle: Puzzle = Puzzle()
    strategy: Strategy = BACKTRACKING
    step: int = 0
    all_solutions: bool = False
    versus: Strategy | Square | None = None
    panels: tuple[str, ...] = ()
    attacked: bool = False
    predict: bool = False
    tool: str = "move"
    measure: str = "steps"
    families: bool = False
    embed: bool = False
    first: int = 0
    last: int = END
    loop: bool = False
    autoplay: bool = False
    speed: float = 5
    language: str | None = None
    theme: str | None = None

    def rival(self) -> tuple[Puzzle, Strategy]:
        """What the compare panel runs against: another start, or another strategy."""
        if isinstance(self.versus, Square):
            return with_first_queen(self.puzzle, self.versus), self.strategy
        usual = FORWARD_CHECKING if self.strategy is BACKTRACKING else BACKTRACKING
        return self.puzzle, self.versus or usual


def with_first_queen(puzzle: Puzzle, square: Square) -> Puzzle:
    """The puzzle with its first queen moved. It is checked last, so a refusal is about it."""
    others = puzzle.fixed[1:]
    Puzzle(puzzle.size, (*others, square), puzzle.blocked)
    return Puzzle(puzzle.size, (square, *others), puzzle.blocked)
