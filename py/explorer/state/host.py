"""What the page asks of its surroundings: a browser, or a stand-in for one."""

from collections.abc import Callable, Sequence
from typing import Protocol

from explorer.state.messages import Messages


class OwnTools(Protocol):
    """What the "Your code" door needs besides: an editor, a sandbox and a place for drafts."""

    def open_editor(self, on_edit: Callable[[str], None]) -> None:
        """`on_edit` is given the text after each change that the reader makes."""

    def show_in_editor(self, text: str, label: str) -> None: ...

    def focus_editor(self, line: int | None) -> None: ...

    def run(self, request: str, seconds: int, done: Callable[[bytes | str], None]) -> None:
        """Hand the judge a request. The answer is its recording, or one word for a failure."""

    def stop(self) -> None: ...

    def stored(self, key: str) -> str | None: ...

    def store(self, key: str, text: str) -> bool:
        """Tell whether that worked."""


class Host(Protocol):
    site: str  # the page's address, without query or fragment
    languages: Sequence[str]  # those that have a catalogue
    framed: bool  # whether the page stands in another

    def messages(self, wish: str | None) -> Messages:
        """In that language, or else in the reader's own."""

    def theme(self, wish: str | None) -> str:
        """That theme, or else the reader's own."""

    def artwork(self) -> tuple[str, str, str]:
        """The texts of shapes.svg, pieces.css with pictures.css, and palette.css."""

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        """Put text on the clipboard, and tell later whether that worked."""

    def save(self, name: str, text: str) -> None:
        """Offer a file. One named .png is made from the SVG that is given."""

    def fetch_own_tools(self, done: Callable[[OwnTools | None], None]) -> None:
        """Make `explorer.own` importable, and hand over its tools: None if the download fails."""

    def report(self, error: Exception) -> None:
        """Leave a fault of ours where a developer will find it."""
