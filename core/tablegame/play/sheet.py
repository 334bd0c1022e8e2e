"""How to play a ruleset, worded from the ruleset itself so that it can't be out of date."""

import re
from itertools import pairwise
from typing import NamedTuple

from tablegame.form.conditions import (
    Condition,
    Conditions,
    Goal,
    clause,
    needs_piece,
    reads_other,
    within,
)
from tablegame.form.effects import CloseUp, Flip, If, Put, nested
from tablegame.form.moves import MoveKind
from tablegame.form.words import effect_sentences
from tablegame.play.wording import by_kind, capital, option_words
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import SCORE
from tablegame.table.table import Table
from tablegame.text import counted, listed, one_line, spell

_ABOUT_TYPING = re.compile(r"(?<=\.) (Name|Type) [^.]*\.")


class Entry(NamedTuple):
    text: str
    points: tuple[str, ...] = ()


class Section(NamedTuple):
    heading: str
    entries: list[Entry]


def rule_sheet(book: Rulebook, *, typed: bool = True) -> list[Section]:
    """Where moves are `typed`, it says how to type them, and elsewhere how to drag them."""
    intro = [book.goal, *book.about.split("\n\n")]
    sections = [
        Section(book.name, [Entry(text) for text in intro if text.strip()]),
        Section("Moves", _moves(book, typed)),
        Section("What happens by itself", [_automatic(step, book) for step in book.automatic]),
        Section("The end", _end(book)),
        Section("Options", [_option(name, book, typed) for name in book.options]),
    ]

    def worded(text: str) -> str:
        return one_line(text if typed else by_kind(text, book))

    return [
        Section(one_line(heading), [Entry(worded(t), tuple(map(worded, p))) for t, p in entries])
        for number, (heading, entries) in enumerate(sections)
        if entries or number == 0
    ]


def how_to_type(kind: MoveKind, table: Table) -> str:
    loose = not all(table.zones[zone].ordered for zone in kind.sources)
    match kind.choice:
        case "name":
            return kind.name
        case "zone":
            return f"{kind.name} PLACE"
        case "meet":
            loose = loose or not all(table.zones[zone].ordered for zone in kind.targets)
            return "PLACE:PIECE PLACE:PIECE" if loose or kind.exchanges else "PLACE PLACE"
    if loose:
        return "FROM:PIECE TO"
    return "FROM TO, or FROM:PIECE TO for a run" if kind.runs else "FROM TO"


def what_it_does(kind: MoveKind, table: Table) -> str:
    if kind.help:
        return kind.help
    source = _zones(kind.sources, table)
    target = kind.reach.words if kind.reach and not kind.over else _zones(kind.targets, table)
    unworded = {
        "name": f"{kind.name.capitalize()}.",
        "zone": "Choose a place on {source}.",
        "onto": "Choose a piece on {source}, and then {target}.",
        "meet": "Choose a piece on {source}, and one on {target}.",
    }
    words = {"source": source, "target": target, "targets": listed(table.names(kind.targets))}
    text = kind.does or unworded[kind.choice]
    for name, value in words.items():
        text = text.replace(f"{{{name}}}", value)
    return text


def _zones(numbers: tuple[int, ...] | frozenset[int], table: Table) -> str:
    return table.ranges(numbers) or "nowhere"


def _sentences(conditions: Conditions) -> list[str]:
    return [each.sentence for each in conditions]


def _moves(book: Rulebook, typed: bool) -> list[Entry]:
    entries = [_move(kind, book, typed) for kind in book.moves]
    return entries[:1] + [
        entry._replace(points=("The same rules apply.",))
        if len(entry.points) > 1 and entry.points == before.points
        else entry
        for before, entry in pairwise(entries)
    ]


