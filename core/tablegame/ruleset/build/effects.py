"""Builds effects: the entries of `do`, `first` and `also`."""

from dataclasses import replace

from tablegame.form import effects as fx
from tablegame.form.where import Where
from tablegame.ruleset import limits
from tablegame.ruleset.build.amounts import build_amount
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.conditions import build_conditions
from tablegame.ruleset.build.context import Context
from tablegame.ruleset.build.expansion import expand, summary
from tablegame.ruleset.read.nodes import Node
from tablegame.table.position import code_of
from tablegame.text import closest, listed, quote

EFFECTS = (
    *("put", "move", "gather", "deal", "fill", "turn_up", "turn_down", "flip", "change"),
    *("gain", "lose", "set", "close_up", "shuffle", "roll", "do"),
)
"""Each has a definition `effect_KEY` in the schema."""
AROUND = ("each", "if", "otherwise", "says")
"""Keys that may stand beside any effect."""

_AT: dict[object, fx.At] = {False: "top", True: "bottom", "face-down": "under-face-down"}
_FACES: dict[str, fx.Face] = {"turn_up": "up", "turn_down": "down", "flip": "over"}


def build_effects(node: Node, context: Context, binder: Binder, depth: int = 0) -> fx.Effects:
    if depth > limits.EFFECT_DEPTH:
        problem = f"these effects nest past the limit of {limits.EFFECT_DEPTH} levels."
        binder.faults.stop(node, problem)
    return tuple(e for entry in node.entries for e in _entry(entry, context, binder, depth + 1))


def _entry(entry: Node, context: Context, binder: Binder, depth: int) -> fx.Effects:
    key = next((key for key in EFFECTS if key in entry), None)
    around = entry.holding({name: entry.fields.pop(name) for name in AROUND if name in entry})
    sound = context.trusted or not key or binder.conform(entry, f"effect_{key}")
    sound = (not around.fields or binder.conform(around, "effect_around")) and sound
    if not sound:
        return ()
    zones = binder.where(around["each"], context) if "each" in around else None
    inner = context.looping(zones.zones) if zones else context
    built = _core(key, entry, inner, binder, depth) if key else _plugin(entry, inner, binder, depth)
    if isinstance(entry.value, dict):
        entry.value |= around.fields
    if "if" in around:
        otherwise = build_effects(around["otherwise"], inner, binder, depth)
        built = (fx.If(build_conditions(around["if"], inner.premise(), binder), built, otherwise),)
    elif "otherwise" in around:
        binder.faults.add(around["otherwise"].head, "`otherwise` needs an `if` beside it.")
    if ("if" in around or zones) and any(isinstance(each, fx.Put) for each in fx.nested(built)):
        binder.faults.add(
            entry,
            "under `if` or `each`, a `put` could lose the piece or double it. Put it somewhere "
            "first, and then `move` it on.",
        )
    built = (fx.Each(zones, built),) if zones else built
    return _worded(built, around.get("says"), binder) if "says" in around else built


def _worded(effects: fx.Effects, words: str, binder: Binder) -> fx.Effects:
    binder.said |= dict.fromkeys(effects, "") | dict.fromkeys(effects[:1], words)
    return effects


def _plugin(entry: Node, context: Context, binder: Binder, depth: int) -> fx.Effects:
    name = next(iter(entry.fields), "" if isinstance(entry.value, dict) else str(entry.value))
    if not binder.provides("effect", name) and ":" not in name:
        likely = closest(name, EFFECTS)
        advice = f"Did you mean {quote(likely)}?" if likely else f"Use {listed(EFFECTS, 'or', 20)}."
        if name in EFFECTS:
            advice = f"Say what it acts on: {{{name}: ...}}."
        problem = f"unknown effect {quote(name)}." if name else "name an effect here."
        binder.faults.add(entry[name].head if entry.fields else entry, f"{problem} {advice}")
        return ()
    if (found := binder.named("effect", entry)) is None:
        return ()
    part, parameters, place = found
    made = expand(part, parameters.fields, place, binder)
    built = build_effects(made, replace(context, trusted=False), binder, depth) if made else ()
    return _worded(built, summary(part, parameters.fields), binder) if part.summary else built


