"""Builds the `setup`, and proves that it deals every piece whatever the shuffle."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from tablegame.form.conditions import Goal
from tablegame.hooks.inputs import GOAL_INPUTS
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.conditions import single_rules
from tablegame.ruleset.build.context import Context
from tablegame.ruleset.read.nodes import Node
from tablegame.ruleset.rulebook import Deal
from tablegame.table.pieces import Piece, Pieces
from tablegame.text import counted

_A_DEAL = Context(GOAL_INPUTS - {"score", "position"}, "a deal")


class _ShortError(Exception):
    """A step can't be sure of getting its pieces."""


class _Box:
    """The pieces not dealt yet, as pools within which only the shuffle knows which are left."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._pools = {frozenset([id]): n for id, n in Counter(p.id for p in pieces).items()}
        self.everything = frozenset(piece.id for piece in pieces)

    def left(self, ids: frozenset[str]) -> int:
        pools = [pool for pool in self._pools if not pool.isdisjoint(ids)]
        if not all(pool <= ids for pool in pools):
            raise _ShortError(
                "an earlier step may already have dealt these pieces. Put this step first."
            )
        return sum(self._pools[pool] for pool in pools)

    @property
    def remaining(self) -> frozenset[str]:
        """The ids that may be left."""
        return frozenset[str]().union(*self._pools)

    def take(self, ids: frozenset[str], count: int) -> None:
        left = self.left(ids)
        if count > left:
            raise _ShortError(
                f"this deals {counted(count, 'piece')}, but only {left} are left. "
                "Deal fewer, or add pieces."
            )
        if count:
            pools = [pool for pool in self._pools if pool <= ids]
            self._pools = {pool: n for pool, n in self._pools.items() if not pool <= ids}
            if left > count:
                self._pools[frozenset[str]().union(*pools)] = left - count


def build_setup(section: Node, pieces: Sequence[Piece], binder: Binder) -> tuple[Deal, ...]:
    faults = binder.faults
    box = _Box(pieces)
    dealt: Counter[int] = Counter()
    sure = binder.pieces.sure and binder.zones.sure and not section.damaged
    steps = []
    for node in (step for entry in section.entries for step in _spelled_out(entry, binder)):
        before = len(faults)
        picked = binder.pieces.select(node["deal"]) if "deal" in node else None
        skipped = binder.zones.select(node["except"])
        zones = [zone for zone in binder.zones.select(node["to"]) if zone not in skipped]
        redraw_if, redraw_unless = (
            tuple(Goal(rule, ()) for rule in single_rules(node[key], _A_DEAL, binder, key))
            for key in ("redraw_if", "redraw_unless")
        )
        like = _like(node["like"], dealt, binder) if sure else ()
        sink = binder.pieces.select(node["sink"]) if "sink" in node else None
        total = node.get("total", 0)
        for key in node.fields.keys() & {"count", "redraw_if", "redraw_unless"} if total else ():
            faults.add(node[key].head, f"use only one of `total` and `{key}`.")
        sure = sure and len(faults) == before
        slots: list[int] = []
        possible = box.remaining & picked.ids if picked else box.remaining
        try:
            if sure and total:
                box.take(picked.ids if picked else box.everything, total)
                dealt.update(dict.fromkeys(zones, total))
            elif sure:
                slots = _slots(node, zones, picked, box, dealt, binder)
        except _ShortError as error:
            faults.add(node.fields.get("count", node), str(error))
            sure = False
        face_down = node.get("face") == "down" if "face" in node else None
        checks = ("redraw_if", "redraw_unless", "like", "total")
        place = next((node[key].place for key in checks if key in node), node.head)
        step = Deal(picked, tuple(slots), face_down, redraw_if, place, redraw_unless)
        sorted_to = tuple(zones) if total else ()
        scattered = tuple(zones) if node.get("scatter") else ()
        if scattered and sure:
            sure = _can_scatter(node, zones, slots, dealt, binder)
        step = replace(step, sorted_to=sorted_to, total=total, like=like, possible=possible)
        steps.append(replace(step, sink=sink, scattered=scattered))
    if sure and (left := box.left(box.everything)):
        faults.add(
            section.head,
            f"the setup leaves {counted(left, 'piece')} undealt. Deal more, make the zones hold "
            "more, or add a last step that deals the rest to some zone: `- {to: ZONE}`.",
        )
    return tuple(steps)


def _spelled_out(step: Node, binder: Binder) -> list[Node]:
    """A step with `lay` is one step for each of its pieces."""
    if "lay" not in step:
        return [step]
    for key in step.fields.keys() - {"lay", "to", "except", "face"}:
        binder.faults.add(step[key].head, f"use only one of `lay` and `{key}`.")
    skipped = binder.zones.select(step["except"])
    zones = [binder.zones.all[n].name for n in binder.zones.select(step["to"]) if n not in skipped]
    face = {"face": step["face"]} if "face" in step else {}
    return [
        piece.holding({"deal": piece, "to": piece.holding(zone), "count": piece.holding(1), **face})
        for piece, zone in zip(step["lay"].entries, cycle(zones))
    ]


def _can_scatter(
    node: Node, zones: list[int], slots: list[int], dealt: Counter[int], binder: Binder
) -> bool:
    """Any zone may get any other's share, so all are taken to have the largest."""
    shares, places = Counter(slots), binder.zones.all
    if len({(places[z].holds, places[z].takes, dealt[z] - shares[z]) for z in zones}) > 1:
        binder.faults.add(node["scatter"].head, "`scatter` needs zones that are all alike so far.")
        return False
    dealt.update({zone: max(shares.values(), default=0) - shares[zone] for zone in zones})
    return True


