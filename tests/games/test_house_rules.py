import re

import pytest

import tablegame
from commandline import tablegame as command
from solver.comparing import assert_same_standing, compiled, random_game
from tablegame.authoring.examples import example_faults
from tablegame.hooks.registry import Registry
from tablegame.play.controller import Controller
from tablegame.ruleset.loading import read_draft
from tablegame.store.session import Session

RUN = [f"{rank}S" for rank in "KQJT98765432A"]


@pytest.mark.parametrize(
    ("game", "option", "piles", "move"),
    [
        ("spider", "deal_on_empty", "{tableau1: []}", "deal"),
        ("klondike", "any_fills", "{tableau1: [], waste: 5H}", "waste tableau1"),
        ("pyramid", "with_cover", "{g1: 6H, f2: 7S, waste: 2C}", "f2 g1"),
        ("pyramid", "with_cover", "{g1: 6H, f2: 7S, waste: 2C}", "g1 f2"),
        ("freecell", "take_back", "{foundation1: AC, tableau1: 2H}", "foundation1 tableau1"),
        ("yukon", "take_back", "{foundation1: AC, tableau1: 2H}", "foundation1 tableau1"),
        ("canfield", "take_back", "{foundation1: [5C, 6C], tableau1: 7H}", "foundation1 tableau1"),
    ],
)
def test_a_house_rule_allows_a_move_that_the_usual_rules_refuse(
    game, option, piles, move, tmp_path
):
    (path := tmp_path / "mine.yaml").write_text(
        f"extends: {game}\nexamples:\n"
        f"  - {{piles: {piles}, refused: {move}}}\n"
        f"  - {{piles: {piles}, legal: {move}, options: {{{option}: true}}}}\n"
    )
    assert example_faults(read_draft(path, Registry())) == []


@pytest.mark.compile
def test_the_kernels_pair_a_card_with_its_only_cover_and_with_no_other():
    referee = tablegame.load("pyramid", with_cover=True)._referee
    solver, covers, paired = compiled(referee), referee.table.covers, 0
    for position in (each for seed in range(12) for each in random_game(referee, seed, 60)):
        assert_same_standing(solver, position, followed=1)
        for move in referee.standing(position).legal.values():
            over = referee.table.covered(move.target, position) if move.other >= 0 else []
            assert over in ([], [move.source])
            paired += move.source in covers[move.target] and move.other >= 0
    assert paired


@pytest.mark.parametrize(("draw", "redeals"), [(1, 0), (3, 2)])
def test_vegas_allows_a_pass_for_each_card_of_a_draw(draw, redeals):
    game = tablegame.load("klondike", draw=draw, redeals="vegas").deal(1)
    while "draw" in game.legal_moves:
        game.play("draw")
    assert len(game.moves) == (redeals + 1) * 24 // draw + redeals


@pytest.mark.parametrize("layout", ["hills", "fort", "cross", "butterfly"])
def test_each_layout_takes_all_the_tiles_and_can_be_reshuffled_so_often(layout):
    game = tablegame.load("mahjongg", layout=layout, reshuffles=1).deal(1)
    heights = [len(pile) for pile in game.piles.values()]
    game.play("reshuffle")
    assert [len(pile) for pile in game.piles.values()] == heights
    assert (sum(heights), "reshuffle" in game.legal_moves) == (144, False)


def spider(stock, **options):
    """Two suits are left, and one move finishes a run. The rest of the other is in the stock."""
    spare = RUN[stock:]
    piles = {"tableau1": RUN[:-1], "tableau2": ["AS"], "done": RUN * 6}
    piles |= {"stock": [f"~{card}" for card in RUN[:stock]], "tableau3": spare[::-1]}
    game = tablegame.load("spider", suits=1, **options).arrange({"piles": piles})
    person = Controller(Session(game._record, kept=False))
    person.play("tableau2 tableau1")
    return person


def test_a_finished_run_leaves_by_itself_and_one_undo_brings_it_back():
    person = spider(0, scoring="windows")
    assert person.record.moves == ["tableau2 tableau1", "tableau1:KS done"]
    assert person.record.position.score == 500 - 1 + 100
    person.undo()
    assert person.record.moves == []


@pytest.mark.parametrize("deal_on_empty", [False, True])
def test_it_stays_where_too_few_cards_would_be_left_to_deal_on(deal_on_empty):
    assert len(spider(10, deal_on_empty=deal_on_empty).record.moves) == 1 + deal_on_empty


@pytest.mark.compile
def test_a_printed_line_of_spider_wins_while_runs_leave():
    game = ("spider", "--set", "suits=1", "--seed", 2)
    printed = command("solve", *game, "--first-win", "--jobs", 1).stdout
    numbered = re.findall(r"(\d+)\. (deal|\S+ \S+)", printed.partition("\n")[2])
    line = [move for _, move in sorted(numbered, key=lambda each: int(each[0]))]
    assert "You won" in command("run", *game, "--plain", typed=line).stdout
