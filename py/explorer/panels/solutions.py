"""The count of solutions, and a page of small boards."""

from functools import lru_cache

from explorer.panels import drawing
from explorer.panels.view import View, flag, job_view
from explorer.state.gallery import Census, is_open
from explorer.state.messages import Messages
from explorer.state.session import Session
from explorer.timeline.snapshot import Snapshot
from queens.puzzle import Puzzle, names
from queens.squares import Square
from queens.symmetry import Columns


def view(session: Session, snapshot: Snapshot, say: Messages) -> View:
    census, gallery, puzzle = session.census, session.gallery, snapshot.puzzle
    assert census and gallery
    running = next((job for job in (census.job, gallery.job) if job.running), None)
    before = gallery.page * gallery.page_size
    groups = tuple(
        group_markup(puzzle, group, number, gallery.by_family, say)
        for number, group in enumerate(gallery.groups, start=before + 1)
    )
    return {
        **job_view("solutions", running, census.job.cancelled or gallery.job.cancelled, say),
        ("solution-count", "text"): count_text(census, say),
        ("families-switch", "hidden"): not is_open(puzzle),
        ("families", "checked"): session.link.families,
        ("gallery", "data-families"): gallery.by_family,
        ("gallery", "children"): groups,
        ("pager", "hidden"): not gallery.page and gallery.next_start is None,
        ("page-number", "text"): say("solutions.page", page=gallery.page + 1),
        ("page-back", "aria-disabled"): flag(not gallery.page),
        ("page-on", "aria-disabled"): flag(gallery.next_start is None),
    }


def count_text(census: Census, say: Messages) -> str:
    if census.solutions is None:
        return say("solutions.counting" if census.job.running else "solutions.cancelled")
    solutions = say("solutions.count", count=census.solutions)
    if not census.families:
        return solutions
    return say("solutions.in-families", solutions=solutions, count=census.families)


@lru_cache(maxsize=16)
def group_markup(
    puzzle: Puzzle, group: tuple[Columns, ...], number: int, by_family: bool, say: Messages
) -> str:
    caption = say("solutions.family" if by_family else "solutions.number", number=number)
    boards = "".join(board_markup(puzzle, columns, say) for columns in group)
    return f"<li><span>{caption}</span><div>{boards}</div></li>"


def board_markup(puzzle: Puzzle, columns: Columns, say: Messages) -> str:
    queens = [Square(x, y) for y, x in enumerate(columns, start=1)]
    placed = [drawing.shape("placed", queen) for queen in queens if queen not in puzzle.fixed]
    label = say("solutions.show", queens=names(queens).replace(",", ", "))
    return (
        f'<button data-command="solution" data-value="{" ".join(map(str, columns))}" '
        f'aria-label="{label}">{drawing.small_board(puzzle.size, drawing.setting(puzzle) + placed)}'
        "</button>"
    )
