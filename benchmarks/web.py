"""Measures `tablegame serve`: `python benchmarks/web.py`. Needs Linux, and Chromium on PATH."""

import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPResponse
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import Page, sync_playwright

import tablegame

OPEN_GAMES = 20
MOVES = 2_000
GAMES = 1_000
WARM_GAMES = 200
"""Played before the first reading of memory, to fill the server's desk."""
EDITS = 20
QUIET = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
# From the edit until the frame after the new table is drawn.
EDIT = """(name) => new Promise((done) => {
  const { editor } = document.querySelector(".editor > .ace_editor").env;
  const start = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  }).observe(document.querySelector(".table"), { attributeFilter: ["data-revision"] });
  editor.replaceAll(`name: ${name}`, { needle: /^name: .*/ });
})"""
LONG_TEXT = "extends: golf\n" + "".join(f"# line {n}\n" for n in range(399))
# Every line is changed; then from Revert until the frame after the text is drawn.
REVERT = """() => new Promise((done) => {
  const { editor } = document.querySelector(".editor > .ace_editor").env;
  editor.setValue(editor.getValue().replaceAll("line", "row"));
  setTimeout(() => {
    const start = performance.now();
    editor.renderer.once("afterRender", () => setTimeout(() => done(performance.now() - start)));
    document.querySelector("[title=Revert]").click();
  }, 300);
})"""
SHOWN_GAMES = ("aquarius", "klondike", "spider", "mahjongg")
SHOWN_MOVES = 80
HAND = 0.15
"""Seconds of rest on each side of a timed move, or Playwright's own work would be timed too."""
# From the click or key that makes a move until the first frame in which a piece has changed.
WATCH = """() => {
  let start;
  for (const type of ["pointerup", "keydown"])
    addEventListener(type, (event) => (start = event.timeStamp), true);
  window.times = [];
  new MutationObserver(() => {
    const since = start;
    start = null;
    if (since) requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - since)));
  }).observe(document.querySelector(".piece").parentNode, {
    subtree: true, childList: true, attributeFilter: ["style"],
  });
}"""
MIDDLES = """(all) => all.map((each) => each.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])"""

Table = dict[str, Any]


class Row(NamedTuple):
    what: str
    figure: str
    target: str = ""
    met: bool = True


class Player:
    def __init__(self, address: str) -> None:
        parts = urlsplit(address)
        self._headers = {
            "Origin": f"http://{parts.netloc}",
            "Authorization": f"Bearer {parse_qs(parts.query)['token'][0]}",
            "Content-Type": "application/json",
        }
        self._connection = HTTPConnection(parts.netloc)
        self._chance = random.Random(1)
        self._games = cycle(tablegame.rulesets())
        self.waits: list[float] = []

    def send(self, name: str, body: object) -> HTTPResponse:
        self._connection.request("POST", f"/api/{name}", json.dumps(body).encode(), self._headers)
        return self._connection.getresponse()

    def deal(self, game: str = "") -> Table:
        body = {"game": game or next(self._games), "seed": str(self._chance.randrange(10**6))}
        table: Table = json.load(self.send("open", body))["table"]
        return table

    def move(self, table: Table) -> Table:
        """A random move by pointing, or an undo where the game is over."""
        choices: list[Table] = [
            {"action": "drop", "from": route["from"], "to": target}
            for route in table["routes"]
            for target in route["to"]
        ]
        choices += [{"action": "move", "text": d["name"]} for d in table["draws"] if d["legal"]]
        choice = self._chance.choice(choices or [{"action": "undo"}])
        start = time.perf_counter()
        content = self.send("act", where(table) | choice).read()
        self.waits.append(1000 * (time.perf_counter() - start))
        after: Table = json.loads(content).get("table") or self.deal()
        return after


def where(table: Table) -> Table:
    return {"key": table["key"], "revision": table["revision"]}


