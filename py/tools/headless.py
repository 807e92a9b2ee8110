"""The page's program without a browser, for the pictures and the tests."""

import json
from functools import cache

from babel import Locale
from babel.numbers import format_compact_decimal, format_decimal

from explorer.exports.picture import Artwork
from explorer.state import commands
from explorer.state.jobs import work_on
from explorer.state.messages import Messages
from explorer.state.session import Session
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


def artwork() -> Artwork:
    names = "shapes.svg", "css/pieces.css", "css/palette.css"
    return Artwork(*((STATIC / name).read_text("utf-8") for name in names))


def do(session: Session, command: str, value: object = "") -> Session:
    """Give a command, and wait for all that it sets going."""
    commands.run(session, command, str(value))
    while session.jobs:
        work_on(session.jobs, 1)
    return session


def opened(link: str) -> Session:
    return do(Session(), "open", link)
