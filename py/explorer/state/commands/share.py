"""The Share dialog's form."""

from typing import Any

from explorer.state.session import Command, Session
from explorer.state.share_form import ShareForm

SUGGESTED_RANGE = 200  # steps


def open_share(session: Session, _: str) -> None:
    player = session.player
    player.pause()
    last = player.step or min(player.known, SUGGESTED_RANGE)
    session.share = ShareForm(str(max(last - SUGGESTED_RANGE, 0)), str(last))


def edit_share(session: Session, **fields: Any) -> None:
    if session.share:
        session.share = session.share._replace(**fields, done=None)


def close_share(session: Session, _: str) -> None:
    session.share = session.export = None


COMMANDS: dict[str, Command] = {
    "share": open_share,
    "share-first": lambda s, text: edit_share(s, first=text),
    "share-last": lambda s, text: edit_share(s, last=text),
    "share-plays": lambda s, text: edit_share(s, plays_range=text == "1"),
    "share-close": close_share,
}
