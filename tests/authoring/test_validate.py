import pytest

from commandline import refusal, tablegame
from tablegame.ruleset.catalog import bundled_rulesets


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "mine.yaml"


MISTAKES = [
    ("zone: {}", '2:1: unknown key "zone". Did you mean "zones"?'),
    ("name: a\nname: b", '3:1: "name" is already on line 2'),
    ("zones:\n\thole: {}", "3:1: YAML does not allow a tab here"),
    ("zones: {hole: {holds: many}}", '2:23: "holds" must be a whole number, not "many"'),
    ("zones: {hole: {count: $holes}}", '2:23: unknown option "holes"'),
    ("set: {holes: 9}", '2:7: unknown option "holes"'),
    ("win: {empty: tableau9}", 'no zone "tableau9". The last of its kind is "tableau7"'),
    ("win: {same: suit}", "add `in: ZONE` beside it"),
    ("moves: {play: {rules: {same: siut}}}", 'unknown attribute "siut". Did you mean "suit"?'),
    ("moves: {play: {rules: {smaller: suit}}}", '"suit" must be a number for this rule'),
    ("moves: {play: {rules: {build-up: {warp: true}}}}", 'Did you mean "wrap"?'),
    ("moves: {play: {rules: {only: K}}}", '"K" is a rank. Write {rank: K}.'),
    ("moves: {play: {rules: same}}", '"attribute" is missing here'),
    ("moves: {paly: null}", 'nothing to remove: unknown key "paly". Did you mean "play"?'),
    ("setup: [{to: tableau, count: 8}]", "2:30: this deals 56 pieces, but only 52 are left"),
    ("setup: [{to: tableau, count: 7}]", "the setup leaves 3 pieces undealt"),
    ("setup: [{to: stock, redraw_if: {exactly: 52}}]", "never gets past this check"),
    ("automatic: [{from: hole, to: stock}, {from: stock, to: hole}]", "round for ever"),
    ("plugins: [tarot]", '"tablegame-tarot"'),
    ("pieces: {card: {replace_with: {copies: 52}}}", 'reads "rank", which no piece has'),
    (
        "moves:\n  play:\n    rules:\n      build-up\n      alternate-colors",
        "Start each with a dash",
    ),
    ("win:\n  empty: stock\n  empty: tableau", "start each with a dash"),
    ("win:\n  – empty: stock", "3:3: a list's entries start with a plain hyphen"),
    ("```", "2:1: this fence is Markdown"),
    ("pieces: {card: {decks: 2}}", "write `copies: N`"),
    ("zones:\n  hole:\n  show: fan", "indent it further"),
    ("zones: {hole: {rules: [build-up]}}", '"rules" does not belong here, but in a move'),
    ("zones: {hole: {count: piles}}", "write $piles"),
    ("moves: {play: {rules: {build-up: wrap}}}", "write this as {build-up: {wrap: true}}"),
    ("moves: {play: {rules: {or: [build-up]}}}", "write {any: [RULE, RULE]}"),
    ("moves: {play: {rules: {same: suit, in: hole}}}", '"in" is only for goals'),
    ("plugins: [tablegame-patience]", 'Did you mean "patience"?'),
    ("moves: {two: {pair: tableau}}", "a `pair` move needs `captures_to: ZONE`"),
    ("moves: {play: {rules: {not-same: suit}}}", "Put the rule under `not`"),
    ("moves: {play: {rules: {toward: [nne]}}}", "Use n, ne, e, se, s, sw, w or nw."),
    ("moves: {play: {rules: {toward: w}}}", "Put it in [ ]."),
    ("format: 2", "Upgrade tablegame"),
]


@pytest.mark.parametrize(("text", "message"), MISTAKES)
def test_a_mistake_gets_its_cause_and_fix(mine, text, message):
    mine.write_text(f"extends: golf\n{text}\n")
    report = refusal("validate", "mine.yaml")
    assert report.startswith("mine.yaml:")
    assert message in report


def test_all_faults_come_at_once_each_with_a_caret(mine):
    mine.write_text("extends: golf\nzones: {hole: {hold: 1}}\nwin: [emty, {empty: x}]\n")
    lines = refusal("validate", "mine.yaml").splitlines()
    assert [line.partition(" ")[0] for line in lines[::3]] == [
        "mine.yaml:2:16:",
        "mine.yaml:3:7:",
        "mine.yaml:3:21:",
    ]
    assert lines[4:6] == ["    3 | win: [emty, {empty: x}]", "      |       ^^^^"]


