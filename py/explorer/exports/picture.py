"""A position, or a range of steps, as an SVG file that needs nothing else."""

import re
import textwrap
from collections import defaultdict
from html import escape
from typing import NamedTuple

from explorer.exports.ranges import enter_range
from explorer.panels import drawing
from explorer.panels.sentence import FORMULA, INVITATIONS, sentence_for
from explorer.state.messages import Messages
from explorer.timeline.snapshot import Snapshot
from explorer.timeline.timeline import Timeline
from queens.slices import Sliced
from queens.squares import column_name

MAX_STEPS = 1_000
MAX_SPEED = 30  # steps a second
REST = 1.5  # seconds on the last step
SIDE, MARGIN, WIDTH, HEIGHT = 480, 40, 540, 620
CAPTION_COLUMNS, LINE_HEIGHT = 58, 20


class Artwork(NamedTuple):
    """The page's own static/shapes.svg, css/pieces.css and css/palette.css."""

    shapes: str
    styles: str
    palette: str

    def in_theme(self, theme: str) -> str:
        """The styles with literal colours, which every SVG viewer understands."""
        pairs = re.findall(r"(--[\w-]+):\s*light-dark\((#\w+),\s*(#\w+)\)", self.palette)
        colours = {name: dark if theme == "dark" else light for name, light, dark in pairs}
        return re.sub(r"var\((--[\w-]+)\)", lambda match: colours[match[1]], self.styles)


class Illustrator(NamedTuple):
    artwork: Artwork
    say: Messages
    theme: str = "light"
    shade: bool = False

    def position(self, snapshot: Snapshot) -> str:
        board = drawing.whole_position(snapshot, self.shade)
        title = self._words(snapshot)
        return self._document(snapshot.puzzle.size, title, board, self._caption(snapshot))

    def animation(self, timeline: Timeline, first: int, last: int, speed: float) -> Sliced[str]:
        """SMIL plays inside <img>, where scripts do not. Each element is written once."""
        cursor = yield from enter_range(timeline, first, last, MAX_STEPS)
        under, over, captions = layers = [defaultdict[str, set[int]](set) for _ in range(3)]
        while True:
            snapshot = cursor.snapshot()
            pieces = [each.replace(" new", "") for each in drawing.pieces(snapshot)]
            frame = drawing.under_pieces(snapshot, self.shade), pieces, self._caption(snapshot)
            for layer, elements in zip(layers, frame, strict=True):
                for element in elements:
                    layer[element].add(cursor.step - first)
            if cursor.step >= last or not cursor.advance():
                break
            yield None

        frames, speed = cursor.step - first + 1, min(speed, MAX_SPEED)

        def timed(layer: dict[str, set[int]]) -> list[str]:
            return [_shown_in(shown, frames, speed, element) for element, shown in layer.items()]

        board = [*timed(under), *drawing.setting(snapshot.puzzle), *timed(over)]
        title = self.say("share.animation-title", first=first, last=cursor.step)
        return self._document(snapshot.puzzle.size, title, board, timed(captions))

    def _words(self, snapshot: Snapshot) -> str:
        sentence = sentence_for(snapshot)
        return self.say("share.opening") if sentence.key in INVITATIONS else sentence.said(self.say)

    def _caption(self, snapshot: Snapshot) -> list[str]:
        sentence = FORMULA.sub(lambda match: match[0].replace(" ", "\xa0"), self._words(snapshot))
        text = self.say("announce", step=snapshot.step, sentence=sentence)
        top = MARGIN + SIDE + 30
        return [
            f'<text class="caption" x="{MARGIN}" y="{top + index * LINE_HEIGHT}">'
            f"{escape(line, quote=False)}</text>"
            for index, line in enumerate(textwrap.wrap(text, CAPTION_COLUMNS))
        ]

    def _document(self, size: int, title: str, board: list[str], caption: list[str]) -> str:
        scale = SIDE / (size * drawing.UNIT)
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
                f'width="{WIDTH}" height="{HEIGHT}" role="img">',
                f"<title>{escape(title, quote=False)}</title>",
                f"<style>{self.artwork.in_theme(self.theme)}</style>",
                self.artwork.shapes,
                f'<rect class="paper" width="{WIDTH}" height="{HEIGHT}" rx="12"/>',
                _labels(size),
                f'<g transform="translate({MARGIN} {MARGIN}) scale({scale:.5f})">',
                drawing.chequers(size),
                *board,
                "</g>",
                *caption,
                "</svg>\n",
            ]
        )


def _labels(size: int) -> str:
    texts = []
    for line in range(1, size + 1):
        middle = f"{MARGIN + (line - 0.5) * SIDE / size:.1f}"
        texts += [
            f'<text x="{middle}" y="{MARGIN - 24}">{column_name(line)}</text>',
            f'<text x="{middle}" y="{MARGIN - 10}">{line}</text>',
            f'<text x="{MARGIN - 14}" y="{middle}">{line}</text>',
        ]
    return f'<g class="labels" font-size="{min(13, 300 // size)}">{"".join(texts)}</g>'


def _shown_in(shown: set[int], frames: int, speed: float, element: str) -> str:
    """The element, visible in those frames. A viewer that cannot animate shows the first."""
    duration = frames / speed + REST
    changes = sorted({0} | (shown ^ {frame + 1 for frame in shown}) - {frames})
    values = ["visible" if frame in shown else "hidden" for frame in changes]
    times = ";".join(f"{frame / speed / duration:.6f}" for frame in changes)
    return (
        f'<g visibility="{values[0]}"><animate attributeName="visibility" calcMode="discrete" '
        f'values="{";".join(values)}" keyTimes="{times}" dur="{duration:.3f}s" '
        f'repeatCount="indefinite"/>{element}</g>'
    )
