"""A range of steps as CSV."""

import csv
import io

from explorer.exports.ranges import enter_range
from explorer.timeline.timeline import Timeline
from queens.slices import Sliced

MAX_STEPS = 100_000
HEADER = (
    *("step", "kind", "square", "x", "y", "reason", "attacker", "empty_row"),
    *("tests", "placements", "backtracks"),
)


def steps_csv(timeline: Timeline, first: int, last: int) -> Sliced[str]:
    """One row for each step from first to last. Step 0 is no move, and has none."""
    cursor = yield from enter_range(timeline, first, last, MAX_STEPS)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(HEADER)
    search = cursor.search
    while True:
        if step := search.last_step:
            move = step.kind, step.square, *step.square, step.reason, step.attacker, step.empty_row
            writer.writerow(
                (search.step, *move, search.tests, search.placements, search.backtracks)
            )
        if search.step >= last or not cursor.advance():
            return text.getvalue()
        yield None
