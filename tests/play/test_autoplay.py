"""Cards that go home by themselves cost no win and no point, and spoil no printed line."""

import json
import random
import re

import pytest

import tablegame
from commandline import tablegame as command
from play.people import cards
from solver.test_invented_games import ROUNDS
from tablegame.analysis.facts import facts
from tablegame.play import autoplay
from tablegame.play.controller import Controller
from tablegame.play.following import as_printed, with_followers
from tablegame.store.session import Session

ENDLESS = 150
"""A score that only a circle of gains can reach."""


def invented(seed):
    chance = random.Random(seed)
    pick, often = chance.choice, lambda odds: chance.random() < odds
    ranks = [1, 2, 3, 4][: pick([3] * 7 + [4])]
    sources = ["tableau", "waste", *["reserve"] * often(0.5)]
    zones = {"stock": {"face": "down"}, "waste": {}, "foundation": {"count": 2}}
    zones["tableau"] = {"count": 2, **({"holds": 3} if often(0.15) else {})}
    setup = [{"to": "tableau", "count": 1, "face": pick(["up", "down"])}]
    setup += [{"to": "tableau", "count": 1}] * often(0.6)
    if "reserve" in sources:
        zones["reserve"] = {}
        setup.append({"to": "reserve", "count": len(ranks) - 2 + often(0.5)})
    home = {"from": sources, "to": "foundation"}
    home["rules"] = [{"starts-with": {"rank": 1}}, "build-up", {"same": "color"}]
    build = {"from": [*sources, *["foundation"] * often(0.3)], "to": "tableau"}
    build["rules"] = ["build-down", *pick([[], ["alternate-colors"], [{"same": "color"}]])]
    build["rules"] += pick([[], ["not-onto-empty"], [{"starts-with": {"rank": ranks[-1]}}]])
    build |= pick([{}, {"runs": "tableau"}, {"runs": "tableau", "run_rules": []}])
    draw = {"draw": "stock", "to": "waste", "count": pick([1, 1, 2])}
    draw |= pick([{}, {"recycle": True}, {"redeals": 1}, {"to": "tableau", "count": 1}])
    automatic = [{"turn_up": "tableau"}]
    if often(0.6):
        automatic.append({"fill": "tableau", "from": pick([*sources[1:], sources[-1], "stock"])})
    rules = {"plugins": ["patience"], "zones": zones, "setup": [*setup, {"to": "stock"}]}
    rules["pieces"] = {"card": {"attributes": {"rank": ranks, "color": {"r": "red", "b": "black"}}}}
    rules |= {"moves": {"home": home, "build": build, "draw": draw}, "automatic": automatic}
    if often(0.6):
        rules["score"] = {"better": pick(["higher"] * 5 + ["lower"])}
        rules["score"] |= pick([{}, {}, {"min": 0}, {"max": 30}])
        home["also"] = pick(
            [{"gain": 5}] * 3 + [{"gain": "rank"}, {"gain": 5, "if": {"leaves": "waste"}}]
        )
        extras = [
            (build, {"gain": 2, "if": {"leaves": "waste"}}, 0.15),
            (build, {"lose": pick([3, 5]), "if": {"leaves": "foundation"}}, 0.5),
            (build, {"lose": 1}, 0.15),
            (draw, pick([{"lose": 4}, {"lose": 4, "if": {"empty": "stock"}}, {"gain": 1}]), 0.3),
            (pick(automatic), {"gain": 3}, 0.3),
        ]
        for kind, effect, odds in extras:
            if often(odds):
                kind["also"] = effect
    return tablegame.load(rules | {"win": {"all-in": "foundation"}})


def best_win(referee, start):
    """By brute force: its score, signed so that more is better, and its moves. None if lost."""
    sign, best = 1 if referee.book.score.higher else -1, None
    reached, ahead = {}, [(start, ())]
    for position, line in ahead:
        status, legal, _ = referee.standing(position)
        worth = min(sign * position.score, ENDLESS)
        if status == "won" and (best is None or worth > best[0]):
            best = worth, line
        for text, move in legal.items():
            after = referee.after(position, move)
            key, worth = (after.piles, after.redeals), min(sign * after.score, ENDLESS)
            if key not in reached or worth > reached[key]:
                reached[key] = worth
                ahead.append((after, (*line, text)))
    return best


