"""Faults and warnings about effects, conditions, counters and what can never apply."""

import json
from pathlib import Path

import pytest

import tablegame as api
from commandline import refusal, tablegame


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def mine(text):
        Path("mine.yaml").write_text(
            text if "extends" in text or "setup" in text else f"extends: golf\n{text}"
        )
        return "mine.yaml"

    return mine


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("moves: {play: {also: {gian: 1}}}", '2:23: unknown effect "gian". Did you mean "gain"?'),
        ("moves: {play: {also: shuffle}}", "Say what it acts on"),
        ("moves: {play: {also: {move: hole}}}", '"to" is missing here'),
        ("moves: {play: {also: {gain: 1, counter: gold}}}", "A new one goes under `counters`."),
        ("moves: {draw: {also: {gain: rank}}}", "reads piece, which a draw"),
        ("moves: {draw: {also: {flip: target}}}", "needs a move from one zone to another"),
        ("moves: {play: {also: {flip: each}}}", "needs `each` or `every` around it"),
        ("moves: {play: {also: {flip: left of target}}}", 'unknown relation "left"'),
        ("moves: {play: {also: {flip: hole to stock}}}", "zones of one kind"),
        ("moves: {play: {also: {put: piece, to: stock}}}", "puts the `piece` down twice"),
        ("moves: {draw: {also: {put: piece, to: stock}}}", "no `piece` is chosen here"),
        (
            "moves: {x: {pick: tableau, onto: hole, do: {put: piece, to: target, if: onto-empty}}}",
            "could lose the piece",
        ),
        ("moves: {play: {also: {change: target, into: card}}}", "is 52 pieces. Name one"),
        ("moves: {play: {also: {flip: hole, otherwise: []}}}", "needs an `if`"),
        ("moves: {play: {also: {roll: hole, among: AS}}}", "two or more different pieces"),
        ("extends: yukon\nstart: {shuffle: foundation}", "Shuffle each by itself."),
        ("zones: {x: {holds: 1}}\nstart: {gather: stock, to: x}", "the start can't be made"),
        ("moves: {play: {do: []}}", "For more effects, use `first` or `also`."),
        ("moves: {hint: {do: {flip: hole}}}", "this one is a command"),
        ("moves: {play: {score: 5}}", "To earn points, write `also: {gain: 5}`."),
        ("moves: {play: {holds: 5}}", "Here you can use from, to,"),
        ("score: {counts: {play: 5}}", "write `also: {gain: 5}` on the move"),
        ("score: {groups: {poker-hand: {}}}", "needs `in: ZONES`"),
        ("counters: {gold: {start: 9, max: 5}}", "outside its `min` and `max`"),
        ("counters: {gold: 9999999999}", "1,000,000,000 or less"),
        ("counters: {score: 1}", 'a counter is named "score" already'),
        ("automatic: [{do: {move: hole, to: hole, under: true}}]", "pass a piece round for ever"),
        ("automatic: [{do: {shuffle: stock}}]", "could shuffle or roll for ever"),
        ("automatic: [{do: {flip: hole}}]", "up and down for ever"),
        ("automatic: [{turn_up: hole, also: {turn_down: hole}}]", "up and down for ever"),
        ("automatic: [{do: {change: hole, into: {AS: KS, KS: AS}}}]", "change a piece for ever"),
        ("automatic: [{do: {gain: 1}}]", "could change score for ever"),
        (
            "automatic: [{do: {close_up: tableau}}, {fill: tableau7, from: tableau1}]",
            "round for ever",
        ),
        (
            "zones: {x: {count: 500}}\nmoves: {draw: {also: {each: x, do: {each: x, flip: x}}}}",
            "Loop over fewer zones.",
        ),
    ],
)
def test_a_mistake_gets_its_cause_and_fix(mine, text, message):
    report = refusal("validate", mine(text))
    assert report.startswith("mine.yaml:")
    assert message in report


TRIANGLE = """
pieces: {peg: {copies: 14}}
zones:
  box: {}
  board:
    holds: 1
    grid: |
      ....o....
      ...o.o...
      ..o.o.o..
      .o.o.o.o.
      o.o.o.o.o
setup: [{to: board, except: e1}]
moves: {jump: {jump: board, captures_to: box, directions: [e, w, ne, nw, se, sw]}}
win: {total: {zones: board, exactly: 1}}
"""
JOKERS = "extends: klondike\npieces: {joker: {ids: {JR: %s, JB: %s}}}"


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (
            "automatic: [{from: stock, to: hole}]",
            "step 1 is never made: the pieces on stock lie face",
        ),
        ("automatic: [{turn_up: tableau}]", "no piece ever lies face down on tableau"),
        ("zones: {x: {}}\nautomatic: [{fill: tableau, from: x}]", "no piece ever gets to x"),
        (TRIANGLE, 'the move "jump" never goes e or w'),
        (
            "zones: {x: {holds: 1}}\nmoves: {up: {from: hole, to: x, rules: build-up}}",
            'never uses its rule "build-up": x has `holds: 1`',
        ),
        (JOKERS % (("{rank: 0}",) * 2), "a goal needs JR and JB in foundation"),
        (JOKERS % (("{rank: 20, suit: hearts}",) * 2), "a goal needs JR and JB in foundation"),
        ("extends: freecell\nzones: {foundation: {holds: 12}}", "there is room for 48"),
        ("zones: {x: {}}\nwin: {filled: x}", "needs x filled, but no piece gets there"),
        ("moves: {play: {also: {flip: n of source}}}", "and there never is one"),
        ("counters: {key: 0}\nmoves: {draw: {rules: {counter: key}}}", "no effect changes key"),
        ("moves: {restart: {draw: stock, to: hole}}", "has a command's name"),
    ],
)
def test_what_can_never_apply_gets_a_warning(mine, text, warning):
    result = tablegame("validate", mine(text))
    assert result.exit_code == 0
    assert warning in " ".join(result.stderr.split())


def test_a_slide_that_goes_one_way_is_no_circle(mine):
    text = """
        pieces: {drop: {}}
        zones: {well: {grid: [1, 3], holds: 1}, box: {}}
        setup: [{to: box}]
        automatic: [{from: well, to: well, rules: {toward: {directions: [s], distance: 1}}}]
        moves: {pour: {from: box, to: a1}}
        win: {filled: a3}
    """
    game = api.load(mine(text)).deal(1)
    game.play("box a1")
    assert game.status == "won"


def test_a_variant_can_remove_an_inherited_option(mine):
    text = "extends: lonely-ice\noptions: {black: null}\nzones: {card: {grid: [4, 5]}}"
    assert tablegame("validate", mine(text)).exit_code == 0
    assert api.load("mine.yaml").options == {"row_color": False, "trio": False}
    fixed = api.load(mine("extends: black-ice\noptions: {black: null}"))
    assert len(fixed.deal(1).piles) == 25


@pytest.mark.parametrize("command", ["run", "solve"])
@pytest.mark.parametrize(
    ("order", "warns"), [(["3H", "2H", "AH"], True), (["AH", "2H", "3H"], False)]
)
def test_a_pile_that_no_game_could_build_gets_a_warning(mine, command, order, warns):
    piles = api.load("freecell").deal(1).position(reveal=True)["piles"]
    piles = {zone: [card for card in pile if card not in order] for zone, pile in piles.items()}
    Path("deal.json").write_text(json.dumps({"piles": piles | {"foundation3": order}}))
    result = tablegame(command, "freecell", "--deal", "deal.json", "--json")
    assert result.exit_code == 0
    assert ("foundation3 can't have been built by the rules" in result.stderr) is warns
