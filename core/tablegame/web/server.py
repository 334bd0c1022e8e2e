"""Runs the app on the loopback address."""

import errno
import socket
import sys
import threading
import webbrowser
from urllib.parse import urlencode

import uvicorn

from tablegame.errors import TablegameError
from tablegame.web.app import make_app
from tablegame.web.library import GIVEN, Library

_ADDRESS = "127.0.0.1"
_SWITCH_SECONDS = 0.0005
"""A move waits this long for the GIL at each system call while Python code is searching."""


def serve(library: Library, first: str | None, port: int, *, browser: bool) -> None:
    """Serve until interrupted, starting with the game named `first`."""
    with listen(port) as listener:
        query = "workshop" if first == GIVEN else urlencode({"game": first})
        address = f"http://{_ADDRESS}:{listener.getsockname()[1]}/{f'?{query}' if first else ''}"
        server = make_server(library)
        print(address, flush=True)
        print("Open that address in a browser. Ctrl-C stops the server.", file=sys.stderr)
        if browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            server.run([listener])
        except KeyboardInterrupt:
            print("Stopped. Your games are saved.", file=sys.stderr)


def make_server(library: Library) -> uvicorn.Server:
    config = uvicorn.Config(
        make_app(library, closing=lambda: server.should_exit),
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
