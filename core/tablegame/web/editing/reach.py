"""Which files a text from the page may extend: rulesets, and no others."""

import os
import re
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from tablegame.errors import RulesetError
from tablegame.ruleset import bundled, catalog
from tablegame.ruleset.read.decoding import read_text
from tablegame.ruleset.read.nodes import Faults
from tablegame.ruleset.read.parsing import parse

NO_FOLDER = Path(os.devnull)
"""Where a text lies that is no file yet."""
_KEY = re.compile(r"^[\w$]+", re.MULTILINE)
_TELLING = {"extends", "zones", "moves", "pieces"}
"""Keys that other programs' files seldom have, and hardly ever two of."""
_ALIKE = 0.75


class Reach:
    def __init__(self, known: Iterable[Path]) -> None:
        self._known = {os.path.realpath(path) for path in known}
        """Once a ruleset, always one: a slip in it then gets its proper message."""

    def refusal(self, path: Path) -> str:
        """It does not tell a file that is missing from one that is none of the page's business."""
        if path.is_relative_to(NO_FOLDER):
            return "is a path, and this text has no folder yet. Download it and serve that file."
        try:
            real = os.path.realpath(path)
        except (OSError, ValueError):
            real = ""
        if real in self._known or _is_ruleset(Path(real)):
            self._known.add(real)
            return ""
        return (
            "is missing, or is not a ruleset. A path starts from the folder of the file that holds "
            "it, and `tablegame validate` tells what is wrong with a file."
        )


def _is_ruleset(path: Path) -> bool:
    if path.suffix.lower() not in catalog.SUFFIXES or not os.path.isfile(path):  # noqa: PTH113
        return False
    faults = Faults(RulesetError)
    try:
        text = read_text(path, faults)
    except RulesetError:
        return False
    ours = {*bundled.schema("resolved-ruleset")["properties"], "extends", "set", "$schema"}
    try:
        keys = set(parse(text, str(path), faults).fields)
        if keys and keys <= ours:
            return True
    except RulesetError:
        keys = set(_KEY.findall(text))
    # A ruleset with a slip in it is still one, and the slip is then told at its line.
    meant = {next(iter(get_close_matches(key, ours, 1, _ALIKE)), "") for key in keys}
    if len(meant & _TELLING) > 1:
        return True
    return "" not in meant and bool(meant & _TELLING)
