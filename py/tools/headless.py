"""The page without a browser, for the pictures and the tests."""

import json
from collections.abc import Callable, Sequence
from functools import cache

from babel import Locale
from babel.numbers import format_compact_decimal, format_decimal

from explorer.page import Page
from explorer.state.host import OwnTools
from explorer.state.messages import Messages
from tools import STATIC


@cache
def messages(language: str = "en") -> Messages:
    return Messages(
        language,
        json.loads((STATIC / f"text/{language}.json").read_text("utf-8")),
        number=lambda number: format_decimal(number, locale=language),
        compact=lambda number: format_compact_decimal(number, locale=language),
        plural=Locale(language).plural_form,
    )


class HeadlessTools:
    """An editor that is a string, and a sandbox that answers when it is told to, with no limits."""

    def __init__(self) -> None:
        self.text = ""
        self.cursor: int | None = None
        self.storage: dict[str, str] | None = {}  # None where it is blocked
        self.running: tuple[str, Callable[[bytes | str], None]] | None = None

    def open_editor(self, on_edit: Callable[[str], None]) -> None:
        self.on_edit = on_edit

    def show_in_editor(self, text: str, label: str) -> None:
        self.text = text

    def focus_editor(self, line: int | None) -> None:
        self.cursor = line

    def run(self, request: str, seconds: int, done: Callable[[bytes | str], None]) -> None:
        self.running = request, done

    def stop(self) -> None:
        self.running = None

    def stored(self, key: str) -> str | None:
        return (self.storage or {}).get(key)

    def store(self, key: str, text: str) -> bool:
        if self.storage is not None:
            self.storage[key] = text
        return self.storage is not None


class HeadlessHost:
    """It keeps what a browser would copy or save."""

    site = "https://example.org/queens/"
    languages: Sequence[str] = sorted(file.stem for file in STATIC.glob("text/*.json"))
    framed = True

    def __init__(self) -> None:
        self.clipboard = ""
        self.files: dict[str, str] = {}
        self.tools = HeadlessTools()

    def messages(self, wish: str | None) -> Messages:
        return messages(wish or "en")

    def theme(self, wish: str | None) -> str:
        return wish or "light"

    def artwork(self) -> tuple[str, str, str]:
        def text(name: str) -> str:
            return (STATIC / name).read_text("utf-8")

        styles = text("css/pieces.css") + text("css/pictures.css")
        return text("shapes.svg"), styles, text("css/palette.css")

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        self.clipboard = text
        done(True)

    def save(self, name: str, text: str) -> None:
        self.files[name] = text

    def fetch_own_tools(self, done: Callable[[OwnTools | None], None]) -> None:
        done(self.tools)

    def report(self, error: Exception) -> None:
        raise error


def do(page: Page, command: str, value: object = "") -> Page:
    """Give a command, and wait for all that it sets going."""
    page.command(command, str(value))
    while page.is_busy:
        page.work(1)
    return page


def opened(link: str) -> Page:
    return do(Page(HeadlessHost()), "settings.open_link", link)
