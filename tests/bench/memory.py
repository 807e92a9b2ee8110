"""Memory over a long search, and over many changes of puzzle."""

from random import Random

from queens import Square
from tests.bench.speed import PANELS


def memory(rig):
    with rig.page(f"n=32&step={10**8}&{PANELS}") as page:
        early = in_use(page)
        page.follow(f"n=32&step={10**9}&{PANELS}").sees(step=10**9)
        report(rig, "1 billion steps", early, in_use(page))

    random = Random(1)
    with rig.page() as page:
        readings = []
        for changes in 100, 900:
            for _ in range(changes - 1):
                size = random.randint(4, 20)
                queen = Square(random.randint(1, size), random.randint(1, size))
                page.follow(f"n={size}&q={queen}&step=5000&{PANELS},map,solutions,compare")
            page.follow(f"n=8&q=d5&step=500&{PANELS},map,solutions,compare")
            page.frame.wait_for_selector("#map-job", state="hidden")
            readings.append(in_use(page))
        report(rig, "1,000 puzzles", *readings)


def in_use(page):
    """Python's whole heap, which never shrinks, and the live part of JavaScript's and the DOM's."""
    page.python("gc.collect()")
    python, _ = page.python("pyodide_js._module.HEAP8.length")
    session = page.frame.context.new_cdp_session(page.frame)
    for _ in range(3):  # Proxies are freed by finalizers, one collection late.
        session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    return python + heap["usedSize"] + heap["embedderHeapUsedSize"]


def report(rig, name, early, late):
    figures = f"{late / 1e6:.1f} MB against {early / 1e6:.1f} MB"
    rig.report(f"Memory after {name}", figures, late / early, at_most=1.2)
