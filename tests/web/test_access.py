"""The server lets in only the user who started it."""

import os
import re
import stat
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from tablegame.web.serving import access, server
from tablegame.web.serving.secret import users_secret
from web.pointing import button, changing, click, names
from web.serving import Client, serving

posix = pytest.mark.skipif(os.name != "posix", reason="needs file modes")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's list of sockets")


def test_no_request_is_answered_without_the_token(designer, file):
    source = designer.ask("workshop/source", game=".")
    for token in ("", "0" * 32, designer.token[:-1], designer.token + "0", "é"):
        for name in ("enter", "games", "unfinished", "workshop/source", "workshop/save", "other"):
            answer = Client(designer.port, token).post(name, **source | {"game": ".", "text": "x"})
            assert (answer.status, list(answer.data)) == (401, ["error"])
    assert designer.send("POST", "/api/games", "{}", {"Authorization": None}).status == 401
    assert file.read_text() == source["text"]


def test_each_of_two_servers_has_its_own_token_and_keeps_it_over_a_restart():
    with serving() as first, serving() as second:
        assert Client(second.port, first.token).post("games").status == 401
    with serving(port=first.port):
        assert first.post("games").status == 200


def test_servers_that_start_together_agree_on_the_secret():
    with ThreadPoolExecutor(8) as pool:
        assert len({each.result() for each in [pool.submit(users_secret) for _ in range(8)]}) == 1


@posix
def test_the_secret_is_private_under_any_umask(home):
    before = os.umask(0)
    try:
        users_secret()
    finally:
        os.umask(before)
    assert stat.S_IMODE((home / "serve-secret").stat().st_mode) == 0o600


@posix
@pytest.mark.parametrize("fault", ["readable", "empty", "link"])
def test_a_secret_that_others_could_know_is_replaced(home, fault):
    old, path = users_secret(), home / "serve-secret"
    if fault == "readable":
        path.chmod(0o644)
    elif fault == "empty":
        path.write_text("")
    else:
        path.symlink_to(path.rename(home / "elsewhere"))
    assert users_secret() == path.read_bytes() not in (old, b"")


@posix
def test_the_secret_lasts_without_a_data_folder_and_is_made_without_any(
    file, tmp_path, monkeypatch
):
    monkeypatch.setenv("TABLEGAME_HOME", str(file / "home"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert users_secret() == users_secret()
    monkeypatch.setattr(tempfile, "tempdir", str(file))
    assert users_secret() != users_secret()


@contextmanager
def launched(folder):
    """A client of `serve`, and the command line that its browser got."""
    (browser := folder / "browser").write_text('#!/bin/sh\necho "$@"\n')
    browser.chmod(0o700)
    command = [sys.executable, "-m", "tablegame", "serve", "golf", "--port", "0"]
    environment = os.environ | {"BROWSER": str(browser)}
    with subprocess.Popen(command, env=environment, text=True, stdout=subprocess.PIPE) as process:
        try:
            printed, opened = (process.stdout.readline().strip() for _ in range(2))
            yield Client(urlsplit(printed).port, printed.partition("token=")[2]), opened
        finally:
            process.kill()


@pytest.fixture
def context(chromium):
    """A browser that has never been let in."""
    with chromium.new_context(reduced_motion="reduce") as context:
        yield context


def tab(context, address):
    page = context.new_page()
    page.goto(address)
    return page


@linux
def test_the_browsers_command_line_holds_no_token_and_works_once(context, tmp_path):
    with launched(tmp_path) as (client, opened):
        assert client.token not in opened
        onlooker = Client(client.port, opened.partition("token=")[2])
        assert onlooker.post("games").status == 401
        assert names(tab(context, opened))
        assert onlooker.post("enter").status == 401


@linux
def test_the_ticket_is_of_no_use_to_another_account(monkeypatch):
    tickets, start = [], access.Access.__init__

    def with_ticket(self, *arguments):
        start(self, *arguments)
        tickets.append(self.ticket())

    monkeypatch.setattr(access.Access, "__init__", with_ticket)
    with serving() as client:
        holder, account = Client(client.port, tickets[0]), os.geteuid()
        with monkeypatch.context() as patch:
            patch.setattr(os, "geteuid", lambda: account + 1)
            assert holder.post("enter").status == 401
        assert holder.ask("enter") == {"token": client.token}


@posix
def test_other_systems_open_a_private_file_that_leads_in(context, client, monkeypatch, tmp_path):
    monkeypatch.setattr(access, "_SOCKETS", tmp_path / "none")
    door = access.Access(users_secret(), ("127.0.0.1", client.port))
    with ExitStack() as cleanup:
        opened = server._without_token(f"{client.address}/?game=golf&", door, cleanup)
        path = Path(url2pathname(urlsplit(opened).path))
        assert (client.token in opened, path.stat().st_mode & 0o077) == (False, 0)
        assert names(tab(context, opened))
    assert not path.exists()


def test_a_tab_outlasts_a_restart_and_no_address_or_cookie_holds_the_token(context):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    with serving() as client:
        page = tab(context, client.entrance("?game=golf&seed=3"))
        dealt = names(page)
        button(page, "Share").click()
        expect(page.locator(".says")).to_contain_text("Copied")
        shared = page.evaluate("navigator.clipboard.readText()")
        assert shared == page.url == f"{client.address}/?game=golf&seed=3"
        with changing(page):
            click(page, "stock")
    with serving(port=client.port):
        with changing(page):
            click(page, "stock")
        played = names(page)
        page.reload()
        assert names(page) == played != dealt
        for address in (f"{shared}&token=wrong", shared, shared.replace("127.0.0.1", "localhost")):
            assert names(tab(context, address)) == dealt
    assert context.cookies() == []


def test_a_visitor_with_no_token_is_told_what_to_do_and_then_gets_their_deal(context, client):
    page, other = (
        tab(context, f"{client.address}/?{query}")
        for query in ("game=golf&seed=3", "workshop=golf&seed=4")
    )
    expect(other.locator("main")).to_contain_text("first line that tablegame serve printed")
    page.get_by_label("The printed address").fill(client.address)
    button(page, "Enter").click()
    expect(page.get_by_role("alert")).to_contain_text("Copy the whole line")
    page.get_by_label("The printed address").fill(client.entrance())
    button(page, "Enter").click()
    expect(page.locator(".facts")).to_contain_text("seed 3")
    expect(other.locator(".facts")).to_contain_text("seed 4")
    expect(page).to_have_url(re.compile(r"/\?game=golf&seed=3$"))