def sends_home(rules):
    return bool(facts(rules._referee.book).autoplay.value)


def chances(rules, deals):
    """Games in which a card is called safe."""
    for deal in range(deals):
        record, chance = rules.deal(deal)._record, random.Random(deal)
        for _ in range(10):
            if move := autoplay.safe_move(record):
                yield record, move
            if record.standing.legal:
                record.play(chance.choice(list(record.standing.legal)))


@pytest.mark.long
@pytest.mark.parametrize("batch", range(4))
def test_a_safe_move_costs_no_win_and_no_point_in_invented_games(batch):
    checked = 0
    for seed in range(batch, 100 * ROUNDS, 4):
        rules = invented(seed)
        for record, move in chances(rules, 3) if sends_home(rules) else ():
            referee, position = record.referee, record.position
            if before := best_win(referee, position):
                after = best_win(referee, referee.after(position, move))
                assert after, (seed, record.seed, record.moves)
                assert after[0] == before[0], (seed, record.seed, record.moves)
                checked += 1
    assert checked > 20


@pytest.mark.long
def test_any_win_in_an_invented_game_can_be_typed_while_cards_go_home():
    followed = 0
    for seed in range(100 * ROUNDS):
        rules = invented(seed)
        for deal in range(2 * sends_home(rules)):
            start = rules.deal(deal)._record
            if not (best := best_win(start.referee, start.position)):
                continue
            fitted = with_followers(start, best[1])
            assert fitted, (seed, deal)
            game, exact = Controller(Session(start.copy(), kept=False)), rules.deal(deal)
            for text in as_printed(fitted):
                game.play(text)
                exact.play(text)
            assert game.record.position == exact._record.position == fitted.position
            followed += bool(fitted.followers)
    assert followed > 20


@pytest.mark.parametrize(("pile", "goes"), [("AC", False), ("9D AC", True)])
def test_a_card_stays_where_its_gap_would_be_filled_from_the_waste(pile, goes):
    steps = [{"turn_up": "tableau"}, {"fill": "tableau", "from": "waste"}]
    rules = tablegame.load({"extends": "klondike", "automatic": steps})
    position = cards("klondike", "- - - -", tableau2=pile, stock="~KD").position(reveal=True)
    assert bool(autoplay.safe_move(rules.arrange(position)._record)) == goes


@pytest.mark.parametrize(
    ("scoring", "goes"), [("moves", True), ("vegas", True), ("standard", False)]
)
def test_a_card_stays_where_it_scores_more_by_way_of_a_pile(scoring, goes):
    options = {"scoring": scoring, "draw": 1}
    game = cards("klondike", "AC - AH AS", options=options, waste="2H", tableau2="3S")
    moves = [move.text for move in [autoplay.safe_move(game._record)] if move]
    assert moves == ["waste foundation3"] * goes


@pytest.mark.slow
@pytest.mark.parametrize("name", ["freecell", "klondike"])
def test_a_printed_line_wins_as_it_is_typed(name):
    wins = 0
    for seed in range(1, 5):
        printed = command("solve", name, "--seed", seed, "--first-win", "--jobs", 1).stdout
        numbered = re.findall(r"(\d+)\. (\S+(?: [a-z]+\d)?)", printed.partition("\n")[2])
        line = [move for _, move in sorted(numbered, key=lambda each: int(each[0]))]
        if line:
            played = command("run", name, "--seed", seed, "--plain", typed=line).stdout
            assert "You won" in played
            assert "has gone home by itself" in played
            exact = command("run", name, "--seed", seed, "--json", typed=line).stdout
            assert json.loads(exact.splitlines()[-1])["status"] == "won"
            wins += 1
    assert wins >= 3


def test_the_line_of_the_api_wins_while_cards_go_home():
    game = tablegame.load("klondike", draw=1).deal(2)
    played = Controller(Session(game.copy()._record, kept=False))
    for move in game.solve(first_win=True).moves:
        played.play(move)
    assert played.record.standing.status == "won"


def test_words_that_repeat_a_follower_but_mean_another_move_make_that_move():
    game = Controller(Session(cards("freecell", "- - - -", tableau2="3C 2C AC 9D")._record))
    game.play("tableau2 cell1")
    game.play("tableau2 foundation1")
    assert game.record.moves == ["tableau2 cell1", *["tableau2 foundation1"] * 3]
