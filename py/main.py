"""PyScript's entry point."""

import sys

from pyscript import window

sys.path.insert(0, "app.zip")  # The packages arrive compiled, in one file: see pyscript.toml.

from explorer.browser.app import App

app = App(window.queensShell)
app.start()
