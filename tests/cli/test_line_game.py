import gc
import json
import random
import signal
import subprocess
import sys

import pexpect
import pytest

import tablegame as api
from commandline import in_terminal, states, tablegame
from kit import path
from play.people import cards, one_wrong_move, person
from tablegame.cli.prompt import completions


def screen(*arguments, typed=()):
    return tablegame("run", *arguments, typed=typed).stdout


@pytest.mark.slow
@pytest.mark.parametrize("name", api.rulesets())
def test_every_screen_fits_80_by_24(name):
    game, chance, typed = person(api.load(name).deal(1), kept=False), random.Random(1), []
    while game.record.standing.legal and len(typed) < 40:
        typed.append(chance.choice(list(game.record.standing.legal)))
        game.play(typed[-1])
    shown = screen(name, "--seed", 1, typed=typed).replace("The game is saved.", "\0")
    screens = shown.partition("\0")[0].split(f"{api.load(name).name}   ")[1:]
    assert len(screens) == len(typed) + 1
    assert max(len(each.splitlines()) for each in screens) <= 23
    assert max(map(len, shown.splitlines())) <= 80


def test_a_large_supply_shows_every_piece():
    table = screen(path("towers")).partition("Type a move")[0]
    assert [table.count(f"{color}{size}") for color in "RGB" for size in "123"] == [2] * 9


@pytest.mark.parametrize("name", api.rulesets())
def test_the_first_screen_suggests_a_legal_move(name):
    game = next(each for each in map(api.load(name).deal, range(2, 9)) if each.legal_moves)
    example = screen(name, "--seed", game.seed).partition("such as ")[2].partition(". ")[0]
    assert example in game.legal_moves


def test_the_active_element_stands_out_without_colour():
    shown = screen("aquarius", "--seed", 7)
    assert "[ETHER]" in shown
    assert "│ W  [S] │" in shown
    assert "\x1b" not in shown


def test_a_score_past_its_limit_says_that_a_win_is_out_of_reach():
    news = "a win is out of reach"
    assert news not in screen("aquarius", "--seed", 7, typed=["turn"] * 14)
    assert news in screen("aquarius", "--seed", 7, typed=["turn"] * 15)


def test_undo_names_the_pieces():
    shown = screen("yukon", "--seed", 1, typed=["tableau2 tableau6", "undo"])
    assert "Undid moving 9♠ from tableau2 to tableau6." in shown


def test_a_game_with_one_deal_shows_no_seed():
    assert "seed" not in screen("peg-solitaire", "--seed", 7).splitlines()[0]


def test_a_refused_move_gives_its_reason_and_the_game_goes_on():
    shown = screen("aquarius", "--seed", 7, typed=["main1 main2", "undoo", "look x", "turn"])
    assert "Ether is active, and the card there shows no ether (S)." in shown
    assert "Did you mean undo?" in shown
    assert 'unknown place "x"' in shown
    assert "action cards: 2" in shown


def test_the_commands_answer():
    shown = screen(
        "aquarius", "--seed", 7, typed=["moves", "help", "rules", "look main2", "quit", "turn"]
    )
    for expected in ("main5 main3", "take back a move", "Looney Labs", "main2: all-air"):
        assert expected in shown
    assert "action cards: 2" not in shown


def test_the_end_is_announced_with_the_score(tmp_path):
    colours = [colour for colour in "RGBY" for _ in range(5)]
    names = [f"{column}{row}" for row in "1234" for column in "abcde"]
    piles = {name: [f"{c}1", f"{c}2", f"{c}3"] for name, c in zip(names, colours, strict=True)}
    piles["b1"][0], piles["b2"][0] = "G1", "R1"
    (tmp_path / "near.json").write_text(json.dumps({"score": 30, "piles": piles}))
    shown = screen("lonely-ice-rows", "--deal", tmp_path / "near.json", typed=["b1:g1 b2:r1"])
    before, after = shown.split("   attacks: 31")
    assert (before.count("✓"), after.count("✓")) == (18 + 2, 20 + 4)
    assert "You won! Every pyramid is home, in 31 attacks." in after
    assert tablegame("resume").exit_code == 1


def test_a_new_game_leaves_the_unfinished_one(tmp_path):
    screen("aquarius", typed=["turn"])
    screen("aquarius", typed=["turn", "turn", f"save {tmp_path / 'my game.json'}"])
    saves = tablegame("resume", "--list").stdout.splitlines()
    assert [states("resume", save)[0]["score"] for save in saves] == [3, 2]
    assert states("resume", tmp_path / "my game.json")[0]["score"] == 3


