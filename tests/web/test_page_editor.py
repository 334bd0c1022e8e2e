"""The editor, the places to start from, and the manual, in Chromium."""

from playwright.sync_api import expect

from commandline import tablegame
from web.editing import editor, paste_all, retype, select, text_of, underlined, wait_for_text
from web.pointing import button, names
from web.serving import PATIENCE, serving


def opened(window, client, query="?workshop=golf", **settings):
    page = window(client, query, **settings)
    expect(page.locator("#faults")).to_have_text("No faults.")
    return page


def test_a_plugins_rule_and_a_zone_are_completed_with_help(designer, window):
    page = opened(window, designer, "?workshop")
    editor(page).press("Control+End")
    page.keyboard.type("moves:\nplay:\nrules:\n- alternate-c")
    offers = page.locator(".ace_autocomplete")
    expect(offers).to_contain_text("alternate-colors")
    expect(page.locator(".ace_tooltip:visible")).to_contain_text("from the piece that it lands on")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("from: ")
    page.keyboard.press("Control+Space")
    expect(offers).to_contain_text("tableau")
    page.keyboard.type("tab")
    expect(offers).not_to_contain_text("stock")
    page.keyboard.press("Enter")
    wanted = "moves:\n  play:\n    rules:\n      - alternate-colors\n    from: tableau"
    assert text_of(page).endswith(wanted)
    expect(page.locator("#faults")).to_have_text("No faults.")


def test_enter_starts_a_line_though_a_list_has_opened_by_itself(designer, window):
    page = opened(window, designer, "?workshop")
    editor(page).press("Control+End")
    page.keyboard.type("win: fa")
    expect(page.locator(".ace_autocomplete")).to_contain_text("face-up")
    page.keyboard.press("Enter")
    assert text_of(page).endswith("win: fa\n")


def test_a_late_answer_about_an_earlier_word_is_not_offered(designer, window):
    page, held, holding = opened(window, designer, "?workshop"), [], True
    page.route("**/complete", lambda route: held.append(route) if holding else route.continue_())
    editor(page).press("Control+End")
    with page.expect_request("**/complete"):
        page.keyboard.type("w")
    page.keyboard.type("in: fa")
    page.wait_for_timeout(300)
    (first, *later), holding = held, False
    for route in (*later, first):
        with page.expect_request_finished(lambda request, sent=route.request: request == sent):
            route.continue_()
    page.wait_for_timeout(300)
    expect(page.locator(".ace_autocomplete")).to_contain_text("face-up")


def test_every_bracket_is_closed_as_it_is_opened(designer, window):
    page = opened(window, designer, "?workshop")
    editor(page).press("Control+End")
    page.keyboard.type("zones: {tableau: {count: 3")
    assert text_of(page).endswith("zones: {tableau: {count: 3}}")
    page.keyboard.type("}}\nwin: [{empty: tableau}]")
    assert text_of(page).endswith("zones: {tableau: {count: 3}}\nwin: [{empty: tableau}]")
    page.keyboard.press("Backspace")
    expect(page.locator("#faults")).to_contain_text("this bracket is never closed. Add the ].")


def test_the_word_at_the_cursor_is_explained(client, window):
    page = opened(window, client)
    select(page, "build-up-or")
    expect(page.locator(".help")).to_contain_text("above or below the piece that it lands on")


def test_a_fault_is_underlined_in_place_and_a_click_goes_to_it(designer, window):
    page = opened(window, designer, "?workshop")
    paste_all(page, "extends: golf\nzones: {hole: {help: 🂡🂡, shwo: fan}}\n")
    page.get_by_role("button", name="Line 2").last.click()
    assert "shwo" in underlined(page)
    expect(page.locator(".editor .faulty").first).to_be_visible()
    expect(editor(page)).to_be_focused()


def test_tab_indents_no_game_key_fires_and_escape_lets_tab_out(client, window):
    page = opened(window, client)
    start, table = text_of(page), page.locator(".table")
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition("/api/")[2]))
    select(page, "  stock: {face: down}\n  hole")
    page.keyboard.press("Tab")
    assert "\n    stock: {face: down}\n    hole" in text_of(page)
    page.keyboard.press("Shift+Tab")
    assert text_of(page) == start
    for key in ("Control+Home", "End", "Tab", *"dhnso?ur", "Control+z", "Control+f", *"dhnso?"):
        page.keyboard.press(key)
    page.keyboard.press("Escape")
    expect(editor(page)).to_be_focused()
    assert [name for name in asked if not name.startswith(("workshop/", "http"))] == []
    expect(page.locator("dialog")).to_have_count(0)
    expect(table).to_be_visible()
    expect(page.locator("#editor-keys")).to_contain_text("Esc, then Tab, leaves")
    for way in ("Tab", "Shift+Tab"):
        before = text_of(page)
        editor(page).press("Escape")
        page.keyboard.press(way)
        expect(editor(page)).not_to_be_focused()
        assert text_of(page) == before


