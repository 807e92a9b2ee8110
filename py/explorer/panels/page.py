"""The whole page, from one snapshot."""

from importlib import import_module

from explorer.panels.board import board_view
from explorer.panels.controls import counters_view, switches_view, transport_view
from explorer.panels.predict import explanation, predict_view
from explorer.panels.sentence import FORMULA, INVITATIONS, sentence_for
from explorer.panels.view import View
from explorer.state.link import Link
from explorer.state.link_text import write_link
from explorer.state.messages import Messages
from explorer.state.session import Session
from explorer.timeline.snapshot import Snapshot


def page_view(session: Session, say: Messages, site: str) -> View:
    link, player, refusal = session.link, session.player, session.refusal
    snapshot = player.main.snapshot(with_calls="code" in link.panels or "stack" in link.panels)
    sentence = words_under_board(session, snapshot, say)
    view: View = {
        **board_view(session, snapshot, say),
        **counters_view(snapshot, say),
        **transport_view(session, snapshot, say),
        **switches_view(link, say),
        ("sentence", "html"): FORMULA.sub(r'<span class="formula">\g<0></span>', sentence),
        ("alert", "text"): say.refusal(refusal) if refusal and not session.share else "",
        ("quiz", "hidden"): True,
    }
    if not refusal or refusal.cause != "size":  # A size that was refused stays to be corrected.
        view["size", "value"] = link.puzzle.size
    if link.predict:
        view |= predict_view(session.quiz, snapshot, player.main.at_end, say)
    if not player.playing and not player.seeking:
        verdict = session.quiz.verdict
        if link.predict and verdict and verdict.step == snapshot.step:
            sentence = f"{explanation(verdict, say)} {view['quiz-score', 'text']}"
        view["announcer", "text"] = say("announce", step=snapshot.step, sentence=sentence)
    if link.embed:
        full_page = session.position._replace(embed=False, first=0, last=Link().last, loop=False)
        view["full-page", "href"] = f"{site}#{write_link(full_page)}"
    # A panel's code is loaded when it is first opened. The puzzle panel is only switches.
    for panel in set(link.panels) - {"puzzle"}:
        view |= import_module(f"explorer.panels.{panel}").view(session, snapshot, say)
    if session.share:
        view |= import_module("explorer.panels.share").view(session, snapshot, site, say)
    return view


def words_under_board(session: Session, snapshot: Snapshot, say: Messages) -> str:
    sentence, rival = sentence_for(snapshot), session.player.rival
    if session.link.predict and sentence.key in INVITATIONS:
        return say("predict.start")
    if rival and rival.step > snapshot.step and session.player.main.at_end:
        return f"{sentence.said(say)} {say('compare.other', step=rival.step)}"
    return sentence.said(say)
