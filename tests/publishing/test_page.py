"""A published game, as a friend meets it on a phone."""

import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

import kit
from commandline import states
from publishing.hosting import ask, hosted, publish, ready, runtime
from tablegame.web.publishing.runtime import VERSION
from web import engines
from web.pointing import button, changing, click, names, says

CDN = "https://cdn.jsdelivr.net/**"
TOO_OLD = "WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());"
# The solver has no hope with this deal in its time, so it is busy when the move comes.
GIVES_WAY = """(async () => {
  const { folder } = JSON.parse(document.getElementById("site").textContent);
  const { ask, run } = await import(new URL(`${folder}/js/api.js`, location.href));
  const { key, revision, draws } = (await ask("open", { game: "spider", seed: "99" })).table;
  await run("hint", { key, revision }, new AbortController().signal, () => {});
  const work = new AbortController();
  const search = run("outlook", { key, revision }, work.signal, () => {});
  await new Promise((done) => setTimeout(done, 300));
  const move = ask("act", { key, revision, action: "move", text: draws[0].name });
  const first = await Promise.race([search, move]);
  work.abort();
  return first.table ? "the move came first" : first;
})()"""
HOSTILE = "</script></title><img src=x onerror=alert(1)> {site} &amp;"


@pytest.fixture(scope="module")
def klondike(tmp_path_factory):
    """It takes Pyodide from the CDN."""
    publish(out := tmp_path_factory.mktemp("host") / "klondike", "klondike", winnable=2)
    with hosted(out) as address:
        yield address


@pytest.fixture(scope="module")
def several(tmp_path_factory):
    out = tmp_path_factory.mktemp("host") / "games"
    publish(out, "aquarius", "lonely-ice", "spider", "--runtime", runtime())
    with hosted(out) as address:
        yield address


def from_npm(route, change=lambda content: content):
    name = route.request.url.rpartition("/")[2]
    content = (runtime() / name).read_bytes()
    content = change(content) if name.endswith(".wasm") else content
    route.fulfill(body=content, headers={"Access-Control-Allow-Origin": "*"})


def draw(page):
    with changing(page):
        button(page, "Draw").click()


def made(page):
    return expect(page.locator(".score"))


def test_the_table_and_rules_come_before_python_and_a_move_waits_for_it(visitor, klondike):
    page, held = visitor, []
    runtime()
    page.context.route(CDN, lambda route: held.append(route))
    page.goto(f"{klondike}?seed=4")
    dealt = names(page)
    page.keyboard.press("?")
    expect(page.locator("dialog")).to_contain_text("foundation")
    page.keyboard.press("Escape")
    with changing(page):
        button(page, "Draw").click()
        expect(page.locator(".starting")).to_have_text("Getting ready…")
        while len(held) < 4:
            page.evaluate("0")
        for route in held:
            assert f"/pyodide/v{VERSION}/full/" in route.request.url
            from_npm(route)
    with changing(page):
        button(page, "Undo").click()
    assert names(page) == dealt
    assert page.url.endswith("/?game=klondike&seed=4")

    click(page, "tableau1", "foundation1", "tableau2", "foundation1")
    expect(page.locator(".says.refused")).to_be_visible()
    button(page, "Hint").click()
    says(page).to_contain_text(re.compile("^Try .* the solver is much slower"))
    draw(page)

    button(page, "Share").click()
    link = page.locator("dialog input").first.input_value()
    game = kit.load("klondike").deal(4)
    game.play("draw")
    assert states("resume", link)[0]["piles"] == game.position()["piles"]

    # After this one visit, an icon on the home screen leads back to the game with no network.
    played = names(page)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    page.context.set_offline(True)
    page.context.route("**/*", lambda route: route.abort())
    page.goto(klondike)
    assert names(page) == played
    draw(page)
    page.goto(link)
    made(page).to_have_text("moves: 1")
    assert names(page) == played
    page.goto(f"{klondike}index.html{link[link.index('#') : -9]}")
    expect(page.get_by_role("alert")).to_contain_text("cut short or damaged")


