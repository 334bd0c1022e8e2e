"""Reads a request's JSON, and refuses what does not fit."""

from typing import Any, TypeVar

from tablegame.errors import TablegameError
from tablegame.play.deals.seeds import seed_within, typed_seed
from tablegame.ruleset import limits
from tablegame.ruleset.loading import Draft
from tablegame.ruleset.rulebook import Rulebook
from tablegame.web.refusal import RefusalError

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
            raise RefusalError(400, f"`{name}` must be {_WORDS[kind]}.")
        return value

    def seed(self, book: Rulebook | None = None) -> int | None:
        """Seeds travel as text, since JavaScript's numbers are too short for them."""
        try:
            return seed_within(self.get("seed", str), book) if "seed" in self else None
        except TablegameError as error:
            raise RefusalError(400, str(error)) from None

    def deal(self, draft: Draft) -> tuple[Rulebook, int | None]:
        """The rules with these options, and the seed, which may set one more."""
        seed, settings = None, draft.settings(self.options())
        if "seed" in self:
            try:
                seed, settings = typed_seed(self.get("seed", str), draft, settings)
            except TablegameError as error:
                raise RefusalError(400, str(error)) from None
        return draft.build(settings), seed

    def options(self) -> dict[str, object]:
        given = self.get("options", dict) if "options" in self else {}
        if not all(isinstance(value, bool | int | str) for value in given.values()):
            raise RefusalError(400, "An option's value is a flag, a whole number or text.")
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
            raise RefusalError(400, "The text holds half a character. Delete it.") from None
        if size > limits.FILE_BYTES:
            raise RefusalError(
                413, f"The text is over the limit of {limits.FILE_BYTES // 1024} KB."
            )
        return text
