"""What people who point are shown and told, by default and by a ruleset's `display`."""

import re

import pytest

import kit
import tablegame
from play.people import cards, person
from tablegame.errors import MoveError, RulesetError
from tablegame.play.picks import Pick
from tablegame.play.pointing import Picker
from tablegame.play.view.scene import scene_of
from tablegame.play.words import status
from tablegame.play.words.endings import ending
from tablegame.play.words.narration import Narrator
from tablegame.play.words.places import places_of
from tablegame.ruleset.fingerprint import fingerprint
from tablegame.table.position import DOWN
from web.pointing import AQUARIUS_WIN

GARDEN = {
    "format": 1,
    "name": "Garden",
    "pieces": {"seed": {"id": "s{size}", "attributes": {"size": [1, 2]}}},
    "zones": {"tray": {"count": 3}, "pot": {}},
    "setup": [{"lay": ["s1", "s2"], "to": "tray3"}],
    "moves": {"plant": {"from": "tray", "to": "pot"}},
    "win": {"empty": "tray"},
}


def garden(**more):
    return tablegame.load(GARDEN | more).deal(1)


def told(game, *moves):
    for move in moves:
        game.play(move)
    return Narrator(game._record, typed=False).latest()


def spots(game):
    return {spot.zone.name: spot for spot in scene_of(game._record).spots}


