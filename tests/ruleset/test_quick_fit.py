"""The quick check passes just what jsonschema passes, so a sound file never waits for that."""

import copy
import json
import random
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator

from kit import load
from tablegame.ruleset import bundled
from tablegame.ruleset.checks.quick_fit import surely_fits
from tablegame.store.saves import encode

VALUES = [None, True, 0, 1, -1, 10**9, 1.5, "", "up", "a b", "x" * 999, [], [1], ["a"] * 999, {}]


def holders(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from holders(data[key])


@pytest.mark.parametrize("name", ["resolved-ruleset", "save", "position"])
def test_it_agrees_with_jsonschema_on_damaged_data(name):
    game, dice, schema = load("klondike").deal(1), random.Random(1), bundled.schema(name)
    save = json.loads(encode(game._record))
    sound = {"save": save, "position": save["deal"]}.get(name, save["ruleset"])
    validator, answers = Draft202012Validator(schema), set()
    for _ in range(200):
        holder, key = dice.choice(list(holders(data := copy.deepcopy(sound))))
        value = holder.pop(key)
        if isinstance(holder, list):
            holder.append(dice.choice(VALUES))
        else:
            holder |= dice.choice([{}, {"a b": value}, *[{key: dice.choice(VALUES)}] * 3])
        answers.add(fits := surely_fits(data, schema, schema.get("$defs", {})))
        assert fits == validator.is_valid(data), data
    assert answers == {True, False}


def test_a_keyword_that_it_does_not_know_is_left_to_jsonschema():
    assert not any(surely_fits([2], {key: 1}, {}) for key in ("multipleOf", "minContains"))


def test_a_designer_s_game_is_saved_and_resumed_without_importing_jsonschema(tmp_path):
    script = """import sys, tablegame
tablegame.load({"extends": "golf", "zones": {"tableau": {"count": 6}}}).deal(1).save("a.json")
tablegame.resume("a.json")
assert "jsonschema" not in sys.modules"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
