"""The manual's pages, made from the Markdown that comes with the package."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from html import escape
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from tablegame.ruleset import bundled

_PARTS = ("play", "design", "reference", "internals")
_FIRST = ("playing", "games", "tutorial", "language")
"""In their parts. The other pages follow by name."""
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title} · tablegame</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/css/base.css">
<link rel="stylesheet" href="/css/masthead.css">
<link rel="stylesheet" href="/css/manual.css">
<header class="masthead">
<a class="home" href="/"><img src="/icon.svg" alt=""><span>tablegame</span></a>
</header>
<div class="manual"><main>{content}</main><nav aria-label="Manual">{contents}</nav></div>
</html>
"""


def manual_routes() -> list[BaseRoute]:
    return [
        Mount("/manual/screenshots", _Pictures(directory=bundled.folder("docs") / "screenshots")),
        Route("/manual/{name}", _page),
        Route("/manual/", _page),
    ]


class _Pictures(StaticFiles):
    def get_path(self, scope: Mapping[str, object]) -> str:
        path = super().get_path(dict(scope))
        if not path.endswith((".png", ".webp")):
            raise HTTPException(404, "There is no such picture.")
        return path


def _page(request: Request) -> HTMLResponse:
    parts = {
        part: sorted((bundled.folder("docs") / part).glob("*.md"), key=_place) for part in _PARTS
    }
    files = {path.stem: path for paths in parts.values() for path in paths}
    name = request.path_params.get("name", "tutorial")
    if name not in files:
        raise HTTPException(404, "The manual has no such page.")

    def link(path: Path) -> str:
        return (
            f'<a href="{path.stem}"{" aria-current=page" * (path.stem == name)}>{_title(path)}</a>'
        )

    contents = "".join(f"<b>{part.title()}</b>{''.join(map(link, parts[part]))}" for part in parts)
    content = rendered(files[name].read_text("utf-8"))
    return HTMLResponse(_PAGE.format(title=_title(files[name]), content=content, contents=contents))


def _place(path: Path) -> tuple[int, str]:
    return [*_FIRST, path.stem].index(path.stem), path.stem


def _title(path: Path) -> str:
    found = re.search(r"^# (.*)", path.read_text("utf-8"), re.MULTILINE)
    return escape(found[1].replace("`", "") if found else path.stem)


def rendered(text: str) -> str:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens, headings = markdown.parse(text), Counter[str]()
    for token, inside in pairwise(tokens):
        if token.type == "heading_open":
            # As GitHub names them, so that one link serves both.
            slug = re.sub(r"[^\w -]", "", inside.content.lower()).replace(" ", "-")
            token.attrSet("id", f"{slug}-{headings[slug]}" if headings[slug] else slug)
            headings[slug] += 1
        token.attrs.pop("style", None)
        if token.children:
            token.children = list(_linked(token.children))
    html: str = markdown.renderer.render(tokens, markdown.options, {})
    # The only markup that the pages use, to break a table's cell.
    return html.replace("&lt;br&gt;", "<br>")


def _linked(tokens: list[Token]) -> Iterator[Token]:
    """A link to a file that only the repository has is left as its text."""
    address: str | None = None
    for token in tokens:
        if token.type == "link_open":
            address = _address(str(token.attrs["href"]))
            token.attrSet("href", address or "")
        elif token.type == "image":
            token.attrSet("src", str(token.attrs["src"]).removeprefix("../"))
        if address or token.type not in ("link_open", "link_close"):
            yield token


def _address(link: str) -> str | None:
    if urlsplit(link).scheme or link.startswith("#"):
        return link
    if page := re.fullmatch(r"(?:\.\./\w+/)?([\w-]+)\.md(#.*)?", link):
        return page[1] + (page[2] or "")
    game = re.fullmatch(r"\.\./\.\./rulesets/([\w-]+)\.yaml", link)
    return f"/?workshop={game[1]}" if game else None
