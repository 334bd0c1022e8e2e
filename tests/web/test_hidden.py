"""No face-down piece reaches the page, by any way."""

import json
import random
import re
import threading

import pytest

import kit
from tablegame.engine.record import Record
from tablegame.play.controller import Controller
from tablegame.play.view.scene import scene_of
from tablegame.play.words.wording import name_of
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.simulation.workers.portable import PortableRuleset
from tablegame.simulation.workers.work import Playing
from tablegame.store.session import Session
from tablegame.table.position import DOWN
from tablegame.web.games.open_game import OpenGame
from tablegame.web.games.views import view


def with_peeping(record):
    """The piles, with the tiles face up that the ruleset lets show from under others."""
    piles, spots = list(record.position.piles), scene_of(record).spots
    for zone in record.book.display.peeping:
        if piles[zone] and spots[zone].pieces[-1].face:
            piles[zone] = (*piles[zone][:-1], piles[zone][-1] & ~DOWN)
    return piles


def leaks(sent, record):
    """The ids and names in an answer of those pieces that have never been face up."""
    book, table = record.book, record.book.table
    steps = [step for turn in record.turns for step in turn.steps]
    positions = [record.deal, *(step.position for step in steps)]
    seen = {table.shown(code).id for each in positions for pile in each.piles for code in pile}
    seen |= {table.shown(code).id for pile in with_peeping(record) for code in pile}
    hidden = [code for code in set(table.full_set) if table.pieces[code].id not in seen]
    words = {table.pieces[code].id for code in hidden}
    words |= {name_of(book, record.position, code) for code in hidden}
    # Art and random keys could spell anything by chance. An empty foundation names what it takes.
    text = re.sub(r'"(d|key|revision|wants)": "[^"]*"', "", json.dumps(sent, ensure_ascii=False))
    return sorted(word for word in words if re.search(rf"(?<![\w-]){word}(?![\w-])", text))


def test_a_leak_would_be_found():
    record = kit.load("klondike").deal(1)._record
    assert leaks({"says": "Q♠ or 7♦", "id": "KH"}, record) == ["KH", "Q♠"]


@pytest.mark.parametrize("name", sorted(bundled_rulesets()))
def test_the_page_is_sent_the_same_however_the_face_down_pieces_lie(name):
    game, chance = kit.load(name).deal(2), random.Random(2)
    person = Controller(Session(game._record, kept=False), typed=False)

    def sent(piles):
        record = Record(person.record.referee, person.record.position._replace(piles=piles))
        return view(OpenGame(Session(record, kept=False), name)) | {"key": "", "seconds": 0}

    for _ in range(15):
        piles, legal = person.record.position.piles, person.record.standing.legal
        seen = with_peeping(person.record)
        hidden = [code for pile in seen for code in pile if code & DOWN]
        if not (hidden and legal):
            break
        # Among its own kind, since a zone may take no other.
        kinds = {}
        for code in chance.sample(hidden, len(hidden)):
            kinds.setdefault(kind_of(person, code), []).append(code)
        mixed = tuple(
            tuple(
                kinds[kind_of(person, code)].pop() if shown & DOWN else code
                for code, shown in zip(*pile, strict=True)
            )
            for pile in zip(piles, seen, strict=True)
        )
        assert sent(mixed) == sent(piles)
        person.play(chance.choice(list(legal)))


def kind_of(person, code):
    return person.record.book.table.shown(code & ~DOWN).kind


def test_no_picture_in_the_chooser_names_one(client):
    for name in bundled_rulesets():
        assert not leaks(client.ask("preview", game=name), kit.load(name).deal(1)._record), name


@pytest.mark.parametrize("name", ["aquarius", "lonely-ice"])
def test_no_step_of_a_guided_game_names_one(client, name):
    person = Controller(Session(kit.load(name).deal(1)._record, kept=False), typed=False)
    person.start_guide()
    table = client.ask("guide", key=client.deal(name)["key"])["table"]
    while move := table["guide"] and table["guide"]["move"]:
        assert not leaks(table, person.record)
        table = client.play(table, move["text"])
        person.play(move["text"])
    assert table["status"] == "won"


@pytest.mark.parametrize("name", ["klondike", "yukon", "tripeaks"])
def test_a_game_opened_from_a_report_names_none(client, name):
    request = {"game": name, "text": f"extends: {name}", "role": "this text", "seed": "1"}
    found = client.run("workshop/replay", **request, player="random")
    record = kit.load(name).deal(1)._record
    _, line = Playing("random").played(PortableRuleset.of(record.book), 1, threading.Event())
    for move in line:
        record.play(move)
    assert found["moves"] == len(line) > 0
    assert not leaks(found, record)
