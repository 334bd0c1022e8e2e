"""Reads a seed's text: a number, or one that names its shuffle too, such as ms617."""

import re
from collections.abc import Mapping

from tablegame.engine.deal.shuffle import SEEDS
from tablegame.errors import RulesetError
from tablegame.ruleset.loading import Draft
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.rulebook import Rulebook
from tablegame.text import listed, quote

SHUFFLE = "shuffle"
"""The option by which a ruleset offers several numberings of its deals."""
NAMED_SEED = re.compile(r"([a-z]{1,30})[ #-]?([0-9]{1,30})", re.IGNORECASE)


def read_seed(
    seed: str, rules: Draft | Rulebook | None, settings: Mapping[str, Value]
) -> tuple[int, dict[str, Value]]:
    """The number, and the settings with the shuffle whose name the letters abbreviate."""
    if re.fullmatch("[0-9]{1,20}", seed.strip()) and int(seed) < SEEDS:
        return int(seed), dict(settings)
    found = NAMED_SEED.fullmatch(seed.strip())
    if not (found and rules):
        raise RulesetError(f"a seed is a whole number from 0 to 2^64 - 1, not {quote(seed)}.")
    letters, number = found[1].lower(), int(found[2])
    choices = rules.options[SHUFFLE].choices if SHUFFLE in rules.options else ()
    meant = [each for each in choices if _abbreviates(letters, str(each).lower())]
    if len(meant) != 1:
        has = f"the shuffles {listed(choices)}" if choices else "no choice of shuffle"
        raise RulesetError(
            f"the seed {quote(seed)} names a shuffle, but {rules.id} has {has}. "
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