def test_search_finds_and_replacing_all_is_one_step(client, window):
    page = opened(window, client)
    start = text_of(page)
    editor(page).press("Control+h")
    page.get_by_placeholder("Search for").fill("tableau")
    expect(page.locator(".ace_search_counter")).to_contain_text(f"of {start.count('tableau')}")
    page.get_by_placeholder("Replace with").fill("heap")
    page.locator('[action="replaceAll"]').click()
    assert text_of(page) == start.replace("tableau", "heap")
    button(page, "Undo edit").click()
    assert text_of(page) == start


def test_reverting_a_long_text_draws_only_the_lines_in_sight(designer, file, window):
    file.write_text(long := "extends: golf\n" + "".join(f"# line {n}\n" for n in range(400)))
    page = opened(window, designer, "?workshop")
    paste_all(page, long.replace("line", "row"))
    button(page, "Revert").click()
    assert text_of(page) == long
    assert page.locator(".editor .ace_line").count() < 60


def test_a_new_game_is_a_click_from_the_chooser_and_its_download_is_sound(client, window, tmp_path):
    page = window(client)
    page.get_by_role("link", name="Workshop", exact=True).click()
    expect(page.locator("#faults")).to_have_text("No faults.")
    assert names(page)
    with page.expect_download() as download:
        button(page, "Download").click()
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    assert tablegame("validate", path).stdout.startswith(f"{path}: ok")
    page.get_by_label("Start from").select_option("yukon")
    expect(page.locator(".filebar h2")).to_have_text("my-yukon.yaml")


def test_a_file_that_is_not_there_yet_is_made_by_save(window, tmp_path):
    with serving(path := tmp_path / "fresh.yaml") as client:
        page = opened(window, client, "?workshop")
        expect(page.locator(".notice")).to_have_text("fresh.yaml is not there yet. Save makes it.")
        retype(page, "Fresh", "Mine")
        assert not path.exists()
        play = page.get_by_role("link", name="Play the saved file")
        expect(play).to_be_hidden()
        button(page, "Measure").click()
        expect(page.get_by_text("Save the text first.")).to_be_visible(timeout=PATIENCE * 1000)
        button(page, "Save").click()
        expect(play).to_be_visible()
        expect(page.get_by_text("Save the text first.")).to_be_hidden()
        expect(page.locator(".filebar small")).to_have_text("saved")
        assert path.read_text() == text_of(page)
        expect(page.locator(".notice")).to_be_empty()
        page.close()


def test_a_file_can_start_from_a_bundled_game_and_no_edit_is_lost(window, tmp_path):
    with serving(path := tmp_path / "fresh.yaml") as client:
        page = window(client, "")
        expect(page.get_by_role("link", name="Open in the workshop")).to_be_visible()
        expect(page.get_by_role("link", name="Play", exact=True)).to_have_count(0)
        page.get_by_role("link", name="Open in the workshop").click()
        expect(page.locator("#faults")).to_have_text("No faults.")
        retype(page, "Fresh", "Mine")
        page.get_by_label("Start from").select_option("yukon")
        wait_for_text(page, "Yukon")
        button(page, "Save").click()
        expect(page.locator(".filebar small")).to_have_text("saved")
        assert "name: Yukon" in path.read_text()
        button(page, "History").click()
        page.locator(".versions li", has_text="typed").get_by_role("button").first.click()
        assert "Mine" in text_of(page)
        page.close()


def test_a_copy_that_extends_a_path_is_marked_as_it_would_be_on_disk(client, window):
    page = opened(window, client)
    paste_all(page, "extends: golf.yaml\n")
    expect(page.locator("#faults")).to_contain_text("write extends: golf")
    assert underlined(page) == ["golf.yaml"]


def test_the_cookbook_and_the_manual_are_a_click_away(client, window):
    page = opened(window, client)
    with page.context.expect_page() as popup:
        page.get_by_role("link", name="Cookbook").click()
    manual = popup.value
    expect(manual.locator("h1")).to_have_text("Cookbook")
    manual.get_by_role("navigation").get_by_role("link", name="Measuring").click()
    expect(manual.locator("#luck-and-skill")).to_be_visible()
    page.get_by_role("link", name="Manual").click()
    expect(page.locator(".editor")).to_be_visible()


def test_the_files_that_the_text_extends_can_be_read_beside_it(designer, file, window):
    (base := file.with_name("base.yaml")).write_text("extends: golf\nname: <b>Base</b>\n")
    page = window(designer, "?workshop")
    retype(page, "golf", "base.yaml")
    parents = page.locator(".parents summary")
    expect(parents).to_have_text(["This extends base.yaml", "which extends golf.yaml"])
    parents.first.click()
    shown = page.get_by_role("group", name="base.yaml")
    expect(shown).to_contain_text("name: <b>Base</b>")
    base.write_text("extends: golf\nzones: {tableau: {cuont: 3}}\n")
    expect(shown).to_contain_text("cuont")
    paste_all(page, "name: Alone\n")
    expect(parents).to_have_count(0)
