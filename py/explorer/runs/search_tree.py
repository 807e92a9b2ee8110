"""The tree of a built-in search: a node for each queen placed.

Nothing was stored for it. A placement knows its parent and its elder sibling. On size 4, a1 is
placement 1 and its next sibling b1 is placement 5, so a1's subtree has 4 nodes. To look inside, the
last placement before b1 is searched for again, and its parents and their elders are the rest.
"""

from functools import lru_cache, partial

from explorer.runs.checkpoints import Checkpoints
from explorer.runs.snapshot import Node
from queens.placement import Placement
from queens.position import Position

# On a small board, the subtrees that end this early stay unfolded. The rule looks at nothing later
# than the subtree, so going back in time moves no node.
SMALL_BOARD, EARLY = 10, 200


def tree_at(known: Checkpoints, position: Position) -> Node:
    return _tree_of(known).branch(known.search.root, position.latest.lineage(), position.top.depth)


class SearchTree:
    def __init__(self, known: Checkpoints) -> None:
        self._known, self._puzzle = known, known.search.puzzle
        remembered = lru_cache(maxsize=512)  # What lies left of the path never changes.
        self._elders = remembered(self._find_elders)
        self._children_of_elder = remembered(self._find_children_of_elder)

    def branch(self, queen: Placement, lineage: list[Placement], live: int) -> Node:
        """`lineage` leads through the queen to the last placement below her. `live` stand."""
        last = lineage[-1] if lineage else queen
        children = partial(self._children, queen.depth, lineage, live)
        return self._node(queen, last.number, last.solutions, queen.depth <= live, children)

    def _children(self, depth: int, lineage: list[Placement], live: int) -> list[Node]:
        if depth == len(lineage):
            return []
        youngest = lineage[depth]
        return [*self._elders(youngest), self.branch(youngest, lineage, live)]

    def _find_elders(self, younger: Placement) -> tuple[Node, ...]:
        if not younger.elder:
            return ()
        last, solutions = younger.number - 1, self._solutions_before(younger)
        children = partial(self._children_of_elder, younger)
        elder = self._node(younger.elder, last, solutions, False, children)
        return (*self._elders(younger.elder), elder)

    def _find_children_of_elder(self, younger: Placement) -> list[Node]:
        last = self._known.placement_at(younger.step - 1, hint=younger)
        return self._children(younger.depth, last.lineage(), live=0)

    def _node(
        self,
        queen: Placement,
        last: int,
        solutions_by_then: int,
        on_path: bool,
        children: partial[list[Node]],
    ) -> Node:
        size, before = last - queen.number + 1, self._solutions_before(queen)
        early = self._puzzle.size <= SMALL_BOARD and last <= EARLY
        return Node(
            queen.number,
            queen.step,
            str(queen.square) if queen.parent else "",
            size,
            solutions_by_then - before,
            is_solution=queen.solutions > before,
            on_path=on_path,
            folded=size > 1 and not on_path and not early,
            children=children if size > 1 else tuple,
        )

    def _solutions_before(self, queen: Placement) -> int:
        return queen.solutions - (queen.depth + len(self._puzzle.fixed) == self._puzzle.size)


_tree_of = lru_cache(maxsize=1)(SearchTree)  # An earlier puzzle's would keep its search alive.