def _core(key: str, entry: Node, context: Context, binder: Binder, depth: int) -> fx.Effects:
    def zones(name: str) -> Where:
        return binder.where(entry[name], context)

    at = _AT[entry.get("under", False)]
    match key:
        case "do":
            return build_effects(entry[key], context, binder, depth)
        case "put":
            return (fx.Put(entry.get(key), zones("to"), at),)
        case "move":
            count, from_bottom = entry.get("count", 1), entry.get("bottom", False)
            return (fx.Transfer(zones(key), zones("to"), count, at, from_bottom),)
        case "gather":
            return (fx.Transfer(zones(key), zones("to"), None, at),)
        case "deal":
            return (_deal(entry, zones(key), zones("to"), binder),)
        case "fill":
            return (fx.Fill(zones(key), zones("from")),)
        case "turn_up" | "turn_down" | "flip":
            return (fx.Flip(zones(key), _FACES[key], entry.get("whole", False)),)
        case "change":
            return (_change(zones(key), entry["into"], binder),)
        case "close_up":
            return _close_up(zones(key), entry["toward"], binder)
        case "shuffle":
            return (_shuffle(zones(key), entry[key], binder),)
        case "roll":
            return _roll(zones(key), entry["among"], entry["only"], binder)
    counter = binder.counters.number(entry["set" if key == "set" else "counter"])
    amount = build_amount(entry["to" if key == "set" else key], context, binder)
    if counter is None or amount is None:
        return ()
    return (
        fx.Count(counter, "set" if key == "set" else "gain" if key == "gain" else "lose", amount),
    )


def _deal(entry: Node, source: Where, to: Where, binder: Binder) -> fx.DealOut:
    faults, recycle = binder.faults, entry.get("recycle", "redeals" in entry)
    if source.anchor == "fixed":
        binder.zones.one(entry["deal"])
    elif any(len(zones) > 1 for zones in source.table.values()):
        faults.add(entry["deal"], "a deal comes from one pile. Name one.")
    if recycle and (len(to.zones) > 1 or to.anchor != "fixed"):
        faults.add(entry["to"], "only a draw onto one zone can be recycled.")
    return fx.DealOut(
        source,
        to,
        entry.get("count", 1),
        by_pile=entry.get("by") == "pile",
        needed=entry.get("needed", False),
        recycle=fx.Recycle(entry.get("redeals"), recycle == "and-draw") if recycle else None,
    )


def _change(zones: Where, into: Node, binder: Binder) -> fx.Become:
    pieces = binder.pieces
    codes = {piece.id: code_of(index) for index, piece in enumerate(pieces.all)}
    pairs = [(Node(name, node.head), node) for name, node in into.fields.items()]
    changes, words = dict[int, int](), []
    for was, now in pairs or [(into.holding("all"), into)]:
        old, new = pieces.select(was), pieces.select(now)
        if new and len(new.ids) != 1:
            binder.faults.add(now, f"{quote(new)} is {len(new.ids)} pieces. Name one by its id.")
        elif old and new:
            changes |= {codes[id]: codes[min(new.ids)] for id in old.ids - new.ids}
            words.append(f"{old if pairs else 'the top piece'} becomes {new}")
    return fx.Become(zones, changes, listed(words))


def _shuffle(zones: Where, node: Node, binder: Binder) -> fx.Shuffle:
    groups = zones.table.values() if zones.table else [zones.zones]
    if any(len({binder.zones.all[zone].takes for zone in group}) > 1 for group in groups):
        binder.faults.add(node, "these zones take different pieces. Shuffle each by itself.")
    return fx.Shuffle(zones)


def _roll(zones: Where, among: Node, only: Node, binder: Binder) -> fx.Effects:
    pieces = binder.pieces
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


def _close_up(zones: Where, toward: Node, binder: Binder) -> fx.Effects:
    if toward.value is None:
        return (fx.CloseUp(zones),)
    places = binder.zones.all
    if zones.anchor != "fixed" or any(places[zone].row is None for zone in zones.zones):
        binder.faults.add(toward, "`toward` needs the places of a grid, named outright.")
        return ()
    return tuple(
        fx.CloseUp(Where(line, f"{places[line[0]]} to {places[line[-1]]}"))
        for line in binder.zones.geometry.lines(zones.zones, toward.value)
    )