def test_a_rulesets_texts_stay_text(tmp_path):
    (tmp_path / "odd.yaml").write_text(
        'extends: aquarius\nname: "\\e[2J[b]"\nabout: "\\e]0;x\\a"\nscore: {name: "\\x9b1m"}\n'
    )
    shown = screen(tmp_path / "odd.yaml", typed=["rules", "\x1b[2J"])
    assert "[2J[b]" in shown
    assert not set(shown) & set("\x1b\x07\x9b")


def test_completion_follows_the_legal_moves():
    choices = ["main1 ace2", "main1 main3", "main2 ace1", "moves"]
    assert completions("", "M", choices) == ["main1 ", "main2 ", "moves"]
    assert completions("MAIN1 ", "", choices) == ["ace2", "main3"]


def start(*arguments, **environment):
    terminal = in_terminal(*arguments, "--plain", **environment)
    terminal.expect("> ")
    return terminal


def test_a_terminal_has_colour_completion_and_history():
    terminal = start("run", "aquarius", "--seed", 7)
    assert "\x1b[1;7;35m" in terminal.before
    terminal.send("tu\t\r")
    terminal.expect("action cards: 2.*> ")
    terminal.send("\x1b[A\r")
    terminal.expect("action cards: 3.*> ")
    terminal.sendeof()
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == 0


def test_no_color_and_an_ascii_terminal_are_respected():
    terminal = start("run", "lonely-ice", NO_COLOR="1", PYTHONIOENCODING="ascii")
    table = terminal.before.partition("Lonely Ice")[2].partition("Type a move")[0]
    terminal.close()
    assert "+a1---" in table
    assert not set(table) & set("\x1b?")


@pytest.mark.parametrize("end", [signal.SIGINT, signal.SIGKILL])
def test_a_game_resumes_however_it_was_left(end):
    terminal = start("run", "aquarius")
    terminal.sendline("turn")
    terminal.expect("action cards: 2.*> ")
    terminal.kill(end)
    terminal.expect(pexpect.EOF)
    assert "Traceback" not in terminal.before
    assert [state["score"] for state in states("resume", typed=["undo"])] == [2, 1]


def test_two_terminals_on_one_save_lose_nothing():
    screen("aquarius")
    terminal = start("resume")
    states("resume", typed=["turn", "turn"])
    terminal.sendline("turn")
    terminal.expect("This game goes on in.*> ")
    terminal.close()
    saves = tablegame("resume", "--list").stdout.splitlines()
    assert sorted(states("resume", save)[0]["score"] for save in saves) == [2, 3]


def test_the_line_game_starts_without_the_full_screens_libraries():
    command = [sys.executable, "-X", "importtime", "-m", "tablegame", "run", "aquarius"]
    imports = subprocess.run(command, input="", capture_output=True, text=True, check=True).stderr
    assert "tablegame.terminal.drawing.canvas" in imports
    assert [name for name in ("textual", "rich.style", "svg.path") if name in imports] == []


def test_garbage_is_collected_at_the_usual_pace_once_a_command_has_loaded():
    gc.collect()
    usual = gc.get_threshold()
    tablegame("list")
    gc.collect()
    assert gc.get_threshold() == usual
    assert usual[0] < 50_000


def from_position(tmp_path, name, game, *typed):
    (file := tmp_path / "deal.json").write_text(json.dumps(game.position(reveal=True)))
    return " ".join(screen(name, "--deal", file, typed=typed).split())


def test_safe_cards_go_home_and_a_game_as_good_as_won_is_finished_by_a_word(tmp_path):
    game = cards("freecell", "- - - -", tableau2="2C AC 9D")
    shown = from_position(tmp_path, "freecell", game, "t2 cell1", "undo", "autoplay", "t2 cell1")
    assert (shown.count("A♣ and 2♣ went home."), shown.count("and what followed")) == (1, 1)
    game = cards("freecell", "JC KD KH KS", tableau1="KC QC")
    shown = from_position(tmp_path, "freecell", game, "finish")
    assert shown.index("Type finish") < shown.index("You won!")


def test_after_a_loss_two_words_go_back_to_where_it_went_wrong(tmp_path):
    typed = ("t3 hole", "t2 hole", "wrong", "retry", "t1 hole", "finish")
    shown = from_position(tmp_path, "black-hole", one_wrong_move(), *typed)
    told = ("where did I go wrong?", "Before move 2", "Move 2 threw the win away", "You won!")
    assert [shown.index(each) for each in told] == sorted(map(shown.index, told))


def test_the_heading_and_the_goal_follow_the_options():
    shown = screen("lonely-ice", "--set", "row_color=true", "--set", "trio=true")
    assert "row color   trio" in shown
    assert "each row holds one colour" in shown
