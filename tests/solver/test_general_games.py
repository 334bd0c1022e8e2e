"""Games with counters, points and shuffles."""

import signal
import time
from itertools import islice

import pytest

import tablegame
from kit import load, written
from solver.comparing import assert_same_standing, compiled, random_game
from solver.test_solving import with_rule
from tablegame import Piece
from tablegame.errors import PluginError
from tablegame.solver.hints import Hinter
from tablegame.solver.native.tables import oracle
from tablegame.solver.native.tables.foresight import Foresight
from tablegame.solver.players.planner.hidden_pieces import Recall
from tablegame.solver.results import Limits
from tablegame.solver.solving import Solver
from tablegame.table.position import DOWN

pytestmark = pytest.mark.compile

PICKING = """
    pieces: {chip: {attributes: {n: [1, 2, 3, 4]}}}
    zones: {row: {count: 4, holds: 1}, kept: {}, spent: {}}
    setup: [{to: row}]
    moves:
      keep: {from: row, to: kept, also: {lose: n}, times: 2}
      spend: {from: row, to: spent, times: 2}
    score: {better: %s}
    win: {empty: row}
"""
MIXING = """
    pieces: {chip: {attributes: {n: [1, 2, 3, 4, 5]}}}
    zones: {stock: {face: down}, hand: {}, home: {}}
    setup: [{to: hand}]
    moves:
      play: {from: hand, to: home, rules: {larger: n}}
      hide: {do: {gather: hand, to: stock}}
      mix: {do: {shuffle: [stock, hand]}}
      show: {do: {move: stock, to: hand}}
    win: {all-in: home}
"""


@pytest.mark.parametrize("fast", [True, False])
@pytest.mark.parametrize(("better", "score"), [("higher", -3), ("lower", -7)])
def test_the_best_score_is_found_in_either_direction(tmp_path, fast, better, score):
    solver = Solver(written(tmp_path, PICKING % better)._referee, compiled=fast)
    assert solver.solve(solver.referee.deal(1), seconds=60).score == score


@pytest.mark.parametrize("fast", [True, False])
def test_points_gained_round_a_circle_do_not_put_off_a_proof(tmp_path, fast):
    rules = written(
        tmp_path,
        """
        pieces: {chip: {}}
        zones: {pile: {count: 2}, away: {}}
        setup: [{to: pile}]
        moves: {move: {from: pile, to: pile, also: {gain: 1}}}
        score: {better: higher}
        win: {filled: away}
        """,
    )
    found = Solver(rules._referee, compiled=fast).solve(rules._referee.deal(1), seconds=60)
    assert (found.verdict, found.states) == ("unwinnable", 1 if fast else 2)


def test_poker_squares_is_always_played_to_its_end():
    game = load("poker-squares").deal(1)
    found = Solver(game._record.referee).solve(game._record.position, seconds=0)
    for move in found.moves:
        game.play(move)
    assert (len(found.moves), game.score) == (25, found.score)
    assert game.status == ("won" if found.verdict == "winnable" else "finished")


def test_greedy_follows_a_goal_about_every_place():
    solver = Solver(load("montana")._referee)
    assert (
        sum(game.status == "won" for game in solver.play("greedy", range(200), max_moves=500)) > 3
    )


def test_rollouts_win_poker_squares():
    referee = load("poker-squares")._referee
    limits = Limits(time.monotonic() + 600, 1 << 24, first_win=True)
    line = compiled(referee)._path.strategy._in_turns(referee.deal(1), limits).line
    assert (line.status, len(line.moves)) == ("won", 25)


@pytest.mark.parametrize(("name", "seed"), [("aces-up", 2), ("scoundrel", 2)])
def test_the_estimate_leads_to_a_win_in_little_memory(name, seed):
    solver = Solver(load(name)._referee)
    found = solver.solve(solver.referee.deal(seed), seconds=600, memory=1 << 24, first_win=True)
    assert found.verdict == "winnable"


def test_255_zones_are_compiled(tmp_path):
    rules = written(
        tmp_path,
        """
        pieces: {chip: {attributes: {n: [1, 2, 3]}, copies: 84}}
        zones: {box: {}, row: {count: 254, holds: 1}}
        setup: [{to: row3 to row254}]
        moves:
          take: {pair: row240 to row254, captures_to: box, rules: {same: n}}
          slide: {from: row, to: before source, also: {move: after source, to: source}}
        win: {empty: row}
        """,
    )
    solver = compiled(rules._referee)
    for position in random_game(solver.referee, 1, 20):
        assert_same_standing(solver, position)


def test_answers_that_were_forgotten_are_asked_for_again(monkeypatch):
    monkeypatch.setattr(oracle, "_FIRST_SIZE", 8)
    monkeypatch.setattr(oracle, "_LARGEST_SIZE", 64)
    referee = load("poker-squares")._referee
    games = compiled(referee)._path.players.play(True, range(3), 25)
    assert games == Solver(referee, compiled=False).play("greedy", range(3), max_moves=25)


def test_a_function_that_fails_when_the_kernels_ask_is_reported(tmp_path):
    def faulty(piece: Piece, score):
        raise ValueError("oops")

    solver = compiled(with_rule(written(tmp_path, PICKING % "higher"), faulty))
    with pytest.raises(PluginError, match="oops"):
        solver.solve(solver.referee.deal(1))


