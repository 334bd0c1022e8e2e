"""What spares a player chores, helps and guides, in the browser."""

import json
import re

import pytest
from playwright.sync_api import expect

import kit
from play.people import cards, one_wrong_move
from tablegame.store import settings
from web.pointing import button, changing, click, drag, says
from web.serving import at


def pasted(client, name, game):
    text = json.dumps(game.position(reveal=True))
    return client.ask("paste", game=name, text=text)["table"]


def showing(window, client, name, game):
    page = window(client, f"?resume={pasted(client, name, game)['key']}")
    page.wait_for_selector("[data-revision]")
    return page


def test_safe_cards_go_home_with_one_undo_until_the_setting_is_turned_off(window, client):
    page = showing(window, client, "freecell", cards("freecell", "- - - -", tableau2="2C AC 9D"))
    with changing(page):
        drag(page, "tableau2", "cell1")
    says(page).to_contain_text("A♣ and 2♣ went home.")
    page.reload()
    with changing(page):
        button(page, "Undo").click()
    expect(page.locator(".score")).to_have_text("moves: 0")
    button(page, "Settings").click()
    with page.expect_response("**/api/settings"):
        page.get_by_label(settings.SETTINGS["autoplay"].label).uncheck()
    button(page, "Close").click()
    drag(page, "tableau2", "cell1")
    says(page).to_have_text("Moved 9♦ from the second pile to the first cell.")


def test_a_game_that_is_as_good_as_won_offers_to_finish(window, client):
    page = showing(window, client, "freecell", cards("freecell", "JC KD KH KS", tableau1="KC QC"))
    button(page, "Finish the game").click()
    expect(page.locator(".ending h2")).to_have_text("You won!")
    expect(button(page, "Finish the game")).to_be_hidden()


def test_a_card_goes_to_its_own_foundation_and_a_click_on_the_stock_draws(window, client):
    game = cards("klondike", "4C - - -", tableau2="5C", tableau3="7D", stock="~KS")
    page = showing(window, client, "klondike", game)
    with changing(page):
        drag(page, "tableau2", "foundation4")
    says(page).to_have_text("Moved 5♣ from the second pile to the ♣ foundation.")
    click(page, "tableau3")
    says(page).to_contain_text("7♦ has nowhere to go. It needs 6♦ on top of a foundation, or 8♣")
    click(page, "stock")
    says(page).to_contain_text("Drew from the stock")


def test_after_a_loss_the_wrong_move_is_shown_beside_one_that_wins(window, client):
    page = showing(window, client, "black-hole", one_wrong_move())
    for zone in ("tableau3", "tableau2"):
        with changing(page):
            drag(page, zone, "hole")
    button(page, "Where did I go wrong?").click()
    expect(page.locator("figure.lost")).to_contain_text("Moving 4♣ from the second fan")
    expect(page.locator("figure.wins")).to_contain_text("Moving 2♣ from the first fan")
    expect(page.locator("figure .mark")).to_have_count(4)
    button(page, "Play on from there").click()
    says(page).to_contain_text("Back before move 2.")
    expect(page.locator(".game .mark.hint")).to_have_count(2)


@pytest.mark.parametrize("name", ["aquarius", "lonely-ice"])
def test_a_guided_game_is_played_to_a_win(window, client, name):
    page = window(client, f"?game={name}&seed=1")
    with page.expect_response("**/api/guide"):
        button(page, "Guide").click()
    for lesson in kit.load(name).deal(1)._record.book.guide.lessons:
        expect(page.locator(".guide")).to_contain_text(lesson.says)
        expect(page.locator(".mark.held.hint")).to_have_count(1)
        with changing(page):
            if " " in lesson.move:
                drag(page, *lesson.move.split())
            else:
                button(page, lesson.move.capitalize()).click()
    expect(page.locator(".ending h2")).to_have_text("You won!")
    button(page, "Deal another").click()
    expect(page.locator(".guide")).to_be_hidden()


