"""A position in a search, and the moves that change it."""

from collections.abc import Callable

from explorer.timeline.snapshot import Snapshot
from explorer.timeline.trail import Accept, Trail
from queens.fast import NO_LIMIT
from queens.placement import Placement
from queens.search import Search
from queens.slices import Sliced
from queens.step import Step

END = NO_LIMIT  # as a target: wherever the search ends
NEAR = 16  # so few steps are quicker taken than skipped
SCOUTED_PLACEMENTS = 30_000


class Timeline:
    def __init__(self, trail: Trail, all_solutions: bool = False) -> None:
        self.trail = trail
        self.all_solutions = all_solutions
        # A skip leaves only a placement here. Generators are re-entered when someone looks.
        self._position: Search | Placement = trail.checkpoints[0]
        if self.search.exhausted or self.search.solved:  # There is no step to take.
            trail.exhausted_at = 0

    @property
    def search(self) -> Search:
        if isinstance(self._position, Placement):
            self._position = Search(self.trail.puzzle, self.trail.strategy, self._position)
        return self._position

    @property
    def step(self) -> int:
        return self._position.step

    @property
    def end(self) -> int:
        """The last step, or END while it is unknown."""
        trail = self.trail
        if trail.solved_at is not None and not self.all_solutions:
            return trail.solved_at
        return END if trail.exhausted_at is None else trail.exhausted_at

    @property
    def at_end(self) -> bool:
        return self.step >= self.end

    def snapshot(self, with_calls: bool = False) -> Snapshot:
        search = self.search
        return Snapshot(
            self.trail.puzzle,
            self.trail.strategy,
            search.last_step,
            search.top.path(),
            search.latest,
            search.tests,
            search.work,
            search.solved,
            exhausted=not search.solved and search.step == self.trail.exhausted_at,
            calls=search.calls() if with_calls else [],
            variables=search.variables() if with_calls else {},
        )

    def advance(self) -> Step | None:
        """Take one step, unless this is the end."""
        if self.at_end:
            return None
        search, trail = self.search, self.trail
        step = search.advance()
        if step and step.kind == "place":
            trail.remember(search.latest)
        trail.furthest = max(trail.furthest, search.step)
        if step is None or search.exhausted:
            trail.exhausted_at = search.step
        return step

    def seek(self, target: int) -> Sliced[None]:
        """Go to a step, or to the end if that comes first."""
        if not 0 <= min(target, self.end) - self.step <= NEAR:
            here = self._position
            hint = here if isinstance(here, Placement) else here.latest
            self._position = placement = self.trail.nearest(min(target, self.end), hint)
            while later := self.trail.skip(placement, min(target, self.end)):
                self._position = placement = later
                yield None if target == END else later.step / target
        while self.step < target and self.advance():
            pass

    def scout(self) -> Sliced[None]:
        """Look a little ahead, so that a short search has a known end before it is played."""
        scout = Timeline(self.trail, self.all_solutions)
        for _ in scout.seek(END):
            if self.trail.checkpoints[-1].number > SCOUTED_PLACEMENTS:
                return
            yield None

    def next_backtrack(self) -> Sliced[None]:
        while (step := self.advance()) and step.kind != "backtrack":
            pass
        yield None

    def step_over(self) -> Sliced[None]:
        """Finish the subtree of a queen just placed. Any other step has none: take the next."""
        if self.search.top.parent and self.search.top.step == self.step:
            yield from self._leave(self.search.top)
        else:
            self.advance()

    def step_out(self) -> Sliced[None]:
        """Run until the current call returns, and its caller lifts its queen."""
        top = self.search.top
        # A queen just placed belongs to the current call: the call below it has not begun.
        caller = top.parent if top.step == self.step else top
        if caller and caller.parent:
            yield from self._leave(caller)
        else:
            yield from self.seek(END)

    def next_solution(self) -> Sliced[None]:
        found = self.search.solutions
        yield from self._run(
            past=lambda placement: placement.solutions <= found,
            until=lambda search: search.solutions > found,
        )

    def seek_solution(self, columns: tuple[int, ...]) -> Sliced[None]:
        """Go to the step that finds this solution."""

        def comes_no_later(placement: Placement) -> bool:
            turns = (x - columns[y - 1] for x, y in placement.path())
            return next(filter(None, turns), 0) <= 0

        yield from self._run(past=comes_no_later, until=lambda search: search.solved)

    def _leave(self, queen: Placement) -> Sliced[None]:
        yield from self._run(
            past=lambda placement: placement.ancestor(queen.depth).number <= queen.number,
            until=lambda search: search.top.depth < queen.depth,
        )

    def _run(self, past: Accept, until: Callable[[Search], bool]) -> Sliced[None]:
        """Skip every placement that is to be passed, then take single steps to the goal."""
        start = self.step
        for placement in self.trail.towards_last(lambda each: each.step <= self.end and past(each)):
            if placement.step > start:
                self._position = placement
            yield None
        self._position = placement
        while not until(self.search) and self.advance():
            pass
