import pytest

import kit
from commandline import refusal, tablegame
from play.people import person
from tablegame.errors import TablegameError
from tablegame.play.deals.guide import has_guide
from tablegame.store import resumable
from tablegame.store.statistics import tallies

GUIDED = ["aquarius", "lonely-ice"]


def guided(rules):
    game = person(rules.deal(1), lazy=True)
    game.start_guide()
    return game


@pytest.mark.parametrize("name", GUIDED)
def test_a_guide_leads_to_a_win_that_is_neither_saved_nor_counted(name):
    game = guided(kit.load(name))
    while game.guidance.move:
        assert game.guidance.says.startswith(f"Step {len(game.record.turns) + 1} of ")
        assert not game.can_finish
        game.play(game.guidance.move.text)
    assert game.record.standing.status == "won"
    assert "deal a whole game" in game.guidance.says
    assert (tallies()[0], list(resumable.unfinished())) == ([], [])
    game.new_deal(1)
    assert (game.guidance, game.session.kept) == (None, True)


def test_the_aquarius_guide_turns_a_card_where_it_says_so():
    game = guided(kit.load("aquarius"))
    while step := game.guidance.move:
        assert step.turn == ("turns round" in game.guidance.says)
        game.play(step.text)


def test_a_player_may_leave_the_guide_and_undo_back_to_it():
    game = guided(kit.load("aquarius"))
    first = game.guidance
    game.play("turn")
    assert (game.guidance.move, "Undo" in game.guidance.says) == (None, True)
    game.undo()
    assert game.guidance == first


@pytest.mark.parametrize("name", GUIDED)
def test_a_hint_keeps_to_the_guide(name):
    game = guided(kit.load(name))
    while step := game.guidance.move:
        assert game.ask("hint")(None, print).move == step
        game.play(step.text)


def test_any_game_can_have_a_guide_from_a_seed(tmp_path):
    text = "extends: golf\nguide: {seed: 4, steps: [{move: draw, says: Turn a card.}]}"
    game = guided(kit.written(tmp_path, text))
    assert (game.record.seed, game.guidance.says) == (4, "Step 1 of 1. Turn a card.")


def test_a_guide_is_for_its_own_rules_and_default_options():
    for rules in (kit.load("lonely-ice-rows"), kit.load("lonely-ice", trio=True)):
        assert not has_guide(rules.deal(1)._record.book)
        with pytest.raises(TablegameError, match="guided game"):
            guided(rules)


@pytest.mark.parametrize(
    ("guide", "fault"),
    [
        ("{seed: 1, steps: [{says: Go., move: hole stock}]}", ":2:44: the guide's move"),
        ("{position: {piles: {hole: [AS]}}, steps: [{says: Go., move: draw}]}", "in the guide"),
        ("{steps: [{says: Go., move: draw}]}", "a `seed` or from a `position`"),
        ("{seed: 1, steps: [{says: Go.}]}", "move"),
    ],
)
def test_validate_finds_a_guide_that_cannot_be_played(tmp_path, guide, fault):
    (file := tmp_path / "mine.yaml").write_text(f"extends: golf\nguide: {guide}\n")
    assert fault in refusal("validate", file)


def test_the_line_game_offers_the_guide_and_says_what_to_type():
    assert "Or: guide, moves" in tablegame("run", "lonely-ice").stdout
    moves = [lesson.move for lesson in kit.load("lonely-ice").deal(1)._record.book.guide.lessons]
    for arguments, first in (([], ["guide"]), (["--guide"], [])):
        shown = tablegame("run", "lonely-ice", *arguments, typed=[*first, *moves]).stdout
        assert all(f"Type {move}" in " ".join(shown.split()) for move in moves)
        assert "You won!" in shown
