"""From checked games to the files of a publication."""

import json
from collections.abc import Sequence
from functools import cache
from itertools import count, islice
from pathlib import Path
from threading import Event

from tablegame.engine.referee import Referee
from tablegame.hooks.registry import Registry
from tablegame.play.advice import Notify
from tablegame.play.deals.seeds import deals_vary
from tablegame.play.deals.winnable import known_seeds
from tablegame.ruleset.fingerprint import fingerprint
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.solving import Solver
from tablegame.solver.winnable import attempts
from tablegame.text import counted, listed, one_line
from tablegame.web.games.views import Json
from tablegame.web.publishing import runtime
from tablegame.web.publishing.folder import Files
from tablegame.web.publishing.games import Game
from tablegame.web.publishing.pack import Pack
from tablegame.web.publishing.page import page_files

_SECONDS_EACH, _SECONDS_IN_ALL = 5, 30
_DEALS_IN_ALL, _LEAST_DEALS = 40, 1
"""Dealt in advance, so that a visitor sees the table while Python starts."""
MOST_WINNABLE = 200
_LEAST_TRIES = 5
"""No deal gets more than one share in so many of the time."""


def publication(
    games: Sequence[Game],
    registry: Registry,
    notify: Notify,
    *,
    local_runtime: Path | None = None,
    seconds: float | None = None,
    stop: Event | None = None,
) -> Files:
    """Each game's winnable deals are sought for so many `seconds`."""
    copied = runtime.copy_of(local_runtime) if local_runtime else {}
    pack = Pack(games, registry)
    if seconds is None:
        seconds = min(_SECONDS_EACH, _SECONDS_IN_ALL / len(games))
    books = {game.book.id: game.book for game in games}
    varied = [name for name, book in books.items() if deals_vary(Referee(book))]
    won: dict[str, list[int]] = {name: [] for name in books}
    once = cache(notify)
    for name in varied:
        won[name] = winnable_seeds(books[name], seconds, stop, once)
        if seconds:
            notify(f"{one_line(books[name].name)}: {_found(won[name])}")
    pack.know_winnable({fingerprint(books[name]): seeds for name, seeds in won.items() if seeds})
    share = max(_LEAST_DEALS, _DEALS_IN_ALL // len(games))
    # Deals by chance are those from 1 on, so that they are no easier than any others.
    chance = {name: list(range(1, 1 + (share if name in varied else 1))) for name in books}
    dealt = {name: sorted({*chance[name], *won[name][: 1 + share // 4]}) for name in books}
    early = pack.rehearse(dealt)
    data = {"python.pack": pack.compressed(), "games.json": _json(early["games"])}
    entries = []
    for number, (name, book) in enumerate(books.items()):
        data[f"games/{number}/rules.json"] = _json(early["rules"][name])
        for seed, table in zip(dealt[name], early["deals"][name], strict=True):
            data[f"games/{number}/{seed}.json"] = _json(table)
        winnable = [seed for seed in dealt[name] if seed in won[name] or name not in varied]
        entries.append(
            {"game": name, "dealt": dealt[name], "winnable": winnable, "varied": name in varied}
            | {"byChance": winnable if book.winnable else chance[name]}
        )
    site = {key: early[key] for key in ("settings", "unfinished", "later")}
    site |= {"games": entries, "runtime": runtime.description(local=bool(local_runtime))}
    names = [one_line(book.name) for book in books.values()]
    title = listed(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} more games"
    summary = one_line(games[0].book.summary) if len(games) == 1 else listed(names)
    return page_files(title, summary, site, data) | copied


def _found(seeds: list[int]) -> str:
    if seeds:
        return f"{counted(len(seeds), 'winnable deal', commas=True)}."
    return "no winnable deal was found in time, so a browser will have to look for one itself."


def _json(data: Json) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


def winnable_seeds(book: Rulebook, seconds: float, stop: Event | None, notify: Notify) -> list[int]:
    """Found now, since a browser has no compiled solver."""
    if (known := known_seeds(book)) or not seconds:
        return known
    solver = Solver(Referee(book), notify=notify)
    tried = attempts(solver, count(1), in_all=seconds, each=seconds / _LEAST_TRIES, stop=stop)
    return list(islice((seed for seed, won in tried if won), MOST_WINNABLE))
