"""Runs the app on the loopback address."""

import errno
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import uvicorn

from tablegame.errors import TablegameError
from tablegame.web.library import GIVEN, Library
from tablegame.web.serving.access import Access
from tablegame.web.serving.app import make_app
from tablegame.web.serving.secret import users_secret, write_private

_ADDRESS = "127.0.0.1"
_REDIRECT = '<!doctype html><meta http-equiv="refresh" content="0;url={0}"><a href="{0}">Open</a>'
_SWITCH_SECONDS = 0.0005
"""A move waits this long for the GIL at each system call while Python code is searching."""


def serve(library: Library, first: str | None, port: int, *, browser: bool) -> None:
    """Serve until interrupted, starting with the game named `first`."""
    with listen(port) as listener, ExitStack() as cleanup:
        access = Access(users_secret(), listener.getsockname())
        query = "workshop" if first == GIVEN else urlencode({"game": first})
        page = f"http://{_ADDRESS}:{listener.getsockname()[1]}/?{f'{query}&' if first else ''}"
        server = make_server(library, access)
        print(f"{page}token={access.token}", flush=True)
        print(
            "Open that address in a browser, and keep it to yourself. Ctrl-C stops the server.",
            file=sys.stderr,
        )
        if browser:
            way_in = _without_token(page, access, cleanup)
            threading.Thread(target=webbrowser.open, args=(way_in,), daemon=True).start()
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            server.run([listener])
        except KeyboardInterrupt:
            print("Stopped. Your games are saved.", file=sys.stderr)


def _without_token(page: str, access: Access, cleanup: ExitStack) -> str:
    """A way in for the browser's command line, which other accounts can read.

    A ticket comes first, since Linux's sandboxed browsers can't open a private file.
    """
    if ticket := access.ticket():
        return f"{page}token={ticket}"
    try:
        folder = cleanup.enter_context(TemporaryDirectory(prefix="tablegame-"))
        path = Path(folder, "open.html")
        write_private(path, _REDIRECT.format(escape(f"{page}token={access.token}")).encode())
    except OSError:
        return page
    return path.as_uri()


def make_server(library: Library, access: Access) -> uvicorn.Server:
    config = uvicorn.Config(
        make_app(library, access, closing=lambda: server.should_exit),
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    server: uvicorn.Server = uvicorn.Server(config)
    return server


def listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((_ADDRESS, port))
    except OSError as error:
        cause = (
            "is in use, perhaps by another `tablegame serve`"
            if error.errno == errno.EADDRINUSE
            else f"can't be used: {errno.errorcode.get(error.errno or 0, error)}"
        )
        raise TablegameError(
            f"Port {port} {cause}. Choose another with --port N, or any free one with --port 0."
        ) from None
    # Connections inherit this. Without it, each answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
