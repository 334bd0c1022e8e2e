"""The manual, as the server gives it."""

import re
from urllib.parse import urljoin, urlsplit

from tablegame.ruleset import bundled
from tablegame.web.manual import rendered


def test_every_page_is_served_and_every_link_in_it_leads_somewhere(client):
    names = [f"/manual/{path.stem}" for path in bundled.folder("docs").glob("*/*.md")]
    pages = {name: client.send("GET", name).content.decode() for name in names}
    links = {
        urljoin(name, link)
        for name, page in pages.items()
        for link in re.findall(r'(?:href|src)="([^"]*)"', page)
        if not urlsplit(link).scheme
    }
    assert {"/manual/cookbook", "/?workshop=golf", "/manual/screenshots/browser.png"} <= links
    for link in links:
        path, _, anchor = link.partition("#")
        assert path in pages or client.send("GET", path).status == 200, link
        assert not anchor or f'id="{anchor}"' in pages[path], link


def test_nothing_else_in_its_folder_is_served(client):
    for path in ("generate.py", "screenshots/browser.py", "..%2fREADME", "screenshots/../x.png"):
        assert client.send("GET", f"/manual/{path}").status == 404


def test_markup_in_a_page_stays_text():
    assert "<script" not in rendered("<script>x</script> and `<script>`")
