"""What the solver gives a game, and what keeps it from giving more. Nothing is compiled."""

from contextlib import suppress
from typing import NamedTuple

from tablegame.analysis.obstacles import ObstacleError, Offer, need, offer
from tablegame.analysis.slicing import without_points
from tablegame.analysis.verdict import entered
from tablegame.engine.referee import Referee
from tablegame.solver.compiled_path import CompiledPath
from tablegame.solver.heuristics.heuristic import Heuristic
from tablegame.solver.native.tables.piece_bytes import UntabulableError
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.search.ground import Ground
from tablegame.solver.strategies import strategies
from tablegame.table.position import Position

BEST_FIRST = "best-first search"


class Offers(NamedTuple):
    """An offer is taken unless it has an obstacle. Off the compiled path the lists are empty."""

    compiled: Offer[object]
    """Whether the ruleset fits the kernels, which is apart from whether they are installed."""
    strategies: list[Offer[object]]
    chosen: str
    """The name of the first strategy that is taken, or else BEST_FIRST."""
    prunings: list[Offer[object]]


def offers(referee: Referee) -> Offers:
    """For a search for the verdict on the deal of seed 1."""
    try:
        tables = Tables(referee)
    except UntabulableError as error:
        return Offers(
            Offer("the compiled path", None, ObstacleError(str(error))), [], BEST_FIRST, []
        )
    path = CompiledPath(referee, tables, Heuristic(referee.book), None)
    deal, prunings = referee.deal(1), list[Offer[object]]()
    if referee.book.score.in_points:
        prunings.append(offer("leaving out the points", lambda: without_points(tables.book)))
    if simpler := path.simpler:
        with suppress(ObstacleError):
            path, deal = simpler, entered(simpler.tables.book, deal)[0]
    prunings += _prunings(path.best_first.ground, deal)
    found = list[Offer[object]]()
    for name, strategy, obstacle in strategies(path.best_first):
        try:
            prunings += strategy.offers(deal) if strategy else ()
        except ObstacleError as error:
            strategy, obstacle = None, error
        found.append(Offer(name, strategy, obstacle))
    chosen = next((each.name for each in found if each.value), BEST_FIRST)
    return Offers(Offer("the compiled path", tables), found, chosen, prunings)


def _prunings(ground: Ground, deal: Position) -> list[Offer[object]]:
    tables, pruning = ground.tables, ground.pruning
    found: list[Offer[object]] = [
        offer("twin zones count as one", lambda: _twins(ground)),
        offer("forgetting buried pieces", lambda: _sinks(ground)),
    ]
    name = "safe moves to the foundations"
    if pruning is None:
        found.append(ground.dominances._replace(name=name))
    else:
        found.append(offer(name, lambda: pruning.has_whole_runs(deal)))
        found += pruning.offers
    if tables.facts.roles.tableau and tables.facts.roles.foundations:
        found.append(ground.deadlock)
    if any(kind.may_turn for kind in tables.book.moves):
        found.append(ground.turning)
    if any(kind.draw for kind in tables.book.moves):
        found.append(ground.talon)
    if any(kind.choice == "meet" and not kind.exchanges for kind in tables.book.moves):
        found += [ground.pairing, ground.matching]
    # These suit so few games that to say why not would only be noise.
    found += [each for each in (ground.alike, ground.collecting, ground.anywhere) if each.value]
    bounder = ground.score_bounder
    return [*found, ground.score_bound, *([bounder.crowder] if bounder else [])]


def _twins(ground: Ground) -> list[int]:
    alike, tables = len(set(ground.twins)) < len(ground.twins), ground.tables
    for kind in (table.kind for table in tables.kinds if table.action == "general"):
        kinds = [tables.book.table.zones[z].kind for z in tables.book.footprints[kind].reads]
        apart = len(set(kinds)) < len(kinds)
        need(alike or not apart, f"{kind} may tell them apart", kind)
    need(alike, "no two zones have the same moves, rules and goals", "zones")
    return ground.twins


def _sinks(ground: Ground) -> set[int]:
    sinks = set(ground.sinks)
    need(sinks, "in every pile, a buried piece can come back or matters to a goal", "zones")
    return sinks
