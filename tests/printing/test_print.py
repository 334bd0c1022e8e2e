"""`tablegame print`, and the one drawing of a face."""

import json
from collections import Counter
from xml.etree import ElementTree

import pytest

from commandline import tablegame as command
from tablegame import load, rulesets
from tablegame.play.view.figures import Figure
from tablegame.play.view.scene import scene_of
from tablegame.printing.booklet import booklet
from tablegame.printing.markup import markup
from tablegame.web.games.views import _piece

OWN = {
    "pieces": {"card": {"attributes": {"color": {"R": "red", "B": "blue"}, "power": [1, 2]}}},
    "zones": {"heap": {}, "home": {}},
    "setup": [{"to": "heap"}],
    "moves": {"put": {"from": "heap", "to": "home"}},
    "win": {"empty": "heap"},
}


def body(page):
    return ElementTree.fromstring(page[page.index("<body>") : page.index("</html>")])


def printed(ruleset, **options):
    return body(booklet(load(ruleset, **options)._referee.book))


def texts(element):
    return [each.text for each in element.iter("text")]


def cutouts(page):
    return [texts(each) for each in page.findall(".//g[@class='cutout']")]


@pytest.mark.parametrize("name", rulesets())
def test_every_game_has_its_sheet_its_table_and_a_mat_for_a_board(name):
    page, zones = printed(name), load(name)._referee.book.table.zones
    assert {"What you need", "Setup", "A turn"} <= {each.text for each in page.iter("h2")}
    assert texts(page.find(".//figure"))
    on_mat = {text for each in page.findall(".//svg[@class='mat']") for text in texts(each)}
    assert {zone.name for zone in zones if zone.row is not None and not zone.footing} <= on_mat
    assert bool(on_mat) == any(zone.row is not None for zone in zones)


def test_each_piece_is_printed_as_often_as_it_is_in_the_box_but_no_standard_card():
    assert len(cutouts(printed("aquarius"))) == 60
    assert Counter(each[-1] for each in cutouts(printed("lonely-ice", black=True))) == {
        f"{size} {color}": 5
        for size in ("small", "medium", "large")
        for color in ("red", "green", "blue", "yellow", "black")
    }
    jokers = {"card": {"deck": "playing-cards"}, "joker": {"copies": 2}}
    assert cutouts(printed(OWN | {"pieces": jokers})) == [["joker", "joker"]] * 2


def test_a_card_says_in_words_what_a_screen_says_in_colour():
    assert cutouts(printed(OWN))[-1] == ["B2", "B2", "blue, power 2"]


def test_a_piece_that_others_can_become_has_spares():
    pieces = {"pawn": {"copies": 3}, "queen": {"copies": 0}}
    move = OWN["moves"]["put"] | {"also": {"change": "target", "into": {"pawn": "queen"}}}
    page = printed(OWN | {"pieces": pieces, "moves": {"put": move}})
    assert Counter(each[0] for each in cutouts(page)) == {"pawn": 3, "queen": 3}
    assert "up to 3 of queen" in "".join(page.itertext())


def test_the_picture_shows_the_face_up_cards_and_no_others():
    game = load("klondike").deal(1)
    tops = {pile[-1] for pile in game.position()["piles"].values() if pile} - {"~"}
    wanted = {top.translate(str.maketrans("CDHS", "♣♦♥♠")).replace("T", "10") for top in tops}
    for picture in (printed("klondike"), ElementTree.fromstring(game._repr_svg_())):
        shown = picture.findall(".//{*}text[@class='index']")
        assert {each.text.replace("\ufe0e", "") for each in shown} == wanted


def test_the_page_the_notebook_and_the_print_have_one_drawing_of_a_face():
    def built(tag, attributes, children):
        return Figure(tag, attributes, [c if isinstance(c, str) else built(*c) for c in children])

    game = load("lonely-ice").deal(1)
    sent = json.loads(json.dumps(_piece(scene_of(game._record).spots[0].pieces[0])))
    drawing = markup(built(*sent["face"]["figure"]))
    assert drawing in game._repr_svg_()
    assert drawing in booklet(game._record.book)


def test_a_rulesets_text_stays_text():
    odd = '</title><b a="1">&amp;'
    move = OWN["moves"]["put"] | {"help": f"`{odd}`", "rules": {"only": "c", "says": odd}}
    pieces = {"c": {"ids": {"x": {"note": odd}}}}
    ruleset = OWN | {"name": odd, "about": odd, "pieces": pieces, "moves": {"put": move}}
    page = booklet(load(ruleset)._referee.book)
    assert "<b " not in page
    assert body(page).find(".//h1").text == odd


class TestTheCommand:
    def test_writes_one_file_with_nothing_of_the_machine(self, tmp_path):
        (tmp_path / "mine.yaml").write_text("extends: lonely-ice\n")
        out = tmp_path / "mine.html"
        done = command("print", tmp_path / "mine.yaml", "--set", "trio=true", "--out", out)
        page = out.read_text(encoding="utf-8")
        assert (done.exit_code, done.stdout.split()[0], done.stderr) == (0, "Wrote", "")
        assert "Each card holds one of each size." in page
        assert not [each for each in (tmp_path.name, "://", "<script", "url(") if each in page]

    def test_replaces_only_its_own_file_as_it_wrote_it(self, tmp_path):
        out = tmp_path / "game.html"
        assert [command("print", g, "--out", out).exit_code for g in ("golf", "fan")] == [0, 0]
        for content in (out.read_bytes().replace(b"Fan", b"My fan"), b"<p>Mine"):
            out.write_bytes(content)
            done = command("print", "golf", "--out", out)
            assert (done.exit_code, out.read_bytes()) == (1, content)
            assert "is left alone" in done.stderr

    @pytest.mark.parametrize(
        ("name", "words"),
        [("a.pdf", "ends in .html"), ("no/a.html", "can't be written"), ("d.html", "left alone")],
    )
    def test_says_what_is_wrong_with_the_name(self, tmp_path, name, words):
        (tmp_path / "d.html").mkdir()
        done = command("print", "golf", "--out", tmp_path / name)
        assert (done.exit_code, words in done.stderr) == (1, True)
        assert not (tmp_path / name).is_file()


@pytest.mark.parametrize(("name", "numbers"), [("golf", True), ("peg-solitaire", False)])
def test_the_caption_tells_of_numbers_only_where_there_are_some(name, numbers):
    assert ("A number beside" in printed(name).find(".//figcaption").text) == numbers


def test_every_move_is_marked_as_one():
    moves = printed("golf").findall(".//div[@class='entry move']/p")
    assert [each.text.partition(":")[0] for each in moves] == ["Play", "Draw"]
