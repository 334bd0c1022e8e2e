"""All that a game needs on paper, as one HTML file that fetches nothing and runs nothing."""

import hashlib
import re

from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.play.sheet import TURN, Entry, Section, rule_sheet
from tablegame.play.view.figures import Figure, figure
from tablegame.play.view.scene import Scene, Spot, bare_position, scene_of, seen_in
from tablegame.play.words.piece_words import PieceWords
from tablegame.play.words.vocabulary import Words
from tablegame.printing.cutouts import cutouts
from tablegame.printing.geometry import Gauge, gauge_of
from tablegame.printing.markup import markup, styles
from tablegame.printing.mats import mat
from tablegame.printing.table_picture import has_numbers, table_picture
from tablegame.ruleset.rulebook import Rulebook
from tablegame.text import counted, listed

_SEED = 1
_STAMP = re.compile(rb"<!doctype html><!-- tablegame print ([0-9a-f]{64}) -->\n")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_PICTURE_MM = (170, 85)
_LARGEST = 0.2
"""Millimetres for each unit of the table's picture."""


def booklet(book: Rulebook) -> str:
    # The sheet would go on without a face that a plugin fails to draw, but a print is no use so.
    for code in book.table.piece_codes.values():
        seen_in(book, bare_position(book), code)
    intro, *sections = rule_sheet(book, "paper")
    name, pieces = intro.heading, PieceWords(book)
    scene, gauge = scene_of(Record.dealt(Referee(book), _SEED)), gauge_of(book, pieces)
    cut = cutouts(name, pieces, gauge)
    mats = [page for board in scene.boards for page in mat(name, board, gauge)]
    sheet = [figure("h1", "", name), *(figure("p", "", *_prose(e.text)) for e in intro.entries)]
    sheet += _contents(pieces.noun.many, len(cut), len(mats))
    for section in sections:
        sheet += [*_section(section), *([_picture(book, scene, gauge)] if section.numbered else [])]
    body = figure("body", "", figure("main", "", *sheet), *cut, *mats)
    page = (
        f'<html lang="en"><head><meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        f'<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{markup(figure('title', '', name))}\n"
        f"<style>\n{styles('picture.css', 'booklet.css')}</style></head>\n{markup(body)}</html>\n"
    )
    return f"<!doctype html><!-- tablegame print {_digest(page.encode())} -->\n{page}"


def is_booklet(content: bytes) -> bool:
    """Whether `booklet` wrote this, and nobody has changed it since."""
    stamp = _STAMP.match(content)
    return stamp is not None and stamp[1].decode() == _digest(content[stamp.end() :])


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _contents(pieces: str, cut: int, mats: int) -> list[Figure]:
    parts = [f"{counted(cut, 'page')} of {pieces} to cut out"] * bool(cut)
    parts += [f"a mat on {counted(mats, 'page')}"] * bool(mats)
    text = f"After the rules: {listed(parts)}. Print on one side, at 100%, on A4 or Letter."
    return [figure("p", "note", text)] if parts else []


def _prose(text: str) -> list[Figure | str]:
    parts = enumerate(re.split("`([^`]+)`", text))
    return [figure("code", "", part) if number % 2 else part for number, part in parts]


def _section(section: Section) -> list[Figure]:
    heading = figure("h2", "", section.heading)
    if section.numbered:
        return [heading, figure("ol", "", *map(_item, section.entries))]
    later = "entry move" if section.heading == TURN else "entry"
    entries = (
        figure("div", later if n else "entry", figure("p", "", *_prose(entry.text)), *_below(entry))
        for n, entry in enumerate(section.entries)
    )
    return [heading, *entries]


def _item(entry: Entry) -> Figure:
    return figure("li", "", *_prose(entry.text), *_below(entry))


def _below(entry: Entry) -> list[Figure]:
    picture = [figure("pre", "", "\n".join(entry.picture))] if entry.picture else []
    return picture + ([figure("ul", "", *map(_item, entry.points))] if entry.points else [])


def _picture(book: Rulebook, scene: Scene, gauge: Gauge) -> Figure:
    zones = Words(book, book.display.places).zones

    def called(spot: Spot) -> str:
        """As the rules on the same page have it, where the ruleset has words of its own."""
        own = spot.zone.kind in book.display.places
        return zones.say([spot.number]).removeprefix("the ") if own else spot.zone.name

    picture, width, height = table_picture(scene, gauge, called)
    scale = min(_LARGEST, _PICTURE_MM[0] / width, _PICTURE_MM[1] / height)
    size = {"width": f"{width * scale:.1f}mm", "viewBox": f"0 0 {width:g} {height:g}"}
    caption = "The table after one setup."
    caption += " A number beside a pile tells how many lie in it." * has_numbers(scene)
    drawing = figure("svg", "", picture, role="img", aria_label="The table", **size)
    return figure("figure", "", drawing, figure("figcaption", "", caption))
