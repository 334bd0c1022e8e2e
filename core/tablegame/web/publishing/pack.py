"""The pack: all that a published game's Python needs, tried out before it is handed over."""

import json
import os
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from tablegame import extras
from tablegame.errors import TablegameError
from tablegame.hooks.registry import CORE, Registry
from tablegame.play.deals.winnable import KNOWN_SEEDS
from tablegame.web.games.views import Json
from tablegame.web.publishing import modules
from tablegame.web.publishing.folder import Files, zipped
from tablegame.web.publishing.games import Game, ruleset_files

_REHEARSE = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    "from tablegame.web.publishing.browser.rehearsal import main; main()"
)


class Pack:
    def __init__(self, games: Sequence[Game], registry: Registry) -> None:
        rulesets, paths = ruleset_files(games)
        self.files = modules.core_files()
        self.files |= {f"tablegame/{name}": content for name, content in rulesets.items()}
        packages: dict[str, Json] = {}
        self._imports: dict[str, list[str]] = {}
        for name in registry.names:
            if name != CORE and any(name in game.plugins for game in games):
                found, self._imports[name] = modules.plugin_files(name, registry)
                self.files |= found
                plugin = registry.plugin(name)
                about = {"package": plugin.package, "version": plugin.version, "points": {}}
                points = packages.setdefault(plugin.package, about)["points"]
                points[name] = modules.entry_point(name).value
        contents = {"games": paths, "packages": list(packages.values())}
        self.files[f"tablegame/{extras.PACK_CONTENTS.name}"] = json.dumps(contents).encode()

    def know_winnable(self, seeds: Mapping[str, list[int]]) -> None:
        """By the fingerprint of their rules."""
        self.files[f"tablegame/play/deals/{KNOWN_SEEDS.name}"] = json.dumps(seeds).encode()

    def compressed(self) -> bytes:
        """As a whole, which is a fifth smaller than file by file, and simple to unpack."""
        return zlib.compress(zipped(self.files, zipfile.ZIP_STORED), 9)

    def rehearse(self, seeds: Mapping[str, list[int]]) -> Json:
        """Deal these seeds of each game. A library that a plugin misses is added on the way."""
        while "plugin" in (found := _rehearsal(self.files, self._imports, seeds)):
            missing = (found["missing"] or "").partition(".")[0]
            more = modules.module_files(missing) if missing else {}
            if more.keys() <= self.files.keys():
                raise modules.cannot_run(found["plugin"], _cause(found, missing))
            self.files = more | self.files
        if "why" in found:
            raise TablegameError(f"{found['game']}: a browser could not play it. {found['why']}")
        return found


def _cause(failure: Json, missing: str) -> str:
    for name in filter(None, (failure["module"].partition(".")[0], missing)):
        if modules.is_compiled(name):
            return f"it needs {name}, which has compiled code"
    return f"importing {failure['module']} fails there ({failure['why'].strip().rstrip('.')})"


def _rehearsal(files: Files, imports: Json, seeds: Mapping[str, list[int]]) -> Json:
    with TemporaryDirectory(prefix="tablegame-") as scratch:
        for name, content in files.items():
            path = Path(scratch, "pack", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        ended = subprocess.run(
            [sys.executable, "-I", "-S", "-B", "-c", _REHEARSE, Path(scratch, "pack")],
            input=json.dumps({"imports": imports, "seeds": seeds}).encode(),
            capture_output=True,
            cwd=scratch,
            env=os.environ | {"TABLEGAME_HOME": str(Path(scratch, "home"))},
            check=False,
        )
    if ended.returncode:
        last = ended.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise TablegameError(f"The packed game failed its trial, so it is not published: {last}")
    found: Json = json.loads(ended.stdout)
    return found
