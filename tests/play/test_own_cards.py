"""A designer's own cards, wild ones, and zones that are not shown."""

import json

import pytest

import kit
import tablegame
from solver.comparing import assert_same_standing, brute_force, compiled, random_game
from tablegame.authoring.validation import validate
from tablegame.hooks.faces import Face
from tablegame.hooks.registry import Registry
from tablegame.hooks.symbols import SYMBOLS
from tablegame.play.view.figures import drawn
from tablegame.play.view.scene import scene_of
from tablegame.play.words.narration import Narrator
from tablegame.ruleset.fingerprint import fingerprint
from tablegame.terminal.drawing.canvas import length
from tablegame.terminal.drawing.motifs import dotted

HEAP = {
    "zones": {"hand": {"ordered": False}, "home": {}},
    "setup": [{"to": "hand"}],
    "moves": {"put": {"from": "hand", "to": "home"}},
    "win": {"empty": "hand"},
}
PLACES = {"attributes": {"color": {"R": "red", "B": "blue"}, "symbol": {"S": "sun", "K": "key"}}}


def game_of(kind, **more):
    return tablegame.load(HEAP | {"pieces": {"card": kind}} | more).deal(1)


def faces(game):
    spots = scene_of(game._record).spots
    return {seen.piece.id: seen.face for spot in spots for seen in spot.pieces}


def test_a_card_shows_and_tells_what_its_id_gives_it():
    ball = {"name": "Fire <ball>", "text": "Deal 3.\nDraw.", "color": "red", "symbol": "flame"}
    game = game_of({"ids": {"fb": ball, "up": {"symbol": "+2"}}})
    face, other = faces(game)["fb"], faces(game)["up"]
    assert (face.color, face.motif, other.sign) == ("red", SYMBOLS["flame"].motif, "+2")
    assert all(f'"{line}"' in json.dumps(drawn(face)) for line in ("Deal 3.", "Draw.", "<ball>"))
    game.play("hand:fb home")
    assert Narrator(game._record, typed=False).latest().startswith("Moved Fire <ball> from")


def test_a_kind_gives_looks_to_all_or_by_value_and_they_are_no_rules():
    game = game_of(PLACES | {"text": {"key": "Opens a {color} door.", "BK": "Rusty."}})
    told = {id: (face.name, face.body) for id, face in faces(game).items()}
    assert told["RK"] == ("red key", "Opens a red door.")
    assert (told["BK"], told["RS"]) == (("blue key", "Rusty."), ("red sun", ""))
    assert fingerprint(game._record.book) == fingerprint(game_of(PLACES)._record.book)


def test_a_named_card_with_no_text_shows_its_other_attributes():
    assert faces(game_of({"ids": {"a": {"name": "Axe", "cost": 2}}}))["a"].body == "cost 2"


def test_copies_go_by_id_before_value():
    game = game_of(PLACES | {"copies": {"RS": 9, "sun": 6, "BK": 0}})
    assert kit.pieces(game) == {"RS": 9, "BS": 6, "RK": 1}


def test_copies_under_an_id_stay_an_attribute_and_get_a_warning(tmp_path):
    pieces = {"card": {"ids": {"a": {"copies": 3, "symbol": "dragn"}}}}
    (path := tmp_path / "old.yaml").write_text(json.dumps(HEAP | {"pieces": pieces}))
    assert kit.pieces(tablegame.load(path).deal(1)) == {"a": 1}
    warnings = str(validate(path, Registry()).warnings)
    assert "copies: {a: 3}" in warnings
    assert 'Did you mean "dragon"' in warnings


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"copies": {"snu": 2}}, 'unknown id or value "snu"'),
        ({"color": "pink"}, 'unknown color "pink"'),
        ({"symbol": "dragn"}, 'Did you mean "dragon"'),
        ({"name": "{rank}"}, 'unknown attribute "rank"'),
        ({"wild": True}, "no other piece has attributes"),
        ({"wild": {"pieces": "RS", "in": "rank"}}, 'unknown attribute "rank"'),
    ],
)
def test_a_slip_in_a_kind_is_a_fault(keys, fault):
    with pytest.raises(tablegame.RulesetError, match=fault):
        game_of(PLACES | keys)


