"""Measuring in the workshop, in Chromium."""

import re
import shlex

from playwright.sync_api import expect

from commandline import states
from simulation.course import PUTT
from web.editing import paste_all, retype, wait_for_text
from web.pointing import button, changing, click
from web.serving import PATIENCE, serving


def measured(page, games, player="random"):
    expect(page.locator("#faults")).to_have_text("No faults.")
    page.get_by_label("games", exact=True).fill(str(games))
    page.get_by_role("combobox", name="player").select_option(player)
    button(page, "Measure").dblclick()
    expect(page.locator(".command")).to_be_visible(timeout=PATIENCE * 1000)
    expect(page.locator(".measure form")).to_contain_text(f"{games} games")
    return page


def test_the_figures_of_all_four_players_are_those_of_the_command_shown(window, tmp_path):
    (tmp_path / "putt.yaml").write_text(PUTT.read_text())
    (file := tmp_path / "my game.yaml").write_text("extends: putt.yaml\nset: {wide: 2}\n")
    with serving(file) as client:
        page = measured(window(client, "?workshop&set=par=10"), 12, "all")
        program, *command = shlex.split(page.locator(".command code").inner_text())
        lines = states(*command, "--jobs", 1)
        assert (program, {line["options"]["par"] for line in lines}) == ("tablegame", {10})
        ours_first = lines[4:] + lines[:4]
        expect(page.locator(".plot tbody tr")).to_contain_text(
            [f"{line['won']} won" if line["won"] else "0.0%" for line in ours_first]
        )
        for line, report in zip(ours_first, page.locator(".report details").all(), strict=True):
            expect(report).to_contain_text(f"Of {line['report']['turns']} turns")
        expect(page.locator(".report")).to_contain_text("solver over planner")
        page.close()


def test_a_click_opens_a_game_as_its_player_left_it(designer, window):
    page = window(designer, "?workshop")
    paste_all(page, "extends: golf\nzones: {tableau: {count: 3}}\n")
    measured(page, 20)
    piles = page.locator('.handle[data-name^="tableau7"]')
    page.get_by_text("Report on parent").click()
    page.get_by_role("button", name="Open seed 2: parent, random").last.click()
    expect(page.locator(".visit")).to_contain_text("Seed 2, parent, as the random player left it")
    (line,) = states("simulate", "golf", "--seed", 2, "--games", 1, "--player", "random")
    expect(page.locator(".visit")).to_contain_text(f"its {line['length']['max']} moves")
    expect(piles.first).to_be_attached()
    expect(page.locator(".ending")).to_contain_text("You lost")
    expect(page.locator(".ending")).to_be_hidden()
    expect(page.locator(".stale")).to_be_empty()
    button(page, "Back to the text").click()
    expect(piles).to_have_count(0)
    expect(page.locator(".facts")).to_contain_text("seed 2")


def test_results_are_out_of_date_while_a_parent_or_the_text_differs(designer, file, window):
    (base := file.with_name("base.yaml")).write_text("extends: golf\n")
    page = window(designer, "?workshop")
    retype(page, "golf", "base.yaml")
    stale = measured(page, 5).locator(".stale")
    expect(stale).to_be_empty()
    base.write_text("extends: golf\nset: {wrap: true}\n")
    expect(stale).to_contain_text("a parent has changed")
    base.write_text("extends: golf\n")
    expect(stale).to_be_empty()
    retype(page, "Mine", "Ours")
    expect(stale).to_contain_text("the text has changed")


def test_scores_in_different_units_have_a_heading_each(designer, window):
    page = window(designer, "?workshop")
    paste_all(page, "extends: golf\nscore: {name: strokes}\n")
    headings = measured(page, 5).locator(".plot thead th + th b")
    expect(headings).to_have_text(["Score, in strokes", "Score, in moves"])


def test_unknown_deals_are_in_plain_sight(client, window):
    page = window(client, "?workshop=spider")
    page.get_by_role("combobox", name="player").select_option("solver")
    page.get_by_label("seconds a game").fill("0.01")
    measured(page, 10, "solver")
    expect(page.locator(".plot tbody tr").first).to_contain_text(re.compile(r"\d unknown"))
    expect(page.locator(".command")).to_contain_text("--time-limit 0.01")


def test_a_double_click_does_not_cancel_and_cancel_keeps_the_report_so_far(client, window):
    page = window(client, "?workshop=golf")
    page.get_by_label("games", exact=True).fill("1000000")
    button(page, "Measure").dblclick()
    expect(page.locator(".plot table")).to_be_visible(timeout=PATIENCE * 1000)
    expect(page.locator(".measure form")).to_contain_text("left. It is much faster without the")
    button(page, "Cancel").click()
    expect(page.locator(".measure")).to_contain_text("Cancelled after")
    expect(page.locator(".report")).to_contain_text("How the games ended")


def test_a_key_is_varied_and_a_move_is_recorded(window, file):
    with serving(file) as client:
        page = window(client, "?workshop")
        page.get_by_label("or vary").fill("setup.1.count=1,5")
        measured(page, 10)
        expect(page.locator(".plot tbody th small")).to_have_text(
            ["setup.1.count=1, random", "setup.1.count=5, random"]
        )
        expect(page.locator(".command code")).to_contain_text("--vary setup.1.count=1,5")
        with changing(page):
            click(page, "stock")
        button(page, "Record").click()
        wait_for_text(page, "play: draw")
        expect(page.locator("#faults")).to_have_text("No faults.")
        expect(page.locator(".score")).to_contain_text("1")
        page.close()
