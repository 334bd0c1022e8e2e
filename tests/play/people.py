"""Games as a person has them, in positions small enough to read."""

import kit
from tablegame.play.controller import Controller
from tablegame.store.session import Session

RANKS = "A23456789TJQK"


def person(game, **more):
    return Controller(Session(game._record, **more), typed=False)


def cards(name, home, rest="tableau1", options=None, **piles):
    """`home` is the top card of each foundation, or - for none. The spare cards go under `rest`."""
    rules = kit.load(name, **(options or {}))
    for number, top in enumerate(home.split(), 1):
        ranks = "" if top == "-" else RANKS[: RANKS.index(top[0]) + 1]
        piles[f"foundation{number}"] = " ".join(rank + top[1] for rank in ranks)
    laid = [kit.bare(each) for pile in piles.values() for each in pile.split()]
    spare = kit.pieces(rules.deal(1))
    spare.subtract(laid)
    # Low cards at the bottom, where they can't go home.
    under = sorted(spare.elements(), key=lambda card: RANKS.index(card[0]))
    piles[rest] = " ".join([*under, piles.get(rest, "")])
    return kit.arrange(rules, **piles)


def one_wrong_move():
    """After `tableau3 hole`, `tableau1 hole` wins, and `tableau2 hole` loses."""
    return black_hole(tableau1="3C 2C", tableau2="4C", tableau3="3D")


def black_hole(**piles):
    """With 4D on the hole."""
    rules, laid = kit.load("black-hole"), " ".join(piles.values()).split()
    spare = [card for card in kit.pieces(rules.deal(1)) if card not in (*laid, "4D")]
    return kit.arrange(rules, hole=" ".join([*spare, "4D"]), **piles)
