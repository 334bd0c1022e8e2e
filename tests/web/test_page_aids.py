"""What the table shows of attacks, covered panels and hints, in Chromium."""

from playwright.sync_api import expect

import tablegame
from web.pointing import AQUARIUS_WIN, button, called, changing, click, middle, names


def test_the_table_shows_who_can_attack_whom(client, window):
    legal = [move.split() for move in tablegame.load("lonely-ice").deal(4).legal_moves]
    page = window(client, "?game=lonely-ice&seed=4")
    names(page)
    # Each of the 31 pairs of neighbours has one attacker.
    expect(page.locator(".arrow")).to_have_count(31)
    fronts = {(one[:2], other[:2]) for one, other in legal}
    expect(page.locator(".arrow.live")).to_have_count(len(fronts))

    def count(spellings):
        """Twins are spelled alike."""
        pairs = [spelling.split(":") for spelling in spellings]
        starts = [f"{zone}: {name}" for zone, piece in pairs for name in called()[piece]]
        return sum(name.startswith(tuple(starts)) for name in names(page))

    prey = count(other for one, other in legal if one == "c3:Y3")
    attackers = count(one for one, other in legal if other == "c3:Y3")
    assert prey > 0 < attackers
    page.mouse.move(*middle(page, "c3:Y3"))
    expect(page.locator(".mark.prey")).to_have_count(prey)
    expect(page.locator(".threat")).to_have_count(attackers)
    click(page, "c3:Y3")
    expect(page.locator(".mark.target")).to_have_count(prey)
    expect(page.locator(".threat")).to_have_count(attackers)


def test_a_card_in_hand_shows_the_quadrants_that_it_would_cover(client, window):
    table = client.deal("aquarius", AQUARIUS_WIN[0])
    source = next(n for n, zone in enumerate(table["zones"]) if zone["name"] == "main1")
    covers = [each for each in table["covers"] if each["from"][0] == source]
    assert covers
    page = window(client, f"?game=aquarius&seed={AQUARIUS_WIN[0]}")
    names(page)
    expect(page.locator(".covering")).to_have_count(0)
    click(page, "main1")
    expect(page.locator(".covering .met")).to_have_count(sum(len(c["panels"]) for c in covers))
    expect(page.locator(".covering circle")).to_have_count(sum(c["turned"] for c in covers))
    page.keyboard.press("Escape")
    expect(page.locator(".covering")).to_have_count(0)


def test_right_from_the_stock_is_the_waste(client, window):
    page = window(client, "?game=klondike&seed=1")
    names(page)
    with changing(page):
        button(page, "Draw").click()
    page.locator('.handle[data-name^="stock"]').last.focus()
    page.keyboard.press("ArrowRight")
    assert page.evaluate("document.activeElement.dataset.name").startswith("waste")


def test_an_outline_leaves_every_rank_in_sight(client, window):
    page = window(client, "?game=yukon&seed=1")
    names(page)
    page.keyboard.press(".")
    page.keyboard.press("Enter")
    expect(page.locator(".mark")).to_have_count(2)
    crossed = page.evaluate("""() => [...document.querySelectorAll(".backing")].flatMap((line) => {
      const toLine = line.getScreenCTM().inverse();
      return [...document.querySelectorAll(".index")].filter((index) => {
        const { left, top, height } = index.getBoundingClientRect();
        return [0.2, 0.35, 0.5, 0.65, 0.8].some((down) => line.isPointInStroke(
          new DOMPoint(left + 6, top + down * height).matrixTransform(toLine)));
      }).map((index) => index.textContent);
    })""")
    assert crossed == []


def test_a_screen_reader_hears_the_places_by_the_names_that_sentences_use(window, client):
    page = window(client, "?game=aquarius&seed=1")
    expect(page.get_by_role("button", name="third main pile: ether-beside-air")).to_be_visible()
    page = window(client, "?game=scoundrel&seed=1")
    expect(page.get_by_role("group", name="room, place 2, 1 piece")).to_be_visible()
