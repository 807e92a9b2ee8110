"""Predict mode's question, verdict and score."""

from explorer.panels.sentence import rejection
from explorer.panels.view import View
from explorer.state.messages import Messages
from explorer.state.quiz import Quiz, Verdict
from explorer.timeline.snapshot import Snapshot


def predict_view(quiz: Quiz, snapshot: Snapshot, at_end: bool, say: Messages) -> View:
    verdict = quiz.verdict if quiz.verdict and quiz.verdict.step == snapshot.step else None
    return {
        ("quiz", "hidden"): False,
        ("quiz", "data-verdict"): verdict and ("wrong" if verdict.mistake else "right"),
        ("quiz-verdict", "text"): explanation(verdict, say) if verdict else "",
        ("quiz-question", "text"): say("predict.over" if at_end else "predict.question"),
        ("quiz-backtrack", "hidden"): at_end,
        ("quiz-score", "text"): say("predict.score", right=quiz.right, asked=quiz.asked),
    }


def explanation(verdict: Verdict, say: Messages) -> str:
    mistake, answer = verdict.mistake, verdict.answer
    outcome = say("predict.landed", square=answer) if answer else say("predict.returned")
    if mistake is None:
        return f"{say('predict.right')} {outcome}"
    if isinstance(mistake, str):
        reason = say(f"predict.{mistake}", square=verdict.guess, answer=answer, row=verdict.row)
    else:
        reason = rejection(mistake).said(say)
    return f"{say('predict.wrong')} {reason} {outcome}"
