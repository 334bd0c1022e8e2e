"""Finds the choices, selections and phases that can have no effect."""

from collections.abc import Iterator

from tablegame.authoring.lint.reach import ReachInPlay
from tablegame.form import effects as fx
from tablegame.form.conditions import InRange, within
from tablegame.form.footprint import Footprint
from tablegame.form.moves import MoveKind
from tablegame.hooks.inputs import Role
from tablegame.ruleset.build.values import mentions
from tablegame.ruleset.read.nodes import Node
from tablegame.ruleset.rulebook import Rulebook
from tablegame.text import listed, quote


def idle_parts(book: Rulebook, reach: ReachInPlay) -> Iterator[str]:
    for kind in book.moves:
        yield from _idle_choices(kind, book, reach)
    yield from dict.fromkeys(_unseen(book, reach))
    yield from _unseen_at_start(book)
    yield from _idle_phases(book)


def _idle_choices(kind: MoveKind, book: Rulebook, reach: ReachInPlay) -> Iterator[str]:
    keys = book.document["moves"][kind.name]
    if "choose" not in keys or kind.place is None:
        return
    written = Node.of(
        [keys.get(key) for key in ("first", "do", "also", "rules", "choose")], kind.place
    )
    # The first two may be used without their names, as `piece` or `target`, and a value by `chose`.
    unnamed = {"piece", "other", "source", "target", "pieces", "count", "base", "height"}
    implied = any(unnamed & {*rule.part.reads} for rule in book.footprints[kind].rules)
    implied = implied or any(mentions(written, word) for word in ("source", "target", "between"))
    for number, choice in enumerate(kind.choices):
        name = f"the choice {quote(choice.name)} of {kind}"
        used = mentions(written, choice.name)
        by_chose = any("chose" in each for each in written.walk()) and choice.sort == "value"
        if not (used or by_chose or (implied and number in kind.ends)):
            yield f"nothing uses {name}. A chosen piece moves only if an effect moves it."
        if choice.selection and choice.least:
            only, showing = choice.selection.only, reach.showing(choice.zones)
            if not any(only is None or book.table.pieces[code] in only for code in showing):
                yield (
                    f"{name} can't be made: no such piece ever lies face up on "
                    f"{listed(book.table.names(choice.zones), 'or')}. To look at face-down pieces, "
                    "first move them to a zone of their own."
                )


def _looks(read: Footprint) -> list[tuple[int, ...]]:
    """The zones in which a rule or an amount looks at the faces of pieces."""
    looks = [each.zones for each in read.selections if each.filters and not each.searches]
    for watch in (watch for rule in read.rules for watch in rule.watches.values()):
        survey = watch.survey
        blind = (
            survey
            and survey.weights is None
            and survey.role in (Role.COUNT, Role.EMPTY, Role.PLACES)
        )
        looks += [watch.zones] * (not blind if survey else not watch.counts)
    return looks


def _unseen_at_start(book: Rulebook) -> Iterator[str]:
    if book.start is None:
        return
    read, zones = book.footprints[book.start], book.table.zones
    laid = [(z, step.lays_down(zones[z])) for step in book.setup for z in step.zones]
    down = {z for z, down in laid if down} - {z for z, down in laid if not down} - read.writes
    for looked in {each for each in _looks(read) if each and down.issuperset(each)}:
        yield (
            f"`start` reads the pieces on {book.table.ranges(looked)}, which lie face down, so it "
            "finds none. An effect does find them: `{each: KIND in ZONE, gain: 1, counter: NAME}`."
        )


def _unseen(book: Rulebook, reach: ReachInPlay) -> Iterator[str]:
    for zones in _looks(book.footprint):
        if any(reach.pieces[zone] for zone in zones) and not reach.showing(zones):
            yield (
                f"a rule or an amount reads the pieces on {listed(book.table.names(zones))}, which "
                "always lie face down, so it finds none. Only an effect can search them: move "
                "what it finds to a zone where it shows, and ask there."
            )


def _idle_phases(book: Rulebook) -> Iterator[str]:
    for number, counter in enumerate(book.table.counters):
        effects = fx.nested(effect for kind in book.footprints for effect in kind.effects)
        begun = {e.amount for e in effects if isinstance(e, fx.Count) and e.counter == number}
        ends = within((*book.finish, *book.win, *book.lose))
        final = {
            each.least for each in ends if isinstance(each, InRange) and each.counter == number
        }
        for phase, name in enumerate(counter.values):
            kinds = [kind for kind in book.all_kinds if not kind.once]
            if phase and phase not in begun:
                yield f"the phase {quote(name)} never begins. Add the effect {{phase: {name}}}."
            elif phase not in final and all(k.phases and phase not in k.phases for k in kinds):
                yield f"no move or step is made in the phase {quote(name)}: the game is lost there."
