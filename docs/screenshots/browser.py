"""Writes browser.png: `python docs/screenshots/browser.py`. Needs Chromium on PATH."""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

VARIANT = """\
# Aquarius with one more pile, and a
# little longer to clear the deck.
extends: aquarius
name: Six piles

zones:
  main: {count: 6}

layout:
  - [actions, action, ace]
  - [deck, main]

win:
  - score-at-most: 20
"""
SEED = 1
MOVES = 14
QUIET = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


def pose(page: Page) -> None:
    page.get_by_role("button", name="Measure").click()
    page.get_by_text("games each").wait_for(timeout=600_000)
    for _ in range(MOVES):
        before = page.locator(".table").get_attribute("data-revision")
        if page.locator(".movable").count():
            page.locator(".movable").last.click()
            target = page.locator(".mark.target").last.bounding_box()
            assert target
            page.mouse.click(target["x"] + target["width"] / 2, target["y"] + target["height"] / 2)
        else:
            page.get_by_role("button", name="Turn", exact=True).click()
        page.wait_for_selector(f'.table:not([data-revision="{before}"])')
    while not page.locator(".movable").count():
        with page.expect_response("**/act"):
            page.get_by_role("button", name="Turn", exact=True).click()
    page.locator(".movable").first.click()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder) / "six-piles.yaml"
        file.write_text(VARIANT)
        command = [
            sys.executable,
            "-m",
            "tablegame",
            "serve",
            str(file),
            "--port",
            "0",
            "--no-browser",
        ]
        environment = os.environ | {"TABLEGAME_HOME": folder}
        with subprocess.Popen(
            command, env=environment, text=True, stdout=subprocess.PIPE
        ) as server:
            assert server.stdout
            try:
                browser = playwright.chromium.launch(
                    executable_path=shutil.which("chromium"), args=QUIET
                )
                page = browser.new_page(
                    viewport={"width": 1240, "height": 860}, reduced_motion="reduce"
                )
                page.goto(f"{server.stdout.readline().strip()}&seed={SEED}")
                pose(page)
                picture = Image.open(io.BytesIO(page.screenshot()))
            finally:
                server.terminate()
    small = picture.convert("RGB").quantize(256, Image.Quantize.MEDIANCUT, kmeans=1)
    small.save(Path(__file__).with_suffix(".png"), optimize=True)


if __name__ == "__main__":
    main()
