"""Sweeps every bundled game for what would hinder a finger or the keyboard, in Chromium."""

import math
import statistics

import pytest

from tablegame.ruleset.catalog import bundled_rulesets
from web.pointing import click, names, says

SCREENS = {
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "narrow": {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}, "color_scheme": "dark"},
}
MEASURE = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)]
    .map((e) => [e, e.getBoundingClientRect()]).filter(([, b]) => b.width);
  const nameOf = ([e]) => e.getAttribute("aria-label") ?? e.textContent;
  const least = (found, size) => Math.min(99, ...found.map(size));
  const side = ([, b]) => Math.min(b.width, b.height);
  const felt = document.querySelector(".felt").getBoundingClientRect();
  const outside = (box) => ([, b]) => b.left < box.left - 1 || b.right > box.right + 1
    || b.top < box.top - 1 || b.bottom > box.bottom + 1;
  // A line of text has empty room above and below its letters.
  const ink = (b) => new DOMRect(b.x, b.y + b.height * 0.2, b.width, b.height * 0.65);
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const [labels, pieces] = [all(".name, .coordinate"), all(".piece, .count")];
  const used = all(".handle").map(([, b]) => b);
  return {
    faults: [
      ...[...all(".handle"), ...labels].filter(outside(felt)),
      ...all("button, a").filter(outside(new DOMRect(0, 0, innerWidth, innerHeight))),
      ...all(".movable").filter(([e, b]) =>
        document.elementFromPoint(b.x + b.width / 2, b.y + b.height / 2) !== e),
      ...labels.filter(([e, b]) => [...pieces, ...labels].some(
        ([other, box]) => other !== e && meet(ink(b), other.tagName === "text" ? ink(box) : box))),
    ].map(nameOf),
    button: least(all("button, a"), side),
    tool: least(all(".toolbar .label"), ([e]) => parseFloat(getComputedStyle(e).fontSize)),
    label: least(all(".name"), ([e]) => e.getAttribute("font-size") * e.getScreenCTM().a),
    piece: least(all(".handle[tabindex]"), side),
    height: (Math.max(...used.map((b) => b.bottom)) - Math.min(...used.map((b) => b.top)))
      / felt.height,
  };
}"""
WALK = """() => {
  const shiftKey = Boolean(document.querySelector(".choices .way"));
  const press = (key) =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent("keydown", { key, shiftKey, bubbles: true }));
  const zones = new Set([...document.querySelectorAll(".handle")].map((e) => e.dataset.zone));
  const walk = (key) => {
    const met = [document.activeElement];
    for (press(key); document.activeElement !== met.at(-1); press(key))
      met.push(document.activeElement);
    return met.map((e) => e.dataset.zone);
  };
  press("ArrowLeft");
  walk("ArrowLeft");
  const met = walk("ArrowRight");
  return [...zones].filter((zone) => !met.includes(zone));
}"""
TOUCHING = """() => {
  const boxes = [...document.querySelectorAll(".pyramid .body")]
    .map((e) => e.getBoundingClientRect());
  const near = (a, b) =>
    a.left < b.right + 1 && b.left < a.right + 1 && a.top < b.bottom + 1 && b.top < a.bottom + 1;
  return boxes.filter((a) => boxes.some((b) => a !== b && near(a, b))).length;
}"""
FINGER = 42
"""Pixels each way. A table with more than eight pieces side by side can't have that."""
WIDE = {
    **dict.fromkeys(["mahjongg"], 24),
    **dict.fromkeys(["forty-thieves", "seahaven-towers", "simple-simon"], 34),
    **dict.fromkeys(["somerset", "spider", "tripeaks"], 34),
    **dict.fromkeys(["accordion", "braid", "king-albert", "mod3", "picture-gallery"], 39),
}


def open_each(client, page):
    for game in sorted(bundled_rulesets()):
        page.goto(f"{client.address}/?game={game}&seed=1")
        assert names(page)
        yield game


