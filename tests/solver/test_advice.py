"""Hints, the outlook, and winnable deals."""

import random
import re
import threading

import pytest

import tablegame
from kit import load, written
from solver import inventing
from solver.comparing import random_game
from tablegame import extras
from tablegame.engine.record import Record
from tablegame.solver import advice, hints
from tablegame.solver.native.runtime.library import library
from tablegame.solver.native.tables.foresight import Foresight
from tablegame.solver.players.baseline.python_players import favourites
from tablegame.solver.players.planner.reasons import reason
from tablegame.solver.solving import Solver
from tablegame.table.position import DOWN

SHUTTLE = """
    pieces: {chip: {attributes: {n: [1, 2, 3]}}}
    zones: {pile: {count: 2}, away: {}}
    setup: [{to: pile}]
    moves: {move: {from: pile, to: pile}}
    win: {filled: away}
"""


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """On a busy machine the clock would cut a hint short, and so change it."""
    library().load(print)
    monkeypatch.setattr(advice, "_HINT_SECONDS", 60)
    monkeypatch.setattr(hints, "_WORK", 60_000)
    monkeypatch.setattr(advice, "_idle", {})


def forget():
    for _, hinter in advice._idle.values():
        hinter._ahead = {}


def reshuffled(referee, position, seed):
    """The face-down pieces change places with others of their kind."""
    piles, pools = list(map(list, position.piles)), {}
    for zone, pile in enumerate(piles):
        for at in (at for at, code in enumerate(pile) if code & DOWN):
            pools.setdefault(referee.table.pieces[pile[at]].kind == "act", []).append((zone, at))
    for places in pools.values():
        codes = random.Random(seed).sample([piles[zone][at] for zone, at in places], len(places))
        for (zone, at), code in zip(places, codes, strict=True):
            piles[zone][at] = code
    return position._replace(piles=tuple(map(tuple, piles)))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["aquarius", "golf", "klondike", "yukon"])
def test_hints_and_greedy_do_not_depend_on_face_down_pieces(name):
    referee = load(name)._referee
    estimate = Solver(referee).blind_estimate
    for seed in range(5):
        *_, position = random_game(referee, seed, 1 + 2 * seed)
        hints, choices = set(), set()
        for twin in (position, reshuffled(referee, position, 1), reshuffled(referee, position, 2)):
            forget()
            record = Record(referee, twin)
            hints.add(advice.hint(record))
            moves = favourites(
                Foresight(referee), estimate, twin, record.standing.legal.values(), []
            )
            choices.add(tuple(move.text for move in moves))
        assert len(hints) == len(choices) == 1


@pytest.mark.parametrize("name", ["freecell", "black-hole", "peg-solitaire"])
def test_where_nothing_is_hidden_hints_win(name):
    record = load(name).deal(1)._record
    while move := (hint := advice.hint(record.copy())).move:
        assert re.fullmatch(rf"Try {move}\. It (.+, and )?leads to a win\.", hint.says)
        record.play(move)
    assert (record.standing.status, hint.says) == ("won", "The game is over.")


@pytest.mark.parametrize(
    ("name", "moves", "why"),
    [
        ("black-hole", ["tableau1 hole"], "leaves fewer cards to clear"),
        ("freecell", ["tableau1 foundation4"], "gets one more card home"),
        ("pyramid", ["e7 g7"], "leaves fewer cards to clear"),
        ("spider", ["tableau9 tableau3"], "turns up a new card on tableau9"),
        ("klondike", ["draw"], "brings another card into play"),
    ],
)
def test_a_reason_says_what_a_move_is_for_and_does_not_repeat_it(name, moves, why):
    referee = load(name)._referee
    assert reason(Solver(referee), referee.deal(3), moves) == why


@pytest.mark.parametrize("numba", [True, False])
@pytest.mark.parametrize("shape", [inventing.building, inventing.timed])
def test_hints_come_to_an_end_even_if_their_plans_are_forgotten(
    shape, numba, tmp_path, monkeypatch
):
    monkeypatch.setattr(extras, "installed", lambda extra: numba)
    monkeypatch.setattr(hints, "_WORK", 10_000)
    played = 0
    for seed in range(8):
        record = Record.dealt(inventing.invented(tmp_path, shape, seed), seed)
        while move := advice.hint(record).move:
            record.play(move)
            forget()
            assert len(record.turns) < 60
        played += len(record.turns)
    assert played > 30


def test_in_a_hopeless_game_a_hint_says_so(tmp_path):
    record = written(tmp_path, SHUTTLE).deal(1)._record
    assert advice.hint(record)[:2] == (
        None,
        "This game can't be won from here. Start another game.",
    )


def test_a_hint_does_not_wait_for_the_compiler(monkeypatch):
    waits = []
    monkeypatch.setattr(library(), "load", lambda notify, wait, stop: waits.append(wait))
    game = load("klondike").deal(1)
    assert advice.hint(game._record).move in game.legal_moves
    assert waits == [False]


def test_the_outlook_says_that_it_peeked():
    won, lost = (advice.outlook(load("golf").deal(seed)._record, seconds=60) for seed in (6, 1))
    assert won.says.startswith(f"This game can still be won, in {len(won.moves)} moves.")
    assert (
        lost.says == "This game can't be won from here. The solver peeked at the face-down pieces."
    )


def test_a_winnable_deal_is_the_first_that_is_won():
    assert advice.winnable_seed(load("golf")._referee, 1) == 6


def test_the_hunt_for_a_winnable_deal_ends(tmp_path, monkeypatch):
    monkeypatch.setattr(advice, "_DEALS", 3)
    with pytest.raises(tablegame.TablegameError, match="won none of"):
        advice.winnable_seed(written(tmp_path, SHUTTLE)._referee, 2**64 - 1)
    stop = threading.Event()
    stop.set()
    with pytest.raises(tablegame.TablegameError, match="won none of 0 deals"):
        advice.winnable_seed(load("golf")._referee, 1, stop=stop)
