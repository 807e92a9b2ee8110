"""What the door shows around its editor."""

from functools import lru_cache
from html import escape

from explorer.own.drafts import Drafts
from explorer.own.outcome import Outcome, words_for
from explorer.own.texts import EXAMPLES, example
from explorer.panels.view import View, flag
from explorer.state.link_program import Program
from explorer.state.messages import Messages
from queens.refusal import excerpt

# The element "own-run" has the text "own.label.run", and so on.
LABELS = (
    *("run", "stop", "back", "keys", "show", "edit", "change", "choices-name", "choices-run"),
    *("call-name", "call-help", "board-name", "board-help", "input-name", "input-help"),
)


@lru_cache(maxsize=2)
def labels(say: Messages) -> View:
    return {
        **{(f"own-{name}", "text"): say(f"own.label.{name}") for name in LABELS},
        ("own-menu", "aria-label"): say("own.menu"),
        ("own-verdict", "aria-label"): say("own.verdict"),
    }


def editing(
    program: Program, drafts: Drafts, is_running: bool, is_played: bool, say: Messages
) -> View:
    if is_played:
        return {("own-editing", "hidden"): True}
    examples = {name: say(f"own.example.{name}") for name in EXAMPLES}
    own = {str(number): _title(draft.source) for number, draft in enumerate(drafts.all)}
    chosen = next((name for name in EXAMPLES if example(name) == program), "")
    picked = str(drafts.all.index(program)) if program in drafts.all[1:] else chosen
    menu = (
        _options({"": say("own.menu")}),
        _group(say("own.examples"), examples, picked),
        _group(say("own.drafts"), own, picked) if own else "",
    )
    if not program.source.strip():
        whose = "empty"
    elif program in drafts.all:
        whose = "draft" if drafts.are_stored else "unsaved"
    else:
        whose = "example" if chosen else "link"
    return {
        ("own-editing", "hidden"): False,
        ("own-intro", "text"): say(f"own.intro.{whose}"),
        ("own-run", "aria-disabled"): flag(is_running),
        ("own-stop", "hidden"): not is_running,
        ("own-back", "hidden"): is_running or not drafts.all or program in drafts.all,
        ("own-menu", "html"): "".join(menu),
    }


def verdict(
    outcome: Outcome | None, is_current: bool, is_running: bool, is_played: bool, say: Messages
) -> View:
    words = say("own.running") if is_running else ""
    if outcome:
        sentences = say.sentences(outcome.verdict, *outcome.notes())
        words = sentences if is_current else say("own.earlier", verdict=sentences)
    facts = outcome.recording.verdict if outcome and outcome.recording and is_current else None
    return {
        ("own-result", "hidden"): not words,
        ("own-result", "data-verdict"): outcome.result if outcome and is_current else None,
        ("own-verdict", "text"): words,
        ("own-announcer", "text"): words if is_current or is_running else "",
        ("own-show", "hidden"): not facts or (facts.line is None and facts.moment is None),
        ("own-edit", "hidden"): not is_played,
        ("own-panel", "data-running"): is_running,
    }


def reading(program: Program, outcome: Outcome | None, say: Messages) -> View:
    """How the program was read or, before a Run, how it will be."""
    if outcome and (recording := outcome.recording) and len(recording) > 2:
        call = (
            say("own.read.call", call=recording.call) if recording.call else say("own.read.script")
        )
        words = [call, say("own.read.board", board=words_for(recording.board))]
    elif program.call.strip():
        words = [say("own.read.call", call=program.call)]
    else:
        words = [say("own.read.later")]
    if program.input:
        words.append(say("own.read.input", text=excerpt(program.input)))
    return {
        ("own-reading", "hidden"): False,
        ("own-read", "text"): " ".join(words),
        ("own-choices-read", "text"): " ".join(words),
    }


def choices(chosen: Program, outcome: Outcome | None, say: Messages) -> View:
    recording = outcome and outcome.recording
    calls = [recording.call, *recording.other_calls] if recording else []
    boards = {"": say("own.automatic")}
    boards |= (
        {each.id: say.sentences(words_for(each)) for each in recording.boards} if recording else {}
    )
    boards |= {"none": say("own.no-board")}
    boards.setdefault(chosen.board, chosen.board)
    return {
        ("own-call", "value"): chosen.call,
        ("own-call", "placeholder"): say("own.automatic"),
        ("own-calls", "html"): _options({call: "" for call in calls if call}),
        ("own-board", "html"): _options(boards, selected=chosen.board),
        ("own-input", "value"): chosen.input,
    }


def _title(source: str) -> str:
    return excerpt(source.lstrip()[:100].partition("\n")[0])


def _group(label: str, options: dict[str, str], selected: str) -> str:
    return f'<optgroup label="{escape(label)}">{_options(options, selected)}</optgroup>'


def _options(options: dict[str, str], selected: str | None = None) -> str:
    return "".join(
        f'<option value="{escape(value)}"{" selected" * (value == selected)}>'
        f"{escape(text)}</option>"
        for value, text in options.items()
    )
