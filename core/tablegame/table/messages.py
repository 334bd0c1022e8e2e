"""Messages that keep their template and slots, so that a person can be given other words."""

import re
from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache

from tablegame.text import listed

_SLOT = re.compile(r"\{(\w+)(?::\w+)?\}")


class Message(str):
    """As a string, it is what a program is told: pieces by id, and zones by name."""

    template: str
    slots: Mapping[str, object]

    def __eq__(self, other: object) -> bool:
        """Two games may have the same words for different things, and `say` must not mix them."""
        return str.__eq__(self, other) is True and getattr(other, "slots", self.slots) == self.slots

    __hash__ = str.__hash__

    def __reduce__(self) -> tuple[object, ...]:
        return str, (str(self),)


@lru_cache(4096, typed=True)
def say(template: str, /, **slots: Hashable) -> Message:
    """Cached, since the same refusals come up each time that moves are listed."""
    message = Message(_SLOT.sub(lambda found: str(slots[found[1]]), template))
    message.template, message.slots = template, slots
    return message


def series(items: Iterable[Hashable], last: str = "and", most: int = 12) -> Message:
    """Such as "a, b and c"."""
    slots = {f"n{number}": item for number, item in enumerate(items)}
    return say(listed((f"{{{name}}}" for name in slots), last, most), **slots)


def joined(items: Iterable[Hashable], link: str = " ") -> Message:
    slots = {f"n{number}": item for number, item in enumerate(items) if item}
    return say(link.join(f"{{{name}}}" for name in slots), **slots)
