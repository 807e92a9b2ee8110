"""Writes a view into the document, touching only what has changed."""

from typing import Any

from pyscript import document

from explorer.panels.view import View

PROPERTIES = {"text": "textContent", "html": "innerHTML"}


class Painter:
    def __init__(self) -> None:
        self._painted: View = {}
        self._elements: dict[str, Any] = {}  # A look-up costs more than most writes.

    def paint(self, view: View) -> None:
        old, focused = self._painted, document.activeElement
        changed = {key: value for key, value in view.items() if old.get(key, ...) != value}
        for (name, aspect), value in (changed | dict.fromkeys(old.keys() - view.keys())).items():
            if name not in self._elements:
                self._elements[name] = document.getElementById(name)
            if element := self._elements[name]:
                _write(element, aspect, value, old.get((name, aspect)))
            if aspect == "size":  # The board has just replaced all its squares.
                self._elements.clear()
        self._painted = view
        if focused and not focused.isConnected and (heir := document.getElementById(focused.id)):
            heir.focus(preventScroll=True)


def _write(element: Any, aspect: str, value: Any, old: Any) -> None:
    if aspect == "children":
        _patch_children(element, value or (), old or ())
    elif aspect == "modal":
        element.showModal() if value else element.close()
    elif aspect in PROPERTIES:
        setattr(element, PROPERTIES[aspect], value or "")
    elif aspect in ("value", "checked") and element.localName != "progress":
        if value is not None:
            setattr(element, aspect, value)
    elif value is None or value is False:
        element.removeAttribute(aspect)
    else:
        element.setAttribute(aspect, "" if value is True else str(value))


def _patch_children(parent: Any, new: tuple[str, ...], old: tuple[str, ...]) -> None:
    """A search changes the end of a list, so a tail that differs is replaced in one go."""
    differing = [
        index for index, pair in enumerate(zip(new, old, strict=False)) if pair[0] != pair[1]
    ]
    kept = min(len(new), len(old))
    if len(differing) > 2:
        kept, differing = differing[0], []
    for index in differing:
        parent.children.item(index).outerHTML = new[index]
    if kept < len(old):
        tail = document.createRange()
        tail.selectNodeContents(parent)
        tail.setStart(parent, kept)
        tail.deleteContents()
    if kept < len(new):
        parent.insertAdjacentHTML("beforeend", "".join(new[kept:]))
