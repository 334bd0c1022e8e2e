"""Measures published games: `python benchmarks/publish.py`.

It needs Chromium on PATH, and Pyodide from `npm --prefix .ci/js ci`. Each first visit has a browser
profile of its own, so nothing is cached. Exits with 1 if a target is missed.
"""

import gzip
import os
import random
import shutil
import subprocess
import sys
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

import tablegame

RUNTIME = Path(__file__).parents[1] / ".ci" / "js" / "node_modules" / "pyodide"
GAMES = ("aquarius", "lonely-ice", "klondike")
VISITS, MOVES, SEED = 3, 100, 7
QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
# Times are from the start of the navigation. The first move is made as soon as the table shows.
WATCH = """
const shown = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
window.move = async (details, { key, revision }) => {
  const { folder } = JSON.parse(document.getElementById("site").textContent);
  const { ask } = await import(new URL(`${folder}/js/api.js`, location.href));
  const start = performance.now();
  const { table, refused } = await ask("act", { key, revision, ...details });
  if (refused) throw new Error(refused);
  window.table = table;
  return performance.now() - start;
};
window.visit = new Promise((done) => new MutationObserver(async (_, observer) => {
  const revision = document.querySelector("[data-revision]")?.dataset.revision;
  if (!revision) return;
  observer.disconnect();
  await shown();
  const table = performance.now();
  await move({ action: "move", text: FIRST }, { key: history.state.key, revision });
  done([table, performance.now()]);
}).observe(document, { subtree: true, childList: true, attributes: true }));
"""
BARE = {
    "bare.html": """<script>window.visit = new Promise((done) =>
      new Worker("bare.js", { type: "module" }).onmessage = () => done(performance.now()))
      </script>""",
    "bare.js": """import { loadPyodide } from "./pyodide/pyodide.mjs";
      postMessage((await loadPyodide()).runPython("1"));""",
}


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128


def publish(out: Path, *rulesets: str) -> int:
    """The size of our own files, compressed."""
    options = ["--out", str(out), "--runtime", str(RUNTIME), "--time-limit", "0"]
    command = [sys.executable, "-m", "tablegame", "publish", *rulesets, *options]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    ours = (p for p in out.rglob("*") if p.is_file() and "pyodide" not in p.parent.name)
    return sum(len(gzip.compress(path.read_bytes())) for path in ours)


def bare_start(browser: Browser, host: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{host}/bare.html")
        return float(page.evaluate("visit"))


def move_times(page: Page) -> list[float]:
    """Random moves, with an undo where there is none, each saved and answered."""
    chance, times = random.Random(1), []
    for _ in range(MOVES):
        routes, draws = page.evaluate("[table.routes, table.draws]")
        moves = [{"action": "drop", "from": r["from"], "to": to} for r in routes for to in r["to"]]
        moves += [{"action": "move", "text": each["name"]} for each in draws if each["legal"]]
        move = chance.choice(moves or [{"action": "undo"}])
        page.wait_for_timeout(50)
        times.append(page.evaluate("(details) => move(details, table)", move))
    return times


def measure(browser: Browser, host: str, name: str, size: int) -> bool:
    bare, firsts, first = [], [], tablegame.load(name).deal(SEED).legal_moves[0]
    for visit in range(1, VISITS + 1):
        bare.append(bare_start(browser, host))
        with browser.new_context(viewport={"width": 390, "height": 844}) as context:
            page = context.new_page()
            page.add_init_script(WATCH.replace("FIRST", repr(str(first))))
            page.goto(address := f"{host}/{name}/?seed={SEED}")
            firsts.append(page.evaluate("visit"))
            if visit == VISITS:
                times = move_times(page)
                page.wait_for_timeout(5000)
                page.goto("about:blank")
                page.goto(address)
                again = page.evaluate("visit")[1]
    table, answered = (median(each) for each in zip(*firsts, strict=True))
    ratio, slow = answered / median(bare), quantiles(times, n=20)[-1]
    print(
        f"| {name} | {table:.0f} ms | {answered:.0f} ms | {median(bare):.0f} ms | {ratio:.2f} "
        f"| {again:.0f} ms | {median(times):.0f} ms | {slow:.0f} ms | {size / 1000:.0f} KB |",
        flush=True,
    )
    return table < 1000 and ratio < 1.3 and slow < 50 and size < 1e6


def main(folder: Path) -> bool:
    os.environ["TABLEGAME_HOME"] = str(folder / "home")
    shutil.copytree(RUNTIME, folder / "pyodide")
    for name, text in BARE.items():
        (folder / name).write_text(text)
    games = sys.argv[1:] or GAMES
    sizes = {name: publish(folder / name, name) for name in games}
    print(
        "| game | table on screen | first move answered | bare Pyodide | ratio | the same on a "
        "later visit | a move: median | 95th percentile | our files |\n" + "|---" * 9 + "|"
    )
    with Server(("127.0.0.1", 0), partial(Quiet, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=QUIET
            )
            host = f"http://127.0.0.1:{server.server_port}"
            met = [measure(browser, host, name, sizes[name]) for name in games]
        server.shutdown()
    return all(met)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(scratch)) else "A target was missed.")
