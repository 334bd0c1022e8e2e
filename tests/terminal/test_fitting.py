"""Every ruleset in every window."""

import random
from itertools import pairwise

import pytest
from rich.cells import cell_len
from rich.color import ColorSystem
from textual import events

from kit import written
from tablegame.play.picks import Pick
from tablegame.play.pointing import Picker
from tablegame.play.view.animation import highlights
from tablegame.play.view.scene import scene_of
from tablegame.table.position import DOWN
from tablegame.terminal.drawing.canvas import Canvas, Ink
from tablegame.terminal.drawing.geometry import Region, Size
from tablegame.terminal.drawing.marks import Marks
from tablegame.terminal.drawing.painter import Painter
from tablegame.terminal.screen.hand import Hand
from tablegame.terminal.screen.segments import segments
from terminal.driving import BUNDLED, dealt, in_loop, opened

SMALL, LARGE = Size(80, 20), Size(128, 44)
"""The table's room at 80 by 24, and at 160 by 48."""
OTHERS = ["frogs", "hands", "peak", "pegs", "runs", "towers"]


def painted(record, room, marks=None):
    return Painter(record).paint(scene_of(record), marks or Marks(), room)


def wandering(name, moves):
    record, chooser = dealt(name), random.Random(1)
    for number in range(moves):
        if number % 10 == 0:
            yield record
        if record.standing.legal:
            record.play(chooser.choice(list(record.standing.legal)))


@pytest.mark.parametrize("room", [SMALL, LARGE], ids=["80x24", "160x48"])
@pytest.mark.parametrize("name", BUNDLED + OTHERS)
def test_the_table_fits_and_all_that_can_move_can_be_clicked(name, room):
    for record in wandering(name, 60):
        picture = painted(record, room)
        # A table may take the line of the tip.
        assert picture.width <= room.width
        assert picture.height <= room.height + 1
        for box in picture.boxes.values():
            assert Region(0, 0, picture.width, picture.height).intersection(box) == box
        for pick in Picker(record).movable:
            if pick.zone not in [zone for _, zone in picture.folds]:
                box = picture.boxes[pick]
                assert picture.pick_at(box.x + 1, box.y) == pick


@pytest.mark.parametrize("room", [SMALL, Size(110, 28), LARGE])
@pytest.mark.parametrize("name", ["tripeaks", "pyramid", "monte-carlo", "poker-squares"])
def test_no_pile_dwarfs_the_cards_of_a_board(name, room):
    record = dealt(name)
    boxes, zones = painted(record, room).boxes, record.book.table.zones
    board, piles = (
        max(boxes[Pick(n)].height for n, zone in enumerate(zones) if (zone.row is None) == piled)
        for piled in (False, True)
    )
    assert piles <= max(board, 5)


def test_a_clock_is_round_in_a_small_window():
    boxes = painted(dealt("clock"), Size(80, 20)).boxes
    hours = [boxes[Pick(n)] for n in (11, 0, 1, 2)]
    assert all(a.x < b.x and a.y < b.y for a, b in pairwise(hours))


def test_a_figure_too_tall_for_the_window_becomes_plain_rows(tmp_path):
    text = """
        extends: clock
        layout:
          - [_, tableau11, tableau12, tableau1, _]
          - [tableau10, _, _, _, tableau2]
          - [tableau9, _, tableau13, _, tableau3]
          - [tableau8, _, _, _, tableau4]
          - [_, tableau7, tableau6, tableau5, _]
    """
    record = written(tmp_path, text).deal(1)._record
    small, large = (painted(record, room).boxes for room in (SMALL, LARGE))
    assert [len({boxes[Pick(n)].y for n in range(12)}) for boxes in (small, large)] == [2, 5]


@pytest.mark.parametrize("name", sorted({*BUNDLED} - {"clock", "grandfathers-clock"}))
def test_pieces_grow_with_the_window(name):
    small, large = (painted(dealt(name), room).boxes[Pick(0)] for room in (SMALL, LARGE))
    assert large.width * large.height >= 1.5 * small.width * small.height


@pytest.mark.parametrize("name", BUNDLED + OTHERS)
def test_the_arrows_reach_every_place(name):
    record = dealt(name)
    picture, hand = painted(record, SMALL), Hand(record)
    reached, waiting = {hand.cursor}, [hand.cursor]
    for start in waiting:
        for direction in ("left", "right", "up", "down"):
            hand.cursor = start
            hand.step(direction, picture)
            waiting += {hand.cursor} - reached
            reached.add(hand.cursor)
    for spot in scene_of(record).spots:
        loose = range(0 if spot.zone.ordered else len(spot.pieces))
        assert {Pick(spot.number, at) for at in loose or [None]} <= reached or spot.show == "none"


def piled(name, zone, count):
    """A game with some cards from elsewhere heaped face up on one pile."""
    record = dealt(name)
    number, piles = record.book.table.zone_numbers[zone], list(record.deal.piles)
    for other in range(len(piles)):
        while other != number and len(piles[other]) > 1 and len(piles[number]) < count:
            piles[number] += (piles[other][-1] & ~DOWN,)
            piles[other] = piles[other][:-1]
    painter, record.deal = Painter(record), record.deal._replace(piles=tuple(piles))
    return number, painter.paint(scene_of(record), Marks(), SMALL)


