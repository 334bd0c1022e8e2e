"""Builds effects: the entries of `do`, `first` and `also`."""

from dataclasses import replace
from itertools import pairwise

from tablegame.form import effects as fx
from tablegame.form.conditions import Not
from tablegame.form.where import Where
from tablegame.ruleset import limits
from tablegame.ruleset.build.amounts import build_amount, comparison
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.composing import amount_words
from tablegame.ruleset.build.conditions import build_conditions
from tablegame.ruleset.build.context import Context
from tablegame.ruleset.build.dice import build_roll, roll_counter
from tablegame.ruleset.build.expansion import expand, summary
from tablegame.ruleset.build.piece_changes import with_value
from tablegame.ruleset.build.selection_effects import build_take, looped, selected, takes
from tablegame.ruleset.build.values import (
    chose_just,
    chosen_value,
    is_free,
    mentions,
    shared_words,
    values_of,
    written_out,
)
from tablegame.ruleset.read.nodes import Node
from tablegame.table.position import code_of
from tablegame.text import closest, listed, quote

EFFECTS = (
    *("put", "move", "gather", "deal", "fill", "turn_up", "turn_down", "flip", "change"),
    *("gain", "lose", "set", "close_up", "shuffle", "roll", "do", "phase", "chance"),
    *("require", "swap"),
)
"""Each has a definition `effect_KEY` in the schema."""
AROUND = ("for", "repeat", "until", "each", "if", "otherwise", "says")
"""Keys that may stand beside any effect."""

_AT: dict[object, fx.At] = {False: "top", True: "bottom", "face-down": "under-face-down"}
_FACES: dict[str, fx.Face] = {"turn_up": "up", "turn_down": "down", "flip": "over"}


def build_effects(node: Node, context: Context, binder: Binder, depth: int = 0) -> fx.Effects:
    if depth > limits.EFFECT_DEPTH:
        problem = f"these effects nest past the limit of {limits.EFFECT_DEPTH} levels."
        binder.faults.stop(node, problem)
    return tuple(e for entry in node.flattened for e in _entry(entry, context, binder, depth + 1))


def _entry(entry: Node, context: Context, binder: Binder, depth: int) -> fx.Effects:
    if name := chosen_value(entry, context):
        number, _, values, *_ = context.named[name]
        cases = written_out(
            entry, name, values, lambda e: _entry(e, context, binder, depth), binder
        )
        tests = (chose_just(number, values, n) for n in range(len(values)))
        built: fx.Effects = tuple(fx.If((t,), each) for t, each in zip(tests, cases, strict=True))
        return _worded(built, words, binder) if (words := shared_words(entry, name)) else built
    key = next((k for k in EFFECTS if k in entry and not _claimed(k, binder)), None)
    own = [name for name in AROUND if name in entry and not _claimed(name, binder)]
    if "for" in own:
        return _for_each_value(entry, context, binder, depth)
    around = entry.holding({name: entry.fields.pop(name) for name in own})
    sound = context.trusted or not key or binder.conform(entry, f"effect_{key}")
    sound = (not around.fields or binder.conform(around, "effect_around")) and sound
    if not sound:
        return ()
    repeats = "repeat" in around or "until" in around
    inner = each_time = replace(context, depth=context.depth + 1) if repeats else context
    zones = pieces = None
    if binder.selects(around["each"], inner):
        if (pieces := selected(around["each"], inner, binder)) is None:
            return ()
        inner = looped(pieces, inner)
    elif "each" in around:
        zones = binder.where(around["each"], inner)
        inner = replace(inner.looping(zones.zones), depth=inner.depth + 1)
    built = _core(key, entry, inner, binder, depth) if key else _plugin(entry, inner, binder, depth)
    if "if" in around:
        otherwise = build_effects(around["otherwise"], inner, binder, depth)
        built = (fx.If(build_conditions(around["if"], inner.premise(), binder), built, otherwise),)
    elif "otherwise" in around:
        binder.faults.add(around["otherwise"].head, "`otherwise` needs an `if` beside it.")
    built = (
        (fx.Each(zones, built),) if zones else (fx.EachPiece(pieces, built),) if pieces else built
    )
    if repeats:
        times = (
            build_amount(around["repeat"], context, binder) if "repeat" in around else binder.box
        )
        until = build_conditions(around["until"], each_time.premise(), binder)
        most = times if isinstance(times, int) else max(limits.REPEATS, binder.box)
        built = (fx.Repeat(times or 0, most, until, built),)
    if isinstance(entry.value, dict):
        entry.value |= around.fields
    if any(isinstance(e, fx.Put) for each in built for e in fx.nested(fx.inner(each))):
        binder.faults.add(
            entry,
            "under `if` or in a loop, a `put` could lose the piece or double it. Put it somewhere "
            "first, and then `move` it on.",
        )
    if "says" in around and "if" in around and "otherwise" not in around:
        binder.narrated |= {each: around.get("says") for each in built if isinstance(each, fx.If)}
    return _worded(built, around.get("says"), binder) if "says" in around else built


