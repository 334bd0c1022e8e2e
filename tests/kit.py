"""Helpers that keep a test's position small enough to read."""

import functools
import random
import textwrap
from collections import Counter
from pathlib import Path

import pytest

import tablegame

ELEMENTS = ("air", "earth", "fire", "water", "ether")

SMALL_RULESETS = Path(__file__).parent / "engine" / "rulesets"

load = functools.cache(tablegame.load)


def written(folder, text, **options):
    """Load a ruleset from its YAML."""
    path = folder / "game.yaml"
    path.write_text(textwrap.dedent(text), encoding="utf-8")
    return tablegame.load(path, **options)


def arrange(rules, score=None, **piles):
    """A game from piles written as text, bottom first."""
    position = {"piles": {zone: text.split() for zone, text in piles.items()}}
    return rules.arrange(position if score is None else position | {"score": score})


def pile(game, zone):
    """A pile as text, bottom first, with its face-down pieces named."""
    return " ".join(game.position(reveal=True)["piles"][zone])


def pieces(game):
    return Counter(bare(each) for zone in game.piles for each in pile(game, zone).split())


def bare(spelling):
    return spelling.removeprefix("~").removesuffix("@180")


def state(game):
    return game.position(reveal=True), game.moves, game.legal_moves, game.status


def refusal(game, move, error=tablegame.IllegalMoveError):
    """Why a move is refused. It must leave the game as it was."""
    before = state(game)
    with pytest.raises(error) as caught:
        game.play(move)
    assert state(game) == before
    return str(caught.value)


def wander(game, moves, seed=1):
    chooser = random.Random(seed)
    for _ in range(moves):
        if game.legal_moves:
            game.play(chooser.choice(game.legal_moves))
    return game


def aquarius(active="fire", *, score=1, options=None, rules=None, **piles):
    """An Aquarius game with the piles given, and everything else out of the way.

    Unless they are given, ace1 to ace5 hold the goals in the order of ELEMENTS. The spare element
    cards lie on ace5 under an SSSS, and the spare actions face down under any that are given.
    """
    rules = rules or load("aquarius", **(options or {}))
    laid = {zone: text.split() for zone, text in piles.items()}
    laid.setdefault("action", [f"act-{active}"])
    spare = pieces(rules.deal(1)) - Counter(bare(each) for zone in laid.values() for each in zone)
    for number, element in enumerate(ELEMENTS, 1):
        if spare.pop(f"goal-{element}", 0):
            laid[f"ace{number}"] = [f"goal-{element}", *laid.get(f"ace{number}", [])]
    actions = [f"~{each}" for each in spare.elements() if each.startswith("act-")]
    cards = [each for each in spare.elements() if not each.startswith("act-")]
    laid["actions"] = actions + laid.get("actions", [])
    laid["ace5"] += sorted(cards, key=lambda card: card == "SSSS")
    return rules.arrange({"score": score, "piles": laid})


def lonely_ice(options=None, **cards):
    """A Lonely Ice game with the cards given. The others get the spare pyramids, in id order."""
    rules = load("lonely-ice", **(options or {}))
    dealt = rules.deal(1)
    spare = sorted((pieces(dealt) - Counter(" ".join(cards.values()).split())).elements())
    for zone in dealt.piles:
        if zone not in cards:
            cards[zone], spare = " ".join(spare[:3]), spare[3:]
    return arrange(rules, **cards)


def small(name, rest, options=None, **piles):
    """A game of one of the small rulesets, with the pieces not given put in the zone `rest`."""
    rules = load(path(name), **(options or {}))
    spare = pieces(rules.deal(1)) - Counter(map(bare, " ".join(piles.values()).split()))
    return arrange(rules, **piles, **{rest: " ".join(spare.elements())})


def path(name):
    """The file of one of the small rulesets; an installed name stays as it is."""
    file = SMALL_RULESETS / f"{name}.yaml"
    return file if file.exists() else name
