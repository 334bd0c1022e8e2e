"""How a best-first search orders its work, which affects its speed and never a verdict."""

import random
from collections.abc import Mapping
from typing import Any, NamedTuple

from tablegame.form.effects import DealOut
from tablegame.hooks.inputs import Role
from tablegame.solver.heuristics.encoding import set_costs
from tablegame.solver.heuristics.heuristic import SEARCHING, Heuristic, Weights
from tablegame.solver.heuristics.spending import Spending
from tablegame.solver.native.runtime.arrays import fill, int_row, long_row
from tablegame.solver.native.structs.layout import DOWN, NONE, Game
from tablegame.solver.native.structs.search import RANKS, Guess, Search
from tablegame.solver.native.tables.programs import group
from tablegame.solver.native.tables.tables import KindTable, Tables
from tablegame.table.position import REDEALS, Position, unflagged

_ONCE = {"on_face_down": "perched", "foundation_level": "home_level"}
"""The names that these have in older stored styles."""

_LATER = {"spent", "spent_level", "mobility", "sameness", "horizon", "guess", "dwelling"}
"""Older stored styles lack these."""

_VACANCY_LEVEL = 13
"""Any number that leaves the other levels apart."""
_MARKS = [*map(random.Random(0).randrange, [1 << 31] * 2 * DOWN)]


class Style(NamedTuple):
    weights: Weights = SEARCHING
    buried: int = 0
    """Of each piece on top of one that could go to a foundation."""
    step: int = 16
    """Of 16 moves."""
    digression: int = 0
    """Of a move that touches neither zone of the move before."""
    repetition: int = 0
    """In quarters: of each doubling of the times that the search has made a move."""
    greed: int = 10
    """Of 16 positions, how many are the cheapest of all, not of the level whose turn it is."""
    growth: int = 0
    """By what percentage a level's turn grows in each round."""
    foundation_level: int = 8
    """In eighths: how many levels a piece on a foundation is worth."""
    dealt_level: int = 8
    """The same for one that is dealt for good."""
    spent: int = 8
    """Of each use of a move that can be used up; in eighths, of each draw of a pass that is."""
    spent_level: int = 30
    """How many levels such a move is worth."""
    mobility: int = 0
    """In quarters: what is taken off for each move that the position before had."""
    sameness: int = 0
    """Of each doubling of the positions in a level that differ only in their runs."""
    horizon: int = 1
    """The most draws that come before a move, from a stock that does not go round for ever."""
    guess: int = int(Guess.BY_RULES)
    """Where the rules give no order, it is guessed all the same."""
    dwelling: int = 0
    """In quarters: of a piece in a cell, for each that its foundation is guessed to need first."""


def numbers_of(style: Style) -> dict[str, int]:
    numbers = style._asdict()
    return numbers.pop("weights")._asdict() | numbers  # type: ignore[no-any-return]


def style_from(numbers: Mapping[str, int]) -> Style:
    weights = Weights(**{name: n for name, n in numbers.items() if name in Weights._fields})
    return Style(weights, **{name: n for name, n in numbers.items() if name not in Weights._fields})


def most_of(name: str) -> int:
    """The kernels keep costs in few bits."""
    return {"greed": 15, "foundation_level": 16, "dealt_level": 16, "guess": max(Guess)}.get(
        name, 250
    )


def checked_style(stored: object) -> Style:
    """Raises ValueError unless `numbers_of` could have given them, now or with more weights."""
    if not isinstance(stored, dict):
        raise ValueError("no names")
    numbers: dict[str, Any] = {
        name: stored.get(name, stored.get(_ONCE.get(name), usual if name in _LATER else -1))
        for name, usual in numbers_of(Style()).items()
    }
    if not all(type(n) is int and 0 <= n <= most_of(name) for name, n in numbers.items()):
        raise ValueError("missing, or out of range")
    return style_from(numbers)


def tunable(tables: Tables, heuristic: Heuristic) -> set[str]:
    """The numbers of a style that can make a difference in a ruleset."""
    stacks = heuristic.roles.tableau
    dealt = any(kind.draw for kind in tables.book.moves)
    hidden = any(step.action == "turn_up" for step in tables.steps)
    needs = {
        "astray step digression repetition greed growth mobility sameness": True,
        "loose filled": stacks,
        "blocking footing buried": stacks and heuristic.foundations,
        "foundation_level": heuristic.foundations,
        "parked dwelling": heuristic.roles.cells,
        "reserved": heuristic.roles.reserves,
        "stocked": heuristic.roles.supplies,
        "undrawn": dealt,
        "dealt_level": dealt or heuristic.roles.supplies,
        "wasted": heuristic.roles.wastes,
        "spent": heuristic.spending.signs or heuristic.spending.passes,
        "spent_level": heuristic.spending.signs,
        "hidden on_face_down": hidden,
        "unlinked": heuristic.links is not None,
        "clash": heuristic.aims.clashes,
        "remote": heuristic.remoteness,
        "stake": heuristic.stakes,
        "point": heuristic.sign,
        "prospect": heuristic.sign or heuristic.stakes,
    }
    return {name for names, needed in needs.items() if needed for name in names.split()}


