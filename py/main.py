"""PyScript's entry point."""

import gc
import sys

from pyscript import window

sys.path.insert(0, "app.zip")  # The packages arrive compiled, in one file: see pyscript.toml.

from explorer.browser.app import App

# All that is loaded so far stays, and scanning it would cost frames. The app must come after:
# the collector scans a long search three times as fast if nothing frozen stands in its way.
gc.freeze()
gc.enable()
app = App(window.queensShell)
app.start()
