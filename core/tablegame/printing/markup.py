"""Writes figures as HTML or SVG. A string always becomes text, never markup."""

from html import escape
from importlib.resources import files

from tablegame.play.view.figures import Figure
from tablegame.text import printable

_NOT_IN_XML = dict.fromkeys((0xFFFE, 0xFFFF), "\ufffd")


def markup(part: Figure | str) -> str:
    if isinstance(part, str):
        return escape(printable(part).translate(_NOT_IN_XML))
    pairs = part.attributes.items()
    attributes = "".join(f' {name}="{markup(str(value))}"' for name, value in pairs)
    return f"<{part.tag}{attributes}>{''.join(map(markup, part.children))}</{part.tag}>"


def styles(*names: str) -> str:
    """The page's own colours for pieces, and then some of this folder's style sheets."""
    root = files("tablegame")
    paths = (root / "web/static/css/pieces.css", *(root / "printing" / name for name in names))
    return "".join(path.read_text(encoding="utf-8") for path in paths)