@pytest.mark.parametrize("name", tablegame.rulesets())
def test_no_game_shows_or_tells_a_name_that_is_only_for_typing(name):
    game = kit.wander(kit.load(name).deal(1), 4)
    record, picker = game._record, Picker(game._record)
    places, narrator = places_of(record.book), Narrator(record, typed=False)
    said = [narrator.told(number) for number in range(len(record.turns))]
    said += [*map(narrator.coming, record.standing.legal.values()), str(ending(record))]
    said += [words for place in places for words in place[:2]]
    some = range(0, len(places), len(places) // 8 + 1)
    for held in (picker.tap(Pick(zone)) for zone in some):
        if isinstance(held, Pick):
            said += [picker.stuck(held), *(picker.drop(held, Pick(zone)) for zone in some)]
        said.append(held)
    zones = zip(record.book.table.zones, places, strict=True)
    typed = {zone.name for zone, place in zones if zone.name != zone.kind and not place.lettered}
    words = re.findall(r"\w+", " ".join(each for each in said if isinstance(each, str)))
    assert typed.isdisjoint(words)


def test_a_short_ruleset_reads_well_with_no_words_of_its_own():
    game = garden()
    assert told(game, "tray3 pot") == "Moved s2 from the third tray pile to the pot pile."
    assert [place.label for place in places_of(game._record.book)][2:] == ["Tray piles", "Pot"]
    game.play("tray3 pot")
    assert ending(game._record).detail == "All seeds are home, in 2 moves."


def test_a_ruleset_names_its_places_and_tells_its_moves_and_is_the_same_game():
    stories = {"plant": "You took {piece} from {source} to {target}!"}
    places = {"tray": "seed box", "pot": "the pot"}
    game = garden(display={"places": places, "stories": stories, "done": "The pot is planted."})
    assert told(game, "tray3 pot") == "You took s2 from the third seed box to the pot!"
    assert places_of(game._record.book)[0].label == "Seed boxes"
    game.play("tray3 pot")
    assert ending(game._record).detail == "The pot is planted, in 2 moves."
    assert fingerprint(game._record.book) == fingerprint(garden()._record.book)


def test_a_story_that_needs_a_piece_which_is_not_there_gives_way():
    game = garden(display={"stories": {"plant": "Put {piece} on {other}."}})
    assert told(game, "tray3 pot").startswith("Moved s2")
    assert told(game, "tray3 pot") == "Put s1 on s2."


@pytest.mark.parametrize(
    ("display", "fault"),
    [
        ({"places": {"trey": "box"}}, 'unknown zone "trey". Did you mean "tray"?'),
        ({"stories": {"plnt": "Done."}}, 'unknown move "plnt". Did you mean "plant"?'),
        ({"stories": {"plant": "Sowed {peice}."}}, 'unknown slot "peice". Did you mean "piece"?'),
        ({"ring": "pot"}, '"ring" takes 3 to 24 zones'),
        ({"ring": "tray", "centre": "tray1"}, '"centre" takes a zone that is in no grid or ring'),
        ({"peep": "tray"}, '"peep" takes a zone with `stacks`'),
        ({"fold": "tray"}, '"fold" takes a `grid`'),
    ],
)
def test_a_slip_in_display_is_reported(display, fault):
    with pytest.raises(RulesetError, match=re.escape(fault)):
        garden(display=display)


@pytest.mark.parametrize(
    "changes",
    [
        "extends: scoundrel\nmoves: {run: null}",
        "extends: grandfathers-clock\nzones: {foundation: {count: 2}}\nlayout: []\n"
        "setup: [{to: tableau}]",
        "extends: worm-hole\nzones: {cell: null}\nlayout: []\n"
        "moves: {park: null, play: {from: tableau}}",
    ],
)
def test_a_variant_may_take_away_what_its_parent_has_words_for(tmp_path, changes):
    (path := tmp_path / "mine.yaml").write_text(changes)
    assert tablegame.load(path).deal(1).legal_moves


def test_one_who_misspells_a_move_is_given_the_name_to_type():
    with pytest.raises(MoveError, match="Did you mean tableau3"):
        person(kit.load("freecell").deal(1), kept=False).play("tablaeu3 cell1")


def test_the_redeals_left_are_counted_down():
    game = kit.load("forty-and-eight").deal(1)
    assert status.counters(game._record) == ["redeals left: 1"]
    for _ in range(len(game.position()["piles"]["stock"]) + 1):
        game.play("draw")
    assert status.counters(game._record) == ["redeals left: 0"]
    assert status.counters(kit.load("klondike").deal(1)._record) == []


def test_an_empty_place_shows_what_it_takes():
    klondike = spots(cards("klondike", "- - - -"))
    assert [klondike[zone].wants for zone in ("foundation3", "tableau2", "waste")] == [
        "A♥",
        "K",
        "",
    ]
    assert spots(kit.load("canfield").deal(1))["foundation1"].wants == "Q♣"
    assert spots(kit.load("freecell").deal(1))["cell1"].wants == ""


def test_each_row_and_column_has_its_hand_and_points():
    game = kit.load("poker-squares").deal(1)
    for square in [f"{column}{row}" for row in range(1, 6) for column in "abcde"]:
        game.play(f"stock {square}")
    (board,) = scene_of(game._record).boards
    assert board.row_worths[0] == (2, "pair")
    worths = [*board.row_worths.values(), *board.column_worths.values()]
    assert (len(worths), sum(worth.points for worth in worths)) == (10, game.score)
    assert ending(game._record).detail == (
        f"The square is full, with {game.score} points. A win takes 100 or more."
    )


def test_a_tile_stands_out_just_when_the_rules_let_it_move():
    game = kit.load("mahjongg").deal(1)
    free = {name for name, spot in spots(game).items() if spot.zone.footing and not spot.hemmed_in}
    # The turtle is known to start with 35 free tiles.
    assert len(free) == 35
    assert {end for move in game.legal_moves for end in (move.source, move.target)} <= free


def test_only_half_covered_tiles_show_their_faces_and_only_to_people():
    game = kit.load("mahjongg").deal(1)
    piles = game._record.position.piles
    peeping = {
        (name, at)
        for name, spot in spots(game).items()
        for at, seen in enumerate(spot.pieces)
        if seen.face and piles[spot.number][at] & DOWN
    }
    assert peeping == {("g4", 3), ("h4", 3), ("g5", 3), ("h5", 3)}
    assert game.position()["piles"]["g4"] == ["~"] * 4


def test_a_tile_that_four_others_hide_between_them_does_not_peep():
    stacks = "2.2\n.1.\n2.2\n"
    ruleset = {
        "pieces": {"tile": {"id": "t{n}", "attributes": {"n": list(range(5))}}},
        "zones": {"tray": {"stacks": stacks}, "pot": {}},
        "setup": [{"to": "tray", "face": "down"}],
        "display": {"peep": "tray"},
    }
    assert not any(seen.face for spot in spots(garden(**ruleset)).values() for seen in spot.pieces)


def test_a_game_that_is_finished_over_its_limit_says_what_a_win_takes():
    seed, moves = AQUARIUS_WIN
    game = kit.load("aquarius").deal(seed)
    # A whole round of the action cards changes nothing but the score.
    for move in ["turn"] * 15 + moves.split(", "):
        game.play(move)
    assert ending(game._record).detail == (
        f"All cards are home, in {game.score} action cards. A win takes 15 or fewer."
    )


def test_a_loss_by_the_score_does_not_tell_the_score_twice():
    lose = {"score-at-most": 0, "says": "Your health is gone."}
    game = tablegame.load({"extends": "scoundrel", "lose": lose}).deal(1)
    while fights := [move for move in game.legal_moves if move.kind == "fight"] or game.legal_moves:
        game.play(fights[0])
    assert str(ending(game._record)) == "You lost. Your health is gone."
