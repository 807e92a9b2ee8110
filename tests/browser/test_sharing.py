import base64
import re
import struct
from urllib.parse import urljoin
from xml.etree import ElementTree

from playwright.sync_api import expect


def download(reader, name):
    with reader.frame.expect_download() as started:
        reader.press(name)
    return started.value.suggested_filename, started.value.path().read_bytes()


def test_copying_a_link_and_a_snippet(visit):
    reader = visit("q=d5&step=120")
    reader.press("Share", "Copy link")
    expect(reader["#share-alert"]).to_have_text("Copied.")
    copied = reader.frame.evaluate("navigator.clipboard.readText()")
    assert copied == urljoin(reader.frame.url, "#n=8&q=d5&step=120")
    preview = reader.frame.frame_locator("#share-preview iframe")
    expect(preview.locator("main")).to_have_attribute("data-step", "120")
    reader.field("Loop the range by itself").check()
    reader.press("Copy snippet")
    expect(reader["#share-alert"]).to_have_text("Copied.")
    assert "to=120&amp;loop=1" in reader.frame.evaluate("navigator.clipboard.readText()")
    reader.frame.keyboard.press("Escape")
    expect(reader["#share-preview iframe"]).to_have_count(0)
    reader.press("Share")
    expect(reader["#share-dialog"]).to_be_visible()


def test_files(visit):
    reader = visit("n=20&q=d5&step=120")
    reader.press("Share")
    name, svg = download(reader, "Position as SVG")
    assert (name, svg[:4]) == ("queens-20-step-120.svg", b"<svg")
    _, png = download(reader, "Position as PNG")
    assert (png[1:4], struct.unpack(">II", png[16:24])) == (b"PNG", (1080, 1240))
    reader.field("From").fill("1,001")
    reader.field("To").fill("3000")
    name, table = download(reader, "Range as CSV")
    assert (name, len(table.splitlines())) == ("queens-20-steps-1001-3000.csv", 2001)
    reader.press("Range as animated SVG")
    expect(reader["#share-alert"]).to_contain_text("up to 1,000 steps")
    reader.field("To").fill("3000")  # No change, so only the pause in typing would send it.
    reader.press("Range as animated SVG")
    reader.frame.wait_for_timeout(700)
    expect(reader["#share-alert"]).to_contain_text("up to 1,000 steps")


def test_the_tree_is_saved_for_slides(visit):
    reader = visit("n=4&step=end")
    reader.press("Share")
    name, svg = download(reader, "Tree as SVG")
    tree = ElementTree.fromstring(svg)
    assert (name, "c4" in tree.itertext()) == ("queens-4-tree-30.svg", True)
    name, png = download(reader, "Tree as PNG")
    twice = tuple(2 * int(tree.get(side)) for side in ("width", "height"))
    assert (name, struct.unpack(">II", png[16:24])) == ("queens-4-tree-30.png", twice)


def test_the_authors_choices_and_the_dialogs_answers(visit):
    reader = visit("q=d5&panels=stack")
    reader.press("Share")
    reader.field("Name").fill("first")
    reader.field("Language").select_option("pl")
    reader.field("Theme").select_option("dark")
    snippet = reader["#share-snippet"]
    expect(snippet).to_have_value(re.compile('lang=pl&amp;theme=dark.* name="first"'))
    script = urljoin(reader.frame.url, "embed.js")
    assert snippet.input_value().endswith(f'<script src="{script}" async></script>')
    assert 'target="first"' in reader["#share-prose"].input_value()
    expect(reader["html"]).to_have_attribute("lang", "en")

    for width, height in (390, 720), (1366, 650):
        reader.frame.set_viewport_size({"width": width, "height": height})
        reader.field("From").fill("500")
        reader.field("To").fill("900")
        assert download(reader, "Range as CSV")[0] == "queens-8-steps-500-509.csv"
        expect(reader["#share-alert"]).to_have_text("The file is ready.")
        expect(reader["#share-alert"]).to_be_in_viewport(ratio=1)
        reader.field("From").fill("600")
        for control in reader.button("Range as CSV"), reader["#share-loops"]:
            control.click()
            expect(reader["#share-alert"]).to_contain_text("ends at step 509")
            expect(reader["#share-alert"]).to_be_in_viewport(ratio=1)
        assert "loop=1" not in snippet.input_value()
        reader["#share-loops"].uncheck()


def test_an_animation_plays_inside_an_img(visit, new_page):
    reader = visit("n=4&speed=10")
    reader.press("Share")
    _, svg = download(reader, "Range as animated SVG")
    page = new_page()
    page.set_content(f'<img src="data:image/svg+xml;base64,{base64.b64encode(svg).decode()}">')
    pictures = set()
    for _ in range(40):
        pictures.add(page.locator("img").screenshot())
        if len(pictures) == 3:
            break
        page.wait_for_timeout(150)
    assert len(pictures) == 3
