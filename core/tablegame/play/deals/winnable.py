"""Deals that must be winnable, because the player's settings or the ruleset say so."""

import json
import secrets
from functools import cache
from pathlib import Path
from threading import Event

from tablegame.engine.deal.dealing import fresh_seed
from tablegame.engine.referee import Referee
from tablegame.errors import TablegameError
from tablegame.play.advice import Notify
from tablegame.play.deals.seeds import deals_vary
from tablegame.ruleset.fingerprint import fingerprint
from tablegame.ruleset.rulebook import Rulebook
from tablegame.store import settings

KNOWN_SEEDS = Path(__file__).with_name("winnable-seeds.json")
"""Seeds that the solver has won, by the fingerprint of their rules. They spare players the wait."""


def must_be_winnable(referee: Referee, *, by_person: bool = True) -> bool:
    """Of a deal for which no seed is named. Programs are not bound by a person's settings."""
    wanted = referee.book.winnable or (by_person and settings.read()["winnable"])
    return wanted and deals_vary(referee)


def winnable_seed(referee: Referee, start: int | None, stop: Event | None, notify: Notify) -> int:
    """The first from `start` on; with no `start`, any. It may be called from any thread."""
    if start is None and (known := known_seeds(referee.book)):
        return secrets.choice(known)
    from tablegame.solver import advice

    start = fresh_seed() if start is None else start
    return advice.winnable_seed(referee, start, stop=stop, notify=notify)


def next_seed(referee: Referee, notify: Notify, *, by_person: bool = True) -> int | None:
    """For a front end that can wait. None leaves it to chance."""
    if not must_be_winnable(referee, by_person=by_person):
        return None
    if not known_seeds(referee.book):
        notify("Looking for a deal that can be won.")
    try:
        return winnable_seed(referee, None, None, notify)
    except TablegameError as error:
        notify(f"This deal may not be winnable: {error}")
        return None


def known_seeds(book: Rulebook) -> list[int]:
    return _known_seeds().get(fingerprint(book), [])


@cache
def _known_seeds() -> dict[str, list[int]]:
    seeds: dict[str, list[int]] = json.loads(KNOWN_SEEDS.read_bytes())
    return seeds
