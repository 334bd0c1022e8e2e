"""Reads a request's JSON, and refuses what does not fit."""

import json
from typing import Any, TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from tablegame.errors import TablegameError
from tablegame.play.seeds import seed_within, typed_seed
from tablegame.ruleset import limits
from tablegame.ruleset.build import Draft
from tablegame.ruleset.rulebook import Rulebook

T = TypeVar("T")

MOST_BYTES = 4 * limits.FILE_BYTES
"""Room for the largest ruleset, with JSON's escapes."""
_WORDS = {str: "text", int: "a whole number", dict: "an object", list: "a list", bool: "a flag"}


class Body:
    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data

    def __contains__(self, name: str) -> bool:
        return self._data.get(name) is not None

    def get(self, name: str, kind: type[T]) -> T:
        value = self._data.get(name)
        if type(value) is not kind:
            raise HTTPException(400, f"`{name}` must be {_WORDS[kind]}.")
        return value

    def seed(self, book: Rulebook | None = None) -> int | None:
        """Seeds travel as text, since JavaScript's numbers are too short for them."""
        try:
            return seed_within(self.get("seed", str), book) if "seed" in self else None
        except TablegameError as error:
            raise HTTPException(400, str(error)) from None

    def deal(self, draft: Draft) -> tuple[Rulebook, int | None]:
        """The rules with these options, and the seed, which may set one more."""
        seed, settings = None, draft.settings(self.options())
        if "seed" in self:
            try:
                seed, settings = typed_seed(self.get("seed", str), draft, settings)
            except TablegameError as error:
                raise HTTPException(400, str(error)) from None
        return draft.build(settings), seed

    def options(self) -> dict[str, object]:
        given = self.get("options", dict) if "options" in self else {}
        if not all(isinstance(value, bool | int | str) for value in given.values()):
            raise HTTPException(400, "An option's value is a flag, a whole number or text.")
        return given

    def tab(self) -> str:
        """The page that asks."""
        return self.get("tab", str) if "tab" in self else ""

    def text(self) -> str:
        """A ruleset's text, held to what its file could be."""
        text = self.get("text", str)
        try:
            size = len(text.encode())
        except UnicodeEncodeError:
            raise HTTPException(400, "The text holds half a character. Delete it.") from None
        if size > limits.FILE_BYTES:
            raise HTTPException(
                413, f"The text is over the limit of {limits.FILE_BYTES // 1024} KB."
            )
        return text


async def read_body(request: Request) -> Body:
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise HTTPException(415, "Send JSON, as application/json.")
    raw = bytearray()
    try:
        async for chunk in request.stream():
            raw += chunk
            if len(raw) > MOST_BYTES:
                raise HTTPException(413, f"A request may be up to {MOST_BYTES // 1024:,} KB.")
        data = json.loads(raw)
    except (ValueError, RecursionError, ClientDisconnect):
        data = None
    if not isinstance(data, dict):
        raise HTTPException(400, "The request must be a JSON object.")
    return Body(data)
