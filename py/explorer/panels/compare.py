"""Two searches side by side, and a chart of what each has spent."""

from explorer.panels import drawing
from explorer.panels.view import View
from explorer.state.messages import Messages
from explorer.state.session import Session
from explorer.timeline.snapshot import Snapshot
from queens.squares import Square


def view(session: Session, snapshot: Snapshot, say: Messages) -> View:
    assert session.player.rival
    rival, versus = session.player.rival.snapshot(), session.link.versus
    by_start = isinstance(versus, Square)
    found: View = {
        ("rival", "value"): "start" if by_start else rival.strategy.name,
        ("rival-start", "hidden"): not by_start,
        ("rival-square", "value"): str(versus) if by_start else "",
    }
    for side, each in ("a", snapshot), ("b", rival):
        name, position = name_of(each, by_start, say), drawing.whole_position(each, shade=False)
        state = "solved" if each.solved else "exhausted" if each.exhausted else "running"
        found[f"side-{side}", "html"] = drawing.small_board(each.puzzle.size, position)
        found[f"name-{side}", "text"] = name
        found[f"state-{side}", "text"] = say(f"compare.{state}", step=each.step)
        for measure in "work", "placements":
            value, most = (
                getattr(each, measure),
                max(getattr(s, measure) for s in (snapshot, rival)),
            )
            found[f"{measure}-{side}", "text"] = say.number(value)
            found[f"{measure}-{side}", "style"] = f"--share:{value / max(most, 1):.3f}"
            found[f"{measure}-name-{side}", "text"] = name
    return found


def name_of(snapshot: Snapshot, by_start: bool, say: Messages) -> str:
    if not by_start:
        return say(f"strategy.{snapshot.strategy.name}")
    fixed = snapshot.puzzle.fixed
    return say("compare.start", square=fixed[0]) if fixed else say("compare.no-start")
