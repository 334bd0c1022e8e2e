"""No text that a person typed in the workshop is dropped or overwritten unless they chose that."""

import json
import random

import pytest
from playwright.sync_api import expect

from web.editing import text_of
from web.pointing import button
from web.serving import serving

# With no timers, the page looks at the file only when it gets the focus, so a walk is repeatable.
STEPWISE = """
window.setTimeout = () => 0;
// Nor does time pass, but for a tick that keeps texts in order, unless a test lets it.
Date.now = () => {
  const now = Math.max(Number(localStorage.clock ?? 0), window.clock ?? 1.8e12) + 1;
  return (localStorage.clock = window.clock = now);
};
window.requests = [];
const send = window.fetch;
window.fetch = (...request) => {
  const answer = send(...request).then(async (response) => {
    const data = await response.json();
    return { ok: response.ok, status: response.status, json: async () => data };
  });
  requests.push(answer);
  return answer;
};
"""
SETTLE = """async () => {
  // One answer may lead to the next request.
  for (let seen = -1; seen < requests.length; ) {
    seen = requests.length;
    await Promise.allSettled(requests);
    const { port1, port2 } = new MessageChannel();
    await new Promise((done) => { port1.onmessage = done; port2.postMessage(0); });
  }
}"""
READ_HISTORY = """() => [...document.querySelectorAll(".versions details")].map((each) => {
  each.dispatchEvent(new Event("toggle"));
  return [...each.querySelectorAll("pre > *")].map((line) => `${line.textContent}\\n`).join("");
})"""


class Tab:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: context.errors.append(error.stack))
        self.page.goto(address)
        self.area = self.page.get_by_label("The ruleset, in YAML")
        self.area.wait_for(state="attached")

    @property
    def text(self):
        return text_of(self.page)

    @property
    def asks(self):
        return button(self.page, "Load the file").is_visible()

    def type(self, text):
        self.area.press("Control+End")
        self.page.keyboard.insert_text(text)

    def press(self, *keys):
        for key in keys:
            self.area.press(key)
        self.page.evaluate(SETTLE)

    def look(self):
        self.page.evaluate("dispatchEvent(new Event('focus'))")
        self.page.evaluate(SETTLE)

    def rest(self):
        self.page.evaluate("window.clock = Date.now() + 60_000")
        self.look()

    def choose(self, name):
        """Click a button, if it is offered."""
        found = self.page.get_by_role("button", name=name).first
        if offered := found.is_visible() and found.is_enabled():
            found.click()
            self.page.evaluate(SETTLE)
        return offered

    def history(self):
        """The texts that the History dialog shows, latest first."""
        self.choose("History")
        self.page.evaluate(SETTLE)
        while self.choose("Show older texts"):
            pass
        texts = self.page.evaluate(READ_HISTORY)
        self.page.keyboard.press("Escape")
        self.page.locator("dialog").wait_for(state="detached")
        return texts

    def restore(self, text):
        row = self.history().index(text)
        self.choose("History")
        while self.choose("Show older texts"):
            pass
        self.page.get_by_role("button", name="Restore").nth(row).dispatch_event("click")
        self.page.locator("dialog").wait_for(state="detached")

    def look_at(self, game):
        self.page.get_by_label("Start from").select_option(game)
        self.page.evaluate(SETTLE)

    def reload(self):
        self.page.reload()
        self.area.wait_for(state="attached")


@pytest.fixture
def context(chromium):
    """One browser, whose tabs share their storage."""
    context = chromium.new_context(bypass_csp=True)
    context.add_init_script(STEPWISE)
    context.errors = []
    yield context
    context.close()
    assert context.errors == []


@pytest.fixture
def new_tab(context, designer):
    return lambda: Tab(context, designer.entrance("?workshop"))