@pytest.mark.parametrize("name", ["aquarius", "lonely-ice"])
def test_a_guided_game_is_won_by_enter_alone(window, client, name):
    page = window(client, f"?game={name}&seed=1")
    page.wait_for_selector("[data-revision]")
    button(page, "Guide").press("Enter")
    for lesson in kit.load(name).deal(1)._record.book.guide.lessons:
        expect(page.locator(".guide")).to_contain_text(lesson.says)
        expect(page.locator(".mark.held.hint")).to_have_count(1)
        expect(page.locator(".handle:focus")).to_have_count(1)
        with changing(page):
            for _ in lesson.move.split():
                page.keyboard.press("Enter")
    expect(page.locator(".ending h2")).to_have_text("You won!")


def test_the_heading_the_goal_and_the_rules_are_in_a_players_words(window, client):
    page = window(client, "?game=lonely-ice&seed=1&set=row_color=true")
    expect(page.locator("h1 small")).to_have_text("row color")
    says(page).to_contain_text("each row holds one colour")
    button(page, "Rules").click()
    expect(page.locator("dialog")).to_contain_text("Drag the one onto the other.")
    expect(page.locator("dialog")).not_to_contain_text(re.compile(r"Name the attacker|=true"))


def test_the_statistics_show_no_backticks_even_when_the_server_is_gone(window, client):
    page = window(client, "?game=golf&seed=1")
    page.route("**/api/statistics", lambda route: route.abort())
    button(page, "Statistics").click()
    expect(page.locator("dialog code")).to_have_text("tablegame serve")
    window.errors.clear()


def test_the_clock_stops_while_the_player_is_away(window, client):
    page = window(client, "?game=golf&seed=1")
    page.wait_for_selector("[data-revision]")
    key = page.evaluate("history.state.key")

    def runs():
        first, second = (client.ask("look", key=key)["table"]["seconds"] for _ in "12")
        return first < second

    for event, running in (("blur", False), ("focus", True)):
        with page.expect_response("**/api/clock"):
            page.evaluate(f"dispatchEvent(new Event('{event}'))")
        assert runs() == running


def test_no_face_down_card_reaches_the_page_by_any_of_these_ways(client):
    piles = {"tableau1": "~KC ~QC JC", "tableau2": "9C", "stock": "~TC ~8C"}
    game = cards("klondike", "7C KD KH KS", options={"draw": 1, "redeals": 0}, **piles)
    table = pasted(client, "klondike", game)
    sent = [table]
    table = client.play(table, "foundation2 tableau3")
    sent += [table, client.run("review", **at(table))]
    assert "peeked" in sent[-1]["says"]
    assert not re.search(r"\b(KC|QC|TC|8C)\b|K♣|Q♣|10♣|8♣", json.dumps(sent, ensure_ascii=False))
    guide = client.ask("guide", key=client.deal("aquarius")["key"])
    assert not re.search("WWSS|goal-water|water-over-ether", json.dumps(guide))


def test_the_turning_point_is_sent_as_the_player_saw_it(client):
    rules = kit.load("golf")
    piles = {"tableau1": "2C 3C", "stock": "~9H ~QH"}
    spare = [
        card for card in kit.pieces(rules.deal(1)) if card not in ("2C", "3C", "9H", "QH", "4D")
    ]
    game = kit.arrange(rules, hole=" ".join([*spare, "4D"]), **piles)
    table = client.play(pasted(client, "golf", game), "draw")
    found = client.run("review", **at(table))
    assert (found["point"]["played"]["text"], found["point"]["keeps"]["text"]) == (
        "draw",
        "tableau1 hole",
    )
    assert found["says"].endswith("The solver peeked at the face-down pieces.")
    assert not re.search(r"\b[9Q]H\b|[9Q]♥", json.dumps(found, ensure_ascii=False))
