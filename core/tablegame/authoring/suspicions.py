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
_MET = {"other", "base", "height", "position"}


def suspicions(referee: Referee, deal: Position) -> Iterator[str]:
    book = referee.book
    movers = {f"the move {quote(mover.kind.name)}": mover for mover in referee.movers}
    for number, step in enumerate(book.automatic, 1):
        if step.action == "from":
            movers[f"automatic step {number}"] = Shift(book.table, step.move, 0)
    for name, mover in movers.items():
        if mover.kind.sources and mover.kind.targets and mover.kind.verb != "draw":
            problem = _no_route(mover) or _no_pair(mover) or _any_start(book, mover.kind)
            yield from [f"{name} {problem}"] if problem else []
    yield from _buried(book, deal)
    yield from _out_of_reach(book)
    yield from _loose_runs(book)
    yield from _stacking(book, deal)
    yield from _uncovered(book)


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
    advice = ""
    if onto_empty and any(rule.part.function is generic.only for rule in rules):
        advice = " `only` limits every piece moved; for a pile's first piece, use `starts-with`."
    return f"{how}. For one: {reason(*pairs[0])}{advice}"


def _any_start(book: Rulebook, kind: MoveKind) -> str:
    """Foundations, which are told by `one_per`, that are built in order from any piece."""
    zones = [book.table.zones[number] for number in book.open_targets(kind)]
    names = [zone.kind for zone in zones if "one_per" in book.document["zones"][zone.kind]]
    if not names or any(set(rule.part.reads) != {"piece", "other"} for rule in kind.rules):
        return ""
    return (
        f"lets any piece start an empty {names[0]}. Add `starts-with`, which may name all the "
        "pieces if that is meant."
    )


def _loose_runs(book: Rulebook) -> Iterator[str]:
    written = [*book.document.get("moves", {}).values(), *book.document.get("automatic", ())]
    for kind, keys in zip(book.all_kinds, written, strict=True):
        if kind.runs and not kind.run_rules and "run_rules" not in keys:
            yield (
                f"any face-up pieces may leave {listed(book.table.names(kind.runs))} as a run. "
                "Add `run_rules`, or `run_rules: []` if that is meant."
            )


def _stacking(book: Rulebook, deal: Position) -> Iterator[str]:
    """A board of single pieces, on which a move takes no notice of what lies at its target."""
    zones = book.table.zones
    heaped = {zones[number].kind for number, pile in enumerate(deal.piles) if len(pile) > 1}
    boards = {
        zones[number].kind: None
        for kind in book.moves
        if kind.verb == "from" and not any(_MET & set(rule.part.reads) for rule in kind.rules)
        for number in sorted({*kind.sources} & {*kind.targets})
        if zones[number].row is not None and zones[number].holds is None
        if zones[number].kind not in heaped
    }
    for board in boards:
        yield f"pieces can pile up on {board}. Give it `holds: 1`, or the most that a place holds."


def _uncovered(book: Rulebook) -> Iterator[str]:
    covered = {zone.kind for zone in book.table.zones if zone.covered_by}
    for kind, keys in book.document["zones"].items():
        if keys.get("covered_by") and kind not in covered:
            yield (
                f"no place of {kind} has a neighbour to the {listed(keys['covered_by'], 'or')}, so "
                "nothing is covered. In staggered rows, use `covered_by: [sw, se]`."
            )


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
    reached = {book.table.zones[zone] for kind in book.all_kinds for zone in _receivers(kind)}
    for goal in (*book.finish, *book.win):
        if goal.rule.part.function is generic.all_in:
            zones = goal.rule.arguments["zones"]
            if not any(zone in zones for zone in reached):
                yield f"a goal needs pieces in {zones}, but no move goes there."


def _receivers(kind: MoveKind) -> tuple[int, ...]:
    returns = kind.sources if kind.verb == "swap" or kind.recycle else ()
    return (*kind.targets, *returns, *(() if kind.captures_to is None else (kind.captures_to,)))
