"""The controls inside the panels."""

from explorer.state import editing
from explorer.state.commands.settings import set_key
from explorer.state.gallery import Census
from explorer.state.session import Command, Session
from explorer.state.tree import Folds, after_key, grow, node_at_cursor
from queens.notation import parse_square


def light_row(session: Session, row: str) -> None:
    session.lit_row = int(row) if row else None


def seek_node(session: Session, step: str) -> None:
    session.folds = Folds()
    session.player.seek(int(step))


def toggle_fold(session: Session, number: str) -> None:
    session.folds = session.folds.toggle(int(number))


def tree_key(session: Session, key: str) -> None:
    main = session.player.main
    tree = grow(main.snapshot(), main.trail, session.folds)
    if key in ("Enter", " "):
        seek_node(session, str(node_at_cursor(tree, session.folds).placement.step))
    else:
        session.folds = after_key(tree, session.folds, key)


def toggle_map_job(session: Session, _: str) -> None:
    if session.map and session.map.job.running:
        session.map.job.cancel()
    elif session.map:
        session.map.resume()


def show_solution(session: Session, columns: str) -> None:
    session.change(session.link._replace(all_solutions=True))
    session.player.move(lambda timeline: timeline.seek_solution(tuple(map(int, columns.split()))))


def toggle_solution_jobs(session: Session, _: str) -> None:
    census, gallery = session.census, session.gallery
    assert census and gallery
    if census.job.running or gallery.job.running:
        census.job.cancel()
        gallery.job.cancel()
        return
    if census.job.cancelled:
        session.census = Census(census.puzzle)
    if gallery.job.cancelled:
        gallery.turn(0)


def turn_page(session: Session, pages: str) -> None:
    if session.gallery:
        session.gallery.turn(int(pages))


def choose_rival(session: Session, choice: str) -> None:
    if choice != "start":
        return set_key(session, "vs", choice)
    return set_key(session, "vs", str(editing.another_start(session.link.puzzle)))


COMMANDS: dict[str, Command] = {
    "light": light_row,
    "node": seek_node,
    "fold": toggle_fold,
    "tree-key": tree_key,
    "map-job": toggle_map_job,
    "solution": show_solution,
    "solution-jobs": toggle_solution_jobs,
    "page": turn_page,
    "rival": choose_rival,
    "rival-square": lambda s, text: s.change(s.link._replace(versus=parse_square(text))),
}
