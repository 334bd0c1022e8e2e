"""A document as a tree whose every value remembers where it was written."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

from tablegame.errors import Fault, FileError, Place
from tablegame.ruleset import limits


@dataclass(slots=True, eq=False)
class Node:
    value: Any
    """A dict or list of nodes, or a scalar."""
    place: Place
    key: Place | None = None
    """Where its key stands, if it is a mapping's value."""
    plain: bool = False
    """Unquoted text, which the schema may turn into a number or a flag."""
    damaged: bool = False
    """A faulty part was reported and removed, so a missing key is not reported again."""

    @classmethod
    def of(cls, data: Any, place: Place) -> "Node":
        if isinstance(data, dict):
            return cls({str(key): cls.of(value, place) for key, value in data.items()}, place)
        if isinstance(data, list | tuple):
            return cls([cls.of(item, place) for item in data], place)
        return cls(data, place)

    def holding(self, value: Any) -> "Node":
        return Node(value, self.place, self.key, self.plain, self.damaged)

    def data(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.data() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.data() for node in self.value]
        return self.value

    @property
    def head(self) -> Place:
        return self.key or self.place

    @property
    def fields(self) -> dict[str, "Node"]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def entries(self) -> list["Node"]:
        """The items of a list. A single value may stand for a list of one."""
        if self.value is None:
            return []
        return self.value if isinstance(self.value, list) else [self]

    @property
    def flattened(self) -> list["Node"]:
        """The same, with the items of any list among them, as an alias may put there."""
        nested = (
            each.flattened if isinstance(each.value, list) else [each] for each in self.entries
        )
        return [each for some in nested for each in some]

    def __contains__(self, key: str) -> bool:
        return key in self.fields

    def __getitem__(self, key: str) -> "Node":
        """A mapping's value; an empty node at this place if the key is absent."""
        return self.fields.get(key) or Node(None, self.head, damaged=self.damaged)

    def get(self, key: str, default: Any = None) -> Any:
        value = self[key].value
        return default if value is None else value

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.value if isinstance(self.value, list) else self.fields.values():
            yield from child.walk()


class Faults:
    """Gathers faults, so that a file's are all reported at once."""

    def __init__(self, error: type[FileError]) -> None:
        self._error = error
        self._found: dict[tuple[Place, str], Fault] = {}
        self.remarks: dict[Place, str] = {}
        """What to add to any fault at a place."""

    def __len__(self) -> int:
        return len(self._found)

    def copy(self) -> "Faults":
        twin = Faults(self._error)
        twin._found = dict(self._found)
        return twin

    def add(self, where: Node | Place, message: str) -> None:
        place = where.place if isinstance(where, Node) else where
        self._found[place, message] = Fault(place, message + self.remarks.get(place, ""))
        if len(self._found) >= limits.FAULTS:
            self.stop(Place(place.file), "there may be more faults; mend these first.")

    def stop(self, where: Node | Place, message: str) -> NoReturn:
        """Report a fault that leaves nothing to go on with."""
        place = where.place if isinstance(where, Node) else where
        raise self._error([*self._sorted(), Fault(place, message)]) from None

    def raise_any(self) -> None:
        if self._found:
            raise self._error(self._sorted())

    def _sorted(self) -> list[Fault]:
        return sorted(self._found.values(), key=lambda fault: fault.place[:3])
