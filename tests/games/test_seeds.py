"""A seed deals the same game in every release. If a test here fails, mend the code."""

import hashlib
import json

import pytest

from kit import load, pile


def test_aquarius_seed_one():
    game = load("aquarius").deal(1)
    assert [pile(game, f"main{n}") for n in range(1, 6)] == ["WSAE", "AFAF", "SASA", "FSFS", "SSAA"]
    assert [pile(game, f"ace{n}") for n in range(1, 4)] == ["goal-ether", "goal-earth", ""]
    assert pile(game, "action") == "act-water"
    assert pile(game, "deck").endswith("~EFEF ~SESE ~AEAE ~goal-air")


def test_lonely_ice_seed_one():
    game = load("lonely-ice").deal(1)
    top_row = ["G1 B3 Y1", "R1 G3 Y2", "B2 Y1 Y1", "R3 G2 B1", "R1 G1 B2"]
    assert [pile(game, f"{column}1") for column in "abcde"] == top_row


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("aquarius", "ec4fba67026c36fd"),
        ("lonely-ice", "453c15479a9c263a"),
        ("black-ice", "d0d445b17eb220b8"),
        ("freecell", "3f4a801954146137"),
        ("black-hole", "e9d4afcd9fff9bf5"),
        ("golf", "e0e15809c635b568"),
        ("klondike", "67c047825fe2e839"),
        ("eight-off", "d2652314a2276641"),
        ("seahaven-towers", "25af7f2f3266b3aa"),
        ("beleaguered-castle", "45597e823198f1cd"),
        ("grandfather", "a5692174733d7483"),
        ("mod3", "e80f5a3c8a12de8a"),
        ("yukon", "86be30409c89db04"),
    ],
)
def test_many_seeds_deal_what_they_always_have(name, digest):
    seeds = [*range(100), 2**32, 2**64 - 1]
    deals = [load(name).deal(seed).position(reveal=True)["piles"] for seed in seeds]
    assert hashlib.sha256(json.dumps(deals, sort_keys=True).encode()).hexdigest()[:16] == digest
