"""Commands in, one frame loop, paint out. `shell` is what static/js/main.js offers."""

import asyncio
import gc
import json
from collections import deque
from collections.abc import Coroutine
from functools import cache, lru_cache
from time import perf_counter
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

from explorer.browser.painter import Painter
from explorer.panels.page import page_view
from explorer.state import commands
from explorer.state.jobs import Job, work_on
from explorer.state.link_text import pairs_in, write_link
from explorer.state.messages import Messages
from explorer.state.session import Session

COMMAND_BUDGET = 0.025  # seconds; most seeks end within it, and are never seen to be seeking
SLICE = 0.008  # seconds of a long job between two chances for the browser to answer the reader
REPAINT = 0.05  # seconds between two pictures of a long job's progress
# Given while Python was loading, these wait for the seek before them: they start where it ends.
RELATIVE = {"forward", "back", "next-backtrack", "next-solution", "step-over", "step-out", "share"}


class App:
    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self.site: str = shell.site
        self.session = Session()
        self.painter = Painter()
        self._backlog: deque[tuple[str, str]] = deque()
        self._appearance: tuple[str | None, str | None, bool] | None = None
        self._scheduled = False
        self._last_frame: float | None = None
        self._painted_at = 0.0
        self._link_refused = False
        self._tasks: set[asyncio.Future[None]] = set()
        self._on_frame = create_proxy(self._frame)
        self._channel = window.MessageChannel.new()  # Unlike a timer, it adds no delay.
        self._channel.port1.onmessage = create_proxy(self._slice)

    def start(self) -> None:
        gc.freeze()  # All that is loaded so far stays. Scanning it again would cost frames.
        gc.enable()
        self._backlog.extend(json.loads(self.shell.handOver(create_proxy(self.command))))
        self._work_off_backlog()
        self._show()

    def command(self, name: str, value: str) -> None:
        self._backlog.append((name, value))
        self._work_off_backlog(waits=len(self._backlog) > 1)
        self._show()

    def _work_off_backlog(self, waits: bool = True) -> None:
        backlog, session = self._backlog, self.session
        while backlog:
            if waits and session.player.seeking and all(name in RELATIVE for name, _ in backlog):
                return
            name, value = backlog.popleft()
            if name in ("copy", "export"):
                self._share(name, value)
                continue
            commands.run(session, name, value)
            if name not in commands.PASSIVE:
                self._link_refused = name == "open" and session.refusal is not None
                work_on(session.jobs if session.player.seeking else [], COMMAND_BUDGET)
                work_on(session.jobs, 0)

    def _share(self, name: str, value: str) -> None:
        from explorer.browser import sharing  # Few readers need the exports' code.

        self.session.refusal = None
        if name == "copy":
            self._await(sharing.copy(self.session, value))
        elif value == "png":
            self._await(sharing.save_png(self.session, self._messages()))
        else:
            self.session.export = Job(sharing.save(self.session, self._messages(), value))

    def _await(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(self._tasks.remove)
        task.add_done_callback(lambda _: self._show())

    def _frame(self, milliseconds: float) -> None:
        self._scheduled = False
        self.session.tick((milliseconds - (self._last_frame or milliseconds)) / 1000)
        self._last_frame = milliseconds
        self._show()

    def _slice(self, _: object) -> None:
        self._scheduled = False
        work_on(jobs := self.session.jobs, SLICE)
        if jobs and jobs == self.session.jobs and perf_counter() - self._painted_at < REPAINT:
            self._schedule()
            return
        self._work_off_backlog()
        self._show()

    def _show(self) -> None:
        """Paint, and arrange for whatever has to happen next."""
        session, player, link = self.session, self.session.player, self.session.link
        if self._appearance != (appearance := (link.language, link.theme, link.embed)):
            self._appearance = appearance
            self.shell.appear(*appearance)
        self.painter.paint(page_view(session, self._messages(), self.site))
        self._painted_at = perf_counter()
        # A link that was refused stays in the address bar, to be corrected.
        if not player.seeking and not self._link_refused:
            query = pairs_in(window.location.search) if link.embed else {}
            self.shell.setAddress(write_link(session.position, query), player.playing)
        self._schedule()

    def _schedule(self) -> None:
        player = self.session.player
        if not player.playing:
            self._last_frame = None
        if self._scheduled or not (player.playing or self.session.jobs):
            return
        self._scheduled = True
        if player.playing and not player.seeking:
            window.requestAnimationFrame(self._on_frame)
        else:
            self._channel.port2.postMessage(0)

    def _messages(self) -> Messages:
        return _messages_in(self.shell.language())


@cache
def _messages_in(language: str) -> Messages:
    intl, text = window.Intl, window.document.getElementById(f"text-{language}").textContent
    plurals, remembered = intl.PluralRules.new(language), lru_cache(maxsize=1024)
    return Messages(
        language,
        json.loads(text),
        number=remembered(intl.NumberFormat.new(language).format),
        compact=remembered(intl.NumberFormat.new(language, notation="compact").format),
        plural=remembered(plurals.select),
    )
