"""Reads a seed that names its shuffle, such as ms617."""

import re
from collections.abc import Mapping

from tablegame.errors import RulesetError
from tablegame.ruleset.build import Draft
from tablegame.ruleset.options import Value
from tablegame.text import listed, quote

SHUFFLE = "shuffle"
"""The option by which a ruleset offers several numberings of its deals."""
NAMED_SEED = re.compile(r"([a-z]{1,30})[ #-]?([0-9]{1,30})", re.IGNORECASE)


def read_seed(
    seed: str, draft: Draft, settings: Mapping[str, Value]
) -> tuple[int, dict[str, Value]]:
    """The number, and the settings with the shuffle whose name the letters abbreviate."""
    found = NAMED_SEED.fullmatch(seed.strip())
    if not found:
        raise RulesetError(f"a seed is a whole number from 0 to 2^64 - 1, not {quote(seed)}.")
    letters, number = found[1].lower(), int(found[2])
    choices = draft.options[SHUFFLE].choices if SHUFFLE in draft.options else ()
    meant = [each for each in choices if _abbreviates(letters, str(each).lower())]
    if len(meant) != 1:
        has = f"the shuffles {listed(choices)}" if choices else "no choice of shuffle"
        raise RulesetError(
            f"the seed {quote(seed)} names a shuffle, but {draft.id} has {has}. "
            f"Use the seed {number} alone."
        )
    if settings.get(SHUFFLE, meant[0]) != meant[0]:
        raise RulesetError(
            f"the seed {quote(seed)} means {SHUFFLE}={meant[0]}, but the option is set to "
            f"{settings[SHUFFLE]}. Leave out one of them."
        )
    return number, {**settings, SHUFFLE: meant[0]}


def _abbreviates(letters: str, name: str) -> bool:
    rest = iter(name)
    return letters[0] == name[:1] and all(letter in rest for letter in letters)
