"""Going to the start of a range of steps, and refusing one that is too long."""

from explorer.timeline.timeline import Timeline
from queens.refusal import Refusal
from queens.slices import Sliced


def enter_range(timeline: Timeline, first: int, last: int, limit: int) -> Sliced[Timeline]:
    """A timeline of its own, at the first step. A range may run past the search's end."""
    cursor = Timeline(timeline.trail, timeline.all_solutions)
    if min(last, cursor.end) - first > limit:
        raise Refusal("range-length", limit=limit)
    yield from cursor.seek(first)
    if cursor.step < first:
        raise Refusal("range-beyond", last=cursor.step)
    return cursor
