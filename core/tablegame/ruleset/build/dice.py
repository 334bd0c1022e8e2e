"""Builds `roll`, which changes a piece or sets a counter by chance."""

from collections import Counter

from tablegame.form import effects as fx
from tablegame.form.where import Where
from tablegame.ruleset import limits
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.values import values_of
from tablegame.ruleset.checks.schema import as_number
from tablegame.ruleset.read.nodes import Node
from tablegame.table.position import code_of
from tablegame.text import listed


def build_roll(zones: Where, among: Node, only: Node, binder: Binder) -> tuple[fx.Become, ...]:
    pieces = binder.pieces
    if among.fields and not any(map(pieces.values, among.fields)):
        among = among.holding(_by_weight(among, binder))
    faces = pieces.select(among)
    rolled = pieces.select(only.holding({}) if only.value is None else only)
    if faces is None or rolled is None:
        return ()
    shares = pieces.mentions(among)
    if len(shares) < 2:
        binder.faults.add(among, "a roll needs two or more different pieces.")
    if shares.total() > limits.PIECES:
        binder.faults.stop(among, f"a roll is over the limit of {limits.PIECES:,} faces.")
    places = [binder.zones.all[zone] for zone in zones.zones]
    for place in (each for each in places if each.takes and not faces.ids <= each.takes.ids):
        binder.faults.add(among, f"{place} takes only {place.takes}. Let it take all of these.")
    codes = {piece.id: code_of(index) for index, piece in enumerate(pieces.all)}
    sides = tuple(sorted(codes[id] for id in shares.elements()))
    odds = f"any {faces}, each as likely"
    if len(set(shares.values())) > 1:
        chances = (f"{id} ({share} in {len(sides)})" for id, share in shares.items())
        odds = listed(chances, "or", len(shares))
    which = "" if only.value is None else f", if it is {rolled},"
    words = f"the top piece{which} is rolled, and may become {odds}"
    return (fx.Become(zones, {codes[id]: codes[id] for id in rolled.ids}, words, sides),)


def roll_counter(name: Node, among: Node, binder: Binder) -> fx.Effects:
    counter, faces = binder.counters.number(name), among.entries
    if among.fields:
        faces = _by_weight(among, binder)
    elif " to " in str(among.value):
        faces = [value for _, value in values_of(among, binder)]
    shares = Counter(as_number(face.value) for face in faces)
    numbers = [number for number in shares if number is not None]
    if counter is None or len(numbers) < max(2, len(shares)):
        forms = "1 to 6, [1, 1, 2], or with weights {1: 2, 2: 1}"
        binder.faults.add(among, f"a counter is rolled among two or more numbers: {forms}.")
        return ()
    outcomes = tuple((fx.Count(counter, "set", number),) for number in numbers)
    words = (
        str(among.value) if isinstance(among.value, str) else listed(numbers, "or", len(numbers))
    )
    return (fx.Chance(tuple(shares.values()), outcomes, words * (len({*shares.values()}) == 1)),)


def _by_weight(among: Node, binder: Binder) -> list[Node]:
    """Each face as often as its weight says."""
    faces: list[Node] = []
    for name, node in among.fields.items():
        weight = as_number(node.value) or 0
        if not 0 < weight <= limits.PIECES - len(faces):
            problem = (
                f"weights are whole numbers from 1, which add up to {limits.PIECES:,} at most."
            )
            binder.faults.stop(node, problem)
        faces += [Node(name, node.head)] * weight
    return faces
