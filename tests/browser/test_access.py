"""Screen readers, colours, languages and small screens."""

import pytest
from playwright.sync_api import expect

from tools import NODE_MODULES

VIEWS = (
    "",
    "q=d5&step=143&panels=code,stack,tree&attacked=1&predict=1",
    "n=6&q=b1&step=end&panels=map,solutions,compare,puzzle&vs=c1",
    "n=32&strategy=forward-checking&step=50000&panels=code,stack,tree",
    "n=12&panels=map",
    "n=99",
    "embed=1&q=d5&step=end&panels=stack",
)


def violations(frame):
    frame.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
    found = frame.evaluate("axe.run({iframes: false}).then(result => result.violations)")
    return [(each["id"], [node["html"][:120] for node in each["nodes"][:3]]) for each in found]


@pytest.mark.parametrize(("theme", "locale"), [("light", "en-US"), ("dark", "pl-PL")])
def test_axe_finds_nothing(visit, site, theme, locale):
    reader = visit(color_scheme=theme, locale=locale, reduced_motion="reduce")
    reader["#share"].click()
    assert violations(reader.frame) == []
    for link in VIEWS:
        assert violations(reader.follow(link).frame) == [], link
    reader.frame.goto(f"{site.url}backtracking.html")
    assert violations(reader.frame) == []


def test_one_sentence_for_a_step_or_a_result_and_none_while_playing(visit):
    reader = visit("q=a6&speed=60")
    reader.frame.evaluate(
        """() => { window.heard = [];
        for (const region of document.querySelectorAll("[role=status], [role=alert], [aria-live]"))
            new MutationObserver(() => region.textContent && heard.push(region.textContent))
                .observe(region, {childList: true, characterData: true, subtree: true}) }"""
    )
    reader.press("Step forward", "Play")
    reader.sees(state="solved")
    step, result = reader.frame.evaluate("heard")
    assert step.startswith("Step 1. a1 is attacked")
    assert "Solved in 35 steps" in result


def test_forced_colours_leave_the_queens_apart(visit):
    reader = visit("n=4&q=a3&step=end", forced_colors="active", color_scheme="dark")
    fixed, placed = (reader[f"#drawing .{kind}"].first for kind in ("fixed", "placed"))
    fill = "each => getComputedStyle(each).fill"
    assert fixed.evaluate(fill) != placed.evaluate(fill)
    assert fixed.get_attribute("href") != placed.get_attribute("href")


def test_polish_follows_the_browser_and_the_link_overrides_it(visit):
    reader = visit("n=14&step=20000", locale="pl-PL")
    expect(reader["html"]).to_have_attribute("lang", "pl")
    assert reader["#count-step"].text_content() == "20\xa0000"
    expect(reader["#how"]).to_contain_text("rekurencja z powrotami")
    expect(reader.follow("q=z9").alert).to_contain_text("poza")
    expect(reader.follow("panels=solutions")["#solution-count"]).to_contain_text("92 rozwiązania")
    reader.press("English")
    expect(reader.button("Step forward")).to_be_visible()
    expect(reader["#solution-count"]).to_contain_text("92 solutions")


def test_the_theme_follows_the_browser_and_the_link_overrides_it(visit):
    reader = visit(color_scheme="dark")
    expect(reader["html"]).to_have_css("background-color", "rgb(22, 25, 30)")
    expect(reader.follow("theme=light")["html"]).to_have_css("color", "rgb(32, 38, 46)")


def test_a_phone_shows_what_a_tap_has_changed(visit):
    reader = visit("n=4&step=1&predict=1", viewport={"width": 375, "height": 667})
    reader.square("b2").click()
    expect(reader["#quiz"]).to_be_in_viewport(ratio=1)
    reader.follow("panels=code,tree,map")["#start-a6"].click()
    expect(reader["#board"]).to_be_in_viewport(ratio=1)
    reader["#explore summary"].click()
    reader.press("Compare")
    expect(reader["#sides"]).to_be_in_viewport()


@pytest.mark.parametrize("locale", ["en-US", "pl-PL"])
def test_what_matters_fits_the_screen(visit, locale):
    reader = visit("q=d5&step=143&panels=code", locale=locale)
    assert reader.overflow() == [0, 0]
    expect(reader["#code-panel"]).to_be_in_viewport(ratio=1)
    reader.frame.set_viewport_size({"width": 375, "height": 667})
    for part in "#board", "#transport", "#sentence":
        expect(reader[part]).to_be_in_viewport(ratio=1)
    assert reader["#code"].bounding_box()["y"] > reader.sentence.bounding_box()["y"]
    reader.frame.set_viewport_size({"width": 320, "height": 560})
    for link in VIEWS:
        assert reader.follow(link).overflow()[0] == 0, link
