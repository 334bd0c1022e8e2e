"""Finds where a cursor stands in a ruleset that is only half written."""

import re
from contextlib import suppress
from typing import NamedTuple

import yaml

ITEM = "[]"
"""In a path, any entry of a list."""
_MARK = "\ue000"
_TOP_KEY = re.compile(r"^[A-Za-z_]+:", re.MULTILINE)


class Cursor(NamedTuple):
    path: tuple[str, ...]
    """From the top, down to the mapping whose key is being typed, or else to the value."""
    key: bool
    value: bool
    """Both may be, as on the first line under a key, or after a list's dash."""
    taken: frozenset[str] = frozenset()
    """The keys that the mapping has so far."""


class _Open:
    """A list or a mapping whose end has not come."""

    def __init__(self, event: yaml.CollectionStartEvent, text: str) -> None:
        self.is_list = isinstance(event, yaml.SequenceStartEvent)
        self.braced = bool(event.end_mark and text[: event.end_mark.index].endswith("{"))
        self.keys: list[str] = []
        self.wants_key = not self.is_list

    @property
    def step(self) -> str:
        return ITEM if self.is_list else self.keys[-1] if self.keys else ""

    def passed(self, scalar: str) -> None:
        if self.wants_key:
            self.keys.append(scalar)
        self.wants_key = not (self.is_list or self.wants_key)


def cursor_after(text: str) -> Cursor | None:
    """None in a comment, or after a fault in the same section."""
    # The mark stands for the word to come. If the parser can take it for a key, it may be one.
    text += f"{_MARK}: x"
    start = max((found.start() for found in _TOP_KEY.finditer(text)), default=0)
    top = frozenset(key[:-1] for key in _TOP_KEY.findall(text))
    text, stack = text[start:], list[_Open]()
    with suppress(yaml.YAMLError):
        for event in yaml.parse(text, yaml.SafeLoader):
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append(_Open(event, text))
            elif isinstance(event, yaml.ScalarEvent) and _MARK in event.value and stack:
                last, path = stack[-1], tuple(each.step for each in stack)
                if not last.wants_key:
                    return Cursor(path, False, True)
                taken = frozenset(last.keys) if path[1:] else top
                return Cursor(path[:-1], True, not (last.keys or last.braced), taken)
            elif isinstance(event, yaml.CollectionEndEvent | yaml.ScalarEvent | yaml.AliasEvent):
                if isinstance(event, yaml.CollectionEndEvent):
                    stack.pop()
                if stack:
                    stack[-1].passed(getattr(event, "value", ""))
    return None
