"""One sentence for each step."""

import re
from typing import NamedTuple

from explorer.state.messages import Messages
from explorer.timeline.snapshot import Snapshot
from queens.squares import Square, lines_through
from queens.step import Step

FORMULA = re.compile(r"\bx( [+−] y| = \S+)+")  # to be kept on one line
INVITATIONS = ("empty", "start", "start-several")  # sentences that ask for a click on Play


class Sentence(NamedTuple):
    """A key of the catalogue with its values, so that a link can carry it in no language."""

    key: str
    square: Square | None = None
    attacker: Square | None = None
    number: int = 0

    def said(self, say: Messages) -> str:
        return say(
            f"step.{self.key}", square=self.square, attacker=self.attacker, count=self.number
        )


def sentence_for(snapshot: Snapshot) -> Sentence:
    last, fixed, solutions = snapshot.last, snapshot.puzzle.fixed, snapshot.solutions
    square = last.square if last else None
    if snapshot.solved and not last:
        return Sentence("given")
    if snapshot.solved and solutions == 1:
        return Sentence("solved", square, number=snapshot.step)
    if snapshot.solved:
        return Sentence("solved-again", square, number=solutions)
    if snapshot.exhausted and not last:
        return Sentence("hopeless")
    if snapshot.exhausted and solutions:
        return Sentence("finished", square, number=solutions)
    if snapshot.exhausted:
        return Sentence("exhausted", square, number=snapshot.step)
    if not last and fixed:
        return Sentence("start" if len(fixed) == 1 else "start-several", fixed[0])
    if not last:
        return Sentence("empty")
    if last.kind == "reject":
        return rejection(last)
    ahead = last.kind == "place" and snapshot.strategy.looks_ahead
    return Sentence("place-ahead" if ahead else last.kind, square)


def rejection(step: Step) -> Sentence:
    assert step.reason
    if step.reason == "blocked" or step.reason == "dead-end":
        return Sentence(step.reason, step.square, number=step.empty_row or 0)
    value = lines_through(step.square)[step.reason]
    return Sentence(step.reason, step.square, step.attacker, value)
