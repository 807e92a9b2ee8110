"""What every measure needs: the page in Chromium, Python inside it, and a table of results."""

import inspect
import json
from contextlib import contextmanager
from dataclasses import dataclass, field

from playwright.sync_api import Browser, Playwright

from tests.bench import baselines
from tests.browser.reader import Reader

CONSOLE = """
import gc, json, time, pyodide_js, queens
from pyscript import ffi, window

def timed(expression):
    start = time.perf_counter()
    value = eval(expression, globals())
    return json.dumps([value, time.perf_counter() - start])

window.timed = ffi.create_proxy(timed)
"""


class Probe(Reader):
    def python(self, expression):
        """The value of an expression in the page's own Pyodide, and the seconds it took."""
        if not self.frame.evaluate("'timed' in window"):
            self.run_python(inspect.getsource(baselines) + CONSOLE)
        return json.loads(self.frame.evaluate("expression => timed(expression)", expression))


@dataclass
class Rig:
    playwright: Playwright
    browser: Browser
    url: str
    misses: list[str] = field(default_factory=list)

    @contextmanager
    def page(self, link=""):
        errors = []
        screen = {"width": 1280, "height": 800}
        with self.browser.new_context(viewport=screen, locale="en-US") as context:
            context.set_default_timeout(900_000)
            context.on("weberror", lambda event: errors.append(str(event.error)))
            context.on("console", lambda said: said.type == "error" and errors.append(said.text))
            page = context.new_page()
            page.goto(f"{self.url}#{link}")
            probe = Probe(page).wait()
            page.wait_for_function("navigator.serviceWorker.controller")  # Its download is over.
            yield probe
        assert not errors, errors

    def report(self, name, figures, value=None, unit="×", at_most=None, at_least=None, floor=None):
        """A miss fails the run. With a floor it is only reported, until it is worse than that."""
        verdict = "" if value is None else f"{value:.2f}{unit}"
        if at_most or at_least:
            within = (lambda limit: value <= limit) if at_most else (lambda limit: value >= limit)
            holds, passes = within(at_most or at_least), within(floor or at_most or at_least)
            target = f"at most {at_most:g}" if at_most else f"at least {at_least:g}"
            word = (
                "holds"
                if holds
                else f"missed, within the floor of {floor:g}"
                if passes
                else "MISSED"
            )
            verdict += f" ({target}: {word})"
            self.misses += [name] * (not passes)
        print(f"{name:<48} {figures:<44} {verdict}", flush=True)
