"""How a best-first search orders its work, which affects its speed and never a verdict."""

from collections.abc import Mapping
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from tablegame.form.effects import DealOut
from tablegame.solver.heuristics.encoding import set_costs
from tablegame.solver.heuristics.heuristic import SEARCHING, Heuristic, Weights
from tablegame.solver.native.runtime.arrays import fill
from tablegame.solver.native.structs.layout import NONE, Game
from tablegame.solver.native.structs.tasks import RANKS, Search
from tablegame.solver.native.tables.programs import group
from tablegame.solver.native.tables.tables import Tables
from tablegame.table.position import index_of


class Style(NamedTuple):
    weights: Weights = SEARCHING
    inversion: int = 0
    """The cost of each piece that lies anywhere above one that must go home before it."""
    smothering: int = 0
    """Of a loose piece above one that must go before it to the same home."""
    stranded: int = 0
    """Of a loose piece above one that it could be built on."""
    sealing: int = 0
    """Of a loose piece in a pile that still has a face-down one."""
    buried: int = 0
    """Of each piece on top of one that could go home."""
    buried_next: int = 0
    """The same for one that could follow that."""
    cramped: int = 0
    """Of having no empty place. With one, it is a third of that."""
    step: int = 16
    """Of 16 moves."""
    late: int = 0
    """Of each point of score that a pile needs before it can be clear."""
    digression: int = 0
    """Of a move that touches neither zone of the move before."""
    repetition: int = 0
    """In quarters: of each doubling of the times that the search has made a move."""
    greed: int = 10
    """Of 16 positions, how many are the cheapest of all, not of the level whose turn it is."""
    growth: int = 0
    """By what percentage a level's turn grows in each round."""
    home_level: int = 8
    """In eighths: how many levels a piece that goes home is worth."""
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
    return {"greed": 15, "home_level": 16, "dealt_level": 16}.get(name, 250)


def checked_style(numbers: object) -> Style:
    """Raises ValueError unless `numbers_of` could have given them."""
    if not isinstance(numbers, dict) or numbers.keys() != numbers_of(Style()).keys():
        raise ValueError("other names")
    if not all(type(n) is int and 0 <= n <= most_of(name) for name, n in numbers.items()):
        raise ValueError("out of range")
    return style_from(numbers)


def tunable(tables: Tables, heuristic: Heuristic) -> set[str]:
    """The numbers of a style that can make a difference in a ruleset."""
    stacks, ordered = heuristic.stacks, any(heuristic.order)
    dealt = any(kind.draw for kind in tables.book.moves)
    hidden = any(step.action == "turn_up" for step in tables.steps)
    needs = {
        "astray step digression repetition greed growth": True,
        "loose filled tall cramped stranded": stacks,
        "blocking inversion rising footing smothering buried buried_next": stacks and ordered,
        "home_level uneven": heuristic.homes,
        "parked": heuristic.cells - heuristic.reserves,
        "overstaying": heuristic.cells - heuristic.reserves and ordered,
        "reserved": heuristic.reserves,
        "stocked": heuristic.supplies,
        "late": tables.scoring.limit is not None,
        "undrawn dealt_level": dealt,
        "wasted": heuristic.wastes,
        "hidden perched sealing": hidden,
        "unlinked": heuristic.links is not None,
        "clash": heuristic.clashes,
        "remote": heuristic.remoteness,
        "stake": heuristic.stakes,
        "point prospect": heuristic.sign,
    }
    return {name for names, needed in needs.items() if needed for name in names.split()}


def set_style(
    game: Game, search: Search, tables: Tables, heuristic: Heuristic, style: Style
) -> None:
    weights = style.weights
    set_costs(game, tables.piece_bytes, heuristic, weights, blind=False)
    search.greed, search.growth, search.step_cost = style.greed, style.growth, style.step
    search.digression, search.repetition = style.digression, style.repetition
    each = max(weights.astray, weights.undrawn) + weights.loose + 2 * style.inversion
    search.grain = (heuristic.piece_count * each // (RANKS // 2)).bit_length()
    flows = [flow for footprint in tables.book.footprints.values() for flow in footprint.flows]
    sources = {zone for flow in flows for zone in flow.sources}
    targets = {zone for flow in flows for zone in flow.targets}
    dealt = {zone for flow in flows if isinstance(flow.effect, DealOut) for zone in flow.sources}
    for zone in range(game.zone_count):
        pile = game.piles[zone]
        gathers = zone in heuristic.resting or zone in targets - sources
        pile.gauge = style.home_level * gathers - style.dealt_level * (zone in dealt - targets)
        pile.gathers = zone in heuristic.homes
        pile.place = zone in targets and zone in heuristic.stacks | heuristic.cells
        # A waste that is never turned over is a pile like any other.
        pile.heaped |= zone in heuristic.wastes - dealt and not dealt & targets
    _set_tangles(game, tables, heuristic, style)


def _set_tangles(game: Game, tables: Tables, heuristic: Heuristic, style: Style) -> None:
    tangles, order = game.tangles, heuristic.order
    tangles.inversion, tangles.smothering = style.inversion, style.smothering
    tangles.stranded, tangles.sealing = style.stranded, style.sealing
    tangles.used = any((style.inversion, style.smothering, style.stranded, style.sealing))
    tangles.homes = group(sorted(heuristic.homes))
    tangles.buried, tangles.buried_next = style.buried * any(order), style.buried_next * any(order)
    fill(tangles.cramped, (style.cramped, style.cramped // 3, style.cramped // 9, 0))
    if not (tangles.used or tangles.buried or tangles.buried_next):
        return
    pieces = [index_of(code) for code in tables.piece_bytes.codes]
    bits = dict.fromkeys(range(len(order)), 0)
    for byte, piece in enumerate(pieces):
        bits[piece] |= 1 << byte % 64
    hosts, earlier, followers = (dict.fromkeys(bits, 0) for _ in range(3))
    for piece, under in heuristic.builds:
        hosts[piece] |= bits[under]
    homings = [(order[piece], piece, under) for piece, under in heuristic.homings]
    for _, piece, under in sorted(homings):
        followers[under] |= bits[piece]
        earlier[piece] |= (bits[under] | earlier[under]) * (order[under] < order[piece])
    after_next = dict.fromkeys(bits, 0)
    for piece, under in heuristic.homings:
        after_next[under] |= followers[piece]
    by_order = [0] * (max(order) + 2)
    for piece, bit in bits.items():
        by_order[order[piece]] |= bit
    sooner = [0, *accumulate(by_order, or_)]
    fill(tangles.sooner, (sooner[order[piece]] for piece in pieces))
    fill(tangles.earlier, (earlier[piece] for piece in pieces))
    fill(tangles.hosts, (hosts[piece] for piece in pieces))
    fill(tangles.next_home, (followers[piece] for piece in pieces))
    fill(tangles.after_next, (after_next[piece] for piece in pieces))
    tangles.next_home[NONE], tangles.after_next[NONE] = by_order[:2]