def test_a_second_tab_neither_deletes_nor_replaces_the_first_tabs_draft(new_tab, file):
    clean, first = new_tab(), new_tab()
    first.type("# first\n")
    text = first.text
    clean.page.reload()
    assert clean.text == file.read_text()
    second = new_tab()
    assert second.text == text
    second.choose("Revert")
    second.type("# second\n")
    first.page.close()
    second.page.close()

    later = new_tab()
    assert later.text.endswith("Mine\n# second\n")
    later.restore(text)
    assert later.text == text
    later.choose("Revert")
    assert new_tab().text == file.read_text()
    assert later.history() == [file.read_text() + "# second\n", text, file.read_text()]


def test_drafts_of_the_first_release_open(context, designer, new_tab, file):
    source, page = designer.ask("workshop/source", game="."), context.new_page()
    page.goto(f"{designer.address}/manual/")
    older, newer = (f"{file.read_text()}# {word}\n" for word in ("older", "newer"))
    for at, text in enumerate((older, newer), 1):
        key = f"draft:{source['id']}:{at}"
        draft = {"key": key, "at": at, "text": text, "base": source["stamp"], "format": 1}
        page.evaluate("draft => localStorage.setItem(draft.key, JSON.stringify(draft))", draft)
    tab = new_tab()
    tab.rest()
    assert (tab.text, tab.asks, new_tab().text) == (newer, False, newer)
    tab.restore(older)
    tab.press("Control+s")
    assert file.read_text() == older


def test_a_draft_stored_under_the_games_bare_name_opens(context, client):
    tab = Tab(context, client.entrance("?workshop=golf"))
    draft = json.dumps({"format": 1, "text": "extends: yukon\n"})
    tab.page.evaluate("draft => localStorage.setItem('draft:golf', draft)", draft)
    assert Tab(context, client.entrance("?workshop=golf")).text == "extends: yukon\n"


def test_following_the_file_can_be_undone_and_so_can_the_typing_before_it(new_tab, file):
    tab, start = new_tab(), file.read_text()
    tab.type("# typed\n")
    tab.press("Control+s")
    file.write_text("name: Theirs\n")
    tab.look()
    assert tab.text == "name: Theirs\n"
    tab.press("Control+z")
    assert (tab.text, tab.asks) == (start + "# typed\n", True)
    tab.press("Control+z")
    assert tab.text == start


@pytest.mark.long
@pytest.mark.parametrize("order", ["write", "reload write", "write reload", "write look reload"])
def test_an_older_write_and_any_after_it_leave_the_saved_text_in_the_page(new_tab, file, order):
    tab, older = new_tab(), file.read_text()
    tab.type("# typed\n")
    tab.press("Control+s")
    steps = {"write": lambda: file.write_text(older), "reload": tab.reload, "look": tab.look}
    for step in order.split():
        steps[step]()
    tab.look()
    assert (tab.text, tab.asks) == (older + "# typed\n", True)
    file.write_text(older + "# second write\n")
    tab.look()
    for each in (tab, new_tab()):
        assert (each.text, each.asks) == (older + "# typed\n", True)


def test_an_empty_file_in_the_place_of_a_deleted_one_is_not_followed(new_tab, file):
    tab, text = new_tab(), file.read_text()
    file.unlink()
    tab.look()
    file.touch()
    tab.look()
    assert (tab.text, tab.asks) == (text, True)
    tab.choose("Overwrite the file")
    assert file.read_text() == text


def test_a_file_that_is_gone_only_while_an_editor_saves_it_is_followed(new_tab, file):
    tab = new_tab()
    file.unlink()
    tab.look()
    file.write_text("name: Theirs\n")
    tab.look()
    assert (tab.text, tab.asks, new_tab().text) == ("name: Theirs\n", False, "name: Theirs\n")


@pytest.mark.parametrize("typed", ["", "# typed\n"])
def test_a_game_that_was_looked_at_is_no_draft_and_is_not_saved_unasked(new_tab, file, typed):
    tab, text = new_tab(), file.read_text()
    tab.type(typed)
    tab.look_at("yukon")
    for _ in range(2):
        tab.press("Control+s")
        assert ("name: Yukon" in tab.text, tab.asks, file.read_text()) == (True, True, text)
        assert new_tab().text == text + typed
        tab.reload()
    tab.choose("Overwrite the file")
    assert "name: Yukon" in file.read_text()
    assert {text, text + typed} <= set(tab.history())