@pytest.mark.parametrize(
    ("name", "zone", "hidden", "count"),
    [
        ("klondike", "tableau7", 6, 19),
        ("freecell", "tableau1", 0, 19),
        ("yukon", "tableau7", 6, 25),
        ("spider", "tableau1", 5, 26),
    ],
)
def test_a_long_fan_still_shows_every_card(name, zone, hidden, count):
    number, picture = piled(name, zone, count)
    assert not picture.folds
    assert all(Pick(number, at) in picture.boxes for at in range(hidden, count))
    assert picture.boxes[Pick(number)].bottom <= SMALL.height


def test_a_large_supply_shows_every_piece():
    picture = painted(dealt("towers"), SMALL)
    assert not picture.folds
    assert all(Pick(0, at) in picture.boxes for at in range(18))


def test_a_fan_too_long_for_that_counts_what_it_hides():
    number, picture = piled("aquarius", "main1", 30)
    shown = sum(Pick(number, at) in picture.boxes for at in range(30))
    assert f"+{30 - shown}" in str(picture)
    assert [zone for _, zone in picture.folds] == [number]


@pytest.mark.parametrize("name", ["aquarius", "black-ice", "klondike", "peg-solitaire"])
def test_marks_show_without_colour_and_text_shows_in_sixteen(name):
    record = next(r for r in wandering(name, 200) if r.turns and Picker(r).movable)
    picker = Picker(record)
    held = picker.movable[0]
    every = [
        Marks(),
        Marks(highlights=highlights(record)),
        Marks(frozenset([held])),
        Marks(frozenset([held]), frozenset(picker.targets(held))),
    ]
    pictures = [painted(record, SMALL, marks) for marks in every]
    assert len({str(picture) for picture in pictures}) == len(every)
    for picture in pictures:
        for text, style, _ in (part for row in picture.rows for part in segments(row, colour=True)):
            ink, ground = (c.downgrade(ColorSystem.STANDARD) for c in (style.color, style.bgcolor))
            assert ink.number != ground.number or not any(map(str.isalnum, text)), text


def test_wide_characters_never_shift_a_line():
    canvas, chooser = Canvas(9, 1, "#000000"), random.Random(1)
    for _ in range(500):
        text = "".join(chooser.choices(["漢", "a", "e\u0301", "♥\ufe0f", "\n", "😀"], k=3))
        canvas.put(chooser.randint(-3, 9), 0, text, Ink("#ffffff"))
        assert cell_len("".join(canvas.rows[0].chars)) == 9


@pytest.mark.parametrize("name", BUNDLED + OTHERS)
def test_any_room_can_be_painted_and_holds_every_zone(name):
    record, chooser = dealt(name), random.Random(name)
    for room in [(0, 0), (1, 300), (400, 1), *(chooser.sample(range(130), 2) for _ in range(6))]:
        picture = painted(record, Size(*room))
        assert {pick.zone for pick in picture.boxes} == set(
            range(len(record.position.piles))
        ) - record.book.unshown


@in_loop
async def test_a_small_window_follows_the_cursor():
    async with opened(dealt("black-ice"), size=(30, 10)) as player:
        await player.sees("more ↓→")
        await player.press(*["right"] * 20, *["down"] * 20)
        await player.sees("e5")
        await player.pilot.resize_terminal(80, 24)
        await player.sees("a1")
        assert "more ←" not in player.text


@pytest.mark.long
@pytest.mark.parametrize("name", ["aquarius", "lonely-ice", "hands"])
@in_loop
async def test_no_key_click_or_window_size_crashes_it(name):
    chooser = random.Random(name)
    keys = [*"ursvk?i.n/x[é", "enter", "space", "tab", "escape", "backspace", "f5", "up", "left"]
    async with opened(dealt(name)) as player:
        for _ in range(120):
            width, height = player.app.size
            roll = chooser.random()
            if roll < 0.05:
                size = chooser.choice([(1, 1), (5, 3), (20, 8), (80, 24), (170, 50)])
                await player.pilot.resize_terminal(*size)
            elif player.app.screen is not player.app.game:
                await player.press("escape")
            elif roll < 0.5:
                await player.press(chooser.choice(keys))
            elif roll < 0.55:
                await player.mouse(events.MouseScrollDown, (0, 0), 0)
            else:
                point = chooser.randrange(width), chooser.randrange(max(1, height - 1))
                await player.click_at(point, 1, chooser.choice([1, 1, 1, 2, 3]))
        assert player.app.is_running
        assert player.app.session.autosave.saved


def test_finished_cards_and_rows_are_ticked():
    record = dealt("lonely-ice-rows")
    assert "✓" not in str(painted(record, SMALL))
    box = sorted(record.book.table.full_set)
    record.deal = record.deal._replace(
        piles=tuple(zip(box[::3], box[1::3], box[2::3], strict=True))
    )
    assert str(painted(record, SMALL)).count("✓") == 20 + 4
