"""The running strategy's own source, with its current line and its variables."""

import inspect
import keyword
import tokenize
from collections.abc import Iterable
from functools import cache
from html import escape

from explorer.panels.view import View
from explorer.state.messages import Messages
from explorer.state.session import Session
from explorer.timeline.snapshot import Snapshot
from queens.strategies import Strategy

TOKEN_STYLES = {tokenize.COMMENT: "comment", tokenize.STRING: "string", tokenize.NUMBER: "number"}


def view(session: Session, snapshot: Snapshot, say: Messages) -> View:
    first_line, lines = listing(snapshot.strategy)
    current = snapshot.calls[-1].line - first_line if snapshot.calls else 0
    marked = list(lines)
    marked[current] = lines[current].replace("<li", '<li aria-current="step"', 1)
    values = [
        f"<div{' class=hit' * hit}><dt>{name}</dt><dd>{value}</dd></div>"
        for name, value, hit in variables(snapshot)
    ]
    return {("listing", "children"): tuple(marked), ("variables", "children"): tuple(values)}


@cache
def listing(strategy: Strategy) -> tuple[int, tuple[str, ...]]:
    """The number of the function's first line in its file, and each line as coloured markup."""
    lines, first_line = inspect.getsourcelines(strategy.place_queens)
    markup, written = [""] * len(lines), [0] * len(lines)
    for token in tokenize.generate_tokens(iter(lines).__next__):
        if style := style_of(token, strategy):
            index, start = token.start[0] - 1, token.start[1]
            markup[index] += escape(lines[index][written[index] : start])
            markup[index] += f'<span class="{style}">{escape(token.string)}</span>'
            written[index] = token.end[1]
    return first_line, tuple(
        f"<li><code>{done}{escape(line[column:].rstrip())}</code></li>"
        for done, line, column in zip(markup, lines, written, strict=True)
    )


def style_of(token: tokenize.TokenInfo, strategy: Strategy) -> str | None:
    if keyword.iskeyword(token.string):
        return "keyword"
    if token.string == strategy.place_queens.__name__:
        return "recursion"
    return TOKEN_STYLES.get(token.type)


def variables(snapshot: Snapshot) -> list[tuple[str, object, bool]]:
    """Each name with its value, and whether it is the reason for this rejection."""
    local, reason = snapshot.variables, snapshot.last and snapshot.last.reason
    if not local:
        return []
    x, y = local["x"], local["y"]
    if snapshot.strategy.looks_ahead:
        sizes = [len(columns) for columns in local["pruned"].values()]
        return [
            ("y", y, False),
            ("x", x, False),
            ("safe[y]", local["safe"][y], False),
            ("len(pruned[row])", _listed(sizes), False),
            ("empty", local["empty"], reason == "dead-end"),
        ]
    board = local["board"]
    return [
        ("y", y, False),
        ("x", x, reason == "column"),
        ("x + y", x + y, reason == "sum"),
        ("x - y", x - y, reason == "difference"),
        ("board.columns", _listed(sorted(board.columns)), reason == "column"),
        ("board.sums", _listed(sorted(board.sums)), reason == "sum"),
        ("board.differences", _listed(sorted(board.differences)), reason == "difference"),
    ]


def _listed(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers)) or "–"
