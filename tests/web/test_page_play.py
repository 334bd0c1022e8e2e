"""The table, in Chromium."""

import re
import threading

import pytest
from playwright.sync_api import expect

import tablegame
from tablegame.solver import advice
from web.pointing import (
    AQUARIUS_WIN,
    LONELY_ICE_WIN,
    button,
    changing,
    click,
    drag,
    middle,
    names,
    says,
)

SEED, MOVES = AQUARIUS_WIN[0], AQUARIUS_WIN[1].split(", ")
AQUARIUS = f"?game=aquarius&seed={SEED}"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.mark.long
def test_aquarius_is_won_by_clicking_with_a_reload_in_mid_game(client, window):
    page = window(client, AQUARIUS)
    for number, move in enumerate(MOVES):
        with changing(page):
            click(page, *(["actions"] if move == "turn" else move.split()))
        if number == 30:
            before = names(page)
            page.reload()
            assert names(page) == before
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()
    expect(button(page, "Try again")).to_have_count(0)
    button(page, "Statistics").click()
    expect(page.get_by_role("dialog")).to_contain_text("won unaided1 (100%), best score 15")


def test_lonely_ice_is_won_by_dragging(client, window):
    seed, moves = LONELY_ICE_WIN
    page = window(client, f"?game=lonely-ice&seed={seed}")
    for move in moves.split(", "):
        with changing(page):
            drag(page, *move.split())
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()
    expect(page.locator(".tick")).to_have_count(20)


def test_the_keyboard_alone_moves_draws_and_undoes(client, window):
    page = window(client, AQUARIUS)
    start = names(page)

    def press_until(key, label):
        for _ in range(20):
            if page.evaluate("document.activeElement.dataset.name ?? ''").startswith(label):
                return
            page.keyboard.press(key)
        pytest.fail(f"{key} never reaches {label}")

    press_until("Tab", "main")
    press_until("ArrowRight", "main5")
    press_until("ArrowLeft", "main1")
    page.keyboard.press("Enter")
    press_until(".", "main3")
    page.keyboard.press("Enter")
    says(page).to_contain_text("from the first main pile to the third")
    page.keyboard.press("d")
    says(page).to_have_text("Drew from the actions, turning up the earth action.")
    page.keyboard.press("u")
    page.keyboard.press("Control+z")
    says(page).to_have_text(
        re.compile(r"Undid moving [\w-]+ from the first main pile to the third")
    )
    assert names(page) == start
    press_until("ArrowUp", "ace")


def test_legal_targets_light_up_and_a_refused_move_shows_its_reason(client, window):
    game = tablegame.load("aquarius").deal(SEED)
    with pytest.raises(tablegame.IllegalMoveError) as refusal:
        game.play("main1 ace5")
    page = window(client, AQUARIUS)
    start = names(page)
    click(page, "main1")
    targets = [move for move in game.legal_moves if move.startswith("main1")]
    expect(page.locator(".mark.target")).to_have_count(len(targets))
    click(page, "ace5")
    says(page).to_have_text(str(refusal.value))
    assert names(page) == start


@pytest.mark.usefixtures("by_hand")
def test_a_double_click_sends_a_card_home_and_a_finger_can_play(client, window):
    page = window(client, "?game=eight-off&seed=7", **PHONE)
    with changing(page):
        page.mouse.dblclick(*middle(page, "cell3:AC"))
    with changing(page):
        for spelling in ("tableau2:2C", "foundation1"):
            page.touchscreen.tap(*middle(page, spelling))
    assert "foundation1: 2♣, rank 2, suit clubs, color black" in names(page)