def _demands(kind: MoveKind, book: Rulebook) -> list[str]:
    """A move's rules, which piece each is about, and what its target takes."""
    table = book.table
    points = [_about_whom(condition, kind) for condition in kind.conditions]
    if kind.choice == "zone" and needs_piece(kind.conditions):
        points.append("A rule about the piece is met only where one lies face up.")
    if kind.choice == "onto" and not kind.over:
        if kind.effects and isinstance(kind.effects[0], Put):
            limits = {table.zones[n].kind: table.zones[n].holds for n in kind.targets}
            points += [
                f"A place in {k} holds {most} at most." for k, most in limits.items() if most
            ]
        if kind.reads_other and (loose := [n for n in kind.targets if not table.zones[n].ordered]):
            points.append(f"On {_zones(tuple(loose), table)}, it is compared with every piece.")
    if book.open_targets(kind):
        points.append("On an empty place, no match is needed.")
    return points + _takes(kind, table)


def _about_whom(condition: Condition, kind: MoveKind) -> str:
    """Where several pieces move, a rule about one piece is not asked of them all."""
    whom = "the first piece" if kind.choice == "meet" else "the lowest piece that moves"
    several = kind.choice == "meet" or kind.runs or kind.whole
    worded = (condition.rule if isinstance(condition, Goal) else condition).says
    if several and not worded and needs_piece([condition]) and not reads_other((condition,)):
        return f"For {whom}: {clause((condition,))}."
    return condition.sentence


def _effects(kind: MoveKind, book: Rulebook) -> list[str]:
    table, points = book.table, list[str]()
    if kind.lands and kind.puts["piece"].at != "top" and kind.puts["piece"] not in kind.listed:
        points += effect_sentences((kind.puts["piece"],), table, book.said)
    points += effect_sentences(kind.listed, table, book.said)
    tests = [c for each in nested(kind.listed) if isinstance(each, If) for c in each.conditions]
    if kind.choice == "onto" and not kind.over and reads_other(tuple(tests)):
        points.append(
            "For those effects, the other piece is the one that lay on top of the target. "
            "A target whose top lay face down counts as empty."
        )
    return points


def _move(kind: MoveKind, book: Rulebook, typed: bool) -> Entry:
    table, points = book.table, _demands(kind, book)
    if kind.may_turn:
        points.append("A piece is turned 180 degrees if it fits only that way.")
    points += _runs(kind, table)
    if kind.choice != "name" and any(table.covers[z] for z in (*kind.sources, *kind.targets)):
        points.append("A piece that others overlap is out of play.")
    if kind.draw and (recycle := kind.draw.recycle):
        limit = f"(redeals: {recycle.limit})" if typed else counted(recycle.limit or 0, "time")
        times = "without limit" if recycle.limit is None else limit
        points.append(f"Once {_zones(kind.sources, table)} is empty, it is recycled {times}.")
    points += [f"Not while a {book.moves[bar].name} move is possible." for bar in kind.barred_by]
    points += _effects(kind, book)
    does = what_it_does(kind, table)
    if typed:
        return Entry(f"{does} Type: {how_to_type(kind, table)}", tuple(points))
    return Entry(f"{_ABOUT_TYPING.sub('', does)} {_how_to_point(kind, table)}", tuple(points))


def _how_to_point(kind: MoveKind, table: Table) -> str:
    match kind.choice:
        case "name":
            pile = f", or click {_zones(kind.sources, table)}" * bool(kind.sources)
            return f"Press {capital(kind.name)}{pile}."
        case "zone":
            return "Click the place."
        case "meet":
            return "Drag the one onto the other."
    return "Drag it there."


def _runs(kind: MoveKind, table: Table) -> list[str]:
    links = " ".join(_sentences(kind.run_rules))
    if kind.whole:
        each = [f"Each piece in it obeys this toward the one under it: {links}"] * bool(links)
        return ["The whole pile moves, or none of it.", *each]
    if not kind.runs:
        return []
    run = f"may leave {_zones(kind.runs, table)} together"
    if not links:
        return [f"Face-up pieces in any order {run}."]
    if set(kind.run_rules) == {each for each in kind.conditions if needs_piece([each])}:
        return [f"Face-up pieces that lie by these rules {run}."]
    return [f"Face-up pieces {run} if each obeys this: {links}"]


