"""Plays a ruleset's `examples`: worked cases, which name only the pieces that matter."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache, partial

from tablegame.analysis.reach import Reach
from tablegame.engine.notation.spelling import named_ends
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import Fault, FileError, IllegalMoveError, MoveError, Place, RulesetError
from tablegame.ruleset import bundled
from tablegame.ruleset.checks.schema import checked
from tablegame.ruleset.loading import Draft
from tablegame.ruleset.positions import build_position, position_settings
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import DOWN, NOTHING, Pile, unflagged
from tablegame.text import quote, unknown

_CLAIMS = ("play", "legal", "refused", "gives", "status")
_reach = lru_cache(1)(Reach)


def example_faults(draft: Draft) -> list[Fault]:
    """Of a ruleset that is otherwise sound."""
    if "examples" not in draft.document:
        return []
    faults, found = draft.faults.copy(), list[Fault]()
    document = checked(draft.switched({}, faults), bundled.schema("resolved-ruleset"), faults)
    referees: dict[str, Referee] = {}
    for example in document["examples"].entries:
        try:
            settings = position_settings(example, draft)
            if (key := repr(settings)) not in referees:
                referees[key] = Referee(draft.build(settings))
            wrong = list(_check(example, _arranged(example, referees[key])))
        except FileError as error:
            wrong = list(error.faults) or [Fault(example.place, str(error))]
        which = f"the example {quote(example.get('says'))}" if "says" in example else "this example"
        found += [Fault(place, f"in {which}, {cause}") for place, cause in wrong]
    return found


def holds(example: Mapping[str, object], referee: Referee) -> bool:
    """Of one example as data, under the options that the referee's game has."""
    node = Node.of(dict(example), Place("example"))
    with suppress(FileError):
        return not any(_check(node, _arranged(node, referee)))
    return False


def _arranged(example: Node, referee: Referee) -> Record:
    piles = {name: pile.holding(pile.entries) for name, pile in example["piles"].fields.items()}
    written = example.holding(example.fields | {"piles": example["piles"].holding(piles)})
    position, _ = build_position(written, referee.book, partial(_add_rest, example, referee.book))
    return Record(referee, position, None)


def _add_rest(example: Node, book: Rulebook, piles: dict[int, Pile]) -> None:
    table, named, reach = book.table, set(piles), _reach(book)
    wanted: list[int] = []
    for name in example["rest"].entries:
        zones = [n for n, zone in enumerate(table.zones) if name.value in (zone.name, zone.kind)]
        if not zones:
            Faults(RulesetError).stop(name, unknown("zone", name.value, table.zones))
        wanted += zones
    laid = [code for pile in piles.values() for code in pile]
    placed, whole = Counter(unflagged(c) for c in laid if c != NOTHING), Counter(table.full_set)
    # A piece that the deal lacks has come of another of its family.
    due, rest = Counter(map(table.family, (placed - whole).elements())), []
    for code in sorted((whole - placed).elements()):
        due[table.family(code)] -= 1
        rest += [code] * (due[table.family(code)] < 0)
    for code in rest[laid.count(NOTHING) :]:
        dealt = [step for step in book.setup[::-1] if table.pieces[code].id in step.possible]
        # A piece that the setup picks out for a place goes there, until that has its share.
        zones = [
            zone
            for step in dealt[::-1]
            for zone in step.slots
            if step.pieces and len(piles.get(zone, ())) < step.slots.count(zone)
            if zone in wanted or not any(code in reach.pieces[each] for each in wanted)
        ] * (not dealt or bool(dealt[0].pieces))
        zones += [zone for zone in wanted if code in reach.pieces[zone]]
        zones += [zone for step in dealt for zone in sorted(step.zones)]
        fits = (zone for zone in zones if not table.misfit(zone, piles.get(zone, ()), (code,)))
        if (zone := next((zone for zone in fits if zone not in named), None)) is None:
            problem = f"{table.pieces[code]} has nowhere to lie. Name a zone under `rest`."
            Faults(RulesetError).stop(example["piles"].head, problem)
        piles[zone] = (*piles.get(zone, ()), code | DOWN * table.zones[zone].face_down)


def _check(example: Node, record: Record) -> Iterator[Fault]:
    if not any(key in example for key in _CLAIMS):
        yield Fault(
            example.place, "nothing is checked. Add `legal`, `refused`, `gives` or `status`."
        )
    for key in ("play", "legal", "refused"):
        for move in example[key].entries:
            try:
                (record if key == "play" else record.copy()).play(move.value)
            except MoveError as error:
                # A move that can't be read would pass as refused, whatever the rules were.
                if key != "refused" or not isinstance(error, IllegalMoveError):
                    yield Fault(move.place, f"{quote(move.value)} can't be played. {error}")
                elif slip := _idle_refusal(move.value, record):
                    yield Fault(move.place, f"{quote(move.value)} is refused only because {slip}.")
                if key == "play":
                    return
            else:
                if key == "refused":
                    yield Fault(move.place, f"{quote(move.value)} is legal, and should not be.")
    yield from _compare(example["gives"], record)
    if (status := record.standing.status) != example.get("status", status):
        yield Fault(example["status"].place, f"the status is {status}.")


def _idle_refusal(move: str, record: Record) -> str:
    """Why a refusal shows nothing about the rules, if it does not."""
    if record.referee.is_over(record.position):
        return "the game is over. Name more piles"
    table, piles = record.book.table, record.position.piles
    for end in named_ends(move, table):
        held = [unflagged(code) for zone in end.zones for code in piles[zone]]
        where = table.ranges(end.zones)
        if not held:
            return f"{where} is empty"
        if end.piece not in (NOTHING, *held):
            return f"{where} has no {table.pieces[end.piece]}"
    return ""


def _compare(gives: Node, record: Record) -> Iterator[Fault]:
    table, position = record.book.table, record.position
    counted = zip(table.counters, position.counters, strict=True)
    found = table.spell_piles(position, reveal=True) | {c.name: [c.said(n)] for c, n in counted}
    for name, node in gives.fields.items():
        if name not in found:
            yield Fault(node.head, unknown("zone or counter", name, found))
            continue
        wanted, zone = (
            [str(each.value) for each in node.entries],
            table.zone_numbers.get(name.lower()),
        )
        order = list if zone is None or table.zones[zone].ordered else sorted
        if order(map(str.lower, wanted)) != order(map(str.lower, found[name])):
            now = f"is {found[name][0]}" if zone is None else f"holds [{', '.join(found[name])}]"
            yield Fault(node.place, f"{name} {now}.")
