"""How a best-first search orders its work, which affects its speed and never a verdict."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tablegame.form.effects import DealOut
from tablegame.solver.heuristics.encoding import set_costs
from tablegame.solver.heuristics.heuristic import SEARCHING, Heuristic, Weights
from tablegame.solver.native.structs.layout import NONE, Game
from tablegame.solver.native.structs.search import RANKS, Search
from tablegame.solver.native.tables.programs import group
from tablegame.solver.native.tables.tables import Tables
from tablegame.table.position import unflagged

_ONCE = {"on_face_down": "perched", "foundation_level": "home_level"}
"""The names that these have in older stored styles."""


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


def numbers_of(style: Style) -> dict[str, int]:
    numbers = style._asdict()
    return numbers.pop("weights")._asdict() | numbers  # type: ignore[no-any-return]


def style_from(numbers: Mapping[str, int]) -> Style:
    weights = Weights(**{name: n for name, n in numbers.items() if name in Weights._fields})
    return Style(weights, **{name: n for name, n in numbers.items() if name not in Weights._fields})


def most_of(name: str) -> int:
    """The kernels keep costs in few bits."""
    return {"greed": 15, "foundation_level": 16, "dealt_level": 16}.get(name, 250)


def checked_style(stored: object) -> Style:
    """Raises ValueError unless `numbers_of` could have given them, now or with more weights."""
    if not isinstance(stored, dict):
        raise ValueError("no names")
    numbers: dict[str, Any] = {
        name: stored.get(name, stored.get(_ONCE.get(name), -1)) for name in numbers_of(Style())
    }
    if not all(type(n) is int and 0 <= n <= most_of(name) for name, n in numbers.items()):
        raise ValueError("missing, or out of range")
    return style_from(numbers)


def tunable(tables: Tables, heuristic: Heuristic) -> set[str]:
    """The numbers of a style that can make a difference in a ruleset."""
    stacks, ordered = heuristic.roles.tableau, heuristic.last
    dealt = any(kind.draw for kind in tables.book.moves)
    hidden = any(step.action == "turn_up" for step in tables.steps)
    needs = {
        "astray step digression repetition greed growth": True,
        "loose filled": stacks,
        "blocking footing buried": stacks and ordered,
        "foundation_level": heuristic.foundations,
        "parked": heuristic.roles.cells,
        "reserved": heuristic.roles.reserves,
        "stocked": heuristic.roles.supplies,
        "undrawn dealt_level": dealt,
        "wasted": heuristic.roles.wastes,
        "hidden on_face_down": hidden,
        "unlinked": heuristic.links is not None,
        "clash": heuristic.aims.clashes,
        "remote": heuristic.remoteness,
        "stake": heuristic.stakes,
        "point": heuristic.sign,
        "prospect": heuristic.sign or heuristic.stakes,
    }
    return {name for names, needed in needs.items() if needed for name in names.split()}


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
    for zone in range(game.zone_count):
        pile = game.piles[zone]
        gathers = zone in roles.resting or zone in roles.reached - roles.left
        pile.gauge = style.foundation_level * gathers
        pile.gauge -= style.dealt_level * (zone in dealt - roles.reached)
        pile.gathers = zone in heuristic.foundations
        # A waste that is never turned over is a pile like any other.
        pile.heaped |= zone in roles.wastes - dealt and not dealt & roles.reached
    burial, order = game.burial, heuristic.order
    burial.foundations = group(sorted(heuristic.foundations))
    burial.cost = style.buried * bool(heuristic.last)
    pieces = [unflagged(code) for code in tables.piece_bytes.codes] if burial.cost else []
    for byte, under in enumerate(pieces):
        due = (n for n, piece in enumerate(pieces) if (piece, under) in heuristic.foundation_pairs)
        burial.followers[byte] = sum({1 << n % 64 for n in due})
    burial.followers[NONE] = sum({1 << n % 64 for n, each in enumerate(pieces) if not order[each]})
