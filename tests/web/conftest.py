import os
import shutil

import pytest

from web.serving import PATIENCE, serving

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The first opens a page in a third of the time."""
QUIET = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    # A whole Chromium would start three more processes for each window.
    "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    # No test may reach another host, even if a request slips past its interception.
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


@pytest.fixture
def client():
    with serving() as client:
        yield client


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("extends: golf\nname: Mine\n")
    return path


@pytest.fixture
def designer(file):
    """The client of a server that was given `file`."""
    with serving(file) as client:
        yield client


# Not for the whole run: while Playwright is open, no other test could start an event loop.
@pytest.fixture(scope="module")
def chromium():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        reason = "the browser tests need Chromium on PATH"
        if os.environ.get("TABLEGAME_REQUIRE_BROWSER") == "1":
            pytest.fail(reason)
        pytest.skip(reason)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000 / 3)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def window(chromium):
    """Opens pages. Any error in their consoles fails the test, unless it takes it from `errors`."""
    contexts = []

    def open_page(client, query="", **settings):
        usual = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
        contexts.append(chromium.new_context(**usual | settings))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000 / 3)
        page.on("console", lambda message: open_page.errors.append(message.text))
        page.on("pageerror", lambda error: open_page.errors.append(error.stack))
        page.goto(client.entrance(query))
        page.wait_for_selector("main")
        return page

    open_page.errors = []
    yield open_page
    found = list(open_page.errors)
    for context in contexts:
        context.close()
    assert found == []