def test_a_circle_of_extends_is_named(mine):
    mine.write_text("extends: other.yaml")
    mine.with_name("other.yaml").write_text("extends: mine.yaml")
    assert "mine.yaml extends other.yaml extends mine.yaml" in refusal("validate", "mine.yaml")


def test_the_other_values_of_options_are_checked_together(mine):
    mine.write_text(
        "extends: golf\noptions: {a: {default: false}, b: {default: false}}\n"
        "win: [{empty: tableau}, {empty: nowhere, when: [a, b]}]"
    )
    assert "This is with a=true and b=true." in refusal("validate", "mine.yaml")


def test_a_game_that_is_over_at_the_deal_gets_a_warning(mine):
    mine.write_text("extends: golf\nwin: {filled: tableau}")
    result = tablegame("validate", "mine.yaml")
    assert (result.exit_code, result.stdout) == (0, "mine.yaml: ok (52 pieces, 9 zones)\n")
    assert "over at the deal (won)" in result.stderr


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("moves: {play: {rules: adjacent}}", 'move "play" is never legal. tableau1 is not next to'),
        ("moves: {play: {rules: [build-up, build-down]}}", "can never land on another piece"),
        ("automatic: [{from: hole, to: stock, rules: {exactly: 2}}]", "step 1 is never legal"),
        ("moves: {draw: {replace_with: {from: stock, to: hole}}}", "on stock can never move"),
        ("moves: {x: {from: stock, to: hole}}", "the pieces on stock lie face down"),
        ("moves: {play: {rules: [{empty: stock}, {filled: stock}]}}", "both empty and filled"),
        ("win: [{empty: tableau}, {filled: tableau}]", "both empty and filled"),
        ("win: {all-in: stock}", "no move goes there"),
        ("moves: {play: {rules: [build-up, {only: AS}]}}", "use `starts-with`"),
        ("moves: {play: {runs: tableau, rules: []}}", "Add `run_rules`"),
        ("options: {piles: {default: 3}}", 'the option "piles" changes nothing'),
        ("zones: {row: {grid: [2, 1], covered_by: [s]}}", "nothing is covered"),
        (
            "zones: {row: {grid: [2, 1]}}\nmoves: {slide: {from: row, to: row}}",
            "can pile up on row",
        ),
        (
            "zones: {home: {one_per: suit}}\nmoves: {up: {from: hole, to: home, rules: build-up}}",
            "lets any piece start an empty home",
        ),
    ],
)
def test_what_can_hardly_be_meant_gets_a_warning(mine, text, warning):
    mine.write_text(f"extends: golf\n{text}")
    result = tablegame("validate", "mine.yaml")
    assert result.exit_code == 0
    assert warning in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        "extends: golf\nmoves: {play: {runs: tableau, rules: [], run_rules: []}}",
        "extends: golf\noptions: {a: {default: true}}\nzones: {box: {unless: a}}",
        "extends: golf\noptions: {a: {default: 1}}\nzones: {box: {when: {a: 1}}}",
        "extends: freecell\nzones: {cell: {count: 4}}",
    ],
)
def test_what_is_plainly_meant_gets_no_warning(mine, text):
    mine.write_text(text)
    result = tablegame("validate", "mine.yaml")
    assert (result.exit_code, result.stderr) == (0, "")


def test_the_bundled_rulesets_get_no_warning():
    result = tablegame("validate", *bundled_rulesets())
    assert (result.exit_code, result.stderr) == (0, "")


def test_one_bad_file_does_not_hide_the_others(mine):
    result = tablegame("validate", "mine.yaml", "golf")
    assert (result.exit_code, result.stdout) == (1, "golf: ok (52 pieces, 9 zones)\n")


def test_a_save_or_a_position_is_recognised(mine):
    mine.write_text(tablegame("run", "golf", "--json", "--save", "game.json").stdout)
    assert "this is a position" in refusal("validate", "mine.yaml")
    assert "this is a saved game" in refusal("run", "game.json")
    assert "this is a saved game" in refusal("run", "golf", "--deal", "game.json")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("automatic: [{fill: tableau, from: [hole, stock]}]", "of the hole, or else of the stock"),
        ("automatic: [{fill: tableau, from: [stock, hole]}]", "of the stock, or else of the hole"),
        ("moves: {ones: {times: 1, do: {gain: 1}}}", "ones left"),
        ("moves: {toss: {times: 1, do: {gain: 1}}}", "tosses left"),
    ],
)
def test_what_a_player_reads_follows_what_was_written(mine, text, words):
    mine.write_text(f"extends: golf\n{text}")
    shown = (tablegame(command, "mine.yaml").stdout for command in ("rules", "run"))
    assert words in " ".join(" ".join(shown).split())
