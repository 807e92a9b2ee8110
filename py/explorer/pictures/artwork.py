"""The shapes and colours that an exported file carries with it."""

import re
from typing import NamedTuple


class Artwork(NamedTuple):
    """The page's own shapes.svg, pieces.css with pictures.css, and palette.css."""

    shapes: str
    styles: str
    palette: str

    def in_theme(self, theme: str) -> str:
        """The styles with literal colours, which every SVG viewer understands."""
        pairs = re.findall(r"(--[\w-]+):\s*light-dark\((#\w+),\s*(#\w+)\)", self.palette)
        colours = {name: dark if theme == "dark" else light for name, light, dark in pairs}
        return re.sub(r"var\((--[\w-]+)\)", lambda match: colours[match[1]], self.styles)
