"""No text that a person typed in the workshop is dropped or overwritten unless they chose that."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from web.editing import text_of
from web.pointing import button

# With no timers, the page looks at the file only when it gets the focus, so a walk is repeatable.
STEPWISE = """
window.setTimeout = () => 0;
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
  await Promise.all(requests);
  const { port1, port2 } = new MessageChannel();
  await new Promise((done) => { port1.onmessage = done; port2.postMessage(0); });
}"""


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
        return "changed on disk" in self.page.get_by_role("alert").inner_text()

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

    def choose(self, name):
        """Click a button, if it is offered."""
        found = self.page.get_by_role("button", name=name).first
        if offered := found.is_visible() and found.is_enabled():
            found.click()
            self.page.evaluate(SETTLE)
        return offered

    def stored(self):
        values = self.page.evaluate("Object.values(localStorage)")
        return [json.loads(value)["text"] for value in values]

    def wait_until_stored(self, text):
        self.page.wait_for_function(
            "text => Object.values(localStorage).some((each) => JSON.parse(each).text === text)",
            arg=text,
            timeout=20_000,
        )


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
    second.wait_until_stored(text)
    first.page.close()
    second.page.close()

    later = new_tab()
    assert later.text.endswith("Mine\n# second\n")
    assert later.choose("Open the draft")
    assert later.text == text
    later.choose("Revert")
    assert later.stored() == [file.read_text() + "# second\n"]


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


def test_the_page_asks_before_it_takes_an_older_text_in_the_place_of_a_saved_one(new_tab, file):
    tab, older = new_tab(), file.read_text()
    tab.type("# typed\n")
    tab.press("Control+s")
    file.write_text(older)
    tab.look()
    assert (tab.text, tab.asks, tab.stored()) == (older + "# typed\n", True, [tab.text])


def test_a_change_on_disk_does_not_take_away_what_could_be_redone(new_tab, file):
    tab = new_tab()
    tab.type("# typed\n")
    tab.press("Control+z")
    file.write_text("name: Theirs\n")
    tab.look()
    tab.press("Control+y")
    assert (tab.text.endswith("# typed\n"), tab.asks) == (True, True)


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
    assert (file.read_text(), tab.asks, tab.stored()) == (start, False, [])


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


def test_a_browser_that_stores_nothing_says_so_and_asks_before_leaving(context, new_tab):
    context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    tab = new_tab()
    tab.type("# typed\n")
    expect(tab.page.get_by_role("alert")).to_contain_text("keeps no draft")
    with tab.page.expect_event("dialog") as asked:
        tab.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def words(*texts):
    return set(re.findall(r"# (\w+)", "".join(texts)))


STEPS = {
    **{"type": 5, "save": 4, "look": 5, "undo": 4, "redo": 1, "reload": 1, "reopen": 1},
    **{"Load the file": 3, "Overwrite the file": 1, "Revert": 1, "Open the draft": 1},
    **{"edit outside": 2, "restore outside": 1},
}


@pytest.mark.parametrize("seed", range(3))
def test_a_walk_over_two_tabs_and_an_outside_editor_loses_no_word(new_tab, file, seed):
    """Each edit adds a new word, which is owed until somebody chooses to be rid of it."""
    chance, tabs = random.Random(seed), {"a": new_tab(), "b": new_tab()}
    owed, versions, walked = set(), [file.read_text()], []
    for number, step in enumerate(chance.choices([*STEPS], [*STEPS.values()], k=70)):
        name, others = chance.sample("ab", 2)
        tab, other = tabs[name], tabs[others]
        text, others_text, disk = tab.text, other.text, file.read_text()
        walked.append(f"{name}: {step}")
        if step == "type":
            tab.type(f"# {name}{number}\n")
            owed.add(f"{name}{number}")
        elif step == "save":
            tab.press("Control+s")
        elif step in ("undo", "redo"):
            tab.press("Control+z" if step == "undo" else "Control+y")
            owed -= {word for word in words(text) - words(tab.text) if word[0] == name}
        elif step == "look":
            tab.look()
            if tab.text != text:
                assert text in versions, walked
                tab.press("Control+z")
                assert tab.text == text, walked
                tab.press("Control+y")
        elif step == "reload":
            tab.page.reload()
            assert tab.text == text or (text in versions and tab.text == disk), walked
        elif step == "reopen":
            tab.page.close()
            tab = tabs[name] = new_tab()
        elif step == "edit outside":
            file.write_text(f"{disk}# outside{number}\n")
            owed.add(f"outside{number}")
        elif step == "restore outside":
            file.write_text(chance.choice(versions))
            owed -= words(disk) - words(file.read_text())
        elif tab.choose(step) and step != "Open the draft":
            owed -= words(disk if step == "Overwrite the file" else text) - words(file.read_text())
        versions.append(file.read_text())

        assert other.text == others_text, walked
        for each in tabs.values():
            if each.text not in versions:
                tab.wait_until_stored(each.text)
        # Only the file and the stored drafts count: either tab could be closed now.
        assert owed <= words(versions[-1], *tab.stored(), *other.stored()), walked
