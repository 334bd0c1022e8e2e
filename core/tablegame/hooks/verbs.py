"""The verbs `from`, `swap`, `pair`, `jump` and `draw`. Each is shorthand for the general form."""

from typing import Any

from tablegame.hooks.inputs import ParameterError
from tablegame.table.zones import DIRECTIONS, WAYS, Direction, Zone, Zones
from tablegame.text import counted, listed

Form = dict[str, Any]


def from_(
    *, zones: Zones, to: Zones, captures_to: Zones | None = None, under: bool | str = False
) -> Form:
    """Move a piece from {source} to {target}."""
    land = {"put": "piece", "to": "target", "under": under}
    capture = [{"gather": "target", "to": captures_to}] if captures_to else []
    return {"pick": zones, "onto": to, "first": capture, "do": [land]}


def swap(*, zones: Zones, with_: Zones | None = None) -> Form:
    """Swap a piece from {source} with one from {target}."""
    exchange = [{"put": "piece", "to": "target"}, {"put": "other", "to": "source"}]
    return {"pick": zones, "meet": with_ or zones, "do": exchange}


def pair(
    *,
    zones: Zones,
    captures_to: Zones,
    with_: Zones | None = None,
    keeps_other: bool = False,
    with_cover: bool = False,
) -> Form:
    """Match a piece from {source} with one from {target}, and remove both."""
    _check_box(captures_to, zones, with_ or zones)
    captured = ["piece"] if keeps_other else ["piece", "other"]
    form: Form = {
        "pick": zones,
        "meet": with_ or zones,
        "do": [{"put": which, "to": captures_to} for which in captured],
        "with_cover": with_cover,
    }
    if keeps_other:
        form["help"] = "Match a piece from {source} with one from {target}, and remove the first."
    elif with_ is None:
        form["help"] = "Remove a pair of pieces, each from {source}."
    return form


def jump(
    *,
    zones: Zones,
    directions: list[Direction] | None = None,
    captures_to: Zones | None = None,
    staggered: bool = False,
) -> Form:
    """Jump a piece on {source} over a neighbour, into the empty place just beyond."""
    if any(zone.row is None or zone.holds != 1 for zone in zones):
        raise ParameterError("zones", "a jump needs a zone with a `grid` and `holds: 1`.")
    steps = DIRECTIONS | ({"e": (2, 0), "w": (-2, 0)} if staggered else {})
    usual = ("e", "w", "ne", "se", "sw", "nw") if staggered else ("n", "e", "s", "w")
    ways = {name: steps[name] for name in directions or usual}
    compass = listed((name for name in DIRECTIONS if name in ways), "or")
    at = {(zone.kind, zone.column or 0, zone.row or 0): zone.name for zone in zones}
    landings = {
        name: [
            at[kind, column + 2 * x, row + 2 * y]
            for x, y in ways.values()
            if (kind, column + x, row + y) in at and (kind, column + 2 * x, row + 2 * y) in at
        ]
        for (kind, column, row), name in at.items()
    }
    barred = {(2 * x, 2 * y) for name, (x, y) in steps.items() if name not in ways}

    def goes_straight(source: Zone, target: Zone) -> str | None:
        if target.name in landings[source.name]:
            return None
        if source.offset(target) in barred:
            return f"A jump goes only to the {compass}."
        return f"{source} to {target} is no jump: go straight over one neighbour."

    goes_straight.__doc__ = f"It goes {listed((WAYS[name] for name in ways), 'or')}."
    form: Form = {
        "pick": zones,
        "relations": {"landing": landings},
        "onto": "landing of source",
        "over": "between",
        "rules": [goes_straight],
        "do": [{"put": "piece", "to": "target"}],
    }
    if captures_to:
        _check_box(captures_to, zones)
        form["do"].append({"move": "between", "to": captures_to})
        form["help"] = (
            "Jump a piece on {source} over a neighbour, into the empty place just beyond, and "
            "remove the neighbour."
        )
    return form


def draw(
    *,
    stock: Zones,
    to: Zones,
    count: int | str = 1,
    recycle: bool | str | None = None,
    redeals: int | None = None,
) -> Form:
    """Turn pieces from {source} onto {target}."""
    if not stock.names.isdisjoint(to.names):
        raise ParameterError("to", "a draw must go to another zone than it comes from.")
    if not all(zone.ordered for zone in stock):
        raise ParameterError(
            "stock", "a draw needs an ordered pile, not one with `ordered: false`."
        )
    if any(zone.takes for zone in (*stock, *to)):
        raise ParameterError(
            "stock", "a draw can't choose its pieces. Remove `takes` from its zones."
        )
    deal = {"deal": stock, "to": to, "count": count, "needed": True}
    some = counted(count, "piece") if isinstance(count, int) else f"({count}) pieces"
    return {
        "do": [deal | {"recycle": recycle, "redeals": redeals}],
        "help": f"Deal {some} from {{source}} onto {{targets:each}}.",
    }


def _check_box(box: Zones, *others: Zones) -> None:
    if any(box.names & zones.names for zones in others):
        raise ParameterError("captures_to", "captured pieces need a zone of their own.")


VERBS = (from_, swap, pair, jump, draw)
