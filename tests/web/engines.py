"""Firefox and WebKit, which Playwright can drive only in builds of its own, through WebDriver.

Both take the standard's input actions, so their pointers and keys are the browser's own.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import count

import pytest

from web.serving import PATIENCE

KEYS = {
    **{"Tab": "\ue004", "Enter": "\ue007", "Escape": "\ue00c", "End": "\ue010"},
    **{"Left": "\ue012", "Up": "\ue013", "Right": "\ue014", "Down": "\ue015"},
}
OFFLINE = """\
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
"""


class Page:
    """An engine gives `goto`, `evaluate`, `perform` and `resize`."""

    finger = "touch"

    def until(self, expression):
        deadline = time.monotonic() + PATIENCE / 3
        while not (found := self.evaluate(expression)):
            assert time.monotonic() < deadline, f"never true: {expression}"
            time.sleep(0.03)
        return found

    def press(self, *keys):
        steps = [
            {"type": way, "value": KEYS.get(key, key)}
            for key in keys
            for way in ("keyDown", "keyUp")
        ]
        self.perform({"type": "key", "id": "keys", "actions": steps})

    def touch(self, *selectors):
        """A tap on one element, or a drag from one to the next."""
        first, *rest = (self._move_to(selector) for selector in selectors)
        down, up = ({"type": way, "button": 0} for way in ("pointerDown", "pointerUp"))
        source = {"type": "pointer", "id": "finger", "parameters": {"pointerType": self.finger}}
        self.perform(source | {"actions": [first, down, *rest, *rest, up]})

    def _move_to(self, selector):
        last = f"[...document.querySelectorAll({json.dumps(selector)})].at(-1)"
        box = self.until(f"{last}?.getBoundingClientRect().toJSON()")
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return {"type": "pointerMove", "x": round(x), "y": round(y)}


class Firefox(Page):
    def __init__(self, connection):
        self._connection, self._numbers = connection, count(1)
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **params):
        number = next(self._numbers)
        self._connection.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._connection.recv(PATIENCE))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, address):
        self._ask("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def evaluate(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        answer = self._ask("script.evaluate", target={"context": self._tab}, **script)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, source):
        self._ask("input.performActions", context=self._tab, actions=[source])

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)


class WebKit(Page):
    finger = "mouse"
    """Its driver on Linux turns a touch into a click."""

    def __init__(self, port):
        self._port, self._session = port, "/session"
        self._session += "/" + self._ask("", capabilities={})["sessionId"]

    def _ask(self, path, **body):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)) as connection:
            connection.request("POST", self._session + path, json.dumps(body))
            response = connection.getresponse()
            answer = json.load(response)["value"]
        assert response.status == 200, answer
        return answer

    def goto(self, address):
        self._ask("/url", url=address)

    def evaluate(self, expression):
        return self._ask("/execute/sync", script=f"return ({expression})", args=[])

    def perform(self, source):
        self._ask("/actions", actions=[source])

    def resize(self, width, height):
        self._ask("/window/rect", width=width, height=height)


def _program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        stop = pytest.fail if os.environ.get("TABLEGAME_REQUIRE_BROWSER") == "1" else pytest.skip
        stop(f"this test needs {names[0]} on PATH")
    return path


@contextmanager
def _running(command, folder):
    """In a process group of its own, since a browser has many processes."""
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(
            command,
            stdout=log,
            stderr=log,
            start_new_session=True,
            env=os.environ | {"HOME": str(folder), "TMPDIR": str(folder)},
        ) as process,
    ):
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _wait_for(attempt, folder):
    deadline = time.monotonic() + PATIENCE
    while not (found := attempt()):
        assert time.monotonic() < deadline, (folder / "log").read_text()
        time.sleep(0.1)
    return found


@contextmanager
def firefox(folder):
    from websockets.sync.client import connect

    program = _program("firefox-esr", "firefox")
    command = [program, "--headless", "--profile", folder, "--remote-debugging-port=0"]
    (folder / "user.js").write_text(OFFLINE)
    with _running(command, folder):
        said = _wait_for(lambda: re.search(r"ws://\S+", (folder / "log").read_text()), folder)
        with connect(f"{said[0]}/session", proxy=None, max_size=None) as connection:
            yield Firefox(connection)


@contextmanager
def webkit(folder):
    screen, driver = _program("xvfb-run"), _program("WebKitWebDriver")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    # With no window manager, the window that has the focus is the one at the screen's centre.
    with _running([screen, "-a", "-s", "-screen 0 600x900x24", driver, f"--port={port}"], folder):
        _wait_for(listens, folder)
        yield WebKit(port)
