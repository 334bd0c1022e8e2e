"""The schemas, rulesets and manual that come with tablegame."""

import json
from functools import cache
from pathlib import Path
from typing import Any


def folder(name: str) -> Path:
    package = Path(__file__).resolve().parent.parent
    # A wheel holds these inside the package; a checkout holds them at its top.
    return package / name if (package / name).is_dir() else package.parent.parent / name


@cache
def holds(file: str) -> bool:
    """Whether a file is one of the bundled rulesets."""
    return Path(file).parent == folder("rulesets")


@cache
def schema(name: str) -> dict[str, Any]:
    loaded: dict[str, Any] = json.loads((folder("schemas") / f"{name}.schema.json").read_bytes())
    return loaded
