import json
import os
import random
import re
import runpy
from pathlib import Path

import jsonschema
import pytest
import yaml

from commandline import tablegame
from ruleset.mutating import mutated, slots
from tablegame import load
from tablegame.authoring.validation import validate
from tablegame.hooks.registry import Registry
from tablegame.ruleset.catalog import bundled_rulesets

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def editor():
    schema = json.loads(tablegame("schema").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def test_the_generated_files_are_current():
    for path, text in runpy.run_path(ROOT / "docs" / "generate.py")["generated"]().items():
        assert path.read_text("utf-8") == text, "run `python -m docs.generate`"


def test_an_editor_accepts_every_bundled_and_documented_ruleset(editor):
    pages = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*/*.md"))
    texts = [path.read_text() for path in bundled_rulesets().values()]
    for text in texts + re.findall(r"```yaml\n(.*?)```", pages, re.DOTALL):
        assert editor.is_valid(yaml.safe_load(text)), text


@pytest.mark.parametrize(
    "text",
    [
        "name: Nothing else",
        "{extends: golf, zone: {}}",
        "{extends: golf, zones: {1st: {}}}",
        "{extends: golf, zones: {hole: {ordered: maybe}}}",
        "{extends: golf, zones: {hole: {holds: many}}}",
        "{extends: golf, moves: {play: {rules: [build-upp]}}}",
        "{extends: golf, moves: {play: {rules: [{build-up: {warp: true}}]}}}",
    ],
)
def test_an_editor_marks_a_mistake(editor, text):
    assert not editor.is_valid(yaml.safe_load(text))


@pytest.mark.parametrize(
    "text",
    [
        "{extends: golf, moves: {play: {rules: {build-up-or-down: {wrap: 'yes'}}}}}",
        "{extends: klondike, moves: {draw: {count: '2'}}, format: '1'}",
        "{extends: golf, set: , moves: {play: {rules: {build-up: {}, says: 1}}}}",
    ],
)
def test_an_editor_accepts_a_value_of_any_type_that_the_loader_converts(editor, tmp_path, text):
    (path := tmp_path / "game.yaml").write_text(text)
    load(path)
    assert editor.is_valid(yaml.safe_load(text))


@pytest.mark.parametrize("name", ["réserve", "été_2", "山札", "stock-1"])
def test_an_editor_accepts_a_name_in_any_alphabet(editor, tmp_path, name):
    (path := tmp_path / "game.yaml").write_text(
        f"{{extends: golf, zones: {{{name}: {{}}}}}}", "utf-8"
    )
    assert name in load(path).deal(1).piles
    # As in JavaScript, whose patterns editors use.
    assert re.search(editor.schema["$defs"]["name"]["pattern"], name, re.ASCII)


@pytest.mark.parametrize("name", bundled_rulesets())
def test_an_editor_accepts_a_ruleset_whose_every_value_is_quoted(editor, name):
    data = yaml.safe_load(bundled_rulesets()[name].read_bytes())
    for holder, key in slots(data):
        if isinstance(value := holder[key], int):
            holder[key] = {"True": "Yes", "False": "off"}.get(str(value), str(value))
    assert editor.is_valid(data)


@pytest.mark.slow
def test_an_editor_accepts_every_changed_ruleset_that_is_valid(editor, tmp_path):
    originals = [yaml.safe_load(path.read_bytes()) for path in bundled_rulesets().values()]
    chance, path = random.Random(1), tmp_path / "game.yaml"
    for _ in range(int(os.environ.get("TABLEGAME_MUTATIONS", "120"))):
        if not editor.is_valid(data := mutated(chance.choice(originals), chance)):
            path.write_text(yaml.safe_dump(data, sort_keys=False))
            assert validate(path, Registry()).faults, path.read_text()


def test_every_key_is_described(editor):
    def undescribed(schema):
        if isinstance(schema, dict):
            keys = schema.get("properties", {})
            yield from (key for key in keys if not keys[key].get("description"))
        for child in schema.values() if isinstance(schema, dict) else schema:
            if isinstance(child, dict | list):
                yield from undescribed(child)

    assert list(undescribed(editor.schema)) == []
