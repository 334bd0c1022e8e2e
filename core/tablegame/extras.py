"""The optional parts of an installation."""

import json
import platform
import sys
from importlib import metadata, util
from pathlib import Path

from tablegame.errors import TablegameError

PACK_CONTENTS = Path(__file__).with_name("published.json")
PUBLISHED = PACK_CONTENTS.exists()
"""This is the copy in a published game, which has neither extras nor compiled libraries."""

_MODULES = {
    "solve": ("numba",),
    "plot": ("matplotlib",),
    "cluster": ("distributed",),
    "gym": ("gymnasium",),
    "web": ("starlette", "uvicorn", "django_ace"),
}


def installed(extra: str) -> bool:
    """Whether an extra is there. Nothing is imported."""
    return all(util.find_spec(module) for module in _MODULES[extra])


def how_to_install(extra: str) -> str:
    """A command that takes the extra from where tablegame itself came from."""
    origin = json.loads(metadata.distribution("tablegame").read_text("direct_url.json") or "{}")
    if vcs := origin.get("vcs_info"):
        # The commit, since a branch may have moved on.
        url = f"{vcs['vcs']}+{origin['url']}@{vcs['commit_id']}"
        within = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
        return f'pip install "tablegame[{extra}] @ {url}{within}"'
    if "dir_info" in origin:
        from urllib.request import url2pathname

        folder = url2pathname(origin["url"].replace("file:///", "/").removeprefix("file:"))
        editable = "-e " if origin["dir_info"].get("editable") else ""
        return f'pip install {editable}"{folder}[{extra}]"'
    return f'pip install "tablegame[{extra}]"'


def offered(extra: str) -> bool:
    """Whether installing an extra brings its libraries. The markers in pyproject.toml agree."""
    return (extra, sys.platform, platform.machine()) != ("solve", "darwin", "x86_64")


def why_missing(extra: str) -> str:
    if PUBLISHED:
        return "a browser can't run the compiled search."
    if offered(extra):
        return f'the extra "{extra}" is missing. {how_to_install(extra)}'
    return "the compiled search needs numba, which has no release for Python on an Intel Mac."


def require(extra: str, purpose: str) -> None:
    if not installed(extra):
        raise TablegameError(f'{purpose} needs the extra "{extra}": {how_to_install(extra)}')