@pytest.mark.parametrize(("motion", "animated"), [("no-preference", True), ("reduce", False)])
def test_moves_are_animated_unless_reduced_motion_is_asked_for(client, window, motion, animated):
    page = window(client, AQUARIUS, reduced_motion=motion)
    names(page)
    page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.starts = [];
      Element.prototype.animate = function (frames, timing) {
        starts.push(frames.transform[0].split("(")[0]);
        return animate.call(this, frames, timing);
      };
    }""")
    with changing(page):
        click(page, *MOVES[0].split())
    # The card glides, and the one that the deck then gives turns over.
    assert ({"translate", "scaleX"} <= set(page.evaluate("starts"))) == animated


def test_the_chooser_deals_with_options_and_the_address_shares_the_deal(client, window):
    page = window(client)
    button(page, "Options for FreeCell").click()
    page.get_by_label("cells").fill("2")
    page.get_by_placeholder("any").fill("seven")
    button(page, "Deal").click()
    expect(page.get_by_role("dialog")).to_contain_text("A seed is a whole number")
    assert "400" in window.errors.pop()
    page.get_by_placeholder("any").fill(str(2**64 - 1))
    button(page, "Deal").click()
    dealt = names(page)
    assert page.url.endswith(f"?game=freecell&seed={2**64 - 1}&set=cells=2")
    assert [name for name in dealt if name.startswith("cell")] == ["cell1: empty", "cell2: empty"]
    assert names(window(client, page.url.rpartition("/")[2])) == dealt


def test_a_second_tab_catches_up_and_makes_no_move_from_an_old_table(client, window):
    first = window(client, AQUARIUS)
    with changing(first):
        button(first, "Turn").click()
    second = window(client)
    second.get_by_role("link", name=re.compile("1 move")).click()
    assert names(second) == names(first)
    second.evaluate("addEventListener('focus', (e) => e.stopImmediatePropagation(), true)")
    with changing(first):
        button(first, "Turn").click()
    button(second, "Turn").click()
    says(second).to_contain_text("moved on in another window")
    assert names(second) == names(first)
    assert "409" in window.errors.pop()


def test_a_hint_is_marked_and_the_solver_plays_to_the_end(client, window):
    table = client.play(client.deal("aquarius", SEED), *MOVES[:-4])
    page = window(client, f"?resume={table['key']}")
    names(page)
    button(page, "Hint").click()
    expect(page.locator(".mark.hint")).to_have_count(2)
    button(page, "Solve").click()
    with changing(page):
        button(page, "Step").click()
    page.get_by_role("button", name="Watch").click()
    expect(page.get_by_role("heading", name="The solver won this game.")).to_be_visible()
    assert ["won unaided", "0 (0%)"] in client.ask("statistics")["results"][0]["rows"]


def test_a_long_solve_stays_in_sight_until_a_move_cancels_it(client, window, monkeypatch):
    stopped = threading.Event()

    def endless(record, *, stop, notify, **_):
        notify("Still thinking.")
        stop.wait()
        stopped.set()
        return advice.Outlook("unknown", None, None, "")

    monkeypatch.setattr(advice, "outlook", endless)
    page = window(client, AQUARIUS)
    names(page)
    button(page, "Solve").click()
    expect(page.locator(".waiting")).to_have_text("Still thinking.")
    click(page, "main1")
    says(page).to_contain_text("can go to")
    click(page, "ace5")
    expect(page.locator(".says.refused")).to_be_visible()
    expect(page.locator(".waiting")).to_have_text("Still thinking.")
    assert not stopped.is_set()
    with changing(page):
        button(page, "Turn").click()
    assert stopped.wait(60)
    expect(button(page, "Cancel")).to_have_count(0)
    expect(page.locator(".waiting")).to_be_empty()


def test_a_move_that_does_not_reach_the_server_is_not_called_saved(client, window):
    page = window(client, "?game=golf&seed=1")
    start = names(page)
    page.route("**/api/act", lambda route: route.abort())
    click(page, "stock")
    says(page).to_contain_text("what you just did may not be saved")
    assert names(page) == start
    assert "ERR_FAILED" in window.errors.pop()


def test_an_address_that_names_no_game_says_so(client, window):
    page = window(client, "?game=aquarus")
    expect(page.get_by_role("alert")).to_contain_text('Did you mean "aquarius"?')
    assert "404" in window.errors.pop()
