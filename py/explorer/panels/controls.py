"""The transport, the counters and the switches."""

from explorer.panels.view import View, flag, percent
from explorer.state.commands.playback import speed_notch
from explorer.state.link import FULL_SPEED, PANELS, Link
from explorer.state.messages import Messages
from explorer.state.session import Session
from explorer.timeline.snapshot import Snapshot
from explorer.timeline.timeline import END
from queens.strategies import BACKTRACKING


def state_of(session: Session, snapshot: Snapshot) -> str:
    if session.player.seeking:
        return "seeking"
    if session.player.playing:
        return "playing"
    return "solved" if snapshot.solved else "exhausted" if snapshot.exhausted else "paused"


def counters_view(snapshot: Snapshot, say: Messages) -> View:
    view: View = {}
    for counter in "step", "tests", "placements", "backtracks":
        view["main", f"data-{counter}"] = value = getattr(snapshot, counter)
        view[f"count-{counter}", "text"] = say.number(value)
    return view


def transport_view(session: Session, snapshot: Snapshot, say: Messages) -> View:
    player, link, seeking = session.player, session.link, session.player.seeking
    command = "pause" if player.playing or seeking else "play"
    step, open_ended = player.step, min(link.last, player.end) == END
    last = max(step, player.known if open_ended else min(link.last, player.end))
    where = say("timeline.open" if open_ended else "timeline.value", step=step, last=last)
    return {
        ("main", "data-state"): state_of(session, snapshot),
        ("main", "data-fast"): session.rushing,
        ("play", "data-command"): command,
        ("play-label", "text"): say(f"control.{command}"),
        ("timeline", "min"): min(link.first, step),
        ("timeline", "max"): last,
        ("timeline", "value"): step,
        ("timeline", "aria-valuetext"): where,
        ("seek-job", "hidden"): not seeking,
        ("seek-progress", "value"): percent(seeking.progress) if seeking else None,
        ("next-solution", "hidden"): command == "pause" or not snapshot.solved or not snapshot.last,
    }


def switches_view(link: Link, say: Messages) -> View:
    speed = say("speed.max") if link.speed == FULL_SPEED else say("speed.value", count=link.speed)
    short = say("speed.short", speed=say.compact(link.speed))
    view: View = {
        ("main", "data-panels"): " ".join(link.panels),
        ("speed", "value"): speed_notch(link.speed),
        ("speed", "aria-valuetext"): speed,
        ("speed-text", "text"): say("speed.short-max") if link.speed == FULL_SPEED else short,
        ("strategy", "value"): link.strategy.name,
        ("strategy-note", "text"): (
            "" if link.strategy is BACKTRACKING else say(f"strategy.{link.strategy.name}")
        ),
        ("strategy-about", "text"): say(f"about.{link.strategy.name}"),
        ("attacked", "checked"): link.attacked,
        ("predict", "checked"): link.predict,
        ("all", "checked"): link.all_solutions,
        (f"tool-{link.tool}", "checked"): True,
    }
    for panel in PANELS:
        view[f"{panel}-switch", "aria-pressed"] = flag(panel in link.panels)
        view[f"{panel}-panel", "hidden"] = panel not in link.panels
    return view
