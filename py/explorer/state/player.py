"""The clock: one timeline, or two side by side, played or sought together."""

from collections.abc import Callable

from explorer.state.jobs import Job, work_on
from explorer.state.link import Link
from explorer.state.quota import Quota
from explorer.timeline.timeline import END, Timeline
from queens.slices import Sliced, finish

EVERY_STEP_SPEED = 60  # up to this many steps a second, each step gets a frame of its own
LONGEST_FRAME = 0.1  # seconds; a tab that was hidden does not catch up
PLAY_BUDGET = 0.006  # seconds of searching in one frame, at most
LOOP_REST = 1.2  # seconds on the last step before a loop starts again
STRIDE = 512  # steps that two boards take in turn


class Player:
    def __init__(self, main: Timeline, rival: Timeline | None = None) -> None:
        self.main = main
        self.rival = rival
        self.timelines = [main, rival] if rival else [main]
        self.playing = False
        self._seek: Job | None = None
        self._steps_owed = 0.0
        self._rested = 0.0
        self._quota = Quota()

    @property
    def step(self) -> int:
        """A board that has ended waits there while the clock runs on."""
        return max(timeline.step for timeline in self.timelines)

    @property
    def end(self) -> int:
        return max(timeline.end for timeline in self.timelines)

    @property
    def known(self) -> int:
        """How far the timeline's slider reaches: the end, or as far as the search has been."""
        return max(each.trail.furthest if each.end == END else each.end for each in self.timelines)

    @property
    def seeking(self) -> Job | None:
        return self._seek if self._seek and self._seek.running else None

    def play(self, link: Link) -> None:
        if self.playing:
            return
        if not self.seeking and not link.first <= self.step < min(link.last, self.end):
            self.seek(link.first)
            self._steps_owed = 0
        else:
            self._steps_owed = 1  # The first step answers the click at once.
        self.playing, self._rested = True, 0

    def pause(self) -> None:
        """Stop playing and seeking, with both boards on the same step."""
        self.playing, self._seek = False, None
        unfinished = [each.step for each in self.timelines if not each.at_end]
        if unfinished and min(unfinished) < self.step:
            self.seek(min(unfinished))

    def seek(self, target: int) -> None:
        self.playing, self._seek = False, Job(self._together(max(target, 0)))

    def move(self, move: Callable[[Timeline], Sliced[None]]) -> None:
        """Make a move on the main board. A rival follows."""

        def lead() -> Sliced[None]:
            before = self.main.step
            yield from move(self.main)
            if self.rival and self.main.step != before:
                yield from self.rival.seek(self.main.step)

        self.playing, self._seek = False, Job(lead())

    def tick(self, seconds: float, link: Link) -> None:
        """Play for one frame."""
        seconds = min(seconds, LONGEST_FRAME)
        if self.step < min(link.last, self.end):
            self._steps_owed += seconds * link.speed
            steps = int(self._steps_owed)
            self._steps_owed -= steps
            if link.speed <= EVERY_STEP_SPEED or link.predict:
                steps = min(steps, 1)
            # What does not fit into the frame is dropped, not owed.
            start = self.step
            target = min(start + steps, start + self._quota.steps, link.last)
            work_on([Job(self._together(target))], PLAY_BUDGET)
            self._quota.learn(seconds, self.step - start)
            last = self.main.search.last_step if link.predict and steps else None
            if last and last.kind != "reject":
                self.pause()  # It is the reader's turn to guess.
        elif link.loop:
            self._rested += seconds
            if self._rested >= LOOP_REST:
                self.seek(link.first)
                self.playing, self._rested = True, 0
                return
        if self.step >= min(link.last, self.end) and not link.loop:
            self.pause()

    def _together(self, target: int) -> Sliced[None]:
        # Two boards go into the unknown in strides, so that neither is left behind by a cancel.
        while self.rival and all(each.end == END for each in self.timelines):
            stride = min(each.trail.furthest for each in self.timelines) + STRIDE
            if stride >= target:
                break
            for timeline in self.timelines:
                finish(timeline.seek(stride))
            yield None
        for timeline in sorted(self.timelines, key=lambda each: each.end):
            yield from timeline.seek(target)