@pytest.mark.long
def test_a_failed_download_or_a_wrong_file_can_be_tried_again(visitor, klondike):
    page = visitor
    runtime()
    ways = [lambda route: route.abort()]
    page.context.route(CDN, lambda route: ways[-1](route))
    page.goto(f"{klondike}?seed=123456")
    # This file is sound WebAssembly, with one more section, so only its hash gives it away.
    for way in (lambda route: from_npm(route, lambda wasm: wasm + b"\0\2\1a"), from_npm):
        expect(page.locator(".starting")).to_contain_text("could not be downloaded")
        expect(page.locator(".awaited svg")).to_be_visible()
        ways.append(way)
        with page.expect_navigation():
            button(page, "Try again").click()
    draw(page)
    expect(page.locator(".facts")).to_contain_text("seed 123456")


@pytest.mark.long
def test_winnable_deals_are_those_that_were_found_when_publishing(visitor, klondike):
    page = visitor
    runtime()
    page.context.route(CDN, lambda route: from_npm(route))
    page.goto(f"{klondike}?seed=9")
    names(page)
    found = json.loads(page.locator("#site").text_content())["games"][0]["winnable"]
    assert len(found) == 2
    ask(page, "settings", name="winnable", value=True)
    button(page, "New deal").click()
    one_of_them = re.compile(f"seed=({found[0]}|{found[1]})$")
    expect(page).to_have_url(one_of_them)
    page.goto(klondike)
    expect(page).to_have_url(one_of_them)


@pytest.mark.long
def test_a_search_gives_way_to_a_move(visitor, several):
    visitor.goto(several)
    ready(visitor)
    assert visitor.evaluate(GIVES_WAY) == "the move came first"


def test_a_browser_that_cannot_start_it_says_so(visitor, several):
    def too_old(route):
        route.fulfill(response=(found := route.fetch()), body=TOO_OLD + found.text())

    visitor.context.route("**/worker.js", too_old)
    visitor.goto(several)
    expect(visitor.locator(".starting")).to_contain_text("This browser can't start the game")
    expect(button(visitor, "Try again")).to_be_visible()


@pytest.mark.long
def test_a_browser_that_keeps_nothing_still_plays_and_says_so(visitor, several):
    # As on a page without https, which is how a phone sees `python -m http.server`.
    visitor.add_init_script(
        """delete Crypto.prototype.randomUUID; delete Navigator.prototype.serviceWorker;
        IDBFactory.prototype.open = () => { throw new Error("Blocked") }"""
    )
    visitor.goto(f"{several}?game=aquarius")
    with changing(visitor):
        button(visitor, "Turn").click()
    expect(visitor.locator(".starting")).to_contain_text("This browser keeps nothing")


@pytest.mark.long
def test_the_chooser_the_guide_and_two_tabs_need_no_other_host(visitor, several):
    page, asked = visitor, []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(several)
    expect(page.locator(".tile .still")).to_have_count(3)
    expect(page.locator("a[href*=workshop]:visible")).to_have_count(0)
    page.get_by_role("link", name="Aquarius Solitaire").first.click()
    with changing(page):
        button(page, "Turn").click()
    other = page.context.new_page()
    other.goto(several)
    other.locator(".unfinished a").click()
    with changing(other):
        button(other, "Turn").click()
    page.bring_to_front()
    page.evaluate("dispatchEvent(new Event('focus'))")
    made(page).to_have_text(other.locator(".score").text_content())
    guided = ask(page, "guide", key=page.evaluate("history.state.key"))["table"]
    assert guided["guide"]["says"].startswith("Step 1 of")
    assert [
        url for url in asked if not url.removeprefix("blob:").startswith("http://127.0.0.1")
    ] == []


