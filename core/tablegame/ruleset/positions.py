"""Reads positions: the `--deal` format."""

import re
from collections import Counter
from collections.abc import Callable, Container

from tablegame.errors import PositionError
from tablegame.form.groups import GroupScorer
from tablegame.ruleset import bundled
from tablegame.ruleset.checks.schema import as_number, checked
from tablegame.ruleset.loading import Draft
from tablegame.ruleset.read import options
from tablegame.ruleset.read.documents import check_format
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.counters import LARGEST
from tablegame.table.position import DOWN, NOTHING, OWN, TURNED, Pile, Position, Spot
from tablegame.table.table import Table
from tablegame.text import counted, listed, unknown

_SPELLING = re.compile(r"(~?)(.*?)(@180)?", re.DOTALL)
_UNKNOWN = ("~", "??")


def position_settings(node: Node, draft: Draft) -> dict[str, Value]:
    faults = Faults(PositionError)
    values = options.settings(draft.options, node["options"], faults)
    faults.raise_any()
    return values


def build_position(
    written: Node, book: Rulebook, complete: Callable[[dict[int, Pile]], None] | None = None
) -> tuple[Position, tuple[Spot, ...]]:
    """The position; and where it has unknown pieces, for which the left-over ones stand in.

    `complete` may add to the piles that are written.
    """
    faults = Faults(PositionError)
    check_format(written, "position", faults)
    for pile in written["piles"].fields.values():
        for entry in pile.entries:
            if entry.value is None:  # To YAML, a bare ~ is nothing.
                entry.value = "~"
    node = checked(written, bundled.schema("position"), faults)
    faults.raise_any()
    table = book.table
    piles: dict[int, Pile] = {}
    for name, pile in node["piles"].fields.items():
        zone = table.zone_numbers.get(name.strip().lower())
        if zone is None:
            faults.add(pile.head, unknown("zone", name, table.zones))
        elif zone in piles:
            faults.add(pile.head, f"{table.zones[zone]} is listed twice. Keep one.")
        else:
            piles[zone] = _pile(pile, zone, table, faults)
    faults.raise_any()
    if complete:
        complete(piles)
    spare = _left_over(piles, table, node["piles"], faults)
    laid, spots = _with_stand_ins(piles, spare, table)
    score = node.get("score", book.score.start + GroupScorer(book.score.groups, table).worth(laid))
    counters = (score, node.get("redeals", 0), *_counters(node["counters"], score, table, faults))
    for counter, value in zip(table.counters, counters, strict=True):
        if counter.kept(value) != value:
            where = node["score"] if counter.name == "score" else node["counters"][counter.name]
            faults.add(
                where, f"{counter.name} can't be {value}: it stops at {counter.kept(value)}."
            )
    chance = _chance(node["chance"], faults) if book.shuffles else 0
    faults.raise_any()
    return Position(laid, counters, chance), spots


def spell_position(
    position: Position, table: Table, *, reveal: bool, unknown: Container[Spot] = ()
) -> dict[str, object]:
    redeals = {"redeals": position.redeals} if position.redeals else {}
    own = table.own_counters(position)
    return {
        "score": position.score,
        **redeals,
        **({"counters": own} if own else {}),
        **({"chance": f"{position.chance:016x}"} if reveal and position.chance else {}),
        "piles": table.spell_piles(position, reveal=reveal, unknown=unknown),
    }


def _counters(node: Node, score: int, table: Table, faults: Faults) -> list[int]:
    """A game without counters ignores the key."""
    values = {c.name: c.kept(score) if c.like_score else c.start for c in table.counters[OWN:]}
    if values and not isinstance(node.value, dict | None):
        faults.add(node, '"counters" takes names with numbers, such as {"streak": 2}.')
    for name, entry in node.fields.items() if values else ():
        named = next((each.values for each in table.counters if each.name == name), ())
        number = named.index(entry.value) if entry.value in named else as_number(entry.value)
        if name not in values:
            faults.add(entry.head, unknown("counter", name, values))
        elif number is None and named:
            faults.add(entry, unknown(name, entry.value, named))
        elif number is None or abs(number) > LARGEST:
            faults.add(entry, f"a counter is a whole number within {LARGEST:,} of 0.")
        else:
            values[name] = number
    return list(values.values())


def _chance(node: Node, faults: Faults) -> int:
    text = str(node.value or 0)
    if not re.fullmatch("[0-9a-fA-F]{1,16}", text):
        faults.stop(node, '"chance" is up to 16 hexadecimal digits. Leave it out if unsure.')
    return int(text, 16)


def _pile(node: Node, zone: int, table: Table, faults: Faults) -> Pile:
    codes = []
    for entry in node.entries:
        found = _SPELLING.fullmatch(entry.value.strip())
        assert found
        code = table.typed_codes.get(found[2].lower())
        if code is None and (found[0] in _UNKNOWN or found[2] in _UNKNOWN):
            codes.append(NOTHING)
        elif code is None:
            faults.add(entry, unknown("piece", found[2], dict.fromkeys(map(str, table.pieces))))
        else:
            codes.append(code | (DOWN if found[1] else 0) | (TURNED if found[3] else 0))
    holds = table.zones[zone].holds
    if holds is not None and len(codes) > holds:
        faults.add(node.head, f"{table.zones[zone]} holds {holds}, not {len(codes)}. Move some.")
    elif misfit := table.misfit(zone, (), tuple(c for c in codes if c != NOTHING)):
        faults.add(node.head, misfit)
    return tuple(codes)


def _left_over(piles: dict[int, Pile], table: Table, node: Node, faults: Faults) -> list[int]:
    """The pieces that are not named, which must be as many as the unknown ones."""
    codes = [code for pile in piles.values() for code in pile]
    held = Counter(table.family(code) for code in codes if code != NOTHING)
    wanted = Counter(map(table.family, table.full_set))
    missing, blanks = wanted - held, codes.count(NOTHING)
    if held - wanted or missing.total() != blanks:
        problems = [
            f" {label}: {listed(id if n == 1 else f'{id} (x{n})' for id, n in each.items())}."
            for label, each in (("Missing", missing), ("Extra", held - wanted))
            if each
        ]
        if blanks:
            problems.append(f" It has {counted(blanks, 'unknown piece')} for {missing.total()}.")
        faults.stop(node.head, "the piles must hold exactly the game's pieces." + "".join(problems))
    return [table.piece_codes[id.lower()] for id in missing.elements()]


def _with_stand_ins(
    piles: dict[int, Pile], spare: list[int], table: Table
) -> tuple[tuple[Pile, ...], tuple[Spot, ...]]:
    laid: list[Pile] = [()] * len(table.zones)
    spots = []
    # Zones that take only some pieces choose first.
    for zone in sorted(piles, key=lambda zone: (table.zones[zone].takes is None, zone)):
        pile = [(code, False) for code in piles[zone]]
        for at in (at for at, code in enumerate(piles[zone]) if code == NOTHING):
            fitting = (n for n, code in enumerate(spare) if not table.misfit(zone, (), (code,)))
            pile[at] = spare.pop(next(fitting, 0)) | DOWN, True
        if not table.zones[zone].ordered:
            order = table.arranged(zone, (code for code, _ in pile))
            pile.sort(key=lambda entry: order.index(entry[0]))
        laid[zone] = tuple(code for code, _ in pile)
        spots += [(zone, at) for at, (_, blank) in enumerate(pile) if blank]
    return tuple(laid), tuple(spots)
