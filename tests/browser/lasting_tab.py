"""A tab that serves one test after another. Each gets a new `Page` in the same Python."""

from contextlib import contextmanager

from tests.browser.reader import Reader

USUAL_MEDIA = {
    "media": "screen",
    "color_scheme": "light",
    "reduced_motion": "no-preference",
    "forced_colors": "none",
}
# `app` is that of py/main.py.
OFFER_A_NEW_PAGE = """
from explorer.page import Page
from pyscript import ffi

window.newPage = ffi.create_proxy(lambda: setattr(app, "page", Page(app.host)))
"""
OPEN = """link => {
    document.activeElement.blur();
    history.replaceState(null, "", `#${link}`);
    dispatchEvent(new HashChangeEvent("hashchange", {newURL: location.href}));
}"""


class LastingTab:
    def __init__(self, page, url):
        self.page, self.url = page, url

    @contextmanager
    def showing(self, link, viewport, media):
        page, reader = self.page, Reader(self.page)
        if page.url == "about:blank":
            page.goto(self.url)
        if not page.evaluate("'newPage' in window"):  # The tab is new, or has been reloaded.
            reader.wait().run_python(OFFER_A_NEW_PAGE)
        page.evaluate("newPage()")
        page.set_viewport_size(viewport)
        page.emulate_media(**USUAL_MEDIA | media)
        page.mouse.move(0, 0)
        page.evaluate(OPEN, link)
        yield reader.wait()
        reader.follow("n=1")  # This ends whatever is playing or being counted.
