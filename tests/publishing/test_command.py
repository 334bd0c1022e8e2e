"""What `tablegame publish` writes and refuses."""

import json
import re
import zipfile
import zlib
from io import BytesIO
from pathlib import Path

import pytest

import tablegame
from commandline import refusal
from publishing.hosting import RUNTIME, publish
from tablegame.hooks.registry import Registry
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.ruleset.loading import read_draft
from tablegame.ruleset.read.documents import ancestors
from tablegame.web.publishing import runtime
from tablegame.web.publishing.games import Game, ruleset_files

RULE = '''
    def always(piece) -> str | None:
        """Any piece."""
        {body}

    @hookimpl
    def tablegame_rules():
        return [always]
'''
LISTS_ANOTHER = """
    @hookimpl
    def tablegame_rulesets():
        return [__file__.replace("third_odd.py", "other.yaml")]
"""


def packed(folder):
    content = zlib.decompress(next(folder.glob("app-*/python.pack")).read_bytes())
    with zipfile.ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def variant(folder, text="plugins: [odd]\nmoves: {play: {rules: [always]}}"):
    (folder / "mine.yaml").write_text(f"extends: golf\n{text}\n")
    return folder / "mine.yaml"


@pytest.mark.slow
def test_nothing_of_the_designers_machine_is_in_it(tmp_path, home, install):
    secret = "name: Unannounced\nextends: golf\n"
    install("odd", RULE.format(body="from helper import ANSWER; return ANSWER") + LISTS_ANOTHER)
    (tmp_path / "helper").mkdir()
    (tmp_path / "helper/__init__.py").write_text("ANSWER = None")
    (tmp_path / "helper/.env").write_text(secret)
    (tmp_path / "helper/next.yaml").write_text(secret)
    (tmp_path / "other.yaml").write_text(secret)
    (home / "settings.json").write_text('{"winnable": true}')
    tablegame.load("golf").deal(1).save(home / "Unannounced.json")
    child = tmp_path / "child.yaml"
    child.write_text(f"# Unannounced\n$schema: {tmp_path}/s.json\nextends: {variant(tmp_path)}\n")
    publish(out := tmp_path / "out", child)
    pack = packed(out)
    written = {str(p.relative_to(out)): p.read_bytes() for p in out.rglob("*") if p.is_file()}
    private = (str(tmp_path), str(home), str(Path(tablegame.__file__).parents[2]), "Unannounced")
    for name, content in (pack | written).items():
        assert [each for each in private if each.encode() in content] == [], name
    rulesets = {Path(name).name for name, content in pack.items() if content and ".yaml" in name}
    assert rulesets == {"child.yaml", "parent.yaml", "golf.yaml"}
    assert {"third_odd.py", "helper/__init__.py"} <= pack.keys()
    assert not any(name.startswith("tablegame_aquarius") for name in pack)
    assert b'"value": true' not in re.search(rb'"winnable": \{.*?\}', written["index.html"])[0]


@pytest.mark.long
def test_the_winnable_deals_can_be_won_with_the_options_that_were_set(tmp_path):
    result = publish(tmp_path, "freecell", "--set", "cells=3", winnable=3)
    (seeds,) = json.loads(packed(tmp_path)["tablegame/play/deals/winnable-seeds.json"]).values()
    assert "FreeCell: 3 winnable deals." in result.stderr
    rules = tablegame.load("freecell", cells=3)
    assert {rules.deal(seed).solve(time_limit=60).verdict for seed in seeds} == {"winnable"}
    table = json.loads(next(tmp_path.glob("app-*/games/0/1.json")).read_bytes())
    assert (table["name"], table["values"]["cells"], table["changed"]) == ("FreeCell", 3, [])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("import subprocess", "it imports subprocess, which a browser lacks"),
        pytest.param(
            "import psutil", "it needs psutil, which has compiled", marks=pytest.mark.slow
        ),
    ],
)
def test_a_plugin_that_cannot_run_in_a_browser_is_refused_by_name(tmp_path, install, body, cause):
    install("odd", RULE.format(body=body))
    said = refusal("publish", variant(tmp_path), "--out", tmp_path / "out", "--time-limit", 0)
    assert f'The plugin "odd" can\'t run in a browser: {cause}' in said
    assert not (tmp_path / "out").exists()


def test_bad_input_is_refused_before_anything_is_written(tmp_path):
    def said(*arguments):
        return refusal("publish", *arguments, "--out", tmp_path / "out")

    assert "mine.yaml:2:" in said(variant(tmp_path, "zonse: {}"))
    assert 'unknown option "drew"' in said("golf", "klondike", "--set", "drew=1")
    assert 'is called "golf"' in said("golf", variant(tmp_path, "").rename(tmp_path / "golf.yaml"))
    assert f"npm install pyodide@{runtime.VERSION}" in said("golf", "--runtime", tmp_path)
    (tmp_path / "pyodide.mjs").write_text("// Another version")
    assert "pyodide.mjs: this is not Pyodide" in said("golf", "--runtime", tmp_path)
    assert not (tmp_path / "out").exists()


def test_the_tests_use_the_version_that_is_published():
    wanted = json.loads((RUNTIME.parents[1] / "package.json").read_bytes())["devDependencies"]
    assert wanted["pyodide"] == runtime.VERSION


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(bundled_rulesets()))
def test_a_copy_without_comments_is_the_same_ruleset(name, tmp_path):
    path, registry = bundled_rulesets()[name], Registry()
    book = read_draft(path, registry).build({})
    texts = [
        (each, each.read_text("utf-8") + "# Edited") for each in (path, *ancestors(path, registry))
    ]
    files, (copy,) = ruleset_files([Game(book, texts, set())])
    for place, content in files.items():
        assert b"Edited" not in content
        (tmp_path / place).parent.mkdir(parents=True)
        (tmp_path / place).write_bytes(content)
    assert json.dumps(read_draft(tmp_path / copy, registry).build({}).document) == json.dumps(
        book.document
    )
