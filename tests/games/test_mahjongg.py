import random

import pytest

import tablegame
from kit import load, pieces, refusal, written


def test_the_turtle_has_144_tiles_of_which_35_start_free():
    same = tablegame.load(
        {"extends": "mahjongg", "moves": {"match": {"rules": {"remove": "same"}}}}
    )
    game = same.deal(1)
    assert pieces(game).total() == 144
    assert len({move.split()[0] for move in game.legal_moves}) == 35


def tiles(game):
    """Each tile as a box in space, in halves of a tile."""
    zones = {zone.name: zone for zone in game._record.book.table.zones if zone.footing}
    return {
        (zone.footing.x, zone.footing.y, zone.footing.level + at): (name, piece)
        for name, zone in zones.items()
        for at, piece in enumerate(game.piles[name])
    }


@pytest.mark.parametrize("seed", range(3))
def test_a_tile_is_free_when_nothing_lies_on_it_and_a_side_is_open(seed):
    game, dice = load("mahjongg").deal(seed), random.Random(seed)
    while True:
        lying = tiles(game)

        def meets(x, y, z, across, lying=lying):
            return any((x + dx, y + dy, z) in lying for dx in across for dy in (-1, 0, 1))

        free = [
            tile
            for (x, y, z), tile in lying.items()
            if not meets(x, y, z + 1, (-1, 0, 1))
            and not (meets(x, y, z, [-2]) and meets(x, y, z, [2]))
        ]
        pairs = {f"{a} {b}" for a, p in free for b, q in free if a != b and p["set"] == q["set"]}
        assert set(game.legal_moves) == pairs
        if not pairs:
            break
        game.play(dice.choice(game.legal_moves))


def test_any_two_flowers_match_but_not_a_flower_and_a_season():
    rules = load("mahjongg")
    laid = {"b1": ["F1"], "m1": ["F3"], "b8": ["S1"]}
    rest = [tile for tile in pieces(rules.deal(1)).elements() if [tile] not in laid.values()]
    game = rules.arrange({"piles": laid | {"discard": rest}})
    assert game.legal_moves == ["b1 m1", "m1 b1"]
    assert refusal(game, "b1 b8") == "The two tiles must match."


@pytest.mark.parametrize(
    ("picture", "message"),
    [("11", "two stacks of one height overlap"), ("1.o", 'not "o"'), ("1." * 27, "at most 26")],
)
def test_a_faulty_picture_of_stacks_is_refused(tmp_path, picture, message):
    with pytest.raises(tablegame.RulesetError, match=message):
        written(tmp_path, f"extends: mahjongg\nzones: {{turtle: {{stacks: '{picture}'}}}}")
