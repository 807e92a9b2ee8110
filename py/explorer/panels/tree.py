"""The search tree: a node for each queen placed, and a level for each row of the board."""

from functools import lru_cache
from typing import NamedTuple

from explorer.panels.tree_layout import lay_out
from explorer.panels.view import View, flag
from explorer.state.messages import Messages
from explorer.state.session import Session
from explorer.state.tree import Node, grow, is_whole, node_at_cursor
from explorer.timeline.snapshot import Snapshot
from queens.puzzle import Puzzle
from queens.squares import Square, column_name
from queens.strategies import FEWEST_FIRST

HALF_NODE, HALF_FOLD = 12, 33
MARGIN = 26  # for the rows' numbers
MIN_WIDTH, WIDENING = 300, 100


class Look(NamedTuple):
    """All that a node's markup depends on. Most nodes look the same from frame to frame."""

    number: int
    step: int
    square: Square
    depth: int
    size: int  # 0 on the path, where it changes all the time
    kind: str
    expanded: bool | None  # None unless it can be folded
    is_cursor: bool
    names_row: bool
    titled: bool
    at: tuple[int, int]
    parent_at: tuple[int, int]


def view(session: Session, snapshot: Snapshot, say: Messages) -> View:
    puzzle, whole = snapshot.puzzle, is_whole(snapshot)
    tree = grow(snapshot, session.player.main.trail, session.folds)
    cursor = node_at_cursor(tree, session.folds)
    xs = lay_out(tree, lambda node: HALF_FOLD if node.foldable else HALF_NODE, straight=not whole)
    # Fewest-first takes the rows in no fixed order, so its levels count queens instead.
    by_depth = snapshot.strategy is FEWEST_FIRST
    last_depth = puzzle.size - len(puzzle.fixed)
    edge = HALF_NODE if whole else HALF_FOLD
    left, right = min(xs.values()) - edge - MARGIN, max(xs.values()) + edge
    # A large tree widens in jumps: each new width makes the browser lay out all its text again.
    spare = max(MIN_WIDTH - (right - left), 0 if whole else (left - right) % WIDENING)
    left, right = (left - spare // 2, right + spare // 2) if whole else (left - spare, right)
    pitch = 40 if puzzle.size <= 6 else 32 if puzzle.size <= 12 else 24
    if whole:  # It is scaled down to fit, so a wide tree needs taller levels.
        pitch = max(pitch, (right - left) // (2 * puzzle.size))

    def position(number: int, depth: int, square: Square) -> tuple[int, int]:
        return xs[number], pitch * (depth if by_depth else square.row)

    nodes = []
    for node in tree.walk():
        placement = node.placement
        number, depth, square = placement.number, placement.depth, placement.square
        parent = placement.parent or placement
        look = Look(
            number,
            placement.step,
            square,
            depth,
            0 if node.on_path else node.size,
            kind_of(node, last_depth),
            bool(node.children) if node.foldable else None,
            node is cursor,
            by_depth,
            not session.rushing,
            position(number, depth, square),
            position(parent.number, parent.depth, parent.square),
        )
        nodes.append(node_markup(look, say))

    levels = last_depth if by_depth else puzzle.size
    return {
        ("tree", "viewBox"): f"{left} {-HALF_NODE} {right - left} {pitch * levels + 2 * HALF_NODE}",
        ("tree", "style"): None if whole else f"width:{right - left}px",
        ("tree", "aria-activedescendant"): f"node-{cursor.placement.number}",
        ("tree-levels", "transform"): f"translate({left})",
        ("tree-levels", "html"): levels_markup(None if by_depth else puzzle, levels, pitch, say),
        ("tree-edges", "d"): "".join(edge for edge, _, on_path in nodes if not on_path),
        ("tree-path", "d"): "".join(edge for edge, _, on_path in nodes if on_path),
        ("tree-nodes", "children"): tuple(markup for _, markup, _ in nodes),
    }


def kind_of(node: Node, last_depth: int) -> str:
    if node.placement.depth == last_depth:
        return "solution current" if node.on_path else "solution"
    if node.on_path:
        return "path"
    if node.solutions:
        return "fruitful"
    return "dead-end" if node.size == 1 else "fruitless"


@lru_cache(maxsize=512)
def node_markup(look: Look, say: Messages) -> tuple[str, str, bool]:
    """The edge from the parent, the node, and whether both are on the path."""
    (x, y), (parent_x, parent_y), square = look.at, look.parent_at, look.square
    key = f"tree.{look.kind.split()[0]}" if look.depth else "tree.root"
    title = ""
    if look.titled:
        title = f"<title>{say(key, square=square, step=look.step, count=look.size)}</title>"
    text = (square if look.names_row else column_name(square.column)) if look.depth else ""
    centre, fold, expanded = 0, "", ""
    if look.expanded is not None:
        centre, expanded = HALF_NODE - HALF_FOLD, f' aria-expanded="{flag(look.expanded)}"'
        fold = (
            f'<g class="fold" data-command="fold" data-value="{look.number}">'
            f'<rect x="{centre}" y="-9" width="{HALF_FOLD - centre - 2}" height="18" rx="5"/>'
            f'<text x="10">{"−" if look.expanded else say.compact(look.size)}</text></g>'
        )
    long = ' class="long"' if len(str(text)) > 2 else ""
    markup = (
        f'<g id="node-{look.number}" class="{look.kind}{" cursor" * look.is_cursor}" '
        f'role="treeitem" aria-level="{look.depth + 1}"{expanded} '
        f'data-command="node" data-value="{look.step}" transform="translate({x} {y})">'
        f'{title}{fold}<circle cx="{centre}" r="{10 if look.depth else 6}"/>'
        f'<text x="{centre}"{long}>{text}</text></g>'
    )
    return f"M{parent_x} {parent_y}L{x} {y}", markup, not look.size


@lru_cache(maxsize=1)
def levels_markup(puzzle: Puzzle | None, levels: int, pitch: int, say: Messages) -> str:
    fixed = {queen.row: queen for queen in puzzle.fixed} if puzzle else {}
    lines = "".join(f"M{MARGIN - 4} {level * pitch}h9999" for level in range(1, levels + 1))
    labels = [f'<text x="10" y="{level * pitch}">{level}</text>' for level in range(1, levels + 1)]
    notes = [
        f'<text class="note" x="{MARGIN}" y="{row * pitch}">'
        f"{say('tree.fixed', square=queen)}</text>"
        for row, queen in fixed.items()
    ]
    return f'<path d="{lines}"/>{"".join(labels + notes)}'
