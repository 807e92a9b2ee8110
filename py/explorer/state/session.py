"""The state of one page."""

from collections.abc import Callable

from explorer.state.first_queen_map import FirstQueenMap, Question
from explorer.state.gallery import Census, Gallery, is_open
from explorer.state.jobs import Job, work_on
from explorer.state.link import Link
from explorer.state.player import Player
from explorer.state.quiz import Quiz
from explorer.state.share_form import ShareForm
from explorer.state.tree import Folds
from explorer.timeline.timeline import Timeline
from explorer.timeline.trail import Trail
from queens.puzzle import Puzzle
from queens.refusal import Refusal
from queens.strategies import Strategy

FAST = 10  # steps a second
BACKGROUND_BUDGET = 0.002  # seconds of a frame that playback leaves to other jobs


class Session:
    def __init__(self) -> None:
        self.link = Link()  # all but its step, which the player holds
        self.player = Player(Timeline(Trail(self.link.puzzle, self.link.strategy)))
        self.refusal: Refusal | None = None
        self.quiz = Quiz()
        self.folds = Folds()
        self.lit_row: int | None = None
        self.map: FirstQueenMap | None = None
        self.census: Census | None = None
        self.gallery: Gallery | None = None
        self.share: ShareForm | None = None
        self.export: Job | None = None
        self.may_autoplay = False  # in view, and motion is welcome
        self.autoplaying = False  # until the reader takes over
        self._scouts = [Job(self.player.main.scout())]

    @property
    def position(self) -> Link:
        """The link to what is on show."""
        return self.link._replace(step=self.player.step, autoplay=False)

    @property
    def rushing(self) -> bool:
        """Whether steps pass too quickly for an animation to finish or a label to be read."""
        return bool(self.player.seeking) or (self.player.playing and self.link.speed > FAST)

    def change(self, link: Link) -> None:
        """Take on new settings, and keep all that they leave valid."""
        old = self.player
        main = _timeline(link.puzzle, link.strategy, old.main)
        rival = _timeline(*link.rival(), old.rival) if "compare" in link.panels else None
        if main is not old.main:
            self.folds, self.lit_row = Folds(), None
            self.quiz = self.quiz._replace(verdict=None)
        if [main, rival] != [old.main, old.rival] or link.all_solutions != main.all_solutions:
            self.player = Player(main, rival)
            for timeline in self.player.timelines:
                timeline.all_solutions = link.all_solutions
            self.player.seek(main.step)
            self._scouts = [Job(timeline.scout()) for timeline in self.player.timelines]
        self.link = link
        self._prepare_panels()

    def _prepare_panels(self) -> None:
        link, puzzle, trail = self.link, self.link.puzzle, self.player.main.trail
        if "map" in link.panels:
            rest = Puzzle(puzzle.size, puzzle.fixed[1:], puzzle.blocked)
            question = Question(rest, link.strategy, link.measure)
            if not self.map or self.map.question != question:
                self.map = FirstQueenMap(question)
        if "solutions" in link.panels:
            if not self.census or self.census.puzzle != puzzle:
                self.census = Census(puzzle)
            wanted = trail, link.families and is_open(puzzle)
            if not self.gallery or (self.gallery.trail, self.gallery.by_family) != wanted:
                self.gallery = Gallery(*wanted)

    @property
    def jobs(self) -> list[Job]:
        """What has work to do. A seek goes before all else, and a hidden panel's job waits."""
        if self.player.seeking:
            return [self.player.seeking]
        jobs = [*self._scouts, *([self.export] if self.export else [])]
        owners = ("map", self.map), ("solutions", self.census), ("solutions", self.gallery)
        jobs += [owner.job for panel, owner in owners if owner and panel in self.link.panels]
        return [job for job in jobs if job.running]

    def tick(self, seconds: float) -> None:
        """One frame of playback."""
        if self.player.playing and not self.player.seeking:
            self.player.tick(seconds, self.link)
        work_on(self.jobs, BACKGROUND_BUDGET)


Command = Callable[[Session, str], None]


def _timeline(puzzle: Puzzle, strategy: Strategy, old: Timeline | None) -> Timeline:
    if old and (old.trail.puzzle, old.trail.strategy) == (puzzle, strategy):
        return old
    return Timeline(Trail(puzzle, strategy))
