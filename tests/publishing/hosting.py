"""A static host, and a visitor's ways with a published page."""

import os
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest import mock

import pytest

from commandline import tablegame

RUNTIME = Path(__file__).parents[2] / ".ci" / "js" / "node_modules" / "pyodide"
# The page's own way to its host, which is found through its scripts' folder.
ASK = """async ([name, body]) => {
  const { folder } = JSON.parse(document.getElementById("site").textContent);
  const { ask } = await import(new URL(`${folder}/js/api.js`, location.href));
  return ask(name, body).catch((error) => ({ error: error.message }));
}"""


def runtime():
    if not RUNTIME.is_dir():
        stop = pytest.fail if os.environ.get("TABLEGAME_REQUIRE_BROWSER") == "1" else pytest.skip
        stop("this test needs Pyodide: npm --prefix .ci/js ci")
    return RUNTIME


def publish(out, *arguments, winnable=0):
    """With so many winnable deals of each game, however long that takes."""
    with mock.patch("tablegame.web.publishing.site.MOST_WINNABLE", winnable):
        result = tablegame("publish", *arguments, "--out", out, "--time-limit", 600 * winnable)
    assert result.exit_code == 0, result.stderr
    return result


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_head(self):
        # Its dates are in whole seconds, so a file that was just replaced could pass for the same.
        del self.headers["If-Modified-Since"]
        return super().send_head()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A page that is left drops its connections."""


@contextmanager
def hosted(folder):
    """Its address is a sub-path, as on GitHub Pages."""
    with _Server(("127.0.0.1", 0), partial(_Quiet, directory=folder.parent)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()


def ask(page, name, /, **body):
    return page.evaluate(ASK, [name, body])


def ready(page):
    page.wait_for_selector("[data-revision], .chooser")
    page.wait_for_selector(".starting", state="detached")
