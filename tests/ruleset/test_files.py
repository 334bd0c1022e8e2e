"""Files as people save them."""

import json

import pytest
import yaml

import tablegame
from kit import state, written
from tablegame.ruleset.catalog import bundled_rulesets

TEXT = bundled_rulesets()["lonely-ice"].read_text()
SAVED = {
    "utf-8 mark": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16 with no mark": TEXT.encode("utf-16-be"),
    "utf-16, little end first, with no mark": TEXT.encode("utf-16-le"),
    "utf-16, big end first": f"\ufeff{TEXT}".encode("utf-16-be"),
    "utf-32": TEXT.encode("utf-32"),
    "utf-32, big end first": f"\ufeff{TEXT}".encode("utf-32-be"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "document marks": f"---\n{TEXT}...\n".encode(),
    "no-break spaces": TEXT.replace("\n  ", "\n\u00a0\u00a0").encode(),
    "smart quotes": TEXT.replace("face: pyramid", "face: “pyramid”").encode(),
    "json with tabs": json.dumps(yaml.safe_load(TEXT), indent="\t").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_ruleset_means_the_same_however_it_was_saved(tmp_path, how):
    (tmp_path / "ice.yml").write_bytes(SAVED[how])
    assert state(tablegame.load(tmp_path / "ice.yml").deal(1)) == state(
        tablegame.load("lonely-ice").deal(1)
    )


@pytest.mark.parametrize(("word", "value"), [("yes", True), ("True", True), ("OFF", False)])
def test_a_flag_has_many_spellings(tmp_path, word, value):
    assert (
        written(tmp_path, f"extends: aquarius\nset: {{strict: {word}}}").options["strict"] is value
    )


def test_names_stay_names(tmp_path):
    text = """
        pieces: {card: {ids: [10, 1E3, 010, no]}}
        zones: {no: {}, on: {}}
        setup: [{deal: 1E3, to: on}, {to: no}]
        moves: {off: {from: no, to: on}}
        win: {empty: no}
    """
    game = written(tmp_path, text).deal(1)
    assert sorted(card.id for card in game.piles["no"]) == ["010", "10", "no"]
    assert [card.id for card in game.piles["on"]] == ["1E3"]
    assert game.legal_moves == ["no on"]


def laughs():
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["a0: &a0 x", *lines])


LIMITS = {
    "256 KB": "# " + "x" * 300_000,
    "32 levels": "a: " + "[" * 5000,
    "20,000 values": laughs(),
    "must end before its alias": "a: &a [*a]",
    "a tag (!) has no meaning": "name: !!python/object/apply:os.getcwd []",
    'plugin "os" is not installed': "extends: golf\nplugins: [os]",
    "pieces past the limit": "extends: golf\npieces: {card: {copies: 2000}}",
    "limit of 2,000": f"extends: golf\npieces: {{x: {{attributes: {dict.fromkeys('abcdefghijkl', [1, 2, 3, 4, 5, 6, 7])}}}}}",  # noqa: E501, RUF024
    "zones past the limit": "extends: golf\nzones: {board: {grid: [26, 1000]}}",
    "250,000 pairs": "extends: freecell\nzones: {tableau: {count: 900}}",
}


@pytest.mark.parametrize("message", LIMITS)
def test_a_file_past_a_limit_is_refused(tmp_path, message):
    with pytest.raises(tablegame.RulesetError) as caught:
        written(tmp_path, LIMITS[message])
    assert message in str(caught.value)


def test_extends_has_a_limit(tmp_path):
    for number in range(20):
        (tmp_path / f"{number}.yaml").write_text(f"extends: {number + 1}.yaml")
    with pytest.raises(tablegame.RulesetError, match="limit of 16 levels"):
        tablegame.load(tmp_path / "0.yaml")
