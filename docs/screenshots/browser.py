"""Writes browser.png: `python -m docs.screenshots.browser`."""

import tempfile
from pathlib import Path

from docs.screenshots.serving import opened, served
from PIL import Image
from playwright.sync_api import Page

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


def pose(page: Page) -> None:
    page.get_by_label("report").uncheck()
    page.get_by_label("games", exact=True).fill("1000")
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
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "six-piles.yaml"
        file.write_text(VARIANT)
        with served(1280, 900, file) as (page, address):
            page.goto(f"{address}&seed={SEED}")
            pose(page)
            small = opened(page.screenshot()).quantize(256, Image.Quantize.MEDIANCUT, kmeans=1)
    small.save(Path(__file__).with_suffix(".png"), optimize=True)


if __name__ == "__main__":
    main()
