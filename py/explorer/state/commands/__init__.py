"""Everything that the reader can do. A control names its command, and hands it a text."""

from explorer.state.commands import board, panels, playback, settings, share
from explorer.state.session import Session
from queens.refusal import Refusal

COMMANDS = playback.COMMANDS | settings.COMMANDS | board.COMMANDS | panels.COMMANDS | share.COMMANDS
PASSIVE = ("light", "watch")  # commands that do not mean that the reader has taken over


def run(session: Session, name: str, value: str = "") -> None:
    """Carry out a command. A refused one changes nothing but the message."""
    if name not in PASSIVE:
        session.refusal, session.autoplaying = None, False
    try:
        if name.startswith("set-"):
            settings.set_key(session, name.removeprefix("set-"), value)
        else:
            COMMANDS[name](session, value)
    except Refusal as refusal:
        session.refusal = refusal
