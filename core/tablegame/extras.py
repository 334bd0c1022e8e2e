"""The optional parts of an installation."""

import json
from importlib import metadata, util
from urllib.parse import unquote, urlparse

from tablegame.errors import TablegameError

_MODULES = {
    "solve": ("numba",),
    "plot": ("matplotlib",),
    "cluster": ("distributed",),
    "web": ("starlette", "uvicorn"),
}


def installed(extra: str) -> bool:
    """Whether an extra is there. Nothing is imported."""
    return all(util.find_spec(module) for module in _MODULES[extra])


def how_to_install(extra: str) -> str:
    """A command that takes the extra from where tablegame itself came from."""
    origin = json.loads(metadata.distribution("tablegame").read_text("direct_url.json") or "{}")
    if "vcs_info" in origin:
        return f'pip install "tablegame[{extra}] @ git+{origin["url"]}"'
    source = unquote(urlparse(origin["url"]).path) if "dir_info" in origin else "tablegame"
    editable = "-e " if origin.get("dir_info", {}).get("editable") else ""
    return f'pip install {editable}"{source}[{extra}]"'


def require(extra: str, purpose: str) -> None:
    if not installed(extra):
        raise TablegameError(f'{purpose} needs the extra "{extra}": {how_to_install(extra)}')
