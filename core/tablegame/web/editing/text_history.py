"""Every text that the workshop has had, as plain files in the data folder. None is ever removed."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tablegame.store import files
from tablegame.text import cause_of, unknown
from tablegame.web.bodies import MOST_BYTES, Body
from tablegame.web.games.views import Json
from tablegame.web.refusal import RefusalError

_KINDS = ("typed", "saved", "found")
_NAME = re.compile(rf"([0-9]{{13}})-({'|'.join(_KINDS)})-([0-9a-f]{{16}})\.yaml")


class Entry(NamedTuple):
    at: int
    """When the text first appeared, in milliseconds since 1970."""
    kind: str
    path: Path


class TextHistory:
    def __init__(self, subject: str) -> None:
        """`subject` is the page's id for the given file, or for the game that it copies."""
        self._folder = files.home() / "history" / _digest(subject.encode(errors="replace"))

    def keep(self, content: bytes, kind: str, at: int) -> None:
        # The texts may come from a private file.
        self._folder.parent.mkdir(0o700, parents=True, exist_ok=True)
        self._folder.mkdir(0o700, exist_ok=True)
        ending = f"-{kind}-{_digest(content)}.yaml"
        if not any(self._folder.glob(f"*{ending}")):
            files.replace(self._folder / f"{at:013}{ending}", content)

    def entries(self) -> list[Entry]:
        """Each text once, latest first."""
        found: dict[str, Entry] = {}
        for path in sorted(self._folder.glob("*.yaml")):
            if name := _NAME.fullmatch(path.name):
                at, kind, digest = name.groups()
                first = found.setdefault(digest, Entry(int(at), kind, path))
                if kind == "saved":
                    found[digest] = first._replace(kind=kind)
        return list(reversed(found.values()))


def keep_text(body: Body) -> Json:
    """The browser holds on to a text until this says that it is kept."""
    kind, at = body.get("kind", str), body.get("at", int)
    if kind not in _KINDS:
        raise RefusalError(400, unknown("kind", kind, _KINDS))
    if not 0 <= at < 10**13:
        raise RefusalError(400, "`at` must be a time in milliseconds.")
    try:
        content = body.get("text", str).encode(errors="replace")
        TextHistory(body.get("id", str)).keep(content, kind, at)
    except OSError as error:
        return {"problem": f"{files.home()} can't be written: {cause_of(error)}."}
    return {}


def list_texts(body: Body) -> Json:
    """The latest `count` of them."""
    history, count = TextHistory(body.get("id", str)), body.get("count", int)
    texts: list[Json] = []
    with suppress(OSError):
        for at, kind, path in history.entries():
            if len(texts) >= count:
                break
            with suppress(OSError), path.open(encoding="utf-8", errors="replace") as file:
                texts.append({"at": at, "kind": kind, "text": file.read(MOST_BYTES)})
    return {"texts": texts}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
