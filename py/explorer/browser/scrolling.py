"""Keeps a panel's current item in view. Only the panel scrolls, never the page or a post."""

from typing import Any

MARGIN = 36  # pixels of context around the item, where there is room for them


def follow(scroller: Any) -> None:
    item = scroller.querySelector(".cursor") or scroller.querySelector("[aria-current]")
    if not item:
        return
    frame, box = scroller.getBoundingClientRect(), item.getBoundingClientRect()
    top, left = box.top - frame.top, box.left - frame.left
    down = _shift(top, box.height, scroller.clientHeight)
    is_narrow = box.width < scroller.clientWidth  # A long line stays where the reader has put it.
    across = _shift(left, box.width, scroller.clientWidth) if is_narrow else 0
    if down or across:
        scroller.scrollBy(across, down)


def _shift(start: float, length: float, room: float) -> float:
    """How far to scroll along one axis. What is wholly in view stays where it is."""
    margin = max(min(MARGIN, (room - length) / 2), 0) + 1
    if start < 0:
        return start - margin
    return start + length - room + margin if start + length > room else 0
