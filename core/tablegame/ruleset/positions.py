"""Reads positions: the `--deal` format."""

import re
from collections import Counter
from pathlib import Path

from tablegame.errors import PositionError
from tablegame.form.groups import GroupScorer
from tablegame.ruleset import bundled, options
from tablegame.ruleset.build import Draft
from tablegame.ruleset.decoding import read_text
from tablegame.ruleset.documents import check_format, check_not_save
from tablegame.ruleset.nodes import Faults, Node
from tablegame.ruleset.options import Value
from tablegame.ruleset.parsing import parse
from tablegame.ruleset.rulebook import Rulebook
from tablegame.ruleset.shape import as_number, checked
from tablegame.table.counters import LARGEST
from tablegame.table.position import DOWN, OWN, TURNED, Pile, Position
from tablegame.table.table import Table
from tablegame.text import listed, unknown

_SPELLING = re.compile(r"(~?)(.*?)(@180)?", re.DOTALL)
_CONCEALED = (
    'a bare "~" does not say which piece it is. Write its id after the ~; '
    "`--json --reveal` prints positions in full."
)


def read_position_file(path: Path) -> Node:
    faults = Faults(PositionError)
    node = parse(read_text(path, faults), str(path), faults)
    faults.raise_any()
    check_not_save(node, faults)
    return node


def position_settings(node: Node, draft: Draft) -> dict[str, Value]:
    faults = Faults(PositionError)
    values = options.settings(draft.options, node["options"], faults)
    faults.raise_any()
    return values


def build_position(written: Node, book: Rulebook) -> Position:
    faults = Faults(PositionError)
    check_format(written, "position", faults)
    for pile in written["piles"].fields.values():
        for entry in pile.entries:
            if entry.value in (None, "~"):
                faults.stop(entry, _CONCEALED)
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
    _check_complete(piles, table, node["piles"], faults)
    laid = tuple(piles.get(zone, ()) for zone in range(len(table.zones)))
    score = node.get("score", book.score.start + GroupScorer(book.score.groups, table).worth(laid))
    counters = (score, node.get("redeals", 0), *_counters(node["counters"], table, faults))
    for counter, value in zip(table.counters, counters, strict=True):
        if counter.kept(value) != value:
            where = node["score"] if counter.name == "score" else node["counters"][counter.name]
            faults.add(
                where, f"{counter.name} can't be {value}: it stops at {counter.kept(value)}."
            )
    chance = _chance(node["chance"], faults) if book.shuffles else 0
    faults.raise_any()
    return Position(laid, counters, chance)


def spell_position(position: Position, table: Table, *, reveal: bool) -> dict[str, object]:
    redeals = {"redeals": position.redeals} if position.redeals else {}
    own = table.own_counters(position)
    return {
        "score": position.score,
        **redeals,
        **({"counters": own} if own else {}),
        **({"chance": f"{position.chance:016x}"} if reveal and position.chance else {}),
        "piles": table.spell_piles(position, reveal=reveal),
    }


def _counters(node: Node, table: Table, faults: Faults) -> list[int]:
    """To a game that has none, the key means nothing."""
    values = {counter.name: counter.start for counter in table.counters[OWN:]}
    if values and not isinstance(node.value, dict | None):
        faults.add(node, '"counters" takes names with numbers, such as {"streak": 2}.')
    for name, entry in node.fields.items() if values else ():
        number = as_number(entry.value)
        if name not in values:
            faults.add(entry.head, unknown("counter", name, values))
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
        code = table.piece_codes.get(found[2].lower())
        if code is None:
            faults.add(entry, unknown("piece", found[2], dict.fromkeys(map(str, table.pieces))))
        else:
            codes.append(code | (DOWN if found[1] else 0) | (TURNED if found[3] else 0))
    holds = table.zones[zone].holds
    if holds is not None and len(codes) > holds:
        faults.add(node.head, f"{table.zones[zone]} holds {holds}, not {len(codes)}. Move some.")
    elif misfit := table.misfit(zone, (), tuple(codes)):
        faults.add(node.head, misfit)
    return table.arranged(zone, codes)


def _check_complete(piles: dict[int, Pile], table: Table, node: Node, faults: Faults) -> None:
    held = Counter(table.family(code) for pile in piles.values() for code in pile)
    wanted = Counter(map(table.family, table.full_set))
    problems = [
        f" {label}: {listed(id if n == 1 else f'{id} (x{n})' for id, n in difference.items())}."
        for label, difference in (("Missing", wanted - held), ("Extra", held - wanted))
        if difference
    ]
    if problems:
        faults.stop(node.head, "the piles must hold exactly the game's pieces." + "".join(problems))
