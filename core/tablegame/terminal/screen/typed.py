"""The line on which a move is typed."""

from collections.abc import Iterable
from itertools import takewhile

from tablegame.text import one_line

_LONGEST = 200


class TypedLine:
    """Keys reach it with no change of focus, so none is lost however fast they come."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self.listing = False
        """Tab was the last key, so the player wants to see what fits."""

    def add(self, text: str) -> None:
        self.text = (self.text + (text if text == " " else one_line(text)))[:_LONGEST]

    def edit(self, key: str, character: str, fitting: Iterable[str]) -> None:
        """`fitting` are the completions of the text so far."""
        self.listing = key == "tab"
        if key == "backspace":
            self.text = self.text[:-1]
        elif key == "ctrl+u":
            self.text = ""
        elif key == "ctrl+w":
            self.text = self.text[: self.text.rstrip().rfind(" ") + 1]
        elif key == "tab":
            columns = zip(*fitting, strict=False)
            shared = takewhile(lambda column: len(set(column)) == 1, columns)
            self.text = max("".join(column[0] for column in shared), self.text, key=len)
        elif character:
            self.add(character)
