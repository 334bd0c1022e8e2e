"""Builds a board of stacks, as of mahjong tiles, from its picture."""

from dataclasses import replace
from string import ascii_lowercase

from tablegame.ruleset import limits
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.table.zones import Footing, Zone
from tablegame.text import quote


def build_stacks(model: Zone, node: Node, faults: Faults) -> list[Zone]:
    """A piece is two characters wide and two lines tall, and its digit marks its top left."""
    picture = node["stacks"]
    lines = [line.rstrip() for line in str(picture.value).strip("\n").splitlines()]
    if stray := set("".join(lines)) - set("123456789. "):
        faults.add(
            picture,
            f"draw a stack as its height, 1 to 9, and a gap as a dot, not {quote(min(stray))}.",
        )
        return []
    if max(map(len, lines), default=0) > 2 * len(ascii_lowercase):
        faults.add(
            picture, f"this has at most {len(ascii_lowercase)} columns, of two characters each."
        )
        return []
    tops = {
        (x, y): int(at) for y, line in enumerate(lines) for x, at in enumerate(line) if at.isdigit()
    }
    tops = dict(list(tops.items())[: limits.ZONES + 1])
    near = {
        (x, y): [
            at
            for dy in (-1, 0, 1)
            for dx in (-1, 0, 1)
            if (dx or dy) and (at := (x + dx, y + dy)) in tops
        ]
        for x, y in tops
    }
    if any(tops[at] == tops[other] for at in tops for other in near[at]):
        faults.add(
            picture, "two stacks of one height overlap. Leave a dot, or a line of dots, between."
        )
        return []
    levels = {at: max((tops[o] for o in near[at] if tops[o] < tops[at]), default=0) for at in tops}
    names: dict[tuple[int, int], str] = {}
    for x, y in sorted(tops, key=levels.__getitem__):
        name = f"{node.get('prefix', '')}{ascii_lowercase[x // 2]}{y // 2 + 1}"
        names[x, y] = name + "x" * sum(each.rstrip("x") == name for each in names.values())
    return [
        replace(
            model,
            name=name,
            column=at[0] // 2,
            row=at[1] // 2,
            holds=tops[at] - levels[at],
            covered_by=tuple(names[other] for other in near[at] if tops[other] > tops[at]),
            footing=Footing(*at, levels[at]),
        )
        for at, name in names.items()
    ]
