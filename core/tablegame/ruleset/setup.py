"""Builds the `setup`, and proves that it deals every piece whatever the shuffle."""

from collections import Counter
from collections.abc import Sequence

from tablegame.hooks.inputs import GOAL_INPUTS
from tablegame.ruleset.binding import Binder
from tablegame.ruleset.nodes import Node
from tablegame.ruleset.rulebook import Deal, Goal
from tablegame.table.pieces import Piece, Pieces
from tablegame.text import counted

_DEAL_INPUTS = GOAL_INPUTS - {"score", "position"}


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
    for node in section.entries:
        before = len(faults)
        picked = binder.pieces.select(node["deal"]) if "deal" in node else None
        skipped = binder.zones.select(node["except"])
        zones = [zone for zone in binder.zones.select(node["to"]) if zone not in skipped]
        checks = binder.rules(node["redraw_if"], _DEAL_INPUTS, "a deal")
        sure = sure and len(faults) == before
        slots: list[int] = []
        try:
            slots = _slots(node, zones, picked, box, dealt, binder) if sure else []
        except _ShortError as error:
            faults.add(node.fields.get("count", node), str(error))
            sure = False
        face_down = node.get("face") == "down" if "face" in node else None
        redraw_if = tuple(Goal(rule, ()) for rule in checks)
        steps.append(Deal(picked, tuple(slots), face_down, redraw_if, node["redraw_if"].place))
    if sure and (left := box.left(box.everything)):
        faults.add(
            section.head,
            f"the setup leaves {counted(left, 'piece')} undealt. Deal more, make the zones hold "
            "more, or add a last step that deals the rest to some zone: `- {to: ZONE}`.",
        )
    return tuple(steps)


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
