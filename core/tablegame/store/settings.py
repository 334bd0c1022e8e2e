"""A player's settings, kept for each user and shared by every front end."""

import json
from typing import Any, NamedTuple

from tablegame.errors import SaveError, TablegameError
from tablegame.store import files
from tablegame.text import cause_of, unknown


class Setting(NamedTuple):
    label: str
    default: bool


SETTINGS = {
    "autoplay": Setting("Send safe cards home by themselves", default=True),
    "winnable": Setting("Winnable deals only", default=False),
}


def read() -> dict[str, bool]:
    """Every setting. One that is missing or damaged in the file has its default."""
    stored = _stored()
    return {
        name: stored[name] if isinstance(stored.get(name), bool) else setting.default
        for name, setting in SETTINGS.items()
    }


def change(name: str, value: bool) -> None:
    if name not in SETTINGS:
        raise TablegameError(unknown("setting", name, SETTINGS))
    path = files.home() / "settings.json"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with files.locked(path):
            # What a newer tablegame put there is kept.
            files.replace(path, json.dumps({"format": 1, **_stored(), name: value}).encode())
    except (OSError, ValueError) as error:
        raise SaveError(f"{path}: can't keep this setting: {cause_of(error)}.") from None


def _stored() -> dict[str, Any]:
    try:
        data = json.loads((files.home() / "settings.json").read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}