def test_ctrl_c_while_the_kernels_ask_is_not_lost(tmp_path):
    def interrupted(piece: Piece, score):
        signal.raise_signal(signal.SIGINT)

    solver = compiled(with_rule(written(tmp_path, PICKING % "higher"), interrupted))
    with pytest.raises(KeyboardInterrupt):
        solver._path.players.play(False, [1], 5)


def test_pieces_hidden_in_plain_sight_are_remembered_until_a_shuffle(tmp_path):
    game = written(tmp_path, MIXING).deal(1)
    game.play("hide")
    assert Recall(game._record).unknown_places() == []
    game.play("mix")
    assert len(Recall(game._record).unknown_places()) == 5


def test_face_down_pieces_that_nothing_reads_leave_a_game_open(tmp_path):
    text = PICKING.replace("spent: {}", "spent: {}, box: {face: down}") % "higher"
    text = text.replace("[{to: row}]", "[{to: box, count: 1}, {to: row, except: row4}]")
    assert Recall(written(tmp_path, text).deal(1)._record).is_open()
    assert not Recall(
        written(tmp_path, text.replace("from: row", "from: box")).deal(1)._record
    ).is_open()
    assert not Recall(written(tmp_path, MIXING).deal(1)._record).is_open()


def test_a_guess_draws_the_next_shuffle_afresh(tmp_path):
    record = written(tmp_path, MIXING).deal(1)._record
    chances = {
        guess.chance for guess in islice(Recall(record).determinisations(lambda zone: set()), 9)
    }
    assert len(chances - {record.position.chance}) == 9


def test_no_move_is_followed_past_what_it_would_show(tmp_path):
    game = written(tmp_path, MIXING).deal(1)
    record = game._record

    def followed():
        foresight, legal = Foresight(record.referee), record.standing.legal
        return {text for text, move in legal.items() if foresight.after(record.position, move)}

    assert followed() == {"hand home", "hide"}
    game.play("hide")
    assert (followed(), set(record.standing.legal)) == (set(), {"mix", "show"})


@pytest.mark.parametrize("name", ["la-belle-lucie", "monte-carlo", "scoundrel", "tripeaks"])
def test_a_hint_depends_on_nothing_that_is_hidden(name):
    record = load(name).deal(3)._record
    piles, counters, chance = record.position
    hidden = iter([code for pile in piles for code in pile if code & DOWN][::-1])
    mixed = tuple(tuple(next(hidden) if code & DOWN else code for code in pile) for pile in piles)
    twin = type(record)(record.referee, type(record.position)(mixed, counters, chance and 5))
    assert twin.position != record.position
    assert plan(twin) == plan(record)


def plan(record):
    solver = compiled(record.referee)
    return Hinter(solver).plan(record, Limits(time.monotonic() + 600, 1 << 24, closest=True))


@pytest.mark.parametrize("scoring", ["vegas", "standard"])
def test_points_that_decide_nothing_do_not_slow_a_verdict(scoring):
    plain = compiled(load("klondike")._referee)
    scored = compiled(load("klondike", scoring=scoring)._referee)
    for seed in range(1, 6):
        one, other = (s.solve(s.referee.deal(seed), first_win=True) for s in (plain, scored))
        assert (one.verdict, one.moves, one.states) == (other.verdict, other.moves, other.states)
        assert other.score in (None, 208) or scoring == "standard"


def test_a_counter_that_can_lose_the_game_guides_the_search():
    rules = load("scoundrel")
    found = [rules.deal(seed).solve(first_win=True) for seed in range(1, 11)]
    assert {each.verdict for each in found} == {"winnable"}
    assert sum(each.states for each in found) < 250_000


def test_points_that_bear_on_a_win_are_kept():
    rules = tablegame.load(
        {"extends": "scoundrel", "finish": {"empty": "stock"}, "win": {"score-at-least": 9}}
    )
    assert compiled(rules._referee).compiled_path().simpler is None
    assert compiled(load("scoundrel")._referee).compiled_path().simpler is not None


@pytest.mark.parametrize("fast", [True, False])
@pytest.mark.parametrize(
    "ending",
    [
        "win: {counter: health, at_least: 500}",
        "win: {counter: turns, exactly: 4}\n    lose: {counter: health, at_most: 0}",
    ],
)
def test_greedy_minds_a_counter_that_the_ending_reads(tmp_path, ending, fast):
    rules = written(
        tmp_path,
        f"""
    pieces: {{chip: {{}}}}
    zones: {{pile: {{}}}}
    setup: [{{to: pile}}]
    counters: {{health: 100, turns: 0}}
    moves:
      fight: {{do: [{{lose: 100, counter: health}}, {{gain: 1}}, {{gain: 1, counter: turns}}]}}
      rest: {{do: [{{gain: 100, counter: health}}, {{gain: 1, counter: turns}}]}}
    score: {{better: higher}}
    {ending}
        """,
    )
    games = Solver(rules._referee, compiled=fast).play("greedy", range(10), max_moves=4)
    assert {game.status for game in games} == {"won"}