@pytest.mark.long
def test_a_game_outlives_a_new_publication_and_the_next_deal_has_its_rules(visitor, tmp_path):
    page, file, out = visitor, tmp_path / "mine.yaml", tmp_path / "host" / "mine"
    text = f"extends: golf\nname: {json.dumps(HOSTILE)}\nsummary: {json.dumps(HOSTILE)}\n"
    file.write_text(text)
    publish(out, file, "--runtime", runtime())
    with hosted(out) as address:
        page.goto(address)
        draw(page)
        expect(page.locator("h1")).to_have_text(HOSTILE)
        assert page.locator("meta[name=description]").get_attribute("content") == HOSTILE
        assert page.locator("img[src=x]").count() == 0
        played = names(page)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        file.write_text(
            "extends: golf\nname: Second\noptions: {cells: {default: 1}}\n"
            "zones: {cell: {count: $cells}}\n"
        )
        publish(out, file, "--runtime", runtime())
        page.reload()
        assert names(page) == played
        says(page).to_contain_text("keeps the rules that it began with")
        button(page, "New deal").click()
        expect(page.locator("h1")).to_have_text("Second")
        assert "or less" in ask(page, "open", game="mine", options={"cells": 10**6})["error"]
        button(page, "Statistics").click()
        expect(page.locator("dialog h3")).to_contain_text([HOSTILE])


def test_the_workshop_publishes_the_text_in_its_editor(client, window, monkeypatch):
    monkeypatch.setattr("tablegame.web.publishing.site.MOST_WINNABLE", 2)
    page = window(client, "?workshop=freecell&set=cells=2")
    page.wait_for_selector("[data-revision]")
    with page.expect_download(timeout=0) as download:
        button(page, "Publish").click()
    assert download.value.suggested_filename == "my-freecell.zip"
    with zipfile.ZipFile(download.value.path()) as archive:
        assert b"<title>FreeCell" in archive.read("index.html")
        dealt = next(name for name in archive.namelist() if name.endswith("games/0/1.json"))
        assert json.loads(archive.read(dealt))["values"]["cells"] == 2
    broken = client.post("workshop/publish", game="golf", text="extends: golf\nzonse: {}")
    assert broken.data == {"error": "Mend the text's faults first."}


@pytest.mark.long
@pytest.mark.browser
@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_other_browsers_play_keep_the_game_and_stop_a_search(engine, several, tmp_path):
    def lies(name):
        page.until(f"""document.querySelector('.handle[data-name^="{name}"]') !== null""")

    with getattr(engines, engine)(tmp_path) as page:
        page.resize(390, 844)
        page.goto(f"{several}?game=lonely-ice&seed=4")
        page.touch('.handle[data-name^="c3: large yellow"]', '.handle[data-name^="d3: large red"]')
        page.until("document.querySelector('.starting') === null")
        lies("d3: large yellow")
        page.goto(f"{several}?resume={page.evaluate('history.state.key')}")
        page.until("document.querySelector('.awaited') === null")
        lies("d3: large yellow")
        page.evaluate(f"void {GIVES_WAY}.catch(String).then((end) => (window.end = end))")
        assert page.until("window.end") == "the move came first"


def test_a_removed_game_stays_removed_and_rules_come_before_a_deal(several, visitor):
    visitor.goto(f"{several}?game=spider&seed=1")
    ready(visitor)
    with changing(visitor):
        button(visitor, "Deal").click()
    visitor.goto(several)
    button(visitor, "Rules of Spider").click()
    expect(visitor.get_by_role("dialog")).to_contain_text("Setup")
    visitor.keyboard.press("Escape")
    visitor.get_by_role("button", name="Remove Spider").click()
    button(visitor, "Remove").click()
    expect(button(visitor, "Bring it back")).to_be_visible()
    visitor.reload()
    ready(visitor)
    assert ask(visitor, "unfinished")["games"] == []
    assert "piles" in ask(visitor, "example", game="aquarius")["text"]
