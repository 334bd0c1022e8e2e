"""Finds plugins through entry points, and loads each one only when it is needed."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from os import PathLike
from pathlib import Path

import pluggy

from tablegame.hooks import generic, specs
from tablegame.hooks.digest import code_digest
from tablegame.hooks.inputs import INPUTS_BY_SORT
from tablegame.hooks.parts import Part, describe, make_part
from tablegame.text import listed, shorten, unknown

CORE = "core"
_HOOKS = [f"tablegame_{sort}s" for sort in (*INPUTS_BY_SORT, "ruleset")]
_ORDERINGS = ("wrapper", "hookwrapper", "tryfirst", "trylast")


@dataclass
class Plugin:
    name: str
    package: str = "tablegame"
    version: str = ""
    parts: dict[tuple[str, str], Part] = field(default_factory=dict)
    """By sort and name."""
    rulesets: dict[str, Path] = field(default_factory=dict)
    error: str | None = None
    warnings: list[str] = field(default_factory=list)
    point: EntryPoint | None = None

    @cached_property
    def code(self) -> str:
        """For another package's plugin, a digest of the files that it may run or read."""
        if self.point is None or self.package == specs.PROJECT or self.error:
            return ""
        return code_digest(self.point, frozenset(self.rulesets.values()))


class Registry:
    def __init__(self) -> None:
        self._loaded: dict[str, Plugin] = {}

    def __reduce__(self) -> tuple[object, ...]:
        """A pickle holds no plugin: it uses those that are installed where it is loaded."""
        return Registry, ()

    @cached_property
    def _entry_points(self) -> dict[str, list[EntryPoint]]:
        found: dict[str, list[EntryPoint]] = {CORE: []}
        for point in sorted(entry_points(group=specs.PROJECT), key=lambda p: (p.name, p.value)):
            found.setdefault(point.name, []).append(point)
        return found

    @property
    def names(self) -> list[str]:
        return list(self._entry_points)

    def plugin(self, name: str) -> Plugin:
        if name not in self._loaded:
            self._loaded[name] = _load(name, self._entry_points[name])
        return self._loaded[name]

    def plugins(self) -> list[Plugin]:
        return [self.plugin(name) for name in self.names]

    def providers(self, sort: str, name: str, preferred: Iterable[str]) -> list[Part]:
        """The parts that a name could mean.

        The plugins that a ruleset lists come first, then the core, then all others; and among
        those, other packages before the bundled ones. So neither installing a plugin nor a newly
        bundled name changes a ruleset that lists its plugins.
        """
        owner, _, name = name.rpartition(":")
        for names in [[owner]] if owner else [list(preferred), [CORE], self.names]:
            plugins = [self.plugin(each) for each in names if each in self._entry_points]
            if found := [each.parts[sort, name] for each in plugins if (sort, name) in each.parts]:
                return [part for part in found if not self.is_bundled(part.plugin)] or found
        return []

    def is_bundled(self, plugin: str) -> bool:
        """Nothing is imported."""
        return all(point.dist in self._own for point in self._entry_points.get(plugin, ()))

    @cached_property
    def _own(self) -> set[object]:
        """tablegame's own distribution. Each look at a name parses a file."""
        found = {point.dist for points in self._entry_points.values() for point in points}
        return {each for each in found if each and each.name == specs.PROJECT}

    def parts(self, sort: str) -> list[Part]:
        return [
            part for each in self.plugins() for part in each.parts.values() if part.sort == sort
        ]

    def failures(self) -> str:
        """A sentence to add where something was not found, since it may be in a broken plugin."""
        return "".join(
            f' Plugin "{each.name}" failed to load: {each.error.rstrip(".?")}.'
            for each in self.plugins()
            if each.error
        )


def _load(name: str, points: Sequence[EntryPoint]) -> Plugin:
    plugin = Plugin(name)
    if name != CORE and (distribution := points[0].dist):
        plugin.package, plugin.version = distribution.name, distribution.version
    plugin.point = points[0] if points else None
    if name != CORE and len(points) > 1:
        packages = listed(point.dist.name if point.dist else point.value for point in points)
        plugin.error = f"the packages {packages} both claim its name; uninstall one"
        return plugin
    try:
        # What a plugin prints must not end up in --json output.
        with redirect_stdout(sys.stderr):
            _collect(plugin, generic if name == CORE else points[0].load())
    except (Exception, SystemExit) as error:
        plugin.error = describe(error).rstrip(".")
        plugin.parts.clear()
        plugin.rulesets.clear()
    return plugin


def _collect(plugin: Plugin, module: object) -> None:
    # A manager each, so that one plugin's fault can't touch another.
    manager = pluggy.PluginManager(specs.PROJECT)
    manager.add_hookspecs(specs)
    manager.register(module, plugin.name)
    for name in dir(module):
        marks = manager.parse_hookimpl_opts(module, name)
        if marks is None and name in _HOOKS:
            raise TypeError(f"{name}() needs the decorator @tablegame.hookimpl")
        # Not faults: a plugin that has these marks loads, and all that it supplies works.
        plugin.warnings += [
            f"`{mark}` on {name}() has no effect on other plugins, since each is loaded on its "
            "own. Remove it; to prefer a plugin's names, list it under the ruleset's `plugins`."
            for mark in _ORDERINGS
            if marks and marks.get(mark)
        ]
        if marks is None or marks.get("optionalhook"):
            continue
        if (marks.get("specname") or name) not in _HOOKS:
            raise TypeError(unknown("hook", name, _HOOKS))
    manager.check_pending()
    for sort in INPUTS_BY_SORT:
        for function in _results(manager, f"tablegame_{sort}s"):
            part = make_part(sort, plugin.name, function)
            if plugin.parts.setdefault((sort, part.name), part) is not part:
                raise TypeError(f'it has two {sort}s named "{part.name}"')
    for path in _results(manager, "tablegame_rulesets"):
        if not isinstance(path, str | PathLike) or not Path(path).is_file():
            raise TypeError(f"tablegame_rulesets() lists {path}, which is no file")
        plugin.rulesets[Path(path).stem] = Path(path)


def _results(manager: pluggy.PluginManager, hook: str) -> list[object]:
    found: list[object] = []
    for result in getattr(manager.hook, hook)():
        if isinstance(result, str | dict) or not isinstance(result, Iterable):
            raise TypeError(f"{hook}() must return a list, not {shorten(repr(result))}")
        found.extend(result)
    return found