def _claimed(key: str, binder: Binder) -> bool:
    newer = ("phase", "chance", "require", "swap", "for", "repeat", "until")
    return key in newer and binder.claimed(key, "effect")


def _for_each_value(entry: Node, context: Context, binder: Binder, depth: int) -> fx.Effects:
    section = entry.fields.pop("for")
    if len(section.fields) != 1:
        binder.faults.add(section, "`for` takes one name with its values, as in {size: 3 to 7}.")
        return ()
    [(name, given)] = section.fields.items()
    values = values_of(given, binder) if is_free(name, given, binder, of_values=True) else ()
    if values and not mentions(entry, name):
        binder.faults.add(given.head, f"nothing here uses {quote(name)}. To loop, use `repeat`.")
    cases = written_out(entry, name, values, lambda e: _entry(e, context, binder, depth), binder)
    entry.fields["for"], built = section, tuple(effect for each in cases for effect in each)
    return _worded(built, words, binder) if (words := shared_words(entry, name)) else built


def _chance(section: Node, context: Context, binder: Binder, depth: int) -> fx.Chance:
    weights, outcomes = [], []
    for entry in section.entries:
        weight = entry.fields.pop("weight", None)
        outcomes.append(build_effects(entry, context, binder, depth) if entry.value else ())
        weights.append(weight.value if weight else 1)
        entry.fields.update({"weight": weight} if weight else {})
    return fx.Chance(tuple(weights), tuple(outcomes))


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

    if key == "change" and any(map(binder.pieces.values, entry["into"].fields)):
        return _change_value(entry, context, binder)
    if key in ("move", "gather") and takes(key, entry, context, binder):
        return build_take(key, entry, context, binder)
    if key in (*_FACES, "change", "roll", "shuffle") and binder.selects(entry[key], context):
        if (pieces := selected(entry[key], context, binder)) is None:
            return ()
        if key in _FACES and pieces.plain and pieces.part != "bottom" and pieces.depth == 1:
            return (fx.Flip(pieces.where, _FACES[key], pieces.part == "all"),)
        everywhere = Where(pieces.zones, pieces.words)
        made = _in_place(key, entry, everywhere, binder)
        return tuple(fx.Alter(pieces, each) for each in made)
    at = _AT[entry.get("under", False)]
    match key:
        case "phase":
            counter, phases = binder.counters.phases(entry[key])
            return tuple(fx.Count(counter, "set", phase) for phase in phases)
        case "require":
            return (fx.Require(build_conditions(entry[key], context, binder)),)
        case "swap":
            for name in (name for name in (key, "with") if zones(name).several):
                binder.faults.add(entry[name], "a swap is between two zones. Name one here.")
            return (fx.Swap(zones(key), zones("with")),)
        case "chance":
            return (_chance(entry[key], context, binder, depth),)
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
            return (_deal(entry, zones(key), zones("to"), context, binder),)
        case "fill":
            return (fx.Fill(zones(key), zones("from")),)
        case "roll" if _is_counter(entry[key], binder):
            return roll_counter(entry[key], entry["among"], binder)
        case "turn_up" | "turn_down" | "flip" | "change" | "shuffle" | "roll":
            return _in_place(key, entry, zones(key), binder)
        case "close_up":
            return _close_up(zones(key), entry["toward"], binder)
    number = binder.counters.number(entry["set" if key == "set" else "counter"])
    if number is not None and binder.counters.all[number].values:
        binder.faults.add(entry, "to change the phase, write {phase: NAME}.")
        return ()
    amount = build_amount(entry["to" if key == "set" else key], context, binder)
    if number is None or amount is None:
        return ()
    return (
        fx.Count(number, "set" if key == "set" else "gain" if key == "gain" else "lose", amount),
    )