def test_typing_that_was_undone_or_deleted_is_in_the_history_but_not_each_letter(new_tab, file):
    tab, start = new_tab(), file.read_text()
    tab.press("Control+End", *"#undone", "Control+z", *"#deleted", *["Backspace"] * 7, *"rested")
    tab.rest()
    tab.press(*"more")
    ends = ("#restedmore\n", "#rested\n", "#deleted\n", "#undone\n", "")
    assert tab.history() == [start + end for end in ends]


def test_the_history_is_there_in_another_browser_on_another_port(chromium, new_tab, file):
    tab, start = new_tab(), file.read_text()
    tab.type("# <b>typed</b>\n")
    tab.rest()
    with serving(file) as client, chromium.new_context(bypass_csp=True) as other:
        other.add_init_script(STEPWISE)
        there = Tab(other, client.entrance("?workshop"))
        there.restore(start + "# <b>typed</b>\n")
        there.press("Control+s")
    assert file.read_text() == start + "# <b>typed</b>\n"


def test_the_browser_keeps_the_history_while_the_data_folder_cannot(new_tab, file, home):
    (home / "history").write_text("in the way")
    tab, start = new_tab(), file.read_text()
    tab.type("# typed\n")
    tab.choose("Revert")
    tab.rest()
    tab.page.close()
    tab = new_tab()
    assert tab.history() == [start + "# typed\n", start]
    (home / "history").unlink()
    tab.rest()
    assert [path.read_text() for path in sorted(home.glob("history/*/*"))] == tab.history()[::-1]


def test_a_long_history_is_shown_in_parts(designer, new_tab):
    texts = [f"# {number}\n" for number in range(90)]
    subject = designer.ask("workshop/source", game=".")["id"]
    for at, text in enumerate(texts):
        designer.ask("workshop/keep", id=subject, text=text, kind="typed", at=at)
    assert new_tab().history()[1:] == texts[::-1]


def test_undoing_a_load_brings_back_the_question_too(new_tab, file):
    tab = new_tab()
    tab.type("# ours\n")
    file.write_text("name: Theirs\n")
    tab.press("Control+s")
    tab.look()
    assert tab.choose("Load the file")
    tab.press("Control+z", "Control+s")
    assert (file.read_text(), tab.asks) == ("name: Theirs\n", True)
    tab.choose("Overwrite the file")
    assert file.read_text().endswith("# ours\n")


def test_undo_goes_back_past_ones_own_save_with_no_question(new_tab, file):
    tab, start = new_tab(), file.read_text()
    tab.type("# typed\n")
    tab.press("Control+s", "Control+z", "Control+s")
    assert (file.read_text(), tab.asks) == (start, False)


def test_a_run_of_typing_and_an_indented_line_are_each_one_step(new_tab):
    tab = new_tab()
    start = tab.text
    tab.press("Control+End", *"zones:", "Enter", *"ab")
    for text in ("zones:\n  ab", "zones:\n  ", "zones:"):
        assert tab.text == start + text
        tab.press("Control+z")
    expect(button(tab.page, "Undo edit")).to_be_disabled()
    tab.choose("Redo edit")
    tab.press("Control+Shift+z", "c")
    assert tab.text == start + "zones:\n  c"


def test_a_composed_letter_is_one_step(context, new_tab):
    tab = new_tab()
    start, keyboard = tab.text, context.new_cdp_session(tab.page)
    tab.press("Control+End")
    for text in ("n", "に"):
        keyboard.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
        )
    keyboard.send("Input.insertText", {"text": "二"})
    assert tab.text == start + "二"
    tab.press("Control+z")
    assert tab.text == start


