"""The schemas, rulesets and manual that come with tablegame."""

import hashlib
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


def digest(text: str) -> str:
    return hashlib.sha256(text.replace("\r\n", "\n").encode("utf-8", "replace")).hexdigest()[:16]


def is_as_shipped(text: str) -> bool:
    """Whether a text is a bundled ruleset's, unedited. The tests have checked those."""
    return digest(text) in _digests()


@cache
def _digests() -> list[str]:
    return (folder("schemas") / "checked-rulesets.txt").read_text("utf-8").split()


@cache
def schema(name: str) -> dict[str, Any]:
    loaded: dict[str, Any] = json.loads((folder("schemas") / f"{name}.schema.json").read_bytes())
    return loaded
