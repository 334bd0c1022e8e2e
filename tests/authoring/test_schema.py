import json
import re
import runpy
from pathlib import Path

import jsonschema
import pytest
import yaml

from commandline import tablegame
from tablegame.ruleset.catalog import bundled_rulesets

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def editor():
    schema = json.loads(tablegame("schema").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def test_the_generated_files_are_current():
    for path, text in runpy.run_path(ROOT / "docs" / "generate.py")["generated"]().items():
        assert path.read_text("utf-8") == text, "run `python docs/generate.py`"


def test_an_editor_accepts_every_bundled_and_documented_ruleset(editor):
    pages = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    texts = [path.read_text() for path in bundled_rulesets().values()]
    for text in texts + re.findall(r"```yaml\n(.*?)```", pages, re.DOTALL):
        assert editor.is_valid(yaml.safe_load(text)), text


@pytest.mark.parametrize(
    "text",
    [
        "name: Nothing else",
        "{extends: golf, zone: {}}",
        "{extends: golf, zones: {hole: {holds: many}}}",
        "{extends: golf, moves: {play: {rules: [build-upp]}}}",
        "{extends: golf, moves: {play: {rules: [{build-up: {warp: true}}]}}}",
    ],
)
def test_an_editor_marks_a_mistake(editor, text):
    assert not editor.is_valid(yaml.safe_load(text))


def test_every_key_is_described(editor):
    def undescribed(schema):
        if isinstance(schema, dict):
            keys = schema.get("properties", {})
            yield from (key for key in keys if not keys[key].get("description"))
        for child in schema.values() if isinstance(schema, dict) else schema:
            if isinstance(child, dict | list):
                yield from undescribed(child)

    assert list(undescribed(editor.schema)) == []
