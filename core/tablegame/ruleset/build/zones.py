"""Builds the `zones` of a ruleset, and their `layout`."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase

from tablegame.form.moves import MoveKind
from tablegame.ruleset import limits
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.names import ZoneNames
from tablegame.ruleset.build.stacks import build_stacks
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.ruleset.rulebook import Show
from tablegame.table.zones import DIRECTIONS, Orientation, Zone
from tablegame.text import quote

GAP = "_"
_ROW_LENGTH = 10
_ORIENTATIONS: tuple[Orientation, ...] = ("horizontal", "vertical")


def build_zones(section: Node, binder: Binder) -> list[Zone]:
    faults = binder.faults
    before = len(faults)
    zones: list[Zone] = []
    owners: dict[str, str] = {}
    for kind, node in section.fields.items():
        made = _kind(kind, node, binder)
        if len(zones) + len(made) > limits.ZONES:
            faults.stop(node.head, f"this takes the zones past the limit of {limits.ZONES:,}.")
        for name in (kind, *(zone.name for zone in made)):
            if (owner := owners.setdefault(name.lower(), kind)) != kind:
                fix = "Give one a `prefix`." if "grid" in node else "Rename one."
                faults.add(node.head, f"{quote(kind)} and {quote(owner)} both have a {name}. {fix}")
                break
        zones += made
    sure = not section.damaged and len(faults) == before and binder.pieces.sure
    binder.zones = ZoneNames(zones, list(section.fields), faults, sure=sure)
    return zones


def build_shows(section: Node) -> dict[str, Show]:
    return {
        kind: node.get("show", "top" if node.get("ordered", True) else "spread")
        for kind, node in section.fields.items()
    }


def build_layout(
    section: Node, names: ZoneNames, shows: dict[str, Show], faults: Faults
) -> tuple[tuple[int | None, ...], ...]:
    rows: list[list[int | None]] = []
    placed: set[int] = set()
    for row in section.entries:
        rows.append([])
        for entry in row.entries:
            numbers = [] if entry.value == GAP else names.select(entry)
            if placed.intersection(numbers):
                faults.add(entry, f"{quote(entry.value)} is in the layout twice. Keep one.")
            if any(shows[names.all[number].kind] == "none" for number in numbers):
                numbers = []
            placed.update(numbers)
            loose = [number for number in numbers if names.all[number].row is None]
            rows[-1] += [None] if entry.value == GAP else loose
    # The rest follow, those that fan out last, as on a real table.
    by_kind: dict[str, list[int | None]] = {}
    for number, zone in enumerate(names.all):
        if number not in placed and zone.row is None and shows[zone.kind] != "none":
            by_kind.setdefault(zone.kind, []).append(number)
    rows.append([])
    for kind, members in sorted(by_kind.items(), key=lambda item: shows[item[0]] == "fan"):
        if shows[kind] == "fan" or len(rows[-1]) + len(members) > _ROW_LENGTH:
            rows.append([])
        rows[-1] += members
    return tuple(tuple(row) for row in rows if row)


def check_hidden(
    section: Node, zones: Sequence[Zone], moves: Sequence[MoveKind], faults: Faults
) -> None:
    """A player can't point at what is not shown."""
    for kind in (each for each in moves if each.choice != "name"):
        for number in (*kind.sources, *kind.targets * (kind.choice in ("onto", "meet"))):
            if (show := section[zones[number].kind]["show"]).value == "none":
                faults.add(
                    show,
                    f"players point at {zones[number].kind} in the move {quote(kind.name)}, so it "
                    "must be shown. Remove this, or send pieces there with an effect.",
                )


def _kind(kind: str, node: Node, binder: Binder) -> list[Zone]:
    model = Zone(
        name=kind,
        kind=kind,
        holds=node.get("holds"),
        ordered=node.get("ordered", True),
        face_down=node.get("face") == "down",
        takes=binder.pieces.select(node["takes"], wild=True) if "takes" in node else None,
    )
    if "stacks" in node:
        for key in node.fields.keys() - {"stacks", "prefix", "face", "takes"}:
            binder.faults.add(node[key].head, f"{quote(key)} does not go with `stacks`.")
        return build_stacks(model, node, binder.faults)
    misplaced = ("count", "one_per") if "grid" in node else ("orientation", "prefix", "covered_by")
    for key in misplaced:
        if key in node and not node.damaged:
            advice = "does not go with" if "grid" in node else "needs a"
            binder.faults.add(node[key].head, f"{quote(key)} {advice} `grid`.")
    if "grid" in node:
        return _grid(model, node, binder.faults)
    models = [model]
    if "one_per" in node and (attribute := binder.pieces.attribute(node["one_per"])):
        values = binder.pieces.values(attribute)[: limits.ZONES + 1]
        taken = (binder.pieces.having(attribute, [each], wild=True) for each in values)
        models = [replace(model, takes=each) for each in taken]
        if "takes" in node:
            binder.faults.add(node["takes"].head, "use only one of `takes` and `one_per`.")
    elif "count" not in node:
        return models
    count = node.get("count", len(models))
    return [
        replace(models[n % len(models)], name=f"{kind}{n + 1}", number=n + 1) for n in range(count)
    ]


def _grid(model: Zone, node: Node, faults: Faults) -> list[Zone]:
    places = _places(node["grid"], faults)
    orientation = node.get("orientation")
    names = {(x, y): f"{node.get('prefix', '')}{ascii_lowercase[x]}{y + 1}" for x, y in places}
    covers = [DIRECTIONS[name] for name in dict.fromkeys(node["covered_by"].data() or ())]
    return [
        replace(
            model,
            name=names[column, row],
            covered_by=tuple(filter(None, (names.get((column + x, row + y)) for x, y in covers))),
            column=column,
            row=row,
            orientation=(
                _ORIENTATIONS[(column + row) % 2] if orientation == "alternating" else orientation
            ),
        )
        for column, row in places
    ]


def _places(grid: Node, faults: Faults) -> list[tuple[int, int]]:
    """The columns and rows of a grid, given as [columns, rows] or drawn as text."""
    size = [each.value for each in grid.entries]
    if isinstance(grid.value, str) and "\n" in grid.value.strip():
        picture = [line.replace(" ", "") for line in grid.value.strip().splitlines()]
    elif len(size) == 2 and all(isinstance(each, int) for each in size):
        picture = ["o" * size[0]] * size[1]
    else:
        if not grid.damaged:
            faults.add(grid, "a grid is [columns, rows], or a picture in lines under `grid: |`.")
        return []
    if max(map(len, picture)) > len(ascii_lowercase):
        faults.add(grid, f"a grid has at most {len(ascii_lowercase)} columns, a to z.")
        return []
    if stray := set("".join(picture)) - set("o."):
        faults.add(grid, f"draw a place as o and a gap as a dot, not {quote(min(stray))}.")
        return []
    places = [(x, y) for y, line in enumerate(picture) for x, at in enumerate(line) if at == "o"]
    return places[: limits.ZONES + 1]
