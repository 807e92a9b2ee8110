"""Where a tree's nodes go: each subtree as close to its elder as their outlines allow."""

from collections.abc import Callable

from explorer.state.tree import Node

Outline = list[tuple[int, int]]  # a subtree's left and right edge on each of its levels


def lay_out(tree: Node, half_width: Callable[[Node], int], straight: bool) -> dict[int, int]:
    """The x of each placement's number, with the root at 0.

    A parent is centred over its children. With `straight` the path runs plumb instead, so that
    the picture stays still while the search moves.
    """
    offsets: dict[int, int] = {}  # from the parent
    _measure(tree, half_width, straight, offsets)
    xs = {0: 0}
    for node in tree.walk():
        if parent := node.placement.parent:
            xs[node.placement.number] = xs[parent.number] + offsets[node.placement.number]
    return xs


def _measure(
    node: Node, half_width: Callable[[Node], int], straight: bool, offsets: dict[int, int]
) -> Outline:
    """The subtree's outline. The offsets of the nodes in it are noted on the way."""
    below: Outline = []
    places = []
    for child in node.children:
        outline = _measure(child, half_width, straight, offsets)
        gaps = (right - left for (_, right), (left, _) in zip(below, outline, strict=False))
        places.append(place := max(gaps, default=0))
        for level, (left, right) in enumerate(outline):
            if level < len(below):
                below[level] = below[level][0], right + place
            else:
                below.append((left + place, right + place))
    half = half_width(node)
    if not places:
        return [(-half, half)]
    centre = places[-1] if straight and node.on_path else places[-1] // 2
    for child, place in zip(node.children, places, strict=True):
        offsets[child.placement.number] = place - centre
    return [(-half, half), *((left - centre, right - centre) for left, right in below)]