def set_spending(search: Search, spending: Spending, style: Style, start: Position) -> None:
    """A redeal counts as the draws of a whole pass, so that it is never a step back."""
    costs, levels = [0] * len(start.counters), [0] * len(start.counters)
    for counter, sign in spending.signs.items():
        costs[counter], levels[counter] = sign * style.spent, sign * 8 * style.spent_level
    for stock, waste in spending.passes.items():
        size, weights = len(start.piles[stock] + start.piles[waste]), style.weights
        costs[REDEALS] = size * max(0, weights.wasted - weights.undrawn) + size * style.spent // 8
        levels[REDEALS] = size * style.dealt_level
    search.counter_costs, search.counter_levels = long_row(costs), long_row(levels)


def guesses_order(tables: Tables, heuristic: Heuristic) -> bool:
    """Whether the order in which pieces go home depends on the deal."""
    unordered = len(heuristic.foundations) > 1 and not heuristic.last
    return unordered and bool(heuristic.roles.tableau) and not tables.scoring.sought


def _homing_way(table: KindTable, heuristic: Heuristic) -> int:
    homes, ways = heuristic.foundations, enumerate(table.routes.items())
    leading = (n for n, (source, ends) in ways if source not in homes and homes.intersection(ends))
    return next(leading, -1) if table.kind in heuristic.roles.shifts else -1


def set_style(
    game: Game, search: Search, tables: Tables, heuristic: Heuristic, style: Style
) -> None:
    weights = style.weights
    set_costs(game, tables.piece_bytes, heuristic, weights, blind=False)
    search.greed, search.growth, search.step_cost = style.greed, style.growth, style.step
    search.digression, search.repetition = style.digression, style.repetition
    each = max(weights.astray, weights.undrawn) + weights.loose
    search.grain = (tables.piece_bytes.piece_count * each // (RANKS // 2)).bit_length()
    flows, roles = tables.book.footprint.flows, heuristic.roles
    dealt = {zone for flow in flows if isinstance(flow.effect, DealOut) for zone in flow.sources}
    waning = (dealt | roles.supplies) - roles.reached | {*heuristic.spending.passes}
    for zone in range(game.zone_count):
        pile = game.piles[zone]
        gathers = zone in roles.resting or zone in roles.reached - roles.left
        pile.gauge = style.foundation_level * gathers
        pile.gauge -= style.dealt_level * (zone in waning)
        pile.outlined = not (gathers or zone in roles.cells)
        pile.gathers = zone in heuristic.foundations
        # A waste that is never turned over is a pile like any other.
        pile.heaped |= zone in roles.wastes - dealt and not dealt & roles.reached
    search.mobility = style.mobility
    search.sameness, search.horizon = style.sameness, style.horizon
    # A deal that waits for full piles is a goal on the way, toward which no cost leads.
    rules = (rule for kind in tables.book.moves if kind.choice == "name" for rule in kind.rules)
    waits = any(watch.role is Role.EMPTY for rule in rules for watch in rule.watches.values())
    search.vacancy_level = _VACANCY_LEVEL * waits
    game.loosest = max(1, weights.loose + weights.unlinked * (heuristic.links is not None))
    fill(game.marks, _MARKS)
    search.guess = style.guess or int(guesses_order(tables, heuristic))
    search.homing_ways = int_row(_homing_way(table, heuristic) for table in tables.moves)
    burial, order = game.burial, heuristic.order
    burial.foundations = group(sorted(heuristic.foundations))
    burial.dwelling = style.dwelling * bool(search.guess)
    burial.cells = group(sorted(roles.cells) if burial.dwelling else [])
    burial.cost = style.buried * bool(heuristic.last)
    pieces = [unflagged(code) for code in tables.piece_bytes.codes] if burial.cost else []
    for byte, under in enumerate(pieces):
        due = (n for n, piece in enumerate(pieces) if (piece, under) in heuristic.foundation_pairs)
        burial.followers[byte] = sum({1 << n % 64 for n in due})
    burial.followers[NONE] = sum({1 << n % 64 for n, each in enumerate(pieces) if not order[each]})
