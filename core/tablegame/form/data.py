"""The decorator for the form's classes."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(eq_default=False, frozen_default=True)
def part_of_form(cls: type[T]) -> type[T]:
    """Compared by identity, and frozen for the type checker.

    Freezing two dozen classes at run time too would add a twentieth to every start.
    """
    return dataclass(eq=False, repr=False)(cls)
