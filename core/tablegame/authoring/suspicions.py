"""Finds what is valid in a ruleset but can hardly be meant."""

from collections.abc import Iterator
from itertools import product

from tablegame.engine.judge import Judge
from tablegame.engine.movers import Mover
from tablegame.engine.referee import Referee
from tablegame.engine.shifts import Shift
from tablegame.hooks import generic
from tablegame.ruleset.rulebook import MoveKind, Rulebook
from tablegame.table.position import DOWN, NOTHING, Position
from tablegame.text import listed, quote

_MOST_PAIRS = 5_000


def suspicions(referee: Referee, deal: Position) -> Iterator[str]:
    book = referee.book
    movers = {f"the move {quote(mover.kind.name)}": mover for mover in referee.movers}
    for number, step in enumerate(book.automatic, 1):
        if step.action == "from":
            movers[f"automatic step {number}"] = Shift(book.table, step.move, 0)
    for name, mover in movers.items():
        if mover.kind.sources and mover.kind.targets and mover.kind.verb != "draw":
            problem = _no_route(mover) or _no_pair(mover)
            yield from [f"{name} {problem}"] if problem else []
    yield from _buried(book, deal)
    yield from _out_of_reach(book)


def _no_route(mover: Mover) -> str:
    if any(mover.routes.values()):
        return ""
    ends = product(mover.kind.sources, mover.kind.targets)
    reason = next((mover.judge.route_refusal(*pair) for pair in ends if pair[0] != pair[1]), None)
    return f"is never legal. {reason or 'It needs two different zones.'}"


def _no_pair(mover: Mover) -> str:
    kind, table = mover.kind, mover.table
    known = {"piece", "other"} if kind.runs else {"piece", "other", "count"}
    rules = [rule for rule in kind.rules if known.issuperset(rule.part.reads) and not rule.watches]
    codes = list(dict.fromkeys(table.full_set))
    if len(codes) ** 2 > _MOST_PAIRS:
        return ""
    judge, nowhere = Judge(table, rules, may_turn=kind.may_turn), Position(((),), 0)

    def reason(piece: int, other: int) -> str:
        verdict = judge.verdict(nowhere, (), 0, 0, (piece,), other)
        return verdict if isinstance(verdict, str) else ""

    pairs = [(a, b) for a, b in product(codes, repeat=2) if a != b or table.full_set.count(a) > 1]
    if not pairs or not all(reason(*pair) for pair in pairs):
        return ""
    onto_empty = kind.verb == "from" and not all(reason(code, NOTHING) for code in codes)
    compares = ("other" in rule.part.reads and "other" not in rule.part.optional for rule in rules)
    if onto_empty and not any(compares):
        return ""
    how = "can never land on another piece" if onto_empty else "is never legal"
    return f"{how}. For one: {reason(*pairs[0])}"


def _buried(book: Rulebook, deal: Position) -> Iterator[str]:
    """Face-down pieces in a zone that moves pick from, with nothing to turn them up."""
    freed = {zone for kind in book.moves if kind.verb == "draw" for zone in kind.sources}
    for step in book.automatic:
        freed.update({"turn_up": step.move.targets, "fill": step.move.sources}.get(step.action, ()))
    picked = {zone for kind in book.moves for zone in kind.sources} - freed
    if zones := [zone for zone in picked if any(code & DOWN for code in deal.piles[zone])]:
        names = dict.fromkeys(book.table.zones[zone].kind for zone in sorted(zones))
        yield (
            f"the face-down pieces on {listed(names)} can never move. Use a `draw` move, or add "
            f"`automatic: [{{turn_up: {next(iter(names))}}}]`."
        )


def _out_of_reach(book: Rulebook) -> Iterator[str]:
    kinds = [*book.moves, *(step.move for step in book.automatic)]
    reached = {book.table.zones[zone] for kind in kinds for zone in _receivers(kind)}
    for goal in (*book.finish, *book.win):
        if goal.rule.part.function is generic.all_in:
            zones = goal.rule.arguments["zones"]
            if not any(zone in zones for zone in reached):
                yield f"a goal needs pieces in {zones}, but no move goes there."


def _receivers(kind: MoveKind) -> tuple[int, ...]:
    returns = kind.sources if kind.verb == "swap" or kind.recycle else ()
    return (*kind.targets, *returns, *(() if kind.captures_to is None else (kind.captures_to,)))
