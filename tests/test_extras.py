"""The command that a missing extra asks for takes it from where tablegame came from."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from tablegame import extras

GIT = {"vcs": "git", "requested_revision": "next", "commit_id": "abc123"}


def advice(monkeypatch, origin):
    installed = SimpleNamespace(read_text=lambda name: origin and json.dumps(origin))
    monkeypatch.setattr(extras.metadata, "distribution", lambda name: installed)
    return extras.how_to_install("web").removeprefix("pip install ")


@pytest.mark.parametrize(
    ("origin", "wanted"),
    [
        (None, '"tablegame[web]"'),
        ({"url": "file:///t.whl", "archive_info": {}}, '"tablegame[web]"'),
        ({"url": "file:///my%20games", "dir_info": {}}, '"/my games[web]"'),
        ({"url": "file:///games", "dir_info": {"editable": True}}, '-e "/games[web]"'),
        ({"url": "ssh://h/t", "vcs_info": GIT}, '"tablegame[web] @ git+ssh://h/t@abc123"'),
        (
            {"url": "ssh://h/t", "vcs_info": GIT | {"vcs": "hg"}, "subdirectory": "py"},
            '"tablegame[web] @ hg+ssh://h/t@abc123#subdirectory=py"',
        ),
    ],
)
def test_the_source_and_its_revision_are_kept(monkeypatch, origin, wanted):
    assert advice(monkeypatch, origin) == wanted


@pytest.mark.parametrize(
    ("url", "folder"),
    [("file:///C:/my%20games", r"C:\my games"), ("file://server/share/t", r"\\server\share\t")],
)
def test_a_windows_folder_is_spelled_as_windows_does(monkeypatch, url, folder):
    windows = pytest.importorskip("nturl2path")
    monkeypatch.setattr("urllib.request.url2pathname", windows.url2pathname)
    assert advice(monkeypatch, {"url": url, "dir_info": {}}) == f'"{folder}[web]"'


@pytest.mark.parametrize(
    ("system", "machine", "offered"),
    [
        ("darwin", "x86_64", False),
        ("darwin", "arm64", True),
        ("linux", "x86_64", True),
        ("win32", "AMD64", True),
    ],
)
def test_numba_is_asked_for_only_where_it_has_wheels(monkeypatch, system, machine, offered):
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
    computer = {"sys_platform": system, "platform_machine": machine}
    wanted = {
        each.name
        for texts in (project["dependencies"], *project["optional-dependencies"].values())
        for each in map(Requirement, texts)
        if not each.marker or each.marker.evaluate(computer)
    }
    assert ("numba" in wanted, "llvmlite" in wanted) == (offered, offered)
    monkeypatch.setattr(extras, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(extras.platform, "machine", lambda: machine)
    assert ("pip install" in extras.why_missing("solve")) == offered


AS_ON_AN_INTEL_MAC = """
import platform, sys, types
sys.modules["numba"] = sys.modules["llvmlite"] = None
platform.machine = lambda: "x86_64"
from tablegame import extras
extras.sys = types.SimpleNamespace(platform="darwin")
from tablegame.cli import main
main()
"""


@pytest.mark.parametrize(
    ("command", "slower"),
    [
        ("run aquarius --seed 1", False),
        ("solve golf --seed 1 --time-limit 0.1", True),
        ("simulate golf --games 2", True),
    ],
)
def test_an_intel_mac_plays_and_is_not_told_to_install_what_it_cannot(command, slower):
    ended = subprocess.run(
        [sys.executable, "-c", AS_ON_AN_INTEL_MAC, *command.split()],
        input="hint\n",
        capture_output=True,
        text=True,
        check=True,
    )
    assert "pip install" not in ended.stdout + ended.stderr
    assert "Intel Mac" in " ".join(ended.stderr.split()) or not slower
