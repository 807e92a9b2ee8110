"""The Share dialog: a link to this step, a snippet that embeds it, and a link that moves that."""

from html import escape
from urllib.parse import urlencode

from explorer.panels.sentence import sentence_for
from explorer.panels.view import View
from explorer.state.link import Link
from explorer.state.link_text import write_link
from explorer.state.messages import Messages
from explorer.state.session import Session
from explorer.timeline.snapshot import Snapshot
from queens.puzzle import names
from queens.refusal import Refusal

FRAME_NAME = "queens"
FIGURE_HEIGHT, HEIGHT_WITH_PANELS = 560, 900


def view(session: Session, snapshot: Snapshot, site: str, say: Messages) -> View:
    form = session.share
    assert form
    figure, refusal = session.position._replace(embed=True), session.refusal
    if form.plays_range:
        try:
            first, last = form.range()
            figure = figure._replace(first=first, last=last, loop=True, autoplay=True)
        except Refusal as problem:
            refusal = problem
    markup = snippet(figure, still(snapshot, session.player.known), site, say)
    exporting = session.export and session.export.running
    note = say("share.working") if exporting else say(form.done) if form.done else ""
    return {
        ("share-dialog", "modal"): True,
        ("share-link", "value"): f"{site}#{write_link(session.position)}",
        ("share-snippet", "value"): markup,
        ("share-prose", "value"): prose_link(session.position, site, say),
        ("share-preview", "html"): markup,
        ("share-first", "value"): form.first,
        ("share-last", "value"): form.last,
        ("share-plays", "checked"): form.plays_range,
        ("share-refusal", "role"): "alert",
        ("share-refusal", "text"): say.refusal(refusal) if refusal else "",
        ("share-note", "text"): note,
    }


def snippet(figure: Link, picture: str, site: str, say: Messages) -> str:
    address = f"{site}#{write_link(figure)}&{urlencode({'still': picture}, safe=',~')}"
    title = say("share.figure-title", size=figure.puzzle.size)
    height = HEIGHT_WITH_PANELS if figure.panels or figure.predict else FIGURE_HEIGHT
    return (
        f'<iframe src="{escape(address)}" name="{FRAME_NAME}" title="{escape(title)}" '
        f'width="100%" height="{height}" loading="lazy" style="border:0"></iframe>'
    )


def prose_link(position: Link, site: str, say: Messages) -> str:
    address = escape(f"{site}#{write_link(position._replace(embed=True))}")
    words = say("share.prose-words", step=position.step)
    return f'<a href="{address}" target="{FRAME_NAME}">{words}</a>'


def still(snapshot: Snapshot, timeline_end: int) -> str:
    """What a figure needs to show this step before it has Python. static/js/still.js reads it."""
    key, square, attacker, number = sentence_for(snapshot)
    fields = names(snapshot.path), snapshot.tests, snapshot.placements
    return "~".join(map(str, (*fields, key, square or "", attacker or "", number, timeline_end)))
