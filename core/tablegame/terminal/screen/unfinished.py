"""The unfinished games, as the chooser lists them."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from tablegame.errors import SaveError, TablegameError
from tablegame.hooks.registry import Registry
from tablegame.play.deals.seeds import deals_vary
from tablegame.store import saves
from tablegame.text import counted


class Unfinished(NamedTuple):
    path: Path
    ruleset: str
    title: str
    progress: str
    about: str


def described(path: Path, seeded: dict[str, bool]) -> Unfinished | None:
    """None for a deal that was never begun, or a save that has just gone."""
    with suppress(SaveError, OSError):
        data = saves.read_data(path)
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(path.stat().st_mtime))
        if data["moves"] or data.get("undone"):
            name = str(data["ruleset"].get("name") or data["id"])
            seed = f"seed {data['seed']}, " * _has_seed(path, data, seeded)
            progress = f"{seed}{counted(len(data['moves']), 'move')}, {when}"
            about = f"{name}, unfinished. {data['ruleset'].get('summary') or ''}"
            return Unfinished(path, data["id"], name, progress, about)
    return None


def _has_seed(path: Path, data: dict[str, Any], known: dict[str, bool]) -> bool:
    """Only one save is opened for each ruleset and set of options."""
    if data["seed"] is None:
        return False
    rules = repr((data["id"], data["options"]))
    if rules not in known:
        with suppress(TablegameError):
            known[rules] = deals_vary(saves.load(path, Registry()).referee)
    return known.get(rules, True)
