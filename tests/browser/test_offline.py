import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Reader
from tools import SITE, build
from tools.serve import serving

KEPT = "caches.keys().then(names => names.join())"


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """The site with other code and other words."""
    folder, fill, precompile = tmp_path_factory.mktemp("next"), build.fill, build.precompile()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build, "precompile", lambda: precompile)
        patch.setattr(build, "fill", lambda *a, **k: fill(*a, **k).replace(b"The build", b"Next:"))
        build.build(folder)
    return folder


def first_visit(new_page, server):
    page = new_page()
    page.goto(server.url)
    Reader(page).wait()
    page.wait_for_function("navigator.serviceWorker.controller")
    return page


def app_folder(folder):
    return next(folder.glob("app-*")).name


def app_folders_used(page):
    names = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    return set(re.findall(r"app-\w+", " ".join(names)))


def test_after_one_visit_every_panel_works_without_a_network(new_page):
    with serving(SITE) as server:
        context = first_visit(new_page, server).context
    page = context.new_page()
    context.new_cdp_session(page).send("Network.clearBrowserCache")
    context.set_offline(True)
    page.goto(f"{server.url}?lang=pl#q=d5&step=end&panels=code,stack,tree,map,solutions,compare")
    reader = Reader(page)
    reader.sees(state="solved", step=509)
    expect(reader["#solution-count"]).to_have_text("8 rozwiązań")


def test_a_new_deployment_replaces_the_old_one_whole(new_page, next_release):
    assert app_folder(next_release) != app_folder(SITE)
    with serving(SITE) as server:
        page = first_visit(new_page, server)
        old_cache = page.evaluate(KEPT)
        server.folder = next_release
        Reader(page).follow("panels=code,tree,map&step=5").sees(step=5)  # The open tab lives on.

        page = page.context.new_page()
        page.goto(server.url)
        Reader(page).wait()
        assert app_folders_used(page) == {app_folder(next_release)}
        while old_cache in page.evaluate(KEPT):
            page.wait_for_timeout(100)
    page.context.set_offline(True)
    page.reload()
    Reader(page).wait()
    assert app_folders_used(page) == {app_folder(next_release)}


def test_a_half_arrived_deployment_is_not_kept(new_page, next_release, tmp_path):
    mixed = shutil.copytree(next_release, tmp_path / "mixed")
    shutil.copy(SITE / "index.html", mixed)
    with serving(SITE) as server:
        page = first_visit(new_page, server)
        server.folder = mixed
        outcome = page.evaluate(
            """async () => {
                const registration = await navigator.serviceWorker.getRegistration();
                const worker = (await registration.update()).installing;
                return new Promise(resolve => worker.onstatechange = () => resolve(worker.state));
            }"""
        )
    assert outcome == "redundant"
    page.context.set_offline(True)
    page.reload()
    Reader(page).wait()
    assert app_folders_used(page) == {app_folder(SITE)}
