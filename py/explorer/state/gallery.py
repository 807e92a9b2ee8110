"""A puzzle's solutions: how many there are, and one page of them at a time."""

from explorer.state.jobs import Job
from explorer.timeline.trail import Trail
from queens.fast.counting import count_in_slices
from queens.placement import columns_of
from queens.puzzle import Puzzle
from queens.slices import Sliced
from queens.symmetry import Columns, count_families, family

SOLUTIONS_PER_PAGE = 12
FAMILIES_PER_PAGE = 4


def is_open(puzzle: Puzzle) -> bool:
    return not puzzle.fixed and not puzzle.blocked


class Census:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.solutions: int | None = None
        self.families: int | None = None
        self.job = Job(self._count())

    def _count(self) -> Sliced[None]:
        self.solutions = yield from count_in_slices(self.puzzle)
        if is_open(self.puzzle):
            self.families = yield from count_families(self.puzzle.size, self.solutions)


class Gallery:
    """Only the page on show is kept. Any other is found again from the trail's checkpoints."""

    def __init__(self, trail: Trail, by_family: bool) -> None:
        self.trail = trail
        self.by_family = by_family
        self.page_size = FAMILIES_PER_PAGE if by_family else SOLUTIONS_PER_PAGE
        self._page_starts = [0]  # the solutions before each page that the reader has turned to
        self.turn(0)

    @property
    def page(self) -> int:
        return len(self._page_starts) - 1

    def turn(self, pages: int) -> None:
        """One page on, one back, or none to search for this page afresh."""
        if pages > 0:
            if self.next_start is None:
                return
            self._page_starts.append(self.next_start)
        elif pages < 0 and self.page:
            self._page_starts.pop()
        self.groups: tuple[tuple[Columns, ...], ...] = ()
        self.next_start: int | None = None
        self.job = Job(self._fill())

    def _fill(self) -> Sliced[None]:
        for solution in self.trail.solutions(after=self._page_starts[-1]):
            yield None
            if solution is None:
                continue
            columns = columns_of(self.trail.puzzle, solution)
            group = tuple(family(columns)) if self.by_family else (columns,)
            if group[0] != columns:
                continue
            if len(self.groups) == self.page_size:
                self.next_start = solution.solutions - 1
                return
            self.groups += (group,)
