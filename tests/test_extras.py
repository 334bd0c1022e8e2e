"""The command that a missing extra asks for takes it from where tablegame came from."""

import json
from types import SimpleNamespace

import pytest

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
