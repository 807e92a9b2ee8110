"""A reader's main journeys through a post, in Firefox and in WebKitGTK."""

import pytest

from tests.browser.figures import SANDBOX, SPACER, iframe, script

STEP_6 = "n=4&step=6&still=a1,c2~6~2~sum~b3~c2~5~30"
FORWARD = "[data-command='transport.forward']"


def prose_link(site):
    return f'<a href="{site.url}#embed=1&n=4&step=9" target="figure">step 9</a>'


def test_a_prose_link_to_a_lazy_frame(tab, site, publish):
    lazy = iframe(site, STEP_6, attributes='loading="lazy"')
    tab.goto(publish(prose_link(site) + SPACER * 3 + lazy + SPACER + script(site)))
    for _ in range(2):
        tab.click("a")
        tab.wait_until("scrollY > 8000 && document.querySelector('iframe').style.height")
        with tab.inside("iframe"):
            tab.sees(state="paused", step=9)
            tab.click(FORWARD)
            tab.sees(step=10)


def test_a_prose_link_to_a_loaded_lazy_frame_adds_one_entry_to_the_history(tab, site, publish):
    lazy = iframe(site, STEP_6, attributes='loading="lazy"')
    tab.goto(publish(prose_link(site) + lazy + script(site)))
    with tab.inside("iframe"):
        tab.click(FORWARD)
        tab.sees(step=7)
    entries = tab.evaluate("() => history.length")
    tab.click("a")
    with tab.inside("iframe"):
        tab.sees(step=9)
    assert tab.evaluate("() => history.length") == entries + 1


@pytest.mark.parametrize("attributes", ["", SANDBOX])
def test_asleep_then_a_prose_link_a_click_and_back(tab, site, publish, attributes, request):
    site.sent = []
    post = publish(prose_link(site) + iframe(site, STEP_6, attributes=attributes))
    tab.goto(post)
    with tab.inside("iframe"):
        tab.wait_until("document.querySelector('main[data-state=paused][data-step=\"6\"]')")
    assert {path for path, _ in site.sent if "icon" not in path} == {"/queens/"}
    tab.click("a")
    with tab.inside("iframe"):
        tab.sees(state="paused", step=9)
        tab.click("[data-square=c1]")
        tab.wait_until("location.hash.includes('q=c1')")
    if attributes and "firefox" in request.node.name:
        request.applymarker(pytest.mark.xfail(reason="After Back, the reader's queen is gone."))
    tab.goto(f"{site.url}licences.txt")
    tab.back()
    with tab.inside("iframe"):
        tab.wait_until("document.querySelector('[data-square=c1][data-queen=fixed]')")
        tab.click("#restore")
        tab.sees(state="paused", step=9)
