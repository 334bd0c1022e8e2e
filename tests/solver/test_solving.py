"""Limits, odd positions, and rules that the tables can't hold."""

import dataclasses
import subprocess
import sys
import threading

import pytest

import tablegame
from kit import arrange, load, written
from solver.comparing import assert_same_standing, compiled, random_game
from tablegame import Piece, extras
from tablegame.engine.referee import Referee
from tablegame.hooks.parts import make_part
from tablegame.ruleset.rulebook import MoveKind, Rule
from tablegame.solver.solving import Solver

SHORT_GOLF = """
    plugins: [patience]
    pieces: {card: {attributes: {rank: [1, 2, 3, 4, 5, 6], suit: [x, y]}}}
    zones: {stock: {face: down}, hole: {}, pile: {count: 4}}
    setup: [{to: pile, count: 2}, {to: hole, count: 1}, {to: stock}]
    moves:
      play: {from: pile, to: hole, rules: build-up-or-down}
      draw: {draw: stock, to: hole}
    win: {empty: pile}
"""
ENDLESS = """
    pieces: {chip: {attributes: {n: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}}}
    zones: {pile: {count: 3}, away: {}}
    setup: [{to: pile}]
    moves: {move: {from: pile, to: pile}}
    win: {filled: away}
"""
VAST = ENDLESS.replace("{filled: away}", "[{filled: away}, {smaller: n, along: pile}]")
"""Its goal tells the pieces apart, so that a search can't take them for one."""


def with_rule(rules, function):
    """A referee whose first kind of move has one more rule."""
    book = rules._referee.book
    rule = Rule(make_part("rule", "mine", function), {}, {}, {})
    first = dataclasses.replace(book.moves[0], conditions=(*book.moves[0].rules, rule))
    return Referee(dataclasses.replace(book, moves=(first, *book.moves[1:])))


def verdicts(solver):
    return [solver.solve(solver.referee.deal(seed), seconds=60).verdict for seed in range(12)]


def test_a_rule_that_reads_the_position_is_named_and_gives_the_same_answers(tmp_path):
    def sees_all(position):
        return None

    rules = written(tmp_path, SHORT_GOLF)
    slow, quick = Solver(with_rule(rules, sees_all)), compiled(rules._referee)
    assert 'the rule "sees-all" reads the whole position' in slow.note
    assert verdicts(slow) == verdicts(quick)
    assert set(verdicts(slow)) == {"winnable", "unwinnable"}
    for player in ("random", "greedy"):
        assert slow.play(player, range(9), max_moves=50) == quick.play(
            player, range(9), max_moves=50
        )


def test_without_numba_the_note_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(extras, "installed", lambda extra: False)
    solver = Solver(written(tmp_path, SHORT_GOLF)._referee)
    assert "pip install" in solver.note
    assert "winnable" in verdicts(solver)


def test_a_ruleset_too_large_for_the_tables_says_so(tmp_path):
    solver = Solver(written(tmp_path, ENDLESS.replace("count: 3", "count: 300"))._referee)
    assert "301 zones" in solver.note
    assert solver.play("random", [1], max_moves=2) == [("lost", 2, 2, True, 0)]


def test_rules_may_read_the_base_the_height_and_the_zones(tmp_path):
    def by_base(piece: Piece, other: Piece, base: Piece):
        return None if (piece["n"] + other["n"] + base["n"]) % 4 else "No."

    def by_height(height, source, target, pieces):
        return None if (height + pieces[0]["n"]) % 5 or source.name < target.name else "No."

    for rule in (by_base, by_height):
        solver = compiled(with_rule(written(tmp_path, ENDLESS), rule))
        for seed in range(5):
            for position in random_game(solver.referee, seed, 30):
                assert_same_standing(solver, position)


def test_a_rule_that_fails_is_reported_only_if_a_game_asks_it(tmp_path):
    def never_asked(piece, other):
        return None if 1 / (piece["n"] - other["n"]) else "No."

    def asked(piece):
        raise ValueError("oops")

    rules = written(tmp_path, ENDLESS)
    assert (
        compiled(with_rule(rules, never_asked))._path.players.play(False, [1], 99)[0].length == 99
    )
    solver = compiled(with_rule(rules, asked))
    with pytest.raises(tablegame.PluginError, match="oops"):
        solver.solve(solver.referee.deal(1))
    with pytest.raises(tablegame.PluginError, match="oops"):
        solver.play("random", [1], max_moves=9)


