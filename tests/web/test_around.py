"""The chooser's housekeeping, pasted boards and the workshop, by their requests."""

import json
import shlex

import pytest

from tablegame.web.publishing.browser.home import Home
from web.serving import serving


def begun(client, game="golf", seed=1, **options):
    return client.play(client.deal(game, seed, **options), "draw")


def listed(client, **body):
    return client.ask("unfinished", **body)["games"]


def test_rules_are_read_before_a_deal(client):
    assert client.ask("rules", game="golf") == client.ask("rules", key=client.deal("golf")["key"])


def test_the_deal_of_the_day_is_carried_on(client):
    today = client.ask("games")["today"]
    table = client.ask("open", **today, daily="1")["table"]
    move = client.run("hint", key=table["key"], revision=table["revision"])["move"]["text"]
    client.play(table, move)
    assert client.ask("open", **today, daily="1")["table"]["key"] == table["key"]
    assert client.ask("open", **today)["table"]["made"] == 0
    assert "deal of the day" in listed(client)[0]["facts"]


def test_all_unfinished_games_are_listed_and_told_apart(client):
    for seed in range(26):
        begun(client, seed=seed)
    begun(client, wrap=True)
    assert client.ask("unfinished")["more"]
    assert len({tuple(game["facts"][:2]) for game in listed(client, all=True)}) == 27


def test_a_removed_game_can_be_brought_back(client):
    key = begun(client)["key"]
    client.ask("remove", key=key)
    assert listed(client) == []
    client.ask("restore", key=key)
    assert [game["key"] for game in listed(client)] == [key]


def test_a_published_page_learns_that_a_save_is_gone(client):
    key, home = begun(client)["key"], Home()
    stored = home.changes()
    client.ask("remove", key=key)
    (gone,) = home.changes()
    assert (gone["path"], gone["gone"]) == (f"saves/{key}.json", True)
    home.receive(stored)
    assert listed(client)
    home.receive([gone])
    assert not listed(client)


def test_cleared_statistics_can_be_brought_back_beside_newer_ones(client):
    begun(client)
    assert client.ask("clear-statistics", clear=True)["results"] == []
    begun(client, "klondike")
    results = client.ask("clear-statistics", clear=False)["results"]
    assert [each["title"] for each in results] == ["Golf", "Klondike"]


@pytest.mark.parametrize("game", ["klondike", "golf", "pyramid", "montana", "aquarius"])
def test_a_games_example_can_be_pasted(client, game):
    text = client.ask("example", game=game)["text"]
    assert ("piles" in text) == (game == "aquarius")
    assert client.ask("paste", game=game, text=text)["warnings"] == []


@pytest.mark.parametrize("game", ["klondike", "golf", "pyramid", "tripeaks", "forty-thieves"])
def test_a_board_may_have_a_waste_line(client, game):
    lines = client.ask("example", game=game)["text"].splitlines()
    talon = next(line for line in lines if line.startswith("Talon:")).split()[1:]
    heads = ("Waste:", "Foundations:") if game == "golf" else ("Waste:",)
    waste = [card for line in lines if line.startswith(heads) for card in line.split()[1:]]
    rest = [line for line in lines if not line.startswith(("Talon:", *heads))]
    given = [f"Stock: {' '.join(talon[2:])}", f"Waste: {' '.join([*waste, *talon[:2]])}", *rest]
    table = client.ask("paste", game=game, text="\n".join(given))["table"]
    zone = next(n for n, each in enumerate(table["zones"]) if each["name"] in ("waste", "hole"))
    assert table["piles"][zone][-1]["id"] == talon[1]


def test_a_pasted_board_is_kept_when_the_options_change(client):
    text = client.ask("example", game="klondike")["text"]
    first = client.ask("paste", game="klondike", text=text)["table"]
    client.play(first, "draw")
    again = client.ask("paste", game="klondike", key=first["key"], options={"draw": 1})["table"]
    assert (again["piles"], again["values"]["draw"]) == (first["piles"], 1)


def test_each_measurement_on_the_way_names_the_games_that_it_holds(designer, file):
    asked = {"game": ".", "text": file.read_text(), "games": 1000000, "player": "random"}
    with designer.opened("POST", "/api/workshop/measure", json.dumps(asked)) as response:
        found = (json.loads(line)["progress"] for line in response)
        shown = next(each for each in found if "lines" in each and each["lines"][0]["games"])
    words = shlex.split(shown["command"])
    assert int(words[words.index("--games") + 1]) == shown["lines"][0]["games"] < 1000000


@pytest.mark.parametrize(
    "slip", ["nmae: Base", "moves: [a", "moves: {draw: null}\nrulez: 1", "optoins: {}"]
)
def test_a_slip_in_a_parent_is_told_at_its_line(file, slip):
    with serving(file) as client:
        file.with_name("base.yaml").write_text(f"extends: golf\n{slip}\n")
        fault = client.ask("workshop/deal", game=".", text="extends: base.yaml")["faults"][0]
    assert fault["message"].startswith(("base.yaml:2:", "base.yaml:3:"))
