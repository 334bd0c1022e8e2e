"""Tells `importlib.metadata` of the packed plugins, without the slow import of its mail parser."""

import os
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from tablegame.hooks import specs
from tablegame.web.games.views import Json


class _Package(metadata.Distribution):
    def __init__(self, plugin: Json) -> None:
        self._plugin = plugin

    @property
    def name(self) -> str:
        return str(self._plugin["package"])

    @property
    def version(self) -> str:
        return str(self._plugin["version"])

    def read_text(self, filename: str) -> str | None:
        points = "".join(f"{name} = {module}\n" for name, module in self._plugin["points"].items())
        return {
            "entry_points.txt": f"[{specs.PROJECT}]\n{points}",
            "METADATA": f"Name: {self.name}\nVersion: {self.version}\n",
        }.get(filename)

    def locate_file(self, path: str | os.PathLike[str]) -> Path:
        return Path(__file__).parents[4] / path


class Packages:
    """A finder for `sys.meta_path`."""

    def __init__(self, packages: list[Json]) -> None:
        self._packages = list(map(_Package, packages))

    def find_spec(self, *_: object) -> None:
        """The modules are found as usual."""

    def find_distributions(
        self, context: metadata.DistributionFinder.Context
    ) -> Iterator[_Package]:
        return (each for each in self._packages if context.name in (None, each.name))