def test_each_symbol_is_a_picture_and_one_character():
    for sign, motif in SYMBOLS.values():
        assert length(Face(sign, motif=motif).text) == 1
        assert "".join(dotted(motif, 4)).strip()


def test_each_tile_has_a_shade_of_its_own():
    tiles = {"attributes": {"value": [2**n for n in range(1, 13)]}, "id": "t{value}"}
    found = faces(game_of(tiles | {"face": "tile"}))
    assert (found["t2048"].text, len({face.shade for face in found.values()})) == ("2048", 12)


def test_a_zone_that_is_not_shown_is_neither_drawn_nor_told_of():
    zones = HEAP["zones"] | {"box": {"show": "none"}}
    put = {"put": {"from": "hand", "to": "home", "first": {"gather": "home", "to": "box"}}}
    game = game_of(PLACES, zones=zones, moves=put)
    for move in ("hand:RS home", "hand:BS home"):
        game.play(move)
    scene = scene_of(game._record)
    assert (kit.pile(game, "box"), scene.spots[2].pieces) == ("RS", ())
    assert [spot.zone.name for row in scene.rows for spot in row] == ["hand", "home"]
    assert "box" not in Narrator(game._record, typed=False).latest()
    with pytest.raises(tablegame.RulesetError, match="players point at box"):
        game_of(PLACES, zones=zones, moves={"put": {"from": "hand", "to": "box"}})


def with_piles(rules, rest, **piles):
    spare = kit.pieces(rules.deal(1))
    spare.subtract(" ".join(piles.values()).split())
    return kit.arrange(rules, **piles, **{rest: " ".join(spare.elements())})


def test_a_joker_builds_and_is_built_on_as_any_card():
    rules = tablegame.load({"extends": "klondike", "pieces": {"card": {"wild": 1}}})
    piles = {"tableau1": "wild", "tableau2": "9H", "tableau3": "AS", "tableau4": "KD"}
    legal = with_piles(rules, "stock", **piles).legal_moves
    assert {"tableau1 tableau2", "tableau2 tableau1", "tableau1 foundation2"} <= set(legal)
    # It stands for a real card, and none goes on an ace or under a king.
    assert {"tableau1 tableau3", "tableau4 tableau1", "tableau2 tableau3"}.isdisjoint(legal)


def test_a_card_may_be_wild_in_one_attribute_only():
    rules = [{"same": "color"}, {"same": "symbol"}]
    put = {"put": {"from": "hand", "to": "home", "rules": rules}}
    game = game_of(PLACES | {"wild": {"pieces": "RK", "in": "color"}}, moves=put)
    game.play("hand:RK home")
    assert game.legal_moves == ["hand:BK home"]


def test_a_plugins_rules_take_wild_cards_without_knowing():
    rules = tablegame.load({"extends": "aquarius", "pieces": {"card": {"wild": 2}}})
    game = kit.aquarius(rules=rules, main1="wild", main2="FFWW", main3="WWAA")
    assert {"main1 ace3", "main1 main2", "main2 main1"} <= set(game.legal_moves)
    assert "shows no fire" in kit.refusal(game, "main1 main3")


@pytest.mark.compile
@pytest.mark.parametrize("parent", ["freecell", "golf", "bakers-game"])
def test_the_solver_agrees_with_brute_force_about_jokers(parent):
    card = {"only": {"rank": ["A", 2, 3, 4], "suit": ["hearts", "spades"]}, "wild": 1}
    small = {"zones": {"tableau": {"count": 2}}, "setup": [{"to": "tableau"}]}
    if parent == "golf":
        small["setup"].insert(0, {"to": "hole", "count": 1})
    else:
        small["zones"]["cell"] = {"count": 0}
    rules = tablegame.load({"extends": parent, "pieces": {"card": card}} | small)
    referee, verdicts = rules._referee, set()
    solver = compiled(referee)
    for seed in range(1, 25):
        for position in random_game(referee, seed, 4):
            assert_same_standing(solver, position)
        best, complete = brute_force(referee, referee.deal(seed))
        verdict = rules.deal(seed).solve().verdict
        assert verdict == ("unwinnable" if best is None else "winnable") or not complete
        verdicts.add(verdict)
    assert verdicts == {"winnable", "unwinnable"}
