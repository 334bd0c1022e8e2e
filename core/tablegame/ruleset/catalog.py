"""Finds a ruleset's file from a path or an installed name."""

import os
from collections import Counter
from pathlib import Path

from tablegame.errors import RulesetError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import bundled
from tablegame.text import closest, listed, quote

SUFFIXES = (".yaml", ".yml", ".json")
OWNER = "tablegame"
"""Stands before a bundled ruleset's name, as a plugin's name does before its own."""


def bundled_rulesets() -> dict[str, Path]:
    return {path.stem: path for path in bundled.folder("rulesets").glob("*.yaml")}


def installed(registry: Registry) -> dict[str, Path]:
    """Every ruleset by name. One whose name means another is listed as `owner:name`."""
    bundled_ones = bundled_rulesets()
    claims = Counter(name for plugin in registry.plugins() for name in plugin.rulesets)
    found = {
        f"{OWNER}:{name}" if claims[name] else name: path for name, path in bundled_ones.items()
    }
    for plugin in registry.plugins():
        for name, path in plugin.rulesets.items():
            alone = claims[name] == 1 and name not in found
            found[name if alone else f"{plugin.name}:{name}"] = path
    return dict(sorted(found.items()))


def looks_like_path(name: str) -> bool:
    return name.lower().endswith(SUFFIXES) or "/" in name or "\\" in name


def stand_in(name: str) -> Path | None:
    """The bundled file that `rulesets/NAME.yaml` means where there is no such file."""
    path = Path(name)
    if path.parent == Path("rulesets") and path.suffix == ".yaml" and not os.path.lexists(path):
        return bundled_rulesets().get(path.stem)
    return None


def by_name(name: str, registry: Registry, folder: Path, child: Path | None = None) -> Path:
    """A plugin's ruleset wins over a bundled one, except as the parent of itself or of those."""
    owner, _, short = name.rpartition(":")
    path = bundled_rulesets().get(short) if owner in ("", OWNER) else None
    if path and (owner or (child and bundled.holds(str(child)))):
        return path
    names = [each for each in registry.names if not registry.is_bundled(each)]
    plugins = [
        plugin
        for plugin in map(registry.plugin, names)
        if owner in ("", plugin.name) and plugin.rulesets.get(short, child) != child
    ]
    if len(plugins) == 1:
        return plugins[0].rulesets[short]
    if plugins:
        choices = listed((f"{plugin.name}:{short}" for plugin in plugins), "or")
        raise RulesetError(f"more than one plugin has a ruleset {quote(name)}. Write {choices}.")
    if path:
        return path
    files = [name + suffix for suffix in SUFFIXES if os.path.isfile(folder / (name + suffix))]  # noqa: PTH113
    likely = files[0] if files else closest(name, installed(registry))
    search = "`tablegame list WORD` finds a game by any of its names."
    advice = f"Did you mean {quote(likely)}?" if likely else search
    raise RulesetError(f"no ruleset {quote(name)} is installed.{registry.failures()} {advice}")


def locate(name: str, registry: Registry) -> Path:
    """What a user means by RULESET."""
    # Unlike Path.is_file, this never raises.
    if looks_like_path(name) or os.path.isfile(name):  # noqa: PTH113
        return stand_in(name) or Path(name)
    return by_name(name, registry, Path())
