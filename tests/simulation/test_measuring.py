import multiprocessing
import threading
from collections import Counter

import pytest

from simulation.course import book, timeless
from tablegame.engine.referee import Referee
from tablegame.errors import TablegameError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog
from tablegame.simulation.measuring import measure
from tablegame.simulation.workers import executors, processes
from tablegame.simulation.workers.portable import PortableRuleset
from tablegame.solver.solving import Solver


def final(books, **settings):
    *_, last = measure(books, **settings)
    return last


def best(referee, position):
    """The best ending, by trying everything."""
    standing = referee.standing(position)
    endings = {best(referee, referee.apply(position, m)[0]) for m in standing.legal.values()}
    return min(endings or {standing.status}, key=["won", "finished", "lost"].index)


@pytest.mark.parametrize("player", ["random", "greedy"])
def test_each_book_is_played_on_the_same_seeds(player):
    books = [book(), book(wide=2)]
    for each, totals in zip(books, final(books, games=150, seed=40, player=player), strict=True):
        games = Solver(Referee(each)).play(player, list(range(40, 190)), max_moves=1000)
        assert totals.counts == Counter(game.status for game in games)
        assert totals.lengths == Counter(game.length for game in games)
        assert totals.scores == Counter(game.score for game in games if game.status != "lost")


def test_the_solvers_counts_are_those_of_trying_everything():
    referee = Referee(book())
    wanted = Counter(best(referee, referee.deal(seed)) for seed in range(1, 41))
    (totals,) = final([referee.book], games=40, player="solver")
    assert len(wanted) == 3
    assert (totals.counts["won"], totals.counts["unknown"]) == (wanted["won"], 0)
    assert 0 < totals.counts["finished"] <= wanted["finished"]


def test_workers_started_beside_other_threads_rebuild_the_ruleset_and_agree(monkeypatch):
    monkeypatch.setattr(executors, "_IN_THREAD_SECONDS", 0)
    books, found = [book(), book(wide=2)], {}

    def count(jobs):
        found[jobs] = timeless(each.as_json() for each in final(books, games=300, jobs=jobs))

    count(1)
    thread = threading.Thread(target=count, args=[2])
    thread.start()
    thread.join()
    assert found[2] == found[1]
    assert multiprocessing.active_children() == []


def test_one_game_starts_no_worker(monkeypatch):
    monkeypatch.delattr(processes.Processes, "_launch")
    assert final([book()], games=1, jobs=8, player="solver")[0].games == 1


def test_quick_games_start_no_worker(monkeypatch):
    monkeypatch.delattr(processes.Processes, "_launch")
    monkeypatch.setattr(executors, "_IN_THREAD_SECONDS", 1000)
    assert final([book()], games=50, jobs=8)[0].games == 50


def test_a_stopped_run_has_counted_the_first_seeds():
    stop = threading.Event()
    for (totals,) in measure([book()], games=10**12, stop=stop):
        if totals.games > 20:
            stop.set()
    (again,) = final([book()], games=totals.games)
    assert timeless([totals.as_json()]) == timeless([again.as_json()])


def test_totals_once_given_do_not_change():
    games = [totals.games for (totals,) in list(measure([book()], games=30))]
    assert (games[0], games[-1]) == (0, 30)


@pytest.mark.parametrize("name", sorted(catalog.bundled_rulesets()))
def test_a_worker_deals_what_was_meant(name):
    meant = book(catalog.locate(name, Registry()))
    rebuilt = PortableRuleset.of(meant).rebuilt()
    assert Referee(rebuilt).deal(5) == Referee(meant).deal(5)
    assert PortableRuleset.of(rebuilt).values == PortableRuleset.of(meant).values


def test_a_worker_with_another_version_refuses():
    with pytest.raises(TablegameError, match=r"Install tablegame 0\.0\.1 there"):
        PortableRuleset.of(book())._replace(versions="tablegame 0.0.1").rebuilt()
