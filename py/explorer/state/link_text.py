"""Links as text: read as people type them, written in one clean form."""

import re
from collections.abc import Callable, Container
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from explorer.state.link import FULL_SPEED, PANELS, Link
from explorer.timeline.timeline import END
from queens.notation import parse_square, tidy
from queens.puzzle import Puzzle, names
from queens.refusal import Refusal, excerpt
from queens.squares import Square
from queens.strategies import Strategy, strategy_named

MAX_LENGTH = 16_000
MIN_SPEED = 0.1
YES, NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")


def read_step(text: str) -> int:
    """`120`, `1,370`, `1 370` or `end`."""
    if tidy(text) == "end":
        return END
    if not re.fullmatch(r"[0-9]+|[0-9]{1,3}([ ,_][0-9]{3})+", tidy(text)):
        raise Refusal("step", text=excerpt(text))
    digits = re.sub(r"\D", "", tidy(text)).lstrip("0")
    return int(digits or 0) if len(digits) < len(str(END)) else END


def read_speed(text: str) -> float:
    if tidy(text) == "max":
        return FULL_SPEED
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", tidy(text)) or float(tidy(text)) < MIN_SPEED:
        raise Refusal("speed", text=excerpt(text), slowest=MIN_SPEED)
    return min(float(tidy(text)), FULL_SPEED)


def one_of(*choices: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if tidy(text) not in choices:
            raise Refusal("choice", text=excerpt(text), choices=", ".join(choices))
        return tidy(text)

    return read


def read_flag(text: str) -> bool:
    return one_of(*YES, *NO)(text) in YES


def read_panels(text: str) -> tuple[str, ...]:
    chosen = set(map(one_of(*PANELS, "none"), re.findall(r"[^,;\s]+", text)))
    return tuple(panel for panel in PANELS if panel in chosen)


def read_language(text: str) -> str:
    return one_of("en", "pl")(re.split("[-_]", text)[0])


def read_versus(text: str) -> Strategy | Square:
    return parse_square(text) if re.search(r"\d", text) else strategy_named(text)


def write_step(step: int) -> str:
    return "end" if step == END else str(step)


def write_versus(versus: Strategy | Square | None) -> str:
    return versus.name if isinstance(versus, Strategy) else str(versus or "")


class Key(NamedTuple):
    field: str
    read: Callable[[str], Any] = read_flag
    write: Callable[[Any], object] = int


# The puzzle's keys (n, q, blocked) are read together. Each of these stands alone.
KEYS = {
    "strategy": Key("strategy", strategy_named, lambda strategy: strategy.name),
    "step": Key("step", read_step, write_step),
    "all": Key("all_solutions"),
    "panels": Key("panels", read_panels, lambda panels: ",".join(panels) or "none"),
    "vs": Key("versus", read_versus, write_versus),
    "attacked": Key("attacked"),
    "predict": Key("predict"),
    "tool": Key("tool", one_of("move", "add", "block"), str),
    "measure": Key("measure", one_of("steps", "solutions"), str),
    "families": Key("families"),
    "embed": Key("embed"),
    "from": Key("first", read_step, write_step),
    "to": Key("last", read_step, write_step),
    "loop": Key("loop"),
    "autoplay": Key("autoplay"),
    "speed": Key(
        "speed", read_speed, lambda speed: "max" if speed == FULL_SPEED else f"{speed:.9g}"
    ),
    "lang": Key("language", read_language, lambda language: language or ""),
    "theme": Key("theme", one_of("light", "dark"), lambda theme: theme or ""),
}
POSITION_KEYS = ("strategy", "step", "all", "vs", "from", "to")


def pairs_in(text: str) -> dict[str, str]:
    """The keys of a query string and a fragment. Of two alike, the later one counts."""
    joined = re.sub(r"&(?:amp;|#0*38;)+|[?#]", "&", text)
    return {tidy(key): value.strip() for key, value in parse_qsl(joined, keep_blank_values=True)}


def read_look(text: str, base: Link) -> tuple[Link, Refusal | None]:
    """How the page is to look. A bad value here spoils nothing else, so it is only reported."""
    pairs, refusal = pairs_in(text[:MAX_LENGTH]), None
    for name, key in KEYS.items():
        if name not in POSITION_KEYS and pairs.get(name):
            try:
                base = base._replace(**{key.field: key.read(pairs[name])})
            except Refusal as problem:
                refusal = refusal or problem
    return base, refusal


def read_position(text: str, base: Link) -> Link:
    """Which search to show, and where in it."""
    if len(text) > MAX_LENGTH:
        raise Refusal("link-length", limit=MAX_LENGTH)
    pairs = pairs_in(text)
    puzzle = Puzzle(pairs.get("n") or Link().puzzle.size, pairs.get("q"), pairs.get("blocked"))
    given = {
        KEYS[name].field: KEYS[name].read(pairs[name]) for name in POSITION_KEYS if pairs.get(name)
    }
    link = base._replace(puzzle=puzzle, **{"step": given.get("first", 0), **given})
    if link.first > link.last:
        raise Refusal("range", first=write_step(link.first), last=write_step(link.last))
    link.rival()
    return link


def write_link(link: Link, overriding: Container[str] = ()) -> str:
    """The fragment. Defaults are left out, unless they must override a key of the query string."""
    puzzle = link.puzzle
    pairs: dict[str, object] = {"n": puzzle.size}
    for name, squares in ("q", puzzle.fixed), ("blocked", sorted(puzzle.blocked)):
        if squares or name in overriding:
            pairs[name] = names(squares)
    for name, key in KEYS.items():
        value = getattr(link, key.field)
        default = link.first if name == "step" else Link._field_defaults[key.field]
        if value != default or name in overriding:
            pairs[name] = key.write(value)
    return urlencode(pairs, safe=",")
