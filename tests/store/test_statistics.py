import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from commandline import states, tablegame
from kit import load, small, written
from tablegame.hooks.registry import Registry
from tablegame.play.words import endings
from tablegame.play.words.statistics import result_title
from tablegame.store import resumable
from tablegame.store import session as sessions
from tablegame.store.session import Session
from tablegame.store.slots import Slot
from tablegame.store.statistics import log_file, tallies

WIN, LOSS, UNFINISHED = ["5H hole", "6H hole", "7H hole"], ["5H hole", "4S hole"], ["5H hole"]


def played(moves, **settings):
    rest = [card.id for pile in load("freecell").deal(1).piles.values() for card in pile]
    piles = (
        {"tableau1": "7H 6H 5H"} if moves != LOSS else {"tableau1": "7H 6H 5H", "tableau2": "4S"}
    )
    hole = [card for card in rest if card not in ["4C", *" ".join(piles.values()).split()]]
    record = small("golf", "stock", hole=" ".join([*hole, "4C"]), **piles)._record
    record.seed = 1  # As if it had been dealt so.
    session = Session(record, **settings)
    for move in moves:
        session.play(move)
    return session


def tally():
    (only,), news = tallies()
    assert news == ""
    return only


def test_wins_losses_and_streaks_are_counted():
    for moves in (WIN, WIN, LOSS, WIN, UNFINISHED, WIN, [], UNFINISHED):
        played(moves)
    (found,) = states("stats")[0]
    wanted = {"played": 7, "won": 4, "lost": 1, "streak": 1, "best_streak": 2, "best_score": 3}
    assert {key: found[key] for key in wanted} == wanted
    assert "4 (57%), best score 3" in tablegame("stats").stdout


def test_games_with_undo_or_hints_are_told_apart():
    played(WIN)
    for aid in (Session.restart, Session.note_hint):
        session = played(UNFINISHED)
        aid(session)
        for move in WIN[len(session.record.turns) :]:
            session.play(move)
    found = tally()
    assert (found.wins.won, found.unaided.won, found.with_undo, found.with_hints) == (3, 1, 1, 1)


def test_a_game_that_the_solver_wins_is_played_but_not_won():
    played(WIN)
    session = played(WIN[:2])
    session.play(WIN[2], by_solver=True)
    session.undo()
    slot, record = Slot.open(session.autosave.path, Registry())
    Session(record, slot).redo()
    assert endings.ending(record).verdict == "The solver won this game."
    found = tally()
    assert (found.played, found.wins.won, found.won_by_solver, found.streak) == (2, 1, 1, 0)


def test_a_player_who_takes_over_from_the_solver_wins_with_hints():
    session = played([])
    session.play(WIN[0], by_solver=True)
    for move in WIN[1:]:
        session.play(move)
    assert (tally().wins.won, tally().unaided.won) == (1, 0)


def test_entries_and_saves_that_do_not_mention_the_solver_are_read():
    path = played(WIN).autosave.path
    for each in (path, log_file()):
        assert ', "solver": false' in each.read_text()
        each.write_text(each.read_text().replace(', "solver": false', ""))
    assert tally().wins.won == 1
    assert not Slot.open(path, Registry())[1].notes.solver


def test_a_heading_has_only_the_options_that_tell_or_are_on():
    tablegame("run", "black-ice", "--seed", 1, typed=["b1:G3 b2:R2"])
    tablegame("run", "klondike", typed=["draw"])
    assert [result_title(each) for each in tallies()[0]] == ["Black Ice (black)", "Klondike"]
    tablegame("run", "klondike", "--set", "draw=1", typed=["draw"])
    titles = [result_title(each) for each in tallies()[0][1:]]
    assert titles == ["Klondike (draw 1)", "Klondike (draw 3)"]


def test_a_win_counts_once_whatever_follows():
    session = played(WIN)
    session.undo()
    session.redo()
    session.undo()
    assert (tally().played, tally().unaided.won) == (1, 1)


def test_a_resumed_game_is_the_same_game_and_its_clock_runs_on(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(sessions.time, "monotonic", lambda: now[0])
    session = played(UNFINISHED)
    now[0] += 30
    session.leave()
    now[0] += 9000
    slot, record = Slot.open(session.autosave.path, Registry())
    resumed = Session(record, slot)
    for move, wait in zip(WIN[1:], (12, 5000), strict=True):
        now[0] += wait
        resumed.play(move)
    assert (tally().played, tally().wins.best_seconds) == (1, 30 + 12 + 600)


def test_each_set_of_options_has_its_own_results():
    for draw in (1, 3, 3):
        tablegame("run", "klondike", "--set", f"draw={draw}", typed=["draw"])
    assert [(each["options"]["draw"], each["played"]) for each in states("stats")[0]] == [
        (1, 1),
        (3, 2),
    ]


def test_games_that_end_at_once_all_count():
    games = [played(WIN[:2]) for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda session: session.play("tableau1 hole"), games))
    assert tally().wins.won == 8


@pytest.mark.parametrize(
    "damage", [b'{"format": 1, "ga', b"\xff\x00\n", b'{"format": 1}\n', b"[]\n"]
)
def test_damage_is_set_aside_and_stops_no_game(home, damage):
    played(WIN)
    log_file().write_bytes(log_file().read_bytes() + damage)
    played(WIN)
    before = log_file().read_bytes()
    assert "set aside" in tablegame("stats").stderr
    assert [path.read_bytes() for path in home.glob("*damaged*")] == [before]
    assert tally().wins.won == 2


def test_entries_from_a_newer_format_are_kept():
    log_file().write_text(newer := json.dumps({"format": 2}) + "\n")
    assert "newer tablegame" in tablegame("stats").stderr
    assert log_file().read_text() == newer


def test_a_log_that_cannot_be_written_is_news():
    log_file().mkdir()
    session = played(WIN)
    assert "can't keep statistics" in session.news()
    assert session.record.standing.status == "won"


def test_a_new_deal_keeps_a_begun_game_but_not_an_untouched_one():
    begun = played(UNFINISHED)
    last = begun.new_deal().new_deal()
    assert set(resumable.unfinished()) == {begun.autosave.path, last.autosave.path}


def test_a_trial_game_leaves_nothing(home):
    played(WIN, kept=False)
    assert list(home.iterdir()) == []


def test_where_higher_is_better_the_best_score_is_the_highest_even_of_lost_games(tmp_path):
    rules = written(
        tmp_path,
        """
        format: 1
        pieces: {card: {copies: 2}}
        zones: {hand: {}, box: {}, pit: {}}
        setup: [{to: hand}]
        moves:
          keep: {from: hand, to: box, also: {lose: 3}}
          drop: {from: hand, to: pit, also: {lose: 1}}
        score: {better: higher}
        finish: {empty: hand}
        win: {filled: box}
        """,
    )
    for ends in (("box", "box"), ("box", "pit"), ("pit", "pit")):
        session = Session(rules.deal(1)._record)
        for end in ends:
            session.play(f"hand {end}")
    (tally,), _ = tallies()
    assert (tally.wins.best_score, tally.best_final_score) == (-4, -2)
