"""Fills in the pages. Styles, text and scripts are inlined, so one request shows the board."""

import json
from html import escape
from urllib.parse import quote

from explorer.state.shell_rules import shell_rules
from tools import ROOT, STATIC
from tools.bundling import bundle_script, bundle_styles
from tools.files import Files, fill


def index_page(runtime: dict[str, object], app_folder: str, site_url: str) -> bytes:
    panels = sorted(STATIC.glob("panels/*.html"))
    return fill(
        ROOT / "index.html",
        site_url=_with_slash(site_url),
        site_css=bundle_styles(STATIC / "css/site.css"),
        shell=bundle_script(STATIC / "js/main.js"),
        # A browser asks for the icon again whenever the address changes, which is at every step.
        icon="data:image/svg+xml," + quote((STATIC / "icon.svg").read_text("utf-8")),
        shapes=(STATIC / "shapes.svg").read_text("utf-8"),
        panels="".join(panel.read_text("utf-8") for panel in panels),
        catalogues=_catalogues(),
        link_rules=_inline_json(shell_rules()),
        runtime_files=_inline_json(runtime),
        app=app_folder,
    )


def posts(site_url: str) -> Files:
    values = {
        "site_url": _with_slash(site_url),
        "palette_css": bundle_styles(STATIC / "css/palette.css"),
        "post_css": bundle_styles(STATIC / "css/post.css"),
    }
    return {post.name: fill(post, **values) for post in sorted(STATIC.glob("backtracking*.html"))}


def _catalogues() -> str:
    return "\n".join(
        f'<script type="application/json" id="text-{file.stem}">'
        f"{_inline_json(json.loads(file.read_bytes()))}</script>"
        for file in sorted(STATIC.glob("text/*.json"))
    )


def _inline_json(value: object) -> str:
    """Without a literal "<", no text can end the script element that holds it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")


def _with_slash(site_url: str) -> str:
    return escape(site_url.rstrip("/") + "/" if site_url else "")
