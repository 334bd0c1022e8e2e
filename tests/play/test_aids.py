import random

import pytest

import tablegame
from tablegame.play.pointing import Picker
from tablegame.play.view.aids import aids_for, attacks, covers, traits_of
from tablegame.play.view.scene import scene_of
from tablegame.ruleset.catalog import bundled_rulesets


def test_only_games_in_which_neighbours_attack_one_way_have_fronts():
    books = {name: tablegame.load(name)._referee.book for name in bundled_rulesets()}
    armed = {name for name, book in books.items() if traits_of(book).fronts}
    assert armed == {name for name, book in books.items() if "lonely-ice" in str(book.document)}


def test_the_attacks_shown_are_the_legal_moves():
    game = tablegame.load("lonely-ice").deal(4)
    record = game._record
    scene, picker = scene_of(record), Picker(record)

    def spelled(pick):
        return f"{scene.spots[pick.zone].zone}:{scene.spots[pick.zone].pieces[pick.at].piece.id}"

    pairs = attacks(record, picker)
    assert {f"{spelled(one)} {spelled(other)}" for one, other in pairs} == set(game.legal_moves)
    for one, other in pairs:
        assert other in aids_for(record, scene, picker, one, None).prey
        assert one in aids_for(record, scene, picker, None, other).attackers


@pytest.mark.parametrize("seed", [1, 7, 15])
def test_the_quadrants_shown_are_those_that_match_once_the_card_has_landed(seed):
    record, chance, turns = tablegame.load("aquarius").deal(seed)._record, random.Random(1), set()
    for _ in range(60):
        scene, picker = scene_of(record), Picker(record)
        for held in picker.movable:
            found = {each.target.zone: each for each in covers(record, scene, picker, held)}
            for target, move in picker.targets(held).items():
                after = record.copy()
                after.play(move.text)
                *_, under, over = scene_of(after).spots[target.zone].pieces
                if under.piece.kind == "goal":
                    assert target.zone not in found
                    continue
                assert found[target.zone].panels == {
                    (row, column)
                    for row in (0, 1)
                    for column in (0, 1)
                    if all(each.face.panels[row][column].marked for each in (under, over))
                }
                turns.add(found[target.zone].turned)
        if record.standing.legal:
            record.play(chance.choice(list(record.standing.legal)))
    assert turns == {True, False}