def test_where_nothing_can_be_stored_the_page_says_so_and_asks_before_leaving(
    context, new_tab, home
):
    (home / "history").write_text("in the way")
    context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    tab = new_tab()
    tab.type("# typed\n")
    tab.rest()
    expect(tab.page.get_by_role("alert")).to_contain_text("keeps no draft")
    with tab.page.expect_event("dialog") as asked:
        tab.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


STEPS = {
    **{"type": 6, "erase": 1, "rest": 1, "undo": 3, "redo": 1, "save": 5, "look": 8},
    **{"reload": 2, "reopen": 2, "look at a game": 2, "restore": 1},
    **{"Load the file": 4, "Overwrite the file": 2, "Revert": 1},
    **{"edit outside": 3, "older write": 3, "delete outside": 1, "empty outside": 1},
}
MISHAPS = [
    "type, save, older write, look, edit outside, look",
    "type, save, reload, older write, look",
    "delete outside, look, empty outside, look",
    "look at a game, save, reopen, save",
]
"""Single steps seldom fall in these orders, so each walk has them somewhere."""


def walk(chance):
    runs = chance.choices([*STEPS], [*STEPS.values()], k=45)
    runs += [f"edit outside, look, Load the file, Revert, {each}" for each in MISHAPS]
    chance.shuffle(runs)
    for run in runs:
        names = chance.sample("ab", 2)
        yield from ((step, *names) for step in run.split(", "))


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3))
def test_a_walk_over_two_tabs_and_an_outside_editor_loses_no_text(new_tab, file, seed):
    """Whatever anybody chooses, the history has all that a tab showed or that Save replaced."""

    def on_disk():
        return file.read_text() if file.exists() else None

    chance, tabs = random.Random(seed), {"a": new_tab(), "b": new_tab()}
    versions, saved_over, walked = [on_disk()], set(), []
    typed, owed, copies = set(), {on_disk()}, set()
    for number, (step, name, others) in enumerate(walk(chance)):
        tab, other = tabs[name], tabs[others]
        text, others_text, disk, asked = tab.text, other.text, on_disk(), tab.asks
        walked.append(f"{name}: {step}")
        if step == "type":
            tab.type(f"# {name}{number}\n")
            typed.add(tab.text)
        elif step == "erase":
            tab.press("Control+End", "Shift+ArrowUp", "Backspace")
        elif step == "save":
            tab.press("Control+s")
            assert on_disk() == disk or disk is None or not asked, walked
        elif step in ("undo", "redo"):
            tab.press("Control+z" if step == "undo" else "Control+y")
        elif step in ("look", "rest", "reload"):
            getattr(tab, step)()
            if tab.text != text:
                assert (text in versions, asked, tab.text) == (True, False, disk), walked
                assert disk not in {"", *saved_over}, walked
            owed.add(disk)
        elif step == "reopen":
            tab.page.close()
            tab = tabs[name] = new_tab()
            assert tab.text not in copies - {*versions}, walked
        elif step == "look at a game":
            tab.look_at(chance.choice(["yukon", "golf"]))
            copies.add(tab.text)
        elif step == "restore":
            tab.restore(wanted := chance.choice(tab.history()))
            assert tab.text == wanted, walked
        elif step == "edit outside":
            file.write_text(f"{disk or ''}# outside{number}\n")
        elif step == "older write":
            file.write_text(chance.choice(sorted(saved_over - {None}) or versions[:1]))
        elif step == "delete outside":
            file.unlink(missing_ok=True)
        elif step == "empty outside":
            file.write_text("")
        elif tab.choose(step) and step != "Overwrite the file":
            saved_over.discard(tab.text)
        if step in ("save", "Overwrite the file") and on_disk() != disk:
            owed |= {disk, on_disk()}
            saved_over = (saved_over | {disk}) - {on_disk()}
        if step not in ("type", "erase") and tab.text != text and text not in copies:
            owed.add(text)
        versions.append(on_disk())
        assert other.text == others_text, walked

    for tab in tabs.values():
        tab.page.close()
    history = new_tab().history()
    assert owed - {None, ""} <= set(history), walked
    assert [text for text in typed if not any(text in each for each in history)] == [], walked
