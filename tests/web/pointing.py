"""Plays on the page as a person does, finding the pieces by their faces and places."""

from contextlib import contextmanager
from functools import cache

from playwright.sync_api import expect

import kit
from tablegame.play.words.wording import name_of

# Found by searching; each is a seed and its moves.
AQUARIUS_WIN = (
    15,
    "main1 main3, main1 main2, turn, turn, main2 main4, main5 main2, main4 main2, main4 main2, "
    "turn, main5 main3, main1 main3, main1 main3, main3 main1, main1 main3, main1 main3, "
    "main1 main3, main3 ace3, main3 ace3, main3 ace3, main3 ace3, main3 ace3, main3 ace3, turn, "
    "turn, main5 ace3, main3 ace3, main1 ace3, main1 ace3, turn, main1 ace2, main5 ace2, "
    "main3 ace2, main3 ace2, main2 ace2, main2 ace2, main2 ace2, main2 ace2, main2 ace2, turn, "
    "main5 ace2, main5 ace2, main3 ace2, main2 ace5, main2 ace5, main1 ace5, turn, turn, "
    "main5 ace3, main5 ace3, main1 ace2, turn, main5 ace2, main3 ace2, main3 ace2, main3 ace2, "
    "main2 ace2, turn, main2 ace3, main2 ace3, main1 ace3, turn, main5 ace3, main4 ace3, "
    "main2 ace3, turn, turn, main3 ace4",
)
LONELY_ICE_WIN = (
    4,
    "c3:Y3 d3:R3, c1:Y2 d1:G2, b2:R1 a2:B1, e2:R2 e1:G2, a3:B2 b3:G2, a1:B1 b1:G1, b2:B1 c2:Y1, "
    "a4:B3 a3:Y3, d4:G3 c4:Y3, d4:Y3 e4:B2, e2:G1 e3:Y1, d2:Y1 e2:B1, b1:R3 b2:B2, c1:B3 b1:R1, "
    "b3:B2 b4:G1, a3:B3 b3:G1, b2:R3 a2:R1, b3:B2 b4:Y1, b3:Y1 b2:R1, d2:R2 e2:G2, d2:R1 e2:Y1, "
    "d2:G2 e2:Y1, d1:Y1 d2:B1, c1:R1 d1:B1, e2:G2 e1:R1, e1:G2 d1:R1, c2:B2 c1:B1, c1:B2 d1:G2, "
    "c3:R3 b3:B3, c3:R3 b3:B3, d1:B2 d2:Y1, c2:B1 c3:R1, d2:B2 c2:R1, d3:Y2 d2:R1, e3:G1 d3:R1, "
    "e4:Y3 e3:R1, e3:Y3 d3:G1",
)


def piece(page, spelling):
    """`a1:R3` is that piece, and `main1` the top of that zone."""
    zone, _, name = spelling.partition(":")
    labels = (f'.handle[data-name^="{zone}: {each}"]' for each in {name, *called().get(name, ())})
    return page.locator(", ".join(labels)).last


@cache
def called():
    """For each id in the bundled games, the names that a player may know it by."""
    found = {}
    for game in ("klondike", "aquarius", "black-ice", "mahjongg"):
        record = kit.load(game).deal(1)._record
        for code, piece in enumerate(record.book.table.pieces):
            if not piece.face_down:
                found.setdefault(piece.id, set()).add(name_of(record.book, record.position, code))
    return found


def middle(page, spelling):
    box = piece(page, spelling).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def names(page):
    """All that is on the table."""
    page.wait_for_selector("[data-revision]")
    return page.locator(".handle[data-name]").evaluate_all("all => all.map(e => e.dataset.name)")


def says(page):
    return expect(page.locator(".says"))


@contextmanager
def changing(page):
    """Waits until the table has come to rest in another state."""
    before = page.locator("[data-revision]").get_attribute("data-revision")
    yield
    page.wait_for_selector(f'[data-revision]:not([data-revision="{before}"])')


def click(page, *spellings):
    for spelling in spellings:
        page.mouse.click(*middle(page, spelling))


def drag(page, source, target):
    start, end = middle(page, source), middle(page, target)
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()
