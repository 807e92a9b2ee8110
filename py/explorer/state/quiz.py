"""Predict mode: the reader guesses the search's next move."""

from typing import NamedTuple

from explorer.timeline.snapshot import Snapshot
from explorer.timeline.timeline import Timeline
from queens.squares import Square, attack_on
from queens.step import Step, reject


class Verdict(NamedTuple):
    """`mistake` names what was wrong, or is the rejection that the guess would have met."""

    step: int  # the verdict shows for as long as the search stays on this step
    guess: Square | None  # None for "it will backtrack"
    answer: Square | None
    row: int
    mistake: str | Step | None


class Quiz(NamedTuple):
    right: int = 0
    asked: int = 0
    verdict: Verdict | None = None

    def after_guess(self, timeline: Timeline, guess: Square | None) -> "Quiz":
        """Run the search to its next placement or backtrack, and mark the guess."""
        before = timeline.snapshot()
        taken: list[Step] = []
        while step := timeline.advance():
            taken.append(step)
            if step.kind != "reject":
                break
        tests = [step for step in taken if step.kind != "backtrack"]
        answer = tests[-1].square if tests and tests[-1].kind == "place" else None
        last_move = tests[-1] if tests else before.last
        row = last_move.square.row if last_move and not before.solved else 0
        mistake = None if guess == answer else _mistake(before, tests, row, guess, answer)
        verdict = Verdict(timeline.step, guess, answer, row, mistake)
        return Quiz(self.right + (mistake is None), self.asked + 1, verdict)


def _mistake(
    before: Snapshot, tests: list[Step], row: int, guess: Square | None, answer: Square | None
) -> str | Step:
    if guess is None:
        return "not-yet"
    if before.solved:
        return "full"
    if guess.row != row:
        return "other-row"
    for test in tests:
        if test.square == guess:
            return test
    if guess in before.puzzle.blocked:
        return reject(*guess, "blocked")
    attack = attack_on(guess, before.queens)
    if attack and attack[0] != "row":
        return reject(*guess, attack[0], attack[1])
    return "too-far" if answer and guess.column > answer.column else "tried"
