"""What must be in view together, without scrolling, in each window and language."""

import pytest
from playwright.sync_api import expect

LAPTOPS = (1024, 768), (1280, 720), (1366, 650), (1920, 1080)
PHONES = (360, 640), (375, 667), (667, 375)
MOMENTS = (
    "n=4&step=8&line=2&lines=1",
    "q=d5&step=143",
    "q=g8&step=end&line=3&lines=1&attacked=1",
    "n=20&step=4000000",
    "n=32&q=p16&strategy=fewest-first&step=60&all=1",
    "n=12&strategy=forward-checking&step=77&lines=1",
)
CURRENT = {name: f"#{name} [aria-current]" for name in ("code", "stack", "tree")}
EXPLORING = {
    "q=d5&panels=map": ["#map"],
    "n=16&strategy=fewest-first&panels=map": ["#map"],
    "q=d5&panels=solutions": ["#solution-count", "#pager", "#gallery li:first-child"],
    "q=a6&vs=g8&step=end&panels=compare": ["#rival-board", "#work-a", "#work-b"],
    "panels=puzzle": ["#use-grid", "#tool"],
    "n=4&step=1&predict=1": ["#quiz"],
    "n=8": ["#welcome"],
}
# The parts that some box around them, or the window, cuts off. A line of code may be wider than
# its panel, and the row of a board's labels counts as part of the board.
CUT_OFF = """selectors => selectors.filter(selector => {
    const part = document.querySelector(selector), box = part?.getBoundingClientRect();
    if (!box?.height) return true;
    const right = part.closest("#listing") ? box.left + 200 : box.right;
    const frames = [{left: 0, top: 0, right: innerWidth, bottom: innerHeight}];
    for (let around = part.parentElement; around; around = around.parentElement)
        if (getComputedStyle(around).overflow !== "visible" || around.matches(".panel"))
            frames.push(around.getBoundingClientRect());
    return frames.some(frame => Math.min(
        box.left - frame.left, box.top - frame.top, frame.right - right, frame.bottom - box.bottom
    ) < -1);
})"""
ALWAYS = "#board", "#column-labels", "#transport", "#sentence", "#share"


def resize(reader, window):
    reader.frame.set_viewport_size(dict(zip(("width", "height"), window, strict=True)))
    reader.frames_pass(2)


def cut_off(reader, *parts):
    scrolls = ["the page"] if any(reader.overflow()) else []
    return scrolls + reader.frame.evaluate(CUT_OFF, [*ALWAYS, *parts])


@pytest.fixture(params=["en-US", "pl-PL"])
def reader(visit, request):
    return visit(locale=request.param, reduced_motion="reduce")


def test_board_code_stack_and_tree(reader):
    faults = []
    for moment in MOMENTS:
        views = [(LAPTOPS, CURRENT), *((PHONES, {name: CURRENT[name]}) for name in CURRENT)]
        for windows, panels in views:
            reader.follow(f"{moment}&panels={','.join(panels)}")
            for window in windows:
                resize(reader, window)
                for key in "PageUp", "PageDown":
                    reader.frame.keyboard.press(key)
                    faults += [(moment, window, part) for part in cut_off(reader, *panels.values())]
                size = reader["#listing"].evaluate("list => getComputedStyle(list).fontSize")
                assert float(size.removesuffix("px")) >= (17 if window[0] == 1920 else 13)
    assert faults == []


def test_the_other_doors_and_the_tour(reader):
    stops = {f"tour={stop}": ["#tour", "#tour-next"] for stop in range(1, 9)}
    stops["tour=5"] += [CURRENT["code"]]
    stops["tour=7"] += [CURRENT["tree"]]
    faults = []
    for link, parts in (EXPLORING | stops).items():
        reader.follow(link)[parts[-1]].wait_for()
        for window in LAPTOPS + PHONES:
            resize(reader, window)
            faults += [(link, window, part) for part in cut_off(reader, *parts)]
            if reader["#tour-words"].evaluate(
                "words => words.scrollHeight > words.clientHeight + 1"
            ):
                faults.append((link, window, "#tour-words"))
    assert faults == []


def test_a_link_opens_every_panel_that_it_names_even_across_doors(visit):
    reader = visit("n=6&step=9&panels=code,stack,tree,map,solutions,compare,puzzle")
    for window in (1280, 720), (360, 640), (320, 560):
        resize(reader, window)
        assert cut_off(reader) == []
        expect(reader[".panel:visible"]).to_have_count(7)
        for panel in reader[".panel:visible"].all():
            panel.scroll_into_view_if_needed()
            expect(panel).to_be_in_viewport(ratio=0.9)


def test_nothing_changes_its_place_during_playback(visit):
    reader = visit("q=a6&speed=60&panels=code,stack,tree")
    reader.frame.evaluate(
        """() => { window.places = new Set();
        const parts = [...document.querySelectorAll("#board, #play, #timeline, .panel")];
        (function note() {
            places.add(JSON.stringify(parts.map(part => part.getBoundingClientRect())));
            if (main.dataset.state !== "solved") requestAnimationFrame(note);
        })() }"""
    )
    reader.press("Play")
    reader.sees(state="solved")
    reader.frames_pass(1)
    assert reader.frame.evaluate("places.size") == 1


def test_on_a_phone_a_refusal_stands_beside_its_field(visit):
    reader = visit("q=a6&vs=g8&panels=compare", viewport={"width": 375, "height": 667})
    reader["#rival-square"].fill("6a")
    expect(reader["#compare-alert"]).to_contain_text("“6a” is not a square")
    assert cut_off(reader, "#compare-alert", "#rival-square") == []
    tops = [reader[part].bounding_box()["y"] for part in ("#rival-square", "#compare-alert")]
    assert 0 < tops[1] - tops[0] < 50
