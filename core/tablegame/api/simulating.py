"""Plays many deals of a ruleset, with a built-in player or the user's own."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from typing import Any, get_args

from tablegame.api.arguments import (
    StrPath,
    as_count,
    as_memory,
    as_seconds,
    notify,
    plain,
    wrong_type,
)
from tablegame.api.game import Game
from tablegame.api.loading import Ruleset, load
from tablegame.api.values import Report, Row, View
from tablegame.engine.deal.shuffle import SEEDS
from tablegame.errors import MoveError, TablegameError
from tablegame.ruleset.edits import with_edits
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.rulebook import Rulebook
from tablegame.text import quote, spell, unknown

OwnPlayer = Callable[[View], str | None]


def simulate(
    ruleset: Ruleset | StrPath | Mapping[str, Any],
    /,
    *,
    games: int,
    player: str | OwnPlayer = "greedy",
    seed: int | str = 1,
    max_moves: int = 1000,
    time_limit: float = 10,
    memory: int = 1 << 30,
    first_win: bool = False,
    jobs: int = 1,
    **options: Value,
) -> Report:
    """Play the deals from `seed` on, as `tablegame simulate` does.

    `player` is a built-in one's name, or a function from a `View` to a move, or None to give up.
    """
    from tablegame.simulation import measuring
    from tablegame.simulation.results.totals import STATUSES, Totals
    from tablegame.simulation.workers.work import Player

    games = as_count("games", games, 10**12)
    limits = _limits(max_moves, time_limit, memory, first_win, jobs)
    rules, first = _with_options(ruleset, options)._seeded(seed)
    first, book = as_count("seed", first, SEEDS - games, 0), rules._referee.book
    rows: list[Row] = []
    if callable(player):
        if jobs > 1:
            raise TablegameError("`jobs` must be 1 for a function, which plays in this process.")
        totals = Totals(book, getattr(player, "__name__", type(player).__name__))
        for each in range(first, first + games):
            row, gave_up = _played(rules.deal(each), each, player, limits["max_moves"])
            rows.append(row)
            totals.add(each, (*row[1:], gave_up))
    elif not isinstance(player, str):
        raise wrong_type("player", "a name or a function", player)
    else:
        run = measuring.measure(
            [book],
            games=games,
            player=_named(player, Player),
            seed=first,
            keep=lambda seed, outcome: rows.append(Row(seed, *outcome[:4])),
            **limits,
        )
        with closing(run):
            (totals,) = deque(run, maxlen=1).pop()
    return Report(
        ruleset=book.id,
        options={**book.values, **book.edits},
        player=totals.player,
        seed=first,
        games=totals.games,
        **{status: totals.counts[status] for status in STATUSES},
        win_rate=totals.win_rate,
        interval=totals.interval,
        seconds=totals.seconds,
        gave_up=totals.gave_up or 0,
        _rows=sorted(rows),
    )


def study(
    *rulesets: Ruleset | StrPath | Mapping[str, Any],
    games: int,
    player: str = "greedy",
    seed: int = 1,
    max_moves: int = 1000,
    time_limit: float = 10,
    memory: int = 1 << 30,
    first_win: bool = False,
    jobs: int = 1,
    vary: Mapping[str, Iterable[Value]] | None = None,
) -> list[dict[str, Any]]:
    """The designer's report: the lines that `tablegame simulate --report --json` prints.

    `player` is a built-in one's name, or "all". `vary` gives values to compare, for options and
    for keys by their paths.
    """
    from tablegame.simulation import measuring
    from tablegame.simulation.lineup import line_up
    from tablegame.simulation.workers.portable import MOST_RULESETS

    if not 1 <= len(rulesets) <= MOST_RULESETS:
        raise TablegameError(f"Give from 1 to {MOST_RULESETS} rulesets to study.")
    if not isinstance(player, str):
        raise wrong_type("player", "a name", player)
    choices, books = _choices(vary or {}), list[Rulebook]()
    for rules in (_with_options(each, {}) for each in rulesets):
        fixed = {name: [spell(value)] for name, value in rules._settings.items()}
        books += line_up([rules._draft], fixed | choices, notify) if vary else [rules._referee.book]
    if len(books) > MOST_RULESETS:
        raise TablegameError(f"One study compares at most {MOST_RULESETS} variants. Vary less.")
    run = measuring.measure(
        books,
        games=as_count("games", games, 10**12),
        player=_named(player, measuring.Players),
        seed=(seed := as_count("seed", seed, SEEDS - 1, 0)),
        report=True,
        **_limits(max_moves, time_limit, memory, first_win, jobs),
    )
    with closing(run):
        totals = deque(run, maxlen=1).pop()
    return [each.as_json() | {"seed": seed, "complete": True} for each in totals]


def _choices(vary: Mapping[str, Iterable[Value]]) -> dict[str, list[str]]:
    if not isinstance(vary, Mapping):
        raise wrong_type("vary", "a mapping from names to lists of values", vary)
    found = {}
    for name, values in vary.items():
        if isinstance(values, str) or not isinstance(values, Iterable):
            raise wrong_type("vary", "a mapping from names to lists of values", values)
        found[name] = [spell(plain(value)) for value in values]
        if not found[name]:
            raise TablegameError(f"`vary` has no values for {quote(name)}. Give some.")
    return found


def _limits(
    max_moves: int, time_limit: float, memory: int, first_win: bool, jobs: int
) -> dict[str, Any]:
    return {
        "max_moves": as_count("max_moves", max_moves, 10**6),
        "time_limit": as_seconds("time_limit", time_limit),
        "memory": as_memory(memory),
        "first_win": first_win,
        "jobs": as_count("jobs", jobs, 1024),
        "notify": notify,
    }


def _named(player: str, choices: object) -> Any:
    if player.lower() not in get_args(choices):
        raise TablegameError(unknown("player", player, get_args(choices)))
    return player.lower()


def _with_options(
    ruleset: Ruleset | StrPath | Mapping[str, Any], options: Mapping[str, Value]
) -> Ruleset:
    if not isinstance(ruleset, Ruleset):
        return load(ruleset, **options)
    draft, given = with_edits(ruleset._draft, options)
    return Ruleset(draft, {**ruleset._settings, **draft.settings(given)}) if options else ruleset


def _played(game: Game, seed: int, player: OwnPlayer, max_moves: int) -> tuple[Row, bool]:
    """With whether the game was given up."""
    start, moves, options = time.perf_counter(), game.moves, game.options
    while game.status == "playing" and len(moves) < max_moves:
        view = View(game.legal_moves, game.piles, game.score, game.counters, moves[:], options)
        if (move := player(view)) is None:
            break
        if not isinstance(move, str):
            raise wrong_type("player", "a function that returns a move or None", move)
        try:
            moves.append(game.play(move))
        except MoveError as error:
            where = f"seed {seed}, move {len(moves) + 1}"
            raise type(error)(f"`player` chose {move!r} ({where}). {error}") from None
    gave_up, seconds = game.status == "playing", time.perf_counter() - start
    return Row(seed, "lost" if gave_up else game.status, game.score, len(moves), seconds), gave_up