def test_a_score_beyond_the_tables_is_left_to_the_engine(tmp_path):
    rules = written(tmp_path, ENDLESS.replace("{filled: away}", "{score-at-least: 1100}"))
    assert compiled(rules._referee).play("random", [1], max_moves=2000) == [
        ("won", 1100, 1100, False, 0)
    ]


def test_a_loaded_position_may_have_pieces_where_no_deal_leads(tmp_path):
    rules = written(tmp_path, SHORT_GOLF)
    game = arrange(rules, pile1="3x@180 2x", hole="1y 2y 3y 4x 4y 5x 5y 6x 6y 1x")
    found = compiled(rules._referee).solve(game._record.position)
    assert found[:2] == ("winnable", ("pile1 hole", "pile1 hole"))


def test_a_foundation_out_of_order_takes_no_shortcuts():
    ranks = "A23456789TJQK"
    homes = {
        f"foundation{n}": " ".join(r + suit for r in ranks) for n, suit in enumerate("CDHS", 1)
    }
    # The three lies on the ace, so the two can go home only once the three has come back.
    piles = homes | {"foundation4": "AS 3S", "foundation3": "AH 2H 3H"}
    piles |= {"tableau1": " ".join(rank + "S" for rank in "KQJT9876542")}
    piles |= {"tableau2": " ".join(rank + "H" for rank in "KQJT987654")}
    game = arrange(load("klondike"), **piles)
    assert Solver(game._record.referee).solve(game._record.position).verdict == "winnable"


def test_twin_zones_are_told_apart_where_an_automatic_step_does(tmp_path):
    text = """
        pieces: {chip: {attributes: {n: [1, 2, 3]}}}
        zones: {hand: {}, pile: {count: 2, holds: 1}, gate: {}, tray: {holds: 1}}
        setup: [{to: hand}]
        automatic: [{from: pile, to: tray, rules: {filled: gate}}]
        moves:
          lay: {from: hand, to: pile}
          open: {from: hand, to: gate, rules: {filled: pile}}
        win: [{filled: tray}, {only: {n: 2}, in: tray}]
    """
    game = arrange(written(tmp_path, text), hand="1 2 3")
    found = compiled(game._record.referee).solve(game._record.position)
    assert found.moves == ("hand pile2", "hand pile1", "hand gate")


@pytest.mark.parametrize("quick", [True, False])
def test_running_out_of_time_or_memory_proves_nothing(tmp_path, quick):
    referee = written(tmp_path, VAST)._referee
    solver, deal = Solver(referee, compiled=quick), referee.deal(1)
    assert solver.solve(deal, seconds=0.05).verdict == "unknown"
    assert solver.solve(deal, seconds=3600, memory=1 << 20).verdict == "unknown"
    stop = threading.Event()
    threading.Timer(0.05, stop.set).start()
    assert solver.solve(deal, seconds=3600, memory=1 << 40, stop=stop).verdict == "unknown"


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_stays_within_the_limit_from_one_search_to_the_next(tmp_path):
    written(tmp_path, VAST)
    program = """
import gc, re, tablegame
from tablegame.solver.solving import Solver
def peak(): return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) << 10
solver = Solver(tablegame.load("game.yaml")._referee)
solver.solve(solver.referee.deal(1), memory=1 << 20)
gc.disable()
before = peak()
for seed in range(3):
    solver.solve(solver.referee.deal(seed), seconds=3600, memory=1 << 25)
assert 1 << 23 < peak() - before < 1 << 25, peak() - before
"""
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)


def test_the_kernels_know_every_part_of_the_language():
    """If this fails, the language has grown: first teach the kernels, or make them fall back."""
    book = load("golf")._referee.book
    known = {
        MoveKind: "name choice sources targets reach over runs run_rules whole may_turn with_cover "
        "conditions effects may_idle barred_by scores help does listed place choices phases once",
        type(book.table.zones[0]): "name kind number column row orientation holds ordered "
        "face_down takes covered_by footing",
    }
    for cls, names in known.items():
        assert {field.name for field in dataclasses.fields(cls)} == set(names.split())


