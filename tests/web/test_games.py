"""Play through the server, without a browser."""

import json
import random
import re
import threading
from pathlib import Path

import pytest

import tablegame
from commandline import states
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.solver import advice
from tablegame.web.games import open_games
from tablegame.web.serving import threaded_jobs
from web.pointing import AQUARIUS_WIN
from web.serving import at, serving


def ids(table):
    return {
        zone["name"]: [piece["id"] if piece else "~" for piece in pile]
        for zone, pile in zip(table["zones"], table["piles"], strict=True)
    }


@pytest.mark.long
def test_every_game_is_played_by_pointing_and_shows_no_hidden_piece(client, home):
    for name in bundled_rulesets():
        chance, game = random.Random(name), tablegame.load(name).deal(2)
        table = client.deal(name, 2)
        for _ in range(12):
            piles, real = game.position()["piles"], game.position(reveal=True)["piles"]
            book = game._record.book
            piles |= {book.table.zones[number].name: [] for number in book.unshown}
            # Which of these may peep out has tests of its own.
            for zone in (book.table.zones[number].name for number in book.display.peeping):
                if piles[zone] and ids(table)[zone][-1] != "~":
                    piles[zone][-1] = real[zone][-1].lstrip("~")
            assert ids(table) == {z: [p.partition("@")[0] for p in piles[z]] for z in piles}
            seen = {each for pile in ids(table).values() for each in pile}
            lying = {each for pile in real.values() for each in pile}
            hidden = {each[1:] for each in lying if each[0] == "~"} - seen
            # Art and random keys could spell anything by chance.
            text = re.sub(r'"(d|key|revision)": "[^"]*"', "", json.dumps(table))
            assert hidden.isdisjoint(re.findall(r"[\w-]+", text)), name
            if table["routes"]:
                route = chance.choice(table["routes"])
                ends = {"from": route["from"], "to": chance.choice(route["to"])}
                table = client.act(table, "drop", **ends)
            elif table["status"] == "playing" and table["choosing"]:
                # Selecting has tests of its own.
                table = client.play(table, chance.choice(game.legal_moves))
            elif table["status"] == "playing":
                table = client.act(table, "tap", **{"from": [table["draws"][0]["zone"], None]})
            else:
                break
            saved = tablegame.resume(home / "saves" / f"{table['key']}.json")
            for move in saved.moves[len(game.moves) :]:
                game.play(move)


def test_each_automatic_step_is_a_frame(client):
    table = client.play(client.deal("aquarius", AQUARIUS_WIN[0]), "main1 main3")
    main1 = list(ids(table)).index("main1")
    assert table["frames"][0][main1] == []
    assert table["frames"][0][main1 + 1] is None
    assert len(table["piles"][main1]) == 1


def test_a_game_passes_between_the_browser_and_the_terminal(client):
    table = client.play(client.deal("aquarius"), "turn")
    assert states("resume", typed=["turn"])[-1]["score"] == 3
    assert client.post("act", **at(table), action="move", text="turn").status == 409
    table = client.play(client.ask("look", key=table["key"])["table"], "turn")
    assert table["score"] == "action cards: 4 of 15"
    assert states("resume")[0]["score"] == 4
    assert len(client.ask("unfinished")["games"]) == 1


def test_a_game_saved_elsewhere_by_the_terminal_is_offered(client, tmp_path):
    states("run", "golf", "--seed", 5, "--save", tmp_path / "g.json", typed=["draw"])
    (game,) = client.ask("unfinished")["games"]
    assert (game["name"], game["facts"]) == ("Golf", ["seed 5", "1 move", "g.json"])
    table = client.play(client.ask("open", key=game["key"])["table"], "draw")
    assert table["game"] == "golf"
    assert states("resume", tmp_path / "g.json")[0]["score"] == 2


def test_a_game_outlives_the_server_and_a_deal_only_looked_at_leaves_no_save(home):
    with serving() as client:
        client.deal("golf")
        assert {path.name for path in home.iterdir()} <= {"serve-secret", "locks"}
        table = client.play(client.deal("golf"), "draw")
    with serving() as client:
        assert client.play(table, "draw")["made"] == 2


def test_nothing_short_of_a_move_saves_a_deal_but_its_hint_still_counts(client, home, monkeypatch):
    line = advice.Outlook("winnable", ("draw",), 2, "Yes.")
    monkeypatch.setattr(advice, "outlook", lambda record, **_: line)
    table = client.act(client.deal("golf"), "restart")
    assert "refused" in client.ask("act", **at(table), action="undo")
    client.run("outlook", **at(table))
    assert {path.name for path in home.iterdir()} <= {"serve-secret", "locks"}
    client.play(table, "draw")
    assert states("stats")[0][0]["with_hints"] == 1


def test_a_game_pushed_out_of_memory_goes_on(client, monkeypatch):
    monkeypatch.setattr(open_games, "MOST_GAMES", 2)
    tables = [client.play(client.deal("golf", seed), "draw") for seed in range(4)]
    assert [client.play(table, "draw")["made"] for table in tables] == [2] * 4


def test_a_damaged_save_is_left_alone_and_the_game_goes_on_beside_it(client, home):
    table = client.play(client.deal("golf"), "draw")
    (save,) = (home / "saves").iterdir()
    save.write_text("damaged")
    table = client.play(table, "draw")
    assert "This game goes on in" in table["says"]
    assert client.play(table, "draw")["made"] == 3
    assert save.read_text() == "damaged"


def test_the_solvers_line_stays_on_the_server(client, monkeypatch):
    line = advice.Outlook("winnable", ("draw", "draw"), 2, "Yes.")
    monkeypatch.setattr(advice, "outlook", lambda record, **_: line)
    table = client.deal("golf")
    assert client.run("outlook", **at(table)) == {"says": "Yes.", "line": 2}
    table = client.act(client.act(table, "step"), "undo")
    assert "no line" in client.ask("act", **at(table), action="step")["refused"]


def test_a_game_that_the_solver_finishes_is_not_the_players_win(client, monkeypatch):
    won = json.loads((Path(__file__).parents[1] / "terminal" / "wins.json").read_text())["aquarius"]
    line = advice.Outlook("winnable", tuple(won["moves"][-1:]), 2, "Yes.")
    monkeypatch.setattr(advice, "outlook", lambda record, **_: line)
    table = client.play(client.deal("aquarius", won["seed"]), *won["moves"][:-1])
    client.run("outlook", **at(table))
    assert client.act(table, "step")["ending"].startswith("The solver won this game.")
    (found,) = states("stats")[0]
    assert (found["played"], found["won"], found["won_by_solver"]) == (1, 0, 1)


def test_a_winnable_deal_is_found(client, monkeypatch):
    monkeypatch.setattr(advice, "winnable_seed", lambda referee, start, **_: start + 2**60)
    assert client.run("winnable", game="golf", seed="3")["seed"] == str(2**60 + 3)


def test_long_solves_never_block_play_and_stop_when_nobody_listens(client, monkeypatch):
    stopped = threading.Event()

    def endless(record, *, stop, notify, **_):
        notify("thinking")
        stop.wait()
        stopped.set()
        return advice.Outlook("unknown", None, None, "")

    monkeypatch.setattr(advice, "outlook", endless)
    monkeypatch.setattr(threaded_jobs, "MOST_JOBS", 1)
    table = client.deal("golf")
    with client.opened("POST", "/api/outlook", json.dumps(at(table))) as response:
        assert b"thinking" in response.readline()
        table = client.play(table, "draw")
        assert client.post("outlook", **at(table)).status == 429
        assert not stopped.is_set()
    assert stopped.wait(60)
