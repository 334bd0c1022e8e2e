"""Finds what works, but most likely not as its author meant."""

from collections.abc import Iterator

from tablegame.form import effects as fx
from tablegame.form.conditions import Goal
from tablegame.hooks import generic
from tablegame.hooks.symbols import SYMBOLS
from tablegame.ruleset.commands import SHADOWED
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import DOWN, OWN, Position
from tablegame.table.zones import DIRECTIONS
from tablegame.text import closest, listed, quote

_MET = {"other", "base", "height", "position"}


def likely_slips(book: Rulebook, deal: Position) -> Iterator[str]:
    yield from _any_start(book)
    yield from _buried(book, deal)
    yield from _loose_runs(book)
    yield from _stacking(book, deal)
    yield from _uncovered(book)
    yield from _looks(book)
    for goal in (*book.finish, *book.win):
        if isinstance(goal, Goal) and goal.rule.part.function is generic.in_order:
            widths = {
                z.kind: z.column for z in sorted(book.table.zones, key=lambda z: z.column or 0)
            }
            if (columns := goal.rule.arguments["columns"]) - 1 not in widths.values():
                yield f"`in-order` has `columns: {columns}`, and no grid is that wide."
    for kind in book.moves:
        if kind.choice in ("name", "zone", "choose") and kind.name.lower() in SHADOWED:
            yield (
                f"the move {quote(kind.name)} has a command's name, so typing that makes the move "
                "and not the command. Rename it."
            )
    for number, counter in enumerate(book.table.counters):
        if number >= OWN and not counter.values and number not in book.footprint.counters_written:
            yield f"nothing changes the counter {quote(counter.name)}. Use `gain` or `set`."


def _looks(book: Rulebook) -> Iterator[str]:
    """Under an id, these keys are attributes, and so may have any value."""
    for kind, keys in book.document["pieces"].items():
        ids = keys["ids"] if isinstance(keys.get("ids"), dict) else {}
        counts = {id: each["copies"] for id, each in ids.items() if "copies" in each}
        if counts and "copies" not in keys:
            id, count = next(iter(counts.items()))
            yield (
                f"`copies` under {id} is only an attribute, so one is dealt. Beside the `ids` of "
                f"{kind}, write `copies: {{{id}: {count}}}`."
            )
        for name in dict.fromkeys(str(each.get("symbol", "")) for each in ids.values()):
            if name.lower() not in SYMBOLS and len(name) > 2 and (near := closest(name, SYMBOLS)):
                yield f"the symbol {quote(name)} is drawn as text. Did you mean {quote(near)}?"


def _any_start(book: Rulebook) -> Iterator[str]:
    """Foundations, which are told by `one_per`, that are built in order from any piece."""
    for number, kind in enumerate(book.all_kinds, 1 - len(book.moves)):
        zones = [book.table.zones[zone] for zone in book.open_targets(kind)]
        names = [zone.kind for zone in zones if "one_per" in book.document["zones"][zone.kind]]
        pairs = all(set(rule.part.reads) == {"piece", "other"} for rule in kind.rules)
        if names and pairs and not kind.compound:
            who = f"the move {quote(kind.name)}" if kind.name else f"automatic step {number}"
            yield (
                f"{who} lets any piece start an empty {names[0]}. Add `starts-with`, which may "
                "name all the pieces if that is meant."
            )


def _buried(book: Rulebook, deal: Position) -> Iterator[str]:
    """Face-down pieces in a zone that moves pick from, with nothing to turn them up."""
    freed = {z for flow in book.footprint.flows if flow.takes == "any" for z in flow.sources}
    effects = fx.nested(effect for kind in book.all_kinds for effect in kind.effects)
    freed.update(z for effect in effects if isinstance(effect, fx.Flip) for z in effect.where.zones)
    picked = {zone for kind in book.moves if kind.puts for zone in kind.sources} - freed
    if zones := [zone for zone in picked if any(code & DOWN for code in deal.piles[zone])]:
        names = dict.fromkeys(book.table.zones[zone].kind for zone in sorted(zones))
        yield (
            f"the face-down pieces on {listed(names)} can never move. Use a `draw` move, or add "
            f"`automatic: [{{turn_up: {next(iter(names))}}}]`."
        )


def _loose_runs(book: Rulebook) -> Iterator[str]:
    written = [*book.document.get("moves", {}).values(), *book.document.get("automatic", ())]
    for kind, keys in zip(book.all_kinds, written, strict=True):
        if "runs" in keys and kind.runs and not kind.run_rules and "run_rules" not in keys:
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
        if kind.choice == "onto" and kind.lands and len(kind.effects) == 1 and not kind.compound
        if not any(_MET & set(rule.part.reads) for rule in kind.rules)
        for number in sorted({*kind.sources} & {*kind.targets})
        if zones[number].row is not None and zones[number].holds is None
        if zones[number].kind not in heaped
    }
    for board in boards:
        yield f"pieces can pile up on {board}. Give it `holds: 1`, or the most that a place holds."


def _uncovered(book: Rulebook) -> Iterator[str]:
    table = book.table
    covers = (
        (z, table.zones[c]) for z, each in zip(table.zones, table.covers, strict=True) for c in each
    )
    found = {(zone.kind, zone.offset(cover)) for zone, cover in covers}
    for kind, keys in book.document["zones"].items():
        ways = keys.get("covered_by", ())
        if idle := [way for way in ways if (kind, DIRECTIONS[way]) not in found]:
            ending = "nothing is covered" + " from there" * (len(idle) < len(ways))
            yield (
                f"no place of {kind} has a neighbour to the {listed(idle, 'or')}, so {ending}. "
                "In staggered rows, use `covered_by: [sw, se]`."
            )