def test_the_order_of_going_home_is_guessed_from_the_deal(tmp_path):
    text = """
        plugins: [patience]
        pieces: {card: {deck: playing-cards}}
        zones: {home: {count: 4}, cell: {count: 4, holds: 1}, pile: {count: 8}}
        setup: [{deal: 9C, to: home1}, {to: pile}]
        moves:
          home:
            from: [pile, cell]
            to: home
            rules: [{starts-like: home1}, {build-up: {wrap: true}}, {same: suit}]
          build: {from: [pile, cell], to: pile, rules: [{build-down: {wrap: true}}]}
          park: {from: pile, to: cell}
        win: {all-in: home}
    """
    referee = written(tmp_path, text)._referee
    solver = compiled(referee)
    assert solver.solve(referee.deal(1), seconds=60, first_win=True).verdict == "winnable"
    order = solver._path.best_first.explorations[0].game.order
    byte_of = solver._tables.piece_bytes.of
    hearts = [order[byte_of[referee.table.piece_codes[f"{rank}h"]]] for rank in "9tjqka2345678"]
    assert hearts == list(range(13))


def test_runs_may_be_split_where_two_pieces_take_only_some_of_the_same(tmp_path):
    text = "extends: klondike\nmoves: {build: {rules: {remove: alternate-colors, add: %s}}}"
    for rule, whole in (("{same: color}", True), ("{different: suit}", False)):
        path = compiled(written(tmp_path, text % rule)._referee)._path
        assert path.best_first.ground.pruning.whole_runs is whole


@pytest.mark.parametrize("strict", [False, True])
def test_the_base_of_a_pile_is_forgotten_only_if_no_rule_reads_it(strict):
    referee = load("aquarius", strict=strict)._referee
    ace = (
        compiled(referee)
        ._path.best_first.explorations[0]
        .game.piles[referee.table.zone_numbers["ace1"]]
    )
    assert (ace.sink, ace.base_matters) == (True, strict)


def test_scoring_a_game_of_heaps_changes_no_verdict_and_finds_the_fewest_draws(tmp_path):
    plain = written(tmp_path, SHORT_GOLF)._referee
    scored = written(tmp_path, SHORT_GOLF + "    score: {name: draws, counts: draw}")._referee
    first, quick, slow = Solver(plain), Solver(scored), Solver(scored, compiled=False)
    verdicts = set()
    for seed in range(30):
        best, found = (solver.solve(scored.deal(seed)) for solver in (slow, quick))
        assert (found.verdict, found.score) == (best.verdict, best.score)
        assert found.verdict == first.solve(plain.deal(seed)).verdict
        verdicts.add(found.verdict)
    assert verdicts == {"winnable", "unwinnable"}


def test_a_piece_that_links_a_run_in_the_waste_is_not_sent_home(tmp_path):
    rules = written(
        tmp_path,
        """
        plugins: [patience]
        pieces: {card: {deck: playing-cards, only: [AS, 2S, 3S, 4S, 5S, AH]}}
        zones: {stock: {face: down}, waste: {}, home: {one_per: suit}, pile: {count: 2}}
        setup: [{to: pile1, count: 3}, {to: stock}]
        moves:
          home: {from: [pile, waste], to: home, rules: [{starts-with: {rank: A}}, build-up]}
          build: {from: [pile, waste], to: pile, runs: [pile, waste], run_rules: {different: suit},
                  rules: [{starts-with: {rank: 5}}, build-down, {same: suit}]}
          draw: {draw: stock, to: waste, recycle: true}
        win: {all-in: home}
        """,
    )
    game = arrange(rules, pile1="4S AS 2S", waste="5S AH", stock="~3S")
    assert compiled(rules._referee).solve(game._record.position).verdict == "winnable"


def test_an_automatic_run_leaves_as_soon_as_its_run_rules_allow(tmp_path):
    rules = written(
        tmp_path,
        """
        pieces: {chip: {copies: 3}}
        zones: {gate: {}, aside: {}, pile: {}, box: {}}
        setup: [{to: gate, count: 1}, {to: pile}]
        moves: {open: {from: gate, to: aside}}
        automatic:
          - {from: pile, to: box, runs: pile, run_rules: {empty: gate}, rules: {exactly: 2}}
        win: {empty: pile}
        """,
    )
    assert compiled(rules._referee).solve(rules._referee.deal(1)).verdict == "winnable"


def test_a_score_limit_too_long_for_the_kernels_is_not_wrapped(tmp_path):
    text = ENDLESS.replace("{filled: away}", f"[{{empty: pile1}}, {{score-at-most: {2**64}}}]")
    solver = compiled(written(tmp_path, text)._referee)
    assert solver.solve(solver.referee.deal(1), first_win=True).verdict == "winnable"
