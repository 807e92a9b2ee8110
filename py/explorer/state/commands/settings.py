"""Opening a link, or changing one of its keys."""

from explorer.state.link import PANELS, Link
from explorer.state.link_text import KEYS, read_look, read_position
from explorer.state.quiz import Quiz
from explorer.state.session import Command, Session
from explorer.state.tree import Folds
from queens.refusal import Refusal


def open_link(session: Session, text: str) -> None:
    old, base = session.link, Link()
    if old.embed:  # A link in the prose moves a figure, and need not repeat how it looks.
        base = Link(embed=True, panels=old.panels, speed=old.speed)
        base = base._replace(language=old.language, theme=old.theme)
    look, session.refusal = read_look(text, base)
    try:
        link = read_position(text, look)
    except Refusal:
        session.change(old._replace(embed=look.embed, language=look.language, theme=look.theme))
        raise
    session.change(link)
    session.folds = Folds()
    session.player.seek(link.step)
    session.autoplaying = link.autoplay
    if link.autoplay and session.may_autoplay:
        session.player.play(link)


def set_key(session: Session, name: str, text: str) -> None:
    """Change one setting, as its key in a link would."""
    key = KEYS[name]
    session.change(session.link._replace(**{key.field: key.read(text)}))
    if name == "predict":
        session.quiz = Quiz()
        session.player.pause()


def toggle_panel(session: Session, name: str) -> None:
    link = session.link
    panels = tuple(panel for panel in PANELS if (panel in link.panels) != (panel == name))
    # The tool switch goes with its panel, and clicks must not keep a meaning that is hidden.
    tool = link.tool if "puzzle" in panels else Link().tool
    session.change(link._replace(panels=panels, tool=tool))


COMMANDS: dict[str, Command] = {
    "open": open_link,
    "panel": toggle_panel,
}