@contextmanager
def serving(*file: str) -> Iterator[tuple[str, int]]:
    command = [sys.executable, "-m", "tablegame", "serve", *file, "--port", "0", "--no-browser"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"TABLEGAME_HOME": home}
        with subprocess.Popen(
            command, env=environment, text=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as server:
            assert server.stdout
            try:
                yield server.stdout.readline().strip(), server.pid
            finally:
                server.terminate()


def spread(what: str, times: list[float], limit: int | None = None) -> Row:
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    figure = f"median {statistics.median(times):.1f} ms, 95th percentile {high:.1f} ms"
    return Row(what, figure, f"under {limit} ms", high < limit) if limit else Row(what, figure)


def moves() -> Iterator[Row]:
    with serving() as (address, _):
        player = Player(address)
        tables = [player.deal() for _ in range(OPEN_GAMES)]
        for number in islice(cycle(range(OPEN_GAMES)), MOVES):
            tables[number] = player.move(tables[number])
        yield spread(f"a move, saved, with {OPEN_GAMES} games open", player.waits, 20)

        asker = Player(address)
        request = {"game": "aquarius", "text": "extends: aquarius", "player": "solver"}
        answer = asker.send("workshop/measure", request | {"games": 10_000})
        while b"lines" not in answer.readline():
            pass
        threading.Thread(target=answer.read, daemon=True).start()
        player = Player(address)  # The first connection is closed if the solver had to compile.
        for number in islice(cycle(range(OPEN_GAMES)), MOVES // 2):
            tables[number] = player.move(tables[number])
        yield spread("the same while the solver searches", player.waits)


def move_on(page: Page, chance: random.Random, *, undo: bool) -> None:
    """A random move by two clicks; or else a draw, or an undo."""
    if not undo and (starts := page.locator(".movable").evaluate_all(MIDDLES)):
        page.mouse.click(*chance.choice(starts))
        page.mouse.move(*chance.choice(page.locator(".mark.target").evaluate_all(MIDDLES)))
        page.mouse.down()
        time.sleep(HAND)
        page.mouse.up()
    else:
        key = "d" if not undo and page.locator(".draws [aria-disabled=false]").count() else "u"
        time.sleep(HAND)
        page.keyboard.press(key)
    time.sleep(HAND)


def shown_moves() -> Iterator[Row]:
    with serving() as (address, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        for game in SHOWN_GAMES:
            page, chance = browser.new_page(), random.Random(1)
            page.goto(f"{address}&game={game}&seed=7")
            page.wait_for_selector("[data-revision]")
            page.evaluate(WATCH)
            for number in range(SHOWN_MOVES):
                page.wait_for_function("() => !document.getAnimations().length")
                before = page.locator(".table").get_attribute("data-revision")
                over = page.locator(".ending:visible").count() > 0
                move_on(page, chance, undo=over or number % 5 == 4)
                page.wait_for_selector(f'.table:not([data-revision="{before}"])')
            yield spread(f"from a click to the move on screen, {game}", page.evaluate("times"), 50)
            page.close()


def edits() -> Iterator[Row]:
    with serving() as (address, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        for game in ("aquarius", "lonely-ice", "freecell"):
            page = browser.new_page()
            page.goto(f"{address}&workshop={game}")
            page.wait_for_selector("[data-revision]")
            times = []
            for number in range(EDITS):
                # Some edits come while the thorough check of the one before is running.
                page.wait_for_timeout(40 * number)
                times.append(page.evaluate(EDIT, f"Edit {number}"))
            page.close()
            yield spread(f"from an edit to the new table, {game}", times, 300)


def reverts() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        (file := Path(folder, "long.yaml")).write_text(LONG_TEXT)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        with serving(str(file)) as (address, _):
            page = browser.new_page()
            page.goto(address)
            page.wait_for_selector("[data-revision]")
            yield spread("Revert, on 400 lines", [page.evaluate(REVERT) for _ in range(EDITS)], 300)


def memory() -> Iterator[Row]:
    with serving() as (address, process):
        player, sizes = Player(address), []
        for games in (WARM_GAMES, GAMES // 2, GAMES // 2):
            for _ in range(games):
                table = player.deal()
                for _ in range(10):
                    table = player.move(table)
            status = Path(f"/proc/{process}/status").read_text()
            sizes.append(int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024)
        figure = ", ".join(f"{size:.1f}" for size in sizes) + " MB"
        what = f"memory after 0, {GAMES // 2} and {GAMES:,} more games"
        yield Row(what, figure, "within 5%", sizes[-1] < 1.05 * sizes[0])


def main() -> int:
    missed = 0
    for part in (moves, shown_moves, edits, reverts, memory):
        for row in part():
            verdict = f"  ({row.target}: {'met' if row.met else 'MISSED'})" if row.target else ""
            print(f"{row.what:<48}{row.figure}{verdict}", flush=True)
            missed += not row.met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