@pytest.mark.long
@pytest.mark.parametrize("screen", SCREENS)
def test_every_game_fits_and_can_be_read_touched_and_walked(client, window, screen):
    page, problems = window(client, "?game=golf", **SCREENS[screen]), []
    for game in open_each(client, page):
        found = page.evaluate(MEASURE)
        least = {"tool": 13, "label": 7.5 if screen == "narrow" else 10}
        if screen != "desktop":
            least["button"] = 44
        if screen == "phone":
            least["piece"] = WIDE.get(game, FINGER)
        problems += [(game, name, found[name]) for name in least if found[name] < least[name]]
        problems += [(game, "off screen or covered", each) for each in found["faults"]]
        if screen != "narrow":
            problems += [(game, "Right skips zone", each) for each in page.evaluate(WALK)]
    assert not problems, str(problems)


@pytest.mark.parametrize("game", ["black-hole", "worm-hole", "fan", "la-belle-lucie", "golf"])
def test_short_fans_use_most_of_a_phones_felt(client, window, game):
    page = window(client, f"?game={game}&seed=1", **SCREENS["phone"])
    names(page)
    assert page.evaluate(MEASURE)["height"] > 0.5 + 0.3 * (game != "golf")
    assert page.locator(".pit").count() == ("hole" in game or game == "golf")


@pytest.mark.parametrize("game", ["gypsy", "king-albert", "forty-and-eight"])
def test_a_phone_drops_a_rows_gaps_rather_than_break_its_growing_fans(client, window, game):
    page = window(client, f"?game={game}&seed=1", **SCREENS["phone"])
    names(page)
    piles = page.locator('[role=group][data-name^="tableau"]').all()
    assert len({round(pile.bounding_box()["y"]) for pile in piles}) == 1


def centres(page, kind):
    boxes = (
        each.bounding_box() for each in page.locator(f'[role=group][data-name^="{kind}"]').all()
    )
    return [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]


@pytest.mark.parametrize(("game", "kind"), [("clock", "tableau"), ("grandfathers-clock", "found")])
def test_a_clock_is_round_with_twelve_at_the_top(client, window, game, kind):
    page = window(client, f"?game={game}&seed=1", **SCREENS["phone"])
    names(page)
    hours = centres(page, kind)[:12]
    middle = [statistics.mean(each) for each in zip(*hours, strict=True)]
    radii = [math.dist(hour, middle) for hour in hours]
    assert max(radii) - min(radii) < 4
    assert (min(hours, key=lambda at: at[1]), max(hours)) == (hours[11], hours[2])


def test_a_wide_board_folds_to_use_a_phones_height(client, window):
    page = window(client, "?game=montana&seed=1", **SCREENS["phone"])
    names(page)
    assert page.evaluate(MEASURE)["height"] > 0.9


def test_the_felt_has_a_label_only_where_it_helps(client, window):
    page = window(client, "?game=klondike&seed=1")
    names(page)
    assert page.locator(".table .name").all_text_contents() == ["Stock", "Waste", "Foundations"]


def test_a_squares_hands_and_free_tiles_are_drawn(client, window):
    table = client.play(
        client.deal("poker-squares", 1), "stock a1", "stock b1", "stock c1", "stock d1"
    )
    page = window(client, f"?resume={table['key']}")
    names(page)
    assert page.locator(".worth").all_text_contents() == ["2pair", *"0" * 9]
    page.goto(f"{client.address}/?game=mahjongg&seed=1")
    names(page)
    assert page.locator(".piece:not(.hemmed-in, .beneath)").count() == 35
    assert page.locator(".piece:not(.beneath) .back").count() == 0


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_no_pyramid_touches_another(client, window, screen):
    page = window(client, "?game=lonely-ice&seed=1", **SCREENS[screen])
    names(page)
    assert page.evaluate(TOUCHING) == 0


def test_many_places_are_counted_and_not_listed(client, window):
    page = window(client, "?game=poker-squares&seed=1", **SCREENS["phone"])
    click(page, "stock")
    says(page).to_contain_text("can go to any of 25 places.")


@pytest.mark.parametrize("game", ["mahjongg", "pyramid", "tripeaks"])
def test_an_emptied_place_never_covers_a_piece_that_can_move(client, window, game):
    table, page = client.deal(game, 7), window(client, "?game=golf")
    while table["status"] == "playing" and table["made"] < 48:
        if routes := table["routes"]:
            table = client.act(table, "drop", **routes[-1] | {"to": routes[-1]["to"][-1]})
        else:
            table = client.play(table, "draw")
        if table["made"] % 4 == 0 and table["status"] == "playing":
            page.goto(f"{client.address}/?resume={table['key']}")
            names(page)
            assert page.evaluate(MEASURE)["faults"] == []
