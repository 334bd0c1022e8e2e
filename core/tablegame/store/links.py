"""A whole game in an address: its save, compressed, after the #, where no server sees it."""

import base64
import re
import zlib

from tablegame.engine.record import Record
from tablegame.errors import SaveError
from tablegame.hooks.registry import Registry
from tablegame.store import saves

DAMAGED = "This link is cut short or damaged. Ask for it again, and copy all of it."
_MARK = "#play="
_MOST_BYTES = 4 << 20


def fragment_of(record: Record) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(saves.encode(record), 9))
    return _MARK + packed.decode().rstrip("=")


def is_link(text: str) -> bool:
    return _MARK in text or bool(re.match("https?://", text))


def read_link(link: str, registry: Registry) -> Record:
    """Line breaks, and what a mail or a chat adds after it, do no harm."""
    if _MARK not in link:
        raise SaveError(
            'This address holds no game. On the page, choose Share and then "Copy my game".'
        )
    packed = re.sub(r"[^A-Za-z0-9_-]", "", link.partition(_MARK)[2])
    unpacker = zlib.decompressobj()
    try:
        # After the end, anything may follow.
        raw = base64.urlsafe_b64decode(packed + "A" * (-len(packed) % 4))
        text = unpacker.decompress(raw, _MOST_BYTES).decode()
    except (ValueError, zlib.error):
        raise SaveError(DAMAGED) from None
    if not unpacker.eof:
        raise SaveError(DAMAGED)
    record = saves.load_text(text, "the link", registry)
    # It is a game of its own from here on, even in the sender's browser.
    record.notes = record.notes._replace(game="")
    return record
