"""The one way that long computations run: in slices, between the page's frames."""

from collections.abc import Iterable
from time import perf_counter

from queens.slices import Sliced


class Job:
    def __init__(self, slices: Sliced[object]) -> None:
        self._slices = slices
        self.progress: float | None = None
        self.running = True
        self.cancelled = False

    def run_slice(self) -> None:
        try:
            self.progress = next(self._slices)
        except StopIteration:
            self.running = False

    def cancel(self) -> None:
        if self.running:
            self._slices.close()
            self.running, self.cancelled = False, True


def work_on(jobs: Iterable[Job], seconds: float) -> None:
    """Share the time evenly. Each job gets one slice at least."""
    running = [job for job in jobs if job.running]
    for job in running:
        deadline = perf_counter() + seconds / len(running)
        job.run_slice()
        while job.running and perf_counter() < deadline:
            job.run_slice()
