"""The built site boots and solves a board in Firefox and in WebKitGTK.

Neither needs a driver. A copy of the site gets a script that plays the reader, and that reports
what it saw by asking the server for an address.
"""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from tools import SITE
from tools.serve import serving

PATIENCE = 120  # seconds
READER = """<script>
const main = document.querySelector("main"), errors = [];
addEventListener("error", event => errors.push(event.message));
for (const control of ["data-square=d5", "data-value=code", "data-value=tree", "data-command=end"])
    document.querySelector(`[${control}]`).click();
const timer = setInterval(() => {
    if (!["solved", "error"].includes(main.dataset.state)) return;
    clearInterval(timer);
    const all = selector => [...document.querySelectorAll(selector)];
    fetch("report?" + new URLSearchParams({
        state: main.dataset.state, step: main.dataset.step, errors,
        queens: all("[data-queen]").map(square => square.dataset.square),
        line: all("#code [aria-current]").map(line => line.textContent.trim()),
        drawn: all("#drawing .placed").filter(queen => queen.getBoundingClientRect().width).length,
    }));
}, 100);
</script></body>"""


def firefox(profile):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Install Firefox: apt-get install firefox-esr"
    return [program, "--headless", "--no-remote", "--profile", profile]


def webkit(profile):
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4*/MiniBrowser"), None)
    assert program, "Install WebKitGTK: apt-get install webkit2gtk-driver xvfb"
    return ["xvfb-run", "--auto-servernum", program]


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_board_is_solved(browser, tmp_path):
    site = shutil.copytree(SITE, tmp_path / "site")
    page = site / "index.html"
    page.write_text(page.read_text("utf-8").replace("</body>", READER), "utf-8")
    with serving(site) as server:
        server.sent, reports = [], []
        home = os.environ | {"HOME": str(tmp_path)}
        process = subprocess.Popen([*browser(tmp_path), server.url], env=home, process_group=0)
        deadline = time.monotonic() + PATIENCE
        try:
            while not reports and time.monotonic() < deadline and process.poll() is None:
                time.sleep(0.2)
                reports = [path.partition("?")[2] for path, _ in server.sent if "report?" in path]
        finally:
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()
    assert [dict(parse_qsl(report)) for report in reports] == [
        {
            "state": "solved",
            "step": "509",
            "queens": "b1,f2,a3,g4,d5,h6,c7,e8",
            "line": "yield place(x, y)",
            "drawn": "7",
        }
    ]
