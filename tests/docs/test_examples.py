"""Runs the examples of each page, in order, in a folder of its own.

- A block whose first line is `# NAME.yaml`, or any other file name, is written to that file.
- `console`: `$ ` starts a command and `> ` a line typed into it. The rest is its output, in which
  `...` stands for anything.
- `pycon` is a doctest, and `python` is executed.
- `sh` is for commands that install things, which `.ci/run` runs.
"""

import doctest
import os
import re
import subprocess
import sys
from importlib import util
from pathlib import Path

import pytest

import tablegame
from tablegame.authoring.validation import validate
from tablegame.hooks.registry import Registry
from tablegame.solver.solving import Solver
from tablegame.testing import check

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*/*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
FILE_NAME = re.compile(r"# ([\w./-]+\.\w+)\n")


@pytest.fixture(scope="module", autouse=True)
def _compiled():
    """Otherwise the first example to need the solver would say that it is compiling."""
    Solver(tablegame.load("golf")._referee).prepare()


def squeezed(text):
    return "\n".join(line.rstrip() for line in text.strip().splitlines()) + "\n"


def run_console(block):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, *lines = example.splitlines()
        result = subprocess.run(
            command,
            shell=True,
            input="".join(line[2:] + "\n" for line in lines if line.startswith("> ")),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"PATH": path, "PYTHONUTF8": "1"},
            check=False,
        )
        wanted = squeezed("\n".join(line for line in lines if not line.startswith("> ")))
        found = squeezed(
            result.stdout.removesuffix("The game is saved. `tablegame resume` carries on.\n")
        )
        assert doctest.OutputChecker().check_output(wanted, found, doctest.ELLIPSIS), (
            f"$ {command}\n{found}"
        )
        assert "Traceback" not in found


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_work(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names = page.read_text("utf-8"), {"__name__": "example"}
    shell = "".join(path.read_text() for path in (ROOT / ".ci").iterdir() if path.is_file())
    for language, block in BLOCK.findall(text):
        if named := FILE_NAME.match(block):
            path = tmp_path / named[1]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(block[named.end() :], "utf-8")
            if language == "yaml" and not any(f" {named[1]}" in b for _, b in consoles(text)):
                tablegame.load(path).deal(1)
        elif language == "console":
            run_console(block)
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert runner.run(example, clear_globs=False).failed == 0
            names = example.globs
        elif language == "python":
            exec(block, names)
        else:
            assert language == "sh", f"nothing runs this block:\n{block}"
            assert [line for line in block.splitlines() if line not in shell] == []


def consoles(text):
    return [block for block in BLOCK.findall(text) if block[0] == "console"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_ruleset_passes_validate_unless_the_page_shows_its_faults(page, tmp_path):
    text = page.read_text("utf-8")
    for language, block in BLOCK.findall(text):
        if language == "yaml":
            path = tmp_path / FILE_NAME.match(block)[1]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(block, "utf-8")
            shown = re.search(rf"^{re.escape(path.name)}:\d+:\d+: ", text, re.MULTILINE)
            if not shown and not re.search("^piles:", block, re.MULTILINE):
                assert validate(path, Registry()).faults == []


@pytest.mark.slow
def test_each_recipe_is_sound_and_gets_no_warning(tmp_path):
    for _, block in BLOCK.findall((ROOT / "docs/design/cookbook.md").read_text("utf-8")):
        path = tmp_path / FILE_NAME.match(block)[1]
        path.write_text(block, "utf-8")
        assert validate(path, Registry())[1:] == ([], []), path.name
        check(path, games=1, moves=5)


@pytest.mark.slow
@pytest.mark.skipif(not util.find_spec("sb3_contrib"), reason="sb3-contrib is too large for CI")
def test_the_agent_trains(tmp_path):
    *_, (_, script) = BLOCK.findall((ROOT / "docs/reference/learning.md").read_text("utf-8"))
    (tmp_path / "train.py").write_text(script, "utf-8")
    command = [sys.executable, tmp_path / "train.py", "1", "2"]
    assert " of 2, greedy: " in subprocess.check_output(command, text=True)
