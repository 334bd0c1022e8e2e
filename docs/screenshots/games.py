"""Writes a small picture of each game: `python -m docs.screenshots.games [NAME]...`."""

import sys
from pathlib import Path

from docs.screenshots.serving import opened, served

from tablegame.ruleset.catalog import bundled_rulesets

SIZE = (360, 240)


def main() -> None:
    folder = Path(__file__).with_suffix("")
    folder.mkdir(exist_ok=True)
    with served(1080, 820) as (page, address):
        for name in sys.argv[1:] or bundled_rulesets():
            page.goto(f"{address}&game={name}&seed=1")
            page.wait_for_selector(".piece")
            picture = opened(page.locator(".table").screenshot())
            picture.thumbnail(SIZE)
            picture.save(folder / f"{name}.webp", quality=75)


if __name__ == "__main__":
    main()