def _is_counter(node: Node, binder: Binder) -> bool:
    named = any(node.value == each.name and not each.values for each in binder.counters.all)
    return named and node.value not in binder.zones


def _in_place(
    key: str, entry: Node, zones: Where, binder: Binder
) -> tuple[fx.Flip | fx.Become | fx.Shuffle, ...]:
    if key == "change":
        return (_change(zones, entry["into"], binder),)
    if key == "shuffle":
        return (_shuffle(zones, entry[key], binder),)
    if key == "roll":
        return build_roll(zones, entry["among"], entry["only"], binder)
    return (fx.Flip(zones, _FACES[key], entry.get("whole", False)),)


def _deal(entry: Node, source: Where, to: Where, context: Context, binder: Binder) -> fx.DealOut:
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
        (build_amount(entry["count"], context, binder) or 0) if "count" in entry else 1,
        by_pile=entry.get("by") == "pile",
        needed=entry.get("needed", False),
        recycle=fx.Recycle(entry.get("redeals"), recycle == "and-draw") if recycle else None,
    )


def _change(zones: Where, into: Node, binder: Binder) -> fx.Become:
    pieces = binder.pieces
    codes = {piece.id: code_of(index) for index, piece in enumerate(pieces.all)}
    if into.value in ("next", "previous") and into.value not in pieces:
        order = pieces.all if into.value == "next" else pieces.all[::-1]
        steps = {codes[a.id]: codes[b.id] for a, b in pairwise(order) if a.kind == b.kind}
        return fx.Become(zones, steps, f"the {into.value} one of its kind", brief=True)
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


def _change_value(entry: Node, context: Context, binder: Binder) -> fx.Effects:
    """One change for each value that the attribute has, of which the amount picks one."""
    (attribute, given), *others = entry["into"].fields.items()
    if others or not binder.pieces.attribute(Node(attribute, given.head), number=True):
        binder.faults.add(entry["into"], "give one attribute that is a number, with an amount.")
        return ()
    selects = binder.selects(entry["change"], context)
    pieces = selected(entry["change"], context, binder) if selects else None
    zones = (
        Where(pieces.zones, pieces.words)
        if pieces
        else binder.where(entry["change"].holding([]) if selects else entry["change"], context)
    )
    amount, values = build_amount(given, context, binder), binder.pieces.values(attribute)
    if amount is None:
        return ()
    if len(values) > limits.VALUES_OF_A_NAME:
        binder.faults.stop(given, f"{attribute} has over {limits.VALUES_OF_A_NAME} values.")
    never = Not((), says=f"No such piece has that {attribute}.")
    built: fx.Effects = (fx.Require((never,)),)
    for value in map(int, values):
        become = fx.Become(zones, with_value(attribute, value, binder.pieces.all), "")
        test = comparison(amount, {"exactly": value}, None, "")
        built = (fx.If((test,), (fx.Alter(pieces, become) if pieces else become,), built),)
    what = pieces.words if pieces else f"the top piece of {zones.words}"
    return _worded(built, f"Change the {attribute} of {what} to {amount_words(amount)}", binder)


def _shuffle(zones: Where, node: Node, binder: Binder) -> fx.Shuffle:
    groups = zones.table.values() if zones.table else [zones.zones]
    if any(len({binder.zones.all[zone].takes for zone in group}) > 1 for group in groups):
        binder.faults.add(node, "these zones take different pieces. Shuffle each by itself.")
    return fx.Shuffle(zones)


def _close_up(zones: Where, toward: Node, binder: Binder) -> fx.Effects:
    if toward.value is None:
        return (fx.CloseUp(zones),)
    places = binder.zones.all
    if zones.anchor != "fixed" or any(places[zone].row is None for zone in zones.zones):
        binder.faults.add(toward, "`toward` needs the places of a grid, named outright.")
        return ()
    lines = "column" if toward.value in "ns" else "row"
    way = {"n": "up", "e": "right", "s": "down", "w": "left"}[toward.value]
    words = f"each {lines} of the {zones.words}, by sliding {way}"
    return tuple(
        fx.CloseUp(Where(line, f"{places[line[0]]} to {places[line[-1]]}"), words)
        for line in binder.zones.geometry.lines(zones.zones, toward.value)
    )
