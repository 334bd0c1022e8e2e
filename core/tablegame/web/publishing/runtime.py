"""The release of Pyodide that published games run on."""

import base64
import hashlib
from pathlib import Path

from tablegame.errors import TablegameError
from tablegame.text import cause_of
from tablegame.web.games.views import Json

VERSION = "314.0.8"
_SOURCES = [
    f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/",
    # The same CDN's copy of the npm package, from which the hashes were taken.
    f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/",
]
HASHES = {
    "pyodide.mjs": "VR+eYp8LZKGhhQ7Nql3TONJIMizM0VRxz87k6V7IyuQHElicjy7ULmkOuB2LFR3b",
    "pyodide.asm.mjs": "zZV4ZBUhsbFzcmaHqwfipWI/BS8YH7Duesu1Rrtyx1HRqFAyz+Mt/HRiMtNyWdwU",
    "pyodide.asm.wasm": "L3e25SSwmf8Q0I8qcgGD/PNkK1wyivO8lWFSko3xXQZ8uLNcYkZXJlX8LU3oVH/o",
    "python_stdlib.zip": "ShW1Tjb4ytDLumQGuwRa/PTLxHcN6agBzp2wIRZSJNK8tEt2QMRDnG69N58KhHqM",
}
"""SHA-384, in base 64."""
_LOCK = {"info": {"abi_version": "2026_0"}, "packages": {}}
"""In place of its list of packages, of which none is used."""
FOLDER = f"pyodide-{VERSION}"
LACKS = frozenset(
    {"curses", "dbm", "ensurepip", "grp", "msvcrt", "pty", "pwd", "resource", "syslog", "termios"}
    | {"tkinter", "tty", "turtle", "venv", "winreg", "winsound"}
    | {"multiprocessing", "socket", "subprocess"}
    | {"aifc", "asynchat", "asyncore", "audioop", "cgi", "chunk", "crypt", "distutils", "imghdr"}
    | {"imp", "lib2to3", "pipes", "sndhdr", "sunau", "telnetlib", "uu", "xdrlib"}
)
"""Standard modules that are not there, can't work in a browser, or have left its Python."""
_GET = f"Run `npm install pyodide@{VERSION}`, and give --runtime node_modules/pyodide."


def description(*, local: bool) -> Json:
    """What the page needs to fetch it and check it."""
    sources = [f"{FOLDER}/"] if local else _SOURCES
    return {"name": FOLDER, "sources": sources, "hashes": HASHES, "lock": _LOCK}


def copy_of(folder: Path) -> dict[str, bytes]:
    """The files of the npm package that a published folder needs, by their paths there."""
    found = {}
    for name, wanted in HASHES.items():
        try:
            content = (folder / name).read_bytes()
        except (OSError, ValueError) as error:
            raise TablegameError(
                f"{folder / name}: can't be read: {cause_of(error)}. {_GET}"
            ) from None
        if base64.b64encode(hashlib.sha384(content).digest()).decode() != wanted:
            raise TablegameError(f"{folder / name}: this is not Pyodide {VERSION}'s file. {_GET}")
        found[f"{FOLDER}/{name}"] = content
    return found
