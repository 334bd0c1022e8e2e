"""Times the full-screen game from outside, in a pseudo-terminal: python benchmarks/full_screen.py

A key's time runs from writing it until the last byte of the screen that answers it has been read,
and so includes saving the game. Memory is the peak of the whole process. Needs Linux or macOS.
"""

import fcntl
import os
import pty
import random
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time

import tablegame
from tablegame.play.controller import Controller
from tablegame.store.session import Session

GAMES = ("aquarius", "black-ice", "klondike", "spider", "mahjongg")
WINDOWS = ((80, 24), (160, 48))
MOVES = 40
PATIENCE = 30
QUIET = 0.02
"""Seconds without output after which a screen is taken to be complete."""


class Terminal:
    def __init__(self, words: list[str], columns: int, lines: int, home: str) -> None:
        self._end, other = pty.openpty()
        fcntl.ioctl(other, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))
        variables = {"TABLEGAME_HOME": home, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        variables["PYTHONPATH"] = os.environ.get("PYTHONPATH", "")
        command = [sys.executable, "-m", "tablegame", *words]
        self.started = time.perf_counter()
        self._process = subprocess.Popen(
            command, stdin=other, stdout=other, stderr=other, env=variables
        )
        os.close(other)

    def drawn(self, text: str) -> float:
        """When the screen that holds the text was complete."""
        output, when = b"", time.perf_counter()
        deadline = when + PATIENCE  # The clock on the screen never stops writing.
        while when < deadline:
            wait = QUIET if text.encode() in output else PATIENCE
            if not select.select([self._end], [], [], wait)[0]:
                break
            output += os.read(self._end, 1 << 16)
            when = time.perf_counter()
        if text.encode() not in output:
            raise SystemExit(f"The game never showed {text!r}.")
        return when

    def press(self, keys: str, text: str) -> float:
        """Milliseconds."""
        start = time.perf_counter()
        os.write(self._end, keys.encode())
        return 1000 * (self.drawn(text) - start)

    def quit(self) -> float:
        """The peak memory, in MB."""
        os.write(self._end, b"\x11")  # Ctrl+Q
        peak = os.wait4(self._process.pid, 0)[2].ru_maxrss
        os.close(self._end)
        return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def measure(name: str, columns: int, lines: int, home: str) -> str:
    # A twin of the game on screen, in which the same safe cards go home.
    game = Controller(Session(tablegame.load(name).deal(seed=7)._record, kept=False))
    record, chooser = game.record, random.Random(1)
    terminal = Terminal(["run", name, "--seed", "7"], columns, lines, home)
    first = terminal.drawn("quit") - terminal.started
    times, redo = [], "\x12"  # Ctrl+R, since r can start a piece's name.
    for _ in range(MOVES):
        move = chooser.choice(list(record.standing.legal))
        game.play(move)
        if not record.standing.legal:
            game.undo()
            continue
        terminal.press(f"/{move}", f"> {move}")
        times.append(terminal.press("\r", f"Move {record.cause + 1}:"))
        times.append(terminal.press("u", "Undid"))
        times.append(terminal.press(redo, f"Move {record.cause + 1}:"))
    slow = statistics.quantiles(times, n=20)[-1]
    return (
        f"{name:<10} {columns:>3}x{lines}  {first:>6.2f} s  {len(times):>4}  "
        f"{statistics.median(times):>5.1f} ms  {slow:>5.1f} ms  {max(times):>5.1f} ms  "
        f"{terminal.quit():>4.0f} MB"
    )


def main() -> None:
    print("game       window     start  keys    median       95%   slowest   memory")
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLEGAME_HOME"] = home
        for name in GAMES:
            for columns, lines in WINDOWS:
                print(measure(name, columns, lines, home), flush=True)


if __name__ == "__main__":
    main()
