"""Touch and the keyboard in Firefox and WebKit."""

import pytest

from web import engines

pytestmark = [pytest.mark.slow, pytest.mark.browser]
FOCUS = "document.activeElement.dataset.name"


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def page(request, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as page:
        page.resize(390, 844)
        yield page


def piece(name):
    return f'.handle[data-name^="{name}"]'


def deal(page, client, query):
    page.goto(client.entrance(f"?{query}"))
    page.until("document.querySelector('[data-revision]') !== null")


def lies(page, name):
    page.until(f"document.querySelector('{piece(name)}') !== null")


def test_a_finger_taps_and_drags(page, client):
    deal(page, client, "game=lonely-ice&seed=4")
    page.evaluate("addEventListener('pointerdown', (event) => (window.by = event.pointerType))")
    page.touch(piece("c3: large yellow"))
    page.until("document.querySelector('.mark.target') !== null")
    assert page.evaluate("window.by") == page.finger
    page.touch(piece("d3: large red"))
    lies(page, "d3: large yellow")
    page.touch(piece("c1: medium yellow"), piece("d1: medium green"))
    lies(page, "c1: medium green")
    page.touch("[title^=Undo]")
    page.until("document.querySelector('.says').textContent.startsWith('Undid')")


def test_the_keyboard_chooses_a_game_plays_it_and_reads_its_rules(page, client):
    page.goto(client.entrance())
    page.until("document.querySelector('.still') !== null")
    page.press(*"klo", "Enter")
    page.until("document.title.startsWith('Klondike')")
    deal(page, client, "game=klondike&seed=1")
    page.press("Left", *["Left"] * 14)
    assert page.evaluate(FOCUS).startswith("stock")
    page.press("Enter")
    page.until(f"document.querySelector('{piece('waste: empty')}') === null")
    page.press("Right")
    assert page.evaluate(FOCUS).startswith("waste")
    assert page.evaluate("getComputedStyle(document.activeElement).stroke") != "none"
    page.press("?")
    page.until("document.querySelector('dialog[open]') !== null")
    page.press("Tab", "End")
    page.until("document.querySelector('dialog').scrollTop > 0")
    page.press("Escape")
    page.until(f"!document.querySelector('dialog') && {FOCUS}?.startsWith('waste')")
