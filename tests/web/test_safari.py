"""The page uses nothing that Safari lacks, or draws badly."""

import re
from pathlib import Path

import pytest

import tablegame

STATIC = Path(tablegame.__file__).parent / "web" / "static"
LACKING = {
    "a lookbehind": (r"\(\?<[=!]", "/(?<=a)b/"),
    "a filter": (
        r"(?<![\w.-])filter\s*:|[\"'<]filter\b|\bfe[A-Z]\w+",
        ".hand { filter: blur(1px) }",
    ),
    "an idle callback": (r"requestIdleCallback", "requestIdleCallback(draw)"),
    "a stream in a loop": (r"for await", "for await (const part of response.body)"),
    "a customised element": (r"\{ extends:", 'define("a-b", A, { extends: "p" })'),
}


@pytest.mark.parametrize("what", LACKING)
def test_no_script_or_style_has(what):
    pattern, example = LACKING[what]
    assert re.search(pattern, example)
    files = [path for path in STATIC.rglob("*") if path.suffix in (".js", ".css", ".svg", ".html")]
    assert files
    assert [path.name for path in files if re.search(pattern, path.read_text("utf-8"))] == []