def _like(node: Node, dealt: Counter[int], binder: Binder) -> tuple[tuple[str, int], ...]:
    found = []
    for name, written in node.fields.items():
        attribute = binder.pieces.attribute(Node(name, written.head))
        zone = binder.zones.one(written)
        if zone is not None and not dealt[zone]:
            binder.faults.add(written, "nothing lies there yet. Deal to it in an earlier step.")
        elif attribute and zone is not None:
            found.append((attribute, zone))
    return tuple(found)


def _slots(
    node: Node,
    zones: list[int],
    picked: Pieces | None,
    box: _Box,
    dealt: Counter[int],
    binder: Binder,
) -> list[int]:
    """Deal round the zones, one piece at a time."""
    ids = picked.ids if picked else box.everything
    places = {number: binder.zones.all[number] for number in zones}
    pools = {n: ids & zone.takes.ids if zone.takes else ids for n, zone in places.items()}
    room = {n: None if zone.holds is None else zone.holds - dealt[n] for n, zone in places.items()}
    distinct = list(dict.fromkeys(pools.values()))
    if sum(map(len, distinct)) > len(frozenset[str]().union(*distinct)):
        raise _ShortError("these zones take different pieces. Give each kind a step of its own.")
    wanted = _counts(node["count"], zones)
    for number, count in wanted.items():
        if (space := room[number]) is not None and count > space:
            raise _ShortError(
                f"{places[number]} has room for {space}, not {count}. Deal fewer, or raise `holds`."
            )
    for pool in distinct:
        sharing = [number for number in zones if pools[number] == pool]
        if "count" not in node:
            wanted |= _share(box.left(pool), {number: room[number] for number in sharing})
        box.take(pool, sum(wanted[number] for number in sharing))
    dealt.update(wanted)
    rounds = range(max(wanted.values(), default=0))
    return [number for turn in rounds for number in zones if turn < wanted[number]]


def _counts(count: Node, zones: list[int]) -> dict[int, int]:
    if not isinstance(count.value, list):
        return dict.fromkeys(zones, count.value or 0)
    if len(count.value) != len(zones):
        raise _ShortError(
            f"this lists {counted(len(count.value), 'count')} for "
            f"{counted(len(zones), 'zone')}. Give one each, or one number for all."
        )
    return dict(zip(zones, count.data(), strict=True))


def _share(left: int, room: dict[int, int | None]) -> dict[int, int]:
    shares = dict.fromkeys(room, 0)
    while left and (hungry := [zone for zone in room if shares[zone] != room[zone]]):
        for zone in hungry[:left]:
            shares[zone] += 1
        left -= len(hungry[:left])
    return shares
