"""The part of the search tree that is on show, and the reader's way around it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from explorer.timeline.snapshot import Snapshot
from explorer.timeline.trail import Trail
from queens.placement import Placement

WHOLE_UP_TO_SIZE = 6
WHOLE_UP_TO_PLACEMENTS = 40  # on larger boards
MAX_OPENED = 32


class Node(NamedTuple):
    placement: Placement
    size: int  # the placements in its subtree so far, its own included
    solutions: int  # likewise
    on_path: bool
    foldable: bool
    children: tuple["Node", ...]

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, in the order that the search met them."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(node.children))


class Folds(NamedTuple):
    """Nodes are known by their placement's number."""

    opened: tuple[int, ...] = ()
    cursor: int | None = None  # None follows the search

    def toggle(self, number: int) -> "Folds":
        others = tuple(each for each in self.opened if each != number)
        opened = others if number in self.opened else (*others, number)
        return Folds(opened[-MAX_OPENED:], number)


def is_whole(snapshot: Snapshot) -> bool:
    return snapshot.puzzle.size <= WHOLE_UP_TO_SIZE or snapshot.placements <= WHOLE_UP_TO_PLACEMENTS


def grow(snapshot: Snapshot, trail: Trail, folds: Folds) -> Node:
    """The tree as it stands at the snapshot.

    Nothing was stored for it. A placement knows its elder siblings, the next sibling's counters
    tell a subtree's size, and the trail can find the way into a subtree that is opened.
    """
    grower = _Grower(snapshot, trail, folds.opened, is_whole(snapshot))
    return grower.branch(snapshot.latest.lineage(), trail.checkpoints[0], True)


class _Grower(NamedTuple):
    """Not nested functions: recursive ones leave cycles, and collecting those costs frames."""

    snapshot: Snapshot
    trail: Trail
    opened: tuple[int, ...]
    whole: bool

    def branch(self, lineage: list[Placement], placement: Placement, on_path: bool) -> Node:
        """`lineage` leads through the placement to the last one in its subtree."""
        last = lineage[-1] if lineage else placement
        size = last.number - placement.number + 1
        foldable = size > 1 and not self.whole and not on_path
        children = []
        if size > 1 and (not foldable or placement.number in self.opened):
            child = lineage[placement.depth]
            still_there = on_path and child.depth <= len(self.snapshot.path)
            children.append(self.branch(lineage, child, still_there))
            while child.elder:
                children.append(self.finished(child.elder, child))
                child = child.elder
        solutions = last.solutions - self.solutions_before(placement)
        return Node(placement, size, solutions, on_path, foldable, tuple(reversed(children)))

    def finished(self, placement: Placement, younger: Placement) -> Node:
        size = younger.number - placement.number
        if size > 1 and (self.whole or placement.number in self.opened):
            return self.branch(_last_before(self.trail, younger).lineage(), placement, False)
        solutions = self.solutions_before(younger) - self.solutions_before(placement)
        return Node(placement, size, solutions, False, size > 1, ())

    def solutions_before(self, placement: Placement) -> int:
        puzzle = self.snapshot.puzzle
        return placement.solutions - (placement.depth + len(puzzle.fixed) == puzzle.size)


@lru_cache(maxsize=256)
def _last_before(trail: Trail, placement: Placement) -> Placement:
    return trail.placement_at(placement.step - 1, hint=placement)


def node_at_cursor(tree: Node, folds: Folds) -> Node:
    """Where the keyboard stands: at the end of the path until the reader moves."""
    if folds.cursor is not None:
        for node in tree.walk():
            if node.placement.number == folds.cursor:
                return node
    while tree.children and tree.children[-1].on_path:
        tree = tree.children[-1]
    return tree


def after_key(tree: Node, folds: Folds, key: str) -> Folds:
    """The usual keys of a tree view."""
    node = node_at_cursor(tree, folds)
    number, parent = node.placement.number, node.placement.parent
    if node.foldable and key == ("ArrowLeft" if node.children else "ArrowRight"):
        return folds.toggle(number)
    numbers = [each.placement.number for each in tree.walk()]
    index = numbers.index(number)
    targets = {
        "ArrowUp": numbers[max(index - 1, 0)],
        "ArrowDown": numbers[min(index + 1, len(numbers) - 1)],
        "ArrowLeft": parent.number if parent else number,
        "ArrowRight": numbers[index + 1] if node.children else number,
        "Home": numbers[0],
        "End": numbers[-1],
    }
    return folds._replace(cursor=targets[key])
