"""Reading a page's view as a test would read the page."""

import html
import re

from explorer.state.link import Link
from explorer.state.link_text import write_link
from tools.headless import do

FRAME = 1 / 60


def text_of(markup):
    markup = markup if isinstance(markup, str) else "\n".join(markup)
    return html.unescape(re.sub("<[^>]*>", "", markup))


def sentence(page):
    return text_of(page.view()["sentence", "html"])


def alert(page, element="alert"):
    return page.view().get((element, "text"), "")


def state(page):
    return page.view()["main", "data-state"]


def step_of(page):
    return page.bench.player.step


def puzzle_of(page):
    return page.bench.link.puzzle


def marked_lines(page, attribute):
    view = page.view()
    lines = {re.search('id="(.*?)"', line)[1]: line for line in view["listing", "children"]}
    return [text_of(line).strip() for name, line in lines.items() if (name, attribute) in view]


def current_line(page):
    (line,) = marked_lines(page, "aria-current")
    return line


def stack(page):
    return [" ".join(text_of(each).split()) for each in page.view()["stack", "children"]]


def link_to(puzzle, strategy, **fields):
    return write_link(Link(puzzle, strategy, **fields))


def press(page, *moves):
    for move in moves:
        do(page, f"transport.{move}")
    return page


def play(page, frames, frame=FRAME):
    """The step after each frame."""
    seen = []
    for _ in range(frames):
        page.tick(frame)
        seen.append(step_of(page))
    return seen
