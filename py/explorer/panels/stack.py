"""The call stack: one entry for each live call, outermost first, as the rows stand on the board."""

from functools import lru_cache

from explorer.panels.view import View
from explorer.state.messages import Messages
from explorer.state.session import Session
from explorer.timeline.snapshot import Snapshot
from queens.squares import column_name

LONGEST_SPELLED_RUN = 3


def view(session: Session, snapshot: Snapshot, say: Messages) -> View:
    entries = tuple(entry(call.row, call.column, call.untried, say) for call in snapshot.calls)
    return {("stack", "children"): entries, ("stack-empty", "hidden"): bool(entries)}


@lru_cache(maxsize=256)
def entry(row: int, column: int | None, untried: tuple[int, ...], say: Messages) -> str:
    if column is None:
        progress = f'<span class="passed">{say("stack.passed")}</span>'
    else:
        left = say("stack.left", columns=spelled(untried)) if untried else say("stack.none-left")
        reached = say("stack.column", letter=column_name(column), column=column)
        progress = f'{reached} <span class="left">{left}</span>'
    return (
        f'<li id="call-{row}" data-row="{row}" tabindex="0">'
        f"<b>{say('stack.row', row=row)}</b> {progress}</li>"
    )


def spelled(columns: tuple[int, ...]) -> str:
    """`c d e`, or `c–t` for a long unbroken run."""
    if len(columns) > LONGEST_SPELLED_RUN and columns[-1] - columns[0] + 1 == len(columns):
        return f"{column_name(columns[0])}–{column_name(columns[-1])}"
    return " ".join(map(column_name, columns))
