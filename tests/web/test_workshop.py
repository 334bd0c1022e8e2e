"""The editor's requests, without a browser."""

import json
import re

import pytest

from commandline import states, tablegame
from simulation.course import PUTT
from tablegame.hooks.registry import Registry
from tablegame.web.bodies import Body
from tablegame.web.editing.workshop import Workshop
from tablegame.web.games.open_games import MOST_GAMES, OpenGames
from tablegame.web.library import Library
from web.serving import serving


def test_a_fault_has_its_line_and_deals_no_table(client):
    answer = client.ask("workshop/deal", game="golf", text="extends: golf\nzone: {}\n")
    (fault,) = answer.pop("faults")
    assert (fault["line"], fault["column"], fault["width"], answer) == (2, 1, 4, {})


def test_the_thorough_check_finds_a_fault_under_another_option(client):
    text = "extends: golf\noptions: {odd: {default: false}}\n"
    text += "moves: {play: {rules: [{same: flavour, when: odd}]}}\n"
    assert client.ask("workshop/deal", game="golf", text=text)["faults"] == []
    (fault,) = client.ask("workshop/check", game="golf", text=text)["faults"]
    assert (fault["line"], "odd=true" in fault["message"]) == (3, True)


def test_option_values_that_the_text_no_longer_takes_are_dropped(client):
    options = {"draw": "1", "gone": True}
    answer = client.ask("workshop/deal", game="golf", text="extends: klondike", options=options)
    values = answer["table"]["values"]
    assert (values["draw"], "gone" in values) == (1, False)


def test_nothing_is_saved_unless_a_file_was_given(client):
    assert client.post("workshop/save", game="golf", text="", stamp="").status == 403


def test_saving_needs_the_files_latest_stamp_and_keeps_its_line_ends(designer, file):
    old = designer.ask("workshop/source", game=".")["stamp"]
    file.write_bytes(b"extends: yukon\r\n")
    assert designer.post("workshop/save", text="name: Lost\n", stamp=old).status == 409
    source = designer.ask("workshop/source", game=".")
    assert source["text"] == "extends: yukon\n"
    saved = designer.ask("workshop/save", text="extends: golf\n", stamp=source["stamp"])
    assert file.read_bytes() == b"extends: golf\r\n"
    assert designer.ask("workshop/source", game=".")["stamp"] == saved["stamp"]


def test_a_file_with_faults_opens_and_a_removed_one_can_be_saved_again(file):
    file.write_text("name: [")
    with serving(file) as client:
        assert client.ask("workshop/source", game=".")["text"] == "name: ["
        file.unlink()
        source = client.ask("workshop/source", game=".")
        assert (source["text"], source["gone"], source["last"]) == (None, True, "name: [")
        client.ask("workshop/save", text="extends: golf\n", stamp="from before it went")
    assert file.read_text() == "extends: golf\n"


def test_measure_counts_as_simulate_does(designer, file):
    text = "extends: golf\nmoves: {play: {rules: [{build-up-or-down: {wrap: true}}]}}\n"
    file.write_text(text)
    lines = designer.run("workshop/measure", game=".", text=text, games=60, player="greedy")[
        "lines"
    ]
    wanted = states("simulate", file, "golf", "--games", 60, "--jobs", 1)
    assert [line["role"] for line in lines] == ["this text", "parent"]
    assert [line["scores"] for line in lines] == [line["scores"] for line in wanted]
    assert lines[0]["won"] > lines[1]["won"]


def faults(client, game, text):
    return client.ask("workshop/check", game=game, text=text)["faults"]


def test_a_copy_has_its_originals_line_numbers_and_no_path_to_a_schema(client):
    copy = client.ask("workshop/source", game="golf")["text"]
    found = faults(client, "golf", "extends: golf\nzones: {hole: null}\n")
    line, column = map(int, re.search(r"golf.yaml:(\d+):(\d+)", str(found)).groups())
    assert copy.splitlines()[line - 1][column - 1 :].startswith("hole")
    assert "$schema" not in copy


@pytest.mark.parametrize(
    "text",
    [
        *("extends: golf\n", "extends: golf.yaml\n", "extends: ./yukon.yaml\n"),
        *("extends: ../rulesets/golf.yaml\n", "extends: my-golf.yaml\n", "extends: my-golf\n"),
        *("\ufeffextends: golf\r", "extends: golf\n\x1a", "e\0x\0t\0"),
        f"extends: {json.dumps(str(PUTT))}\n",
    ],
)
def test_a_copy_passes_on_the_page_only_if_its_download_does(client, tmp_path, text):
    (path := tmp_path / "my-golf.yaml").write_bytes(text.encode())
    assert (faults(client, "golf", text) == []) == (tablegame("validate", path).exit_code == 0)


