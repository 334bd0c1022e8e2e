"""The command itself, in a pseudo-terminal."""

import json
import os
import re
import signal
import sys
import termios
import time

import pexpect
import pytest

from terminal.driving import PATIENCE

LEAVE_SCREEN, SHOW_CURSOR, MOUSE_OFF = b"\x1b[?1049l", b"\x1b[?25h", b"\x1b[?1000l"


@pytest.fixture
def start(tmp_path):
    children = []

    def spawn(**variables):
        words = ["-m", "tablegame", "run", "aquarius", "--seed", "7", "--save", "game.json"]
        kept = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        environment = kept | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"} | variables
        child = pexpect.spawn(sys.executable, words, PATIENCE, cwd=tmp_path, env=environment)
        children.append(child)
        child.expect_exact(b"Main piles")
        child.send(b"turn\r")
        child.expect_exact(b"Move 1: Drew from the actions, turning up")
        return child

    yield spawn
    for child in children:
        child.close(force=True)


def saved_moves(folder):
    return json.loads((folder / "game.json").read_text())["moves"]


@pytest.mark.slow
@pytest.mark.parametrize("way", [b"q", b"\x03", signal.SIGTERM, signal.SIGHUP], ids=repr)
def test_any_way_of_leaving_restores_the_terminal_and_keeps_the_game(way, start, tmp_path):
    child = start()
    (child.send if isinstance(way, bytes) else child.kill)(way)
    child.expect_exact(b"The game is saved.")
    assert all(code in child.before for code in (LEAVE_SCREEN, SHOW_CURSOR, MOUSE_OFF))
    assert termios.tcgetattr(child.child_fd)[3] & termios.ECHO
    child.expect(pexpect.EOF)
    assert child.wait() == 0
    assert saved_moves(tmp_path) == ["turn"]


def test_closing_the_window_ends_the_game_and_keeps_it(start, tmp_path):
    child = start()
    child.ptyproc.fileobj.close()
    deadline = time.monotonic() + PATIENCE
    while child.isalive():
        assert time.monotonic() < deadline
        time.sleep(0.02)
    assert saved_moves(tmp_path) == ["turn"]


def test_stray_bytes_do_no_harm(start):
    child = start()
    child.send(b"\xff\xe1\x1b[<0;999;999M\x1b[<0;0;0m\x1b[24~")
    child.send(b"\x1b[99999999u\x1b[97;1;99999999u\x1b[55296u")
    child.send(b"/\x15turn\r")
    child.expect_exact(b"Move 2: Drew from the actions, turning up")


def test_words_that_arrive_all_at_once_are_words(start, tmp_path):
    child = start()
    child.send(b"undo\rredo\rturn\rquit\r")
    child.expect_exact(b"The game is saved.")
    assert saved_moves(tmp_path) == ["turn", "turn"]


def test_no_color_sends_no_colour(start):
    child = start(NO_COLOR="1")
    child.send(b"k")
    child.expect_exact(b"Quit; the game")
    styles = re.findall(rb"\x1b\[([\d;]*)m", child.before)
    codes = {code for style in styles for code in style.split(b";")}
    assert {b"0", b"1"} <= codes <= {b"0", b"1", b"7", b"39", b"49"}
