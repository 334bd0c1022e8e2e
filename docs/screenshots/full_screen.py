"""Makes full-screen.png, beside this file: python docs/screenshots/full_screen.py

It runs the real app, presses its keys, and draws each cell as a terminal would, in the font that
comes with matplotlib.
"""

import asyncio
import random
from collections.abc import Iterable
from pathlib import Path

import matplotlib
from PIL import Image, ImageDraw, ImageFont
from rich.style import Style
from textual.strip import Strip

from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog
from tablegame.ruleset.loading import read_draft
from tablegame.store.session import Session
from tablegame.terminal.screen.app import TablegameApp

WINDOW = (128, 36)
WIDTH, HEIGHT, POINTS = 9, 18, 15
FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


def photograph(strips: Iterable[Strip], size: tuple[int, int]) -> Image.Image:
    image = Image.new("RGB", (size[0] * WIDTH, size[1] * HEIGHT))
    pen = ImageDraw.Draw(image)
    plain, bold = (
        ImageFont.truetype(FONTS / f"DejaVuSansMono{n}.ttf", POINTS) for n in ("", "-Bold")
    )
    braille = ImageFont.truetype(FONTS / "DejaVuSans.ttf", POINTS)
    for line, strip in enumerate(strips):
        cells = [(char, style or Style()) for text, style, _ in strip for char in text]
        for column, (char, style) in enumerate(cells):
            x, y = column * WIDTH, line * HEIGHT
            ink = style.color.get_truecolor().hex if style.color else "black"
            ground = style.bgcolor.get_truecolor(foreground=False).hex if style.bgcolor else "white"
            ink, ground = (ground, ink) if style.reverse else (ink, ground)
            pen.rectangle((x, y, x + WIDTH, y + HEIGHT), ground)
            if ord(char) >> 8 == 0x28:
                pen.text((x - 1, y), char, ink, braille)
                continue
            if char not in QUADRANTS:
                pen.text((x, y), char, ink, bold if style.bold else plain)
                continue
            for part in (part for part in range(4) if QUADRANTS.index(char) >> part & 1):
                left, top = x + part % 2 * (WIDTH // 2), y + part // 2 * (HEIGHT // 2)
                pen.rectangle((left, top, left + WIDTH // 2, top + HEIGHT // 2 - 1), ink)
    return image


async def shoot(name: str, seed: int, moves: int) -> Image.Image:
    """A game some moves in, with a piece picked up."""
    book = read_draft(catalog.bundled_rulesets()[name], Registry()).build({})
    record = Record.dealt(Referee(book), seed)
    chooser = random.Random(1)
    for _ in range(moves):
        record.play(chooser.choice(list(record.standing.legal)[:3]))
    app = TablegameApp(Session(record, kept=False))
    async with app.run_test(size=WINDOW) as pilot:
        await pilot.press("tab", "tab", "enter")
        assert app.game
        return photograph(map(app.game.view.render_line, range(WINDOW[1])), WINDOW)


if __name__ == "__main__":
    picture = asyncio.run(shoot("aquarius", 7, 26))
    picture.quantize(128).save(Path(__file__).with_name("full-screen.png"), optimize=True)
