"""The rule sheet on the page, the workshop's Print, and the print on paper, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

import tablegame
from tablegame.printing.booklet import booklet, is_booklet
from web.editing import retype
from web.pointing import button

PIXELS_IN_A_MM = 96 / 25.4


def test_the_rules_have_numbered_steps_nested_lists_and_a_plan_of_the_board(client, window):
    page = window(client, "?game=lonely-ice&seed=1")
    button(page, "Rules").click()
    expect(page.locator("dialog ol > li").last).to_contain_text("Deal 60 pyramids")
    expect(page.locator("dialog ul ul li").first).to_contain_text("A horizontal card attacks")
    expect(page.locator("dialog pre")).to_contain_text("a4 b4 c4 d4 e4")


def test_the_workshop_prints_the_text_as_it_stands(client, window):
    page = window(client, "?workshop=golf")
    retype(page, "count: 7", "count: 9")
    with page.expect_download() as download:
        button(page, "Print").click()
    content = download.value.path().read_bytes()
    assert (download.value.suggested_filename, is_booklet(content)) == ("my-golf.html", True)
    assert b"9 tableau piles" in content


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_cards_are_of_real_size_and_each_leaf_takes_one_page(chromium, paper):
    page = chromium.new_page()
    page.set_content(booklet(tablegame.load("aquarius")._referee.book))
    page.emulate_media(media="print")
    box = page.locator(".cutout .paper").first.bounding_box()
    assert [round(box[side] / PIXELS_IN_A_MM, 1) for side in ("width", "height")] == [88, 63]
    page.evaluate("document.querySelector('main').remove()")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 8
    page.close()