def _takes(move: MoveKind, table: Table) -> list[str]:
    """What the zones that a move fills are limited to."""
    filled = [zone for put in move.puts.values() if put.to.itself for zone in put.to.zones]
    kinds: dict[str, dict[int, str]] = {}
    for number in sorted(filled):
        if takes := table.zones[number].takes:
            kinds.setdefault(table.zones[number].kind, {})[number] = takes.words
    points = []
    for kind, zones in kinds.items():
        first, *others = dict.fromkeys(zones.values())
        # Zones of a kind differ only by `one_per`, whose words are an attribute and a value.
        points.append(
            f"Each {kind} takes only its own {first.partition(' ')[0]}."
            if others
            else f"Only {first} may go to {_zones(tuple(zones), table)}."
        )
    return points


def _automatic(step: MoveKind, book: Rulebook) -> Entry:
    table = book.table
    if step.help:
        return Entry(step.help)
    if step.choice == "name":
        effects = effect_sentences(step.listed, table, book.said)
        return Entry(" ".join(effects), tuple(_sentences(step.conditions)))
    source = _zones(step.sources, table)
    target = step.reach.words if step.reach else _zones(step.targets, table)
    points = (*_demands(step, book), *_runs(step, table), *_effects(step, book))
    return Entry(f"A piece goes from {source} to {target}.", points)


def _end(book: Rulebook) -> list[Entry]:
    entries = [Entry("You win when:", _goals(book.win, book))]
    if book.finish:
        entries = [
            Entry("The game is finished when:", _goals(book.finish, book)),
            Entry("It is also won if:", _goals(book.win, book)),
        ]
    stuck = [end.sentence(book) for end in book.dead_ends]
    # A dead end that imagines nothing is met whenever no move is left.
    if not any(end.says or end.zone is None for end in book.dead_ends):
        stuck.append("No move is left.")
    return [*entries, Entry("You lose when:", (*_goals(book.lose, book), *stuck)), _score(book)]


def _goals(conditions: Conditions, book: Rulebook) -> tuple[str, ...]:
    goals = (each for each in within(conditions) if isinstance(each, Goal) and not each.face_up)
    judged = {
        zone
        for goal in goals
        if goal.reads_pieces and "zone" not in goal.rule.part.reads
        for group in goal.groups
        for zone in group
    }
    hidden = ["Face-down pieces count too."] * bool(judged and judged & _may_hide(book))
    return (*_sentences(conditions), *hidden)


def _may_hide(book: Rulebook) -> set[int]:
    """The zones in which a piece may lie face down."""
    zones = book.table.zones
    found = {number for number, zone in enumerate(zones) if zone.face_down}
    found.update(zone for step in book.setup if step.face_down for zone in step.zones)
    for effect in nested(effect for kind in book.footprints for effect in kind.effects):
        if (isinstance(effect, Flip) and effect.face != "up") or (
            isinstance(effect, CloseUp) and found & {*effect.where.zones}
        ):
            found.update(effect.where.zones)
    return found


def _score(book: Rulebook) -> Entry:
    score, counter = book.score, book.table.counters[SCORE]
    points = [f"It starts at {score.start}."] if score.in_points and score.start else []
    points += [f"It never goes below {counter.least}."] * (counter.least is not None)
    points += [f"It never goes above {counter.most}."] * (counter.most is not None)
    counts = [kind.name for kind in book.moves if kind.scores]
    if counts and (score.in_points or (score.name == "moves" and book.moves[len(counts) :])):
        points.append(f"Each {listed(counts, 'or')} move adds 1.")
    better = "Higher" if score.higher else "Lower"
    text = f"The score counts {score.name}. {better} is better."
    return Entry(text, (*points, *_sentences(score.groups)))


def _option(name: str, book: Rulebook, typed: bool) -> Entry:
    option = book.options[name]
    setting = f"{name}={spell(book.values[name])} ({option.takes})"
    if not typed:
        setting = capital(option_words({name: book.values[name]})[0])
    return Entry(setting, (option.help,) if option.help else ())
