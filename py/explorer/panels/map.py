"""The first-queen map: every square coloured by what a start there leads to."""

from functools import lru_cache
from math import log

from explorer.panels.view import View, job_view, percent
from explorer.state.first_queen_map import FirstQueenMap, Start
from explorer.state.messages import Messages
from explorer.state.session import Session
from explorer.timeline.snapshot import Snapshot
from queens.squares import Square, column_name

SHADES = 7
ROOMY_SIZE = 10  # up to here the numbers fit into the squares


def view(session: Session, snapshot: Snapshot, say: Messages) -> View:
    survey = session.map
    assert survey
    job, question, fixed = survey.job, survey.question, snapshot.puzzle.fixed
    found: View = {(f"measure-{question.measure}", "checked"): True}
    found |= job_view("map", job if job.running else None, job.cancelled, say)
    found["map-progress", "value"] = percent(len(survey.starts) / max(len(survey.squares), 1))
    found["map-body", "hidden"] = survey.too_large
    found["map-limit", "text"] = say(
        "map.too-large" if survey.too_large else "map.limit", limit=question.size_limit
    )
    if not survey.too_large:
        found |= grid_view(survey, len(survey.starts), fixed[0] if fixed else None, say)
    return found


@lru_cache(maxsize=1)
def grid_view(survey: FirstQueenMap, filled: int, first: Square | None, say: Messages) -> View:
    """`filled` tells the cache when there is more to show."""
    size, measure = survey.question.rest.size, survey.question.measure
    values = [start.value for start in survey.starts.values() if start.solvable]
    low, high = min(values, default=0), max(values, default=0)
    possible = set(survey.squares)

    def cell(square: Square) -> str:
        start = survey.starts.get(square)
        shade = shade_of(start.value, low, high) if start and start.solvable else None
        return cell_markup(square, start, shade, square in possible, square == first, measure, say)

    lines = range(1, size + 1)
    heads = "".join(f'<th scope="col">{column_name(x)}</th>' for x in lines)
    rows = [
        f'<tr><th scope="row">{y}</th>{"".join(cell(Square(x, y)) for x in lines)}</tr>'
        for y in lines
    ]
    return {
        ("map", "data-crowded"): size > ROOMY_SIZE,
        ("map-numbers", "hidden"): size <= ROOMY_SIZE,
        ("map-rows", "children"): (f"<tr><td></td>{heads}</tr>", *rows),
        ("map-low", "text"): say.number(low),
        ("map-high", "text"): say.number(high),
        ("map-scale", "hidden"): not values,
    }


def shade_of(value: int, low: int, high: int) -> int:
    """On a logarithmic scale: the steps of one board span several powers of ten."""
    if low == high:
        return SHADES // 2
    return round((SHADES - 1) * log(value / low) / log(high / low))


@lru_cache(maxsize=1024)
def cell_markup(
    square: Square,
    start: Start | None,
    shade: int | None,
    possible: bool,
    chosen: bool,
    measure: str,
    say: Messages,
) -> str:
    if not possible:
        style, text, label = "impossible", "", say("map.impossible", square=square)
    elif not start:
        style, text, label = "waiting", "", say("map.waiting", square=square)
    else:
        style = f"shade-{shade}" if start.solvable else "unsolvable"
        text = say.number(start.value)
        key = f"map.{measure}-value" if start.solvable else f"map.{measure}-none"
        label = say(key, square=square, count=start.value)
    return (
        f'<td id="start-{square}" class="{style}{" chosen" * chosen}" data-command="start" '
        f'data-value="{square}" tabindex="{0 if square == (1, 1) else -1}" aria-label="{label}" '
        f'title="{label}"><span>{text}</span></td>'
    )
