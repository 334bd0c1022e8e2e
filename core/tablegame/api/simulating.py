"""Plays many deals of a ruleset, with a built-in player or the user's own."""

import time
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import closing
from typing import Any, get_args

from tablegame.api.arguments import StrPath, as_count, as_memory, as_seconds, notify, wrong_type
from tablegame.api.game import Game
from tablegame.api.loading import Ruleset, load
from tablegame.api.values import Report, Row, View
from tablegame.engine.deal.shuffle import SEEDS
from tablegame.errors import MoveError, TablegameError
from tablegame.ruleset.read.options import Value
from tablegame.text import unknown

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
    from tablegame.simulation.results.totals import Totals

    games, max_moves = as_count("games", games, 10**12), as_count("max_moves", max_moves, 10**6)
    time_limit, memory = as_seconds("time_limit", time_limit), as_memory(memory)
    jobs = as_count("jobs", jobs, 1024)
    rules, first = _with_options(ruleset, options)._seeded(seed)
    first, book = as_count("seed", first, SEEDS - games, 0), rules._referee.book
    rows: list[Row] = []
    if callable(player):
        if jobs > 1:
            raise TablegameError("`jobs` must be 1 for a function, which plays in this process.")
        totals = Totals(book, getattr(player, "__name__", type(player).__name__))
        for each in range(first, first + games):
            row, gave_up = _played(rules.deal(each), each, player, max_moves)
            rows.append(row)
            totals.add(each, (*row[1:], gave_up))
    elif not isinstance(player, str):
        raise wrong_type("player", "a name or a function", player)
    else:
        run = measuring.measure(
            [book],
            games=games,
            player=_named(player, measuring.Player),
            seed=first,
            jobs=jobs,
            max_moves=max_moves,
            time_limit=time_limit,
            memory=memory,
            first_win=first_win,
            notify=notify,
            keep=lambda seed, outcome: rows.append(Row(seed, *outcome[:4])),
        )
        with closing(run):
            (totals,) = deque(run, maxlen=1).pop()
    counts = totals.counts
    return Report(
        ruleset=book.id,
        options=dict(book.values),
        player=totals.player,
        seed=first,
        games=totals.games,
        won=counts["won"],
        finished=counts["finished"],
        lost=counts["lost"],
        unknown=counts["unknown"],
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
) -> list[dict[str, Any]]:
    """The designer's report: the lines that `tablegame simulate --report --json` prints.

    `player` is a built-in one's name, or "all".
    """
    from tablegame.simulation import measuring
    from tablegame.simulation.workers.portable import MOST_RULESETS

    if not 1 <= len(rulesets) <= MOST_RULESETS:
        raise TablegameError(f"Give from 1 to {MOST_RULESETS} rulesets to study.")
    if not isinstance(player, str):
        raise wrong_type("player", "a name", player)
    run = measuring.measure(
        [_with_options(each, {})._referee.book for each in rulesets],
        games=as_count("games", games, 10**12),
        player=_named(player, measuring.Players),
        seed=(seed := as_count("seed", seed, SEEDS - 1, 0)),
        jobs=as_count("jobs", jobs, 1024),
        max_moves=as_count("max_moves", max_moves, 10**6),
        time_limit=as_seconds("time_limit", time_limit),
        memory=as_memory(memory),
        first_win=first_win,
        report=True,
        notify=notify,
    )
    with closing(run):
        totals = deque(run, maxlen=1).pop()
    return [each.as_json() | {"seed": seed, "complete": True} for each in totals]


def _named(player: str, choices: object) -> Any:
    if player.lower() not in get_args(choices):
        raise TablegameError(unknown("player", player, get_args(choices)))
    return player.lower()


def _with_options(
    ruleset: Ruleset | StrPath | Mapping[str, Any], options: Mapping[str, Value]
) -> Ruleset:
    if not isinstance(ruleset, Ruleset):
        return load(ruleset, **options)
    draft = ruleset._draft
    return Ruleset(draft, {**ruleset._settings, **draft.settings(options)}) if options else ruleset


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
    status = "lost" if game.status == "playing" else game.status
    return Row(
        seed, status, game.score, len(moves), time.perf_counter() - start
    ), game.status == "playing"
