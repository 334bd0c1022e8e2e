import sys
import textwrap

import pytest


@pytest.fixture
def install(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    modules = []

    def install(name, source, plugin=None):
        modules.append(module := f"third_{name}")
        info = tmp_path / f"{module}-2.5.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: third-{name}\nVersion: 2.5\n")
        (info / "entry_points.txt").write_text(f"[tablegame]\n{plugin or name} = {module}\n")
        code = "from tablegame import *\n" + textwrap.dedent(source)
        (tmp_path / f"{module}.py").write_text(code)
        # Finders cache a folder's listing by its time, which may not have ticked yet.
        monkeypatch.syspath_prepend(f"{tmp_path}{'/.' * len(modules)}")

    yield install
    for module in modules:
        sys.modules.pop(module, None)
