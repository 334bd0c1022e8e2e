"""Writes the first files of a new ruleset or plugin."""

import json
import os
import re
import shutil
from pathlib import Path

from tablegame.errors import TablegameError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import bundled, catalog
from tablegame.ruleset.loading import read_draft
from tablegame.text import one_line, quote, spell

_TEMPLATES = Path(__file__).parent / "templates"
_PLUGIN_FILES = {
    "pyproject.toml": "pyproject.toml",
    "README.md": "README.md",
    "%MODULE%/__init__.py": "%KIND%/module.py",
    "%MODULE%/%NAME%.yaml": "%KIND%/ruleset.yaml",
    "tests/test_%MODULE%.py": "%KIND%/test.py",
}


def new_ruleset(name: str, parent: str | None, registry: Registry) -> Path:
    path = Path(name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")
    if not re.fullmatch(r"\w[\w .'+-]*", path.stem) or name.endswith(("/", os.sep)):
        raise TablegameError(f"{quote(name)} can't name a ruleset. Use letters, digits and -.")
    fields = _fields(path.stem)
    if parent is not None:
        fields |= _parent_fields(parent, path.parent, registry)
    text = _filled(_template("game.yaml" if parent is None else "variant.yaml"), fields)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise _not_written(path, error) from None
    return path


def starting_text(name: str) -> str:
    """A small game that works, as `new_ruleset` writes it."""
    return _filled(_template("game.yaml"), _fields(name))


def new_plugin(name: str, kind: str, registry: Registry) -> Path:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*([-_][A-Za-z0-9]+)*", name):
        raise TablegameError(
            f"{quote(name)} can't name a plugin. Start with a letter, then use a-z, digits and -."
        )
    if name in registry.names or name in catalog.installed(registry):
        raise TablegameError(f"{quote(name)} is already installed. Choose another name.")
    short = re.sub(r"^tablegame[-_]", "", name.lower())
    fields = _fields(name) | {
        "KIND": kind,
        "ARTICLE": "an" if kind == "effect" else "a",
        "PACKAGE": f"tablegame-{short.replace('_', '-')}",
        "MODULE": f"tablegame_{short.replace('-', '_')}",
    }
    folder = Path(name)
    try:
        folder.mkdir()
    except OSError as error:
        raise _not_written(folder, error) from None
    try:
        for target, template in _PLUGIN_FILES.items():
            path = folder / _filled(target, fields)
            path.parent.mkdir(exist_ok=True)
            text = _template(f"plugin/{_filled(template, fields)}")
            path.write_text(_filled(text, fields), encoding="utf-8")
    except OSError as error:
        shutil.rmtree(folder, ignore_errors=True)
        raise _not_written(folder, error) from None
    return folder


def _fields(name: str) -> dict[str, str]:
    return {
        "NAME": name,
        "TITLE": _scalar(name.replace("-", " ").replace("_", " ").capitalize()),
        "SCHEMA": (bundled.folder("schemas") / "ruleset.schema.json").as_uri(),
    }


def _parent_fields(parent: str, folder: Path, registry: Registry) -> dict[str, str]:
    path = catalog.locate(parent, registry)
    draft = read_draft(path, registry)
    book = draft.build({})
    if catalog.stand_in(parent):
        parent = path.stem
    elif path == Path(parent):
        parent = Path(os.path.relpath(path, folder)).as_posix()
        parent = parent if catalog.looks_like_path(parent) else f"./{parent}"
    settings = [
        f"  {name}: {_scalar(spell(option.default))}  # {one_line(option.help or option.takes)}\n"
        for name, option in draft.options.items()
    ]
    zone = next((zone for zone in book.table.zones if zone.row is None), book.table.zones[0])
    return {
        "PARENT": _scalar(parent),
        "SETTINGS": "".join(["\nset:\n", *settings]) if settings else "",
        "ZONE": zone.kind,
        "MOVE": book.moves[0].name,
        "PATH": one_line(str(path)),
    }


def _scalar(text: str) -> str:
    plain = re.fullmatch(r"[\w.][\w ./-]*", text) and text.lower() != "null"
    return text if plain else json.dumps(text, ensure_ascii=False)


def _template(name: str) -> str:
    return (_TEMPLATES / f"{name}.in").read_text(encoding="utf-8")


def _filled(text: str, fields: dict[str, str]) -> str:
    return re.sub(r"%([A-Z]+)%", lambda found: fields[found[1]], text)


def _not_written(path: Path, error: OSError) -> TablegameError:
    if isinstance(error, FileExistsError):
        return TablegameError(f"{path} already exists. Choose another name.")
    return TablegameError(f"{path} can't be written: {error.strerror}. Try another folder.")