def test_the_copy_of_a_game_that_extends_a_path_works_anywhere(tmp_path):
    (tmp_path / "part.yaml").write_text("extends: golf\n")
    (game := tmp_path / "packaged.yaml").write_text("extends: part.yaml  # Its own.\n")
    library = Library(Registry())
    library.paths["packaged"] = game
    copy = Workshop(library, OpenGames(library)).source(Body({"game": "packaged"}))["text"]
    (tmp_path / "downloads").mkdir()
    (download := tmp_path / "downloads" / "copy.yaml").write_text(copy)
    assert tablegame("validate", download).exit_code == 0


@pytest.mark.parametrize("broken", ["extends: base.yaml\nname: [", "extends: bsae.yaml\n"])
def test_a_mended_files_parent_is_in_reach_at_once_and_stays_so(file, broken):
    file.write_text(broken)
    with serving(file) as client:
        (base := file.with_name("base.yaml")).write_text("extends: golf\n")
        assert faults(client, ".", "extends: base.yaml\n") == []
        base.write_text("extends: golf\nzone: {}\n")
        (fault,) = faults(client, ".", "extends: base.yaml\n")
        assert fault["message"].startswith('base.yaml:2:1: unknown key "zone"')


@pytest.mark.parametrize(
    ("against", "text", "roles", "first"),
    [
        ("parent", None, ["this text", "parent"], ""),
        ("start", None, ["this text"], ""),
        ("nothing", "extends: yukon\n", ["this text"], "Save the text first."),
        ("start", "extends: yukon\n", ["this text", "as saved"], "mine-edited.yaml first."),
    ],
)
def test_measure_says_what_its_command_needs(designer, file, against, text, roles, first):
    asked = {"game": ".", "text": text or file.read_text(), "games": 2, "player": "random"}
    found = designer.run("workshop/measure", **asked, against=against)
    assert [line["role"] for line in found["lines"]] == roles
    assert (found["first"].endswith(first), bool(found["first"])) == (True, bool(first))


def test_measure_says_why_there_are_no_scores(client):
    text = "extends: peg-solitaire\n"
    found = client.run("workshop/measure", game="golf", text=text, games=3, player="random")
    assert found["lines"][0]["unscored"] == "No game has a score: 3 lost."


def test_only_rulesets_are_shown_as_parents(designer, file):
    file.with_name("notes.yaml").write_text("password: swordfish\n")
    file.with_name("round.yaml").write_text("extends: round.yaml\n")
    for parent, shown in (("notes.yaml", []), ("gone.yaml", []), ("round.yaml", ["round.yaml"])):
        found = designer.ask("workshop/parents", game=".", text=f"extends: {parent}")["parents"]
        assert [each["file"] for each in found] == shown


def test_the_parents_stay_in_sight_while_a_line_is_half_typed(designer):
    found = designer.ask("workshop/parents", game=".", text="extends: golf\nzones: {a: [")
    assert [each["file"] for each in found["parents"]] == ["golf.yaml"]


def test_a_game_played_again_says_whether_time_was_short(client):
    def hurried(game, player, seconds):
        request = {"game": game, "text": f"extends: {game}", "role": "this text", "seed": "1"}
        return client.run("workshop/replay", **request, player=player, seconds=seconds)["hurried"]

    assert hurried("spider", "solver", "0.01")
    assert not hurried("golf", "solver", "3600")
    assert not hurried("spider", "random", "0.01")


def test_typing_in_one_tab_closes_no_trial_game_of_another(client):
    def deal(tab):
        return client.ask("workshop/deal", game="golf", text="extends: golf", tab=tab)["table"]

    table, first = client.play(deal("playing"), "draw"), deal("typing")
    for _ in range(MOST_GAMES):
        deal("typing")
    assert client.post("look", key=first["key"]).status == 404
    client.play(table, "draw")


def test_a_file_that_the_page_could_not_read_is_in_the_history_once_overwritten(
    designer, file, home
):
    file.write_bytes(content := "name: Café\n".encode("latin-1"))
    source = designer.ask("workshop/source", game=".")
    designer.ask("workshop/save", text="extends: golf\n", stamp=source["stamp"])
    (kept,) = designer.ask("workshop/history", id=source["id"], count=9)["texts"]
    assert kept["text"] == "name: Caf\ufffd\n"
    assert [path.read_bytes() for path in home.glob("history/*/*")] == [content]


def test_a_tab_of_another_file_saves_nothing_here(designer, file):
    file.unlink()
    assert designer.post("workshop/save", id="other", text="name: X\n", stamp="").status == 409
    assert not file.exists()
