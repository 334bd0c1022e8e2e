"""How to play a ruleset, worded from the ruleset itself so that it can't be out of date."""

from itertools import pairwise
from typing import NamedTuple

from tablegame.ruleset.rulebook import Automatic, Goal, MoveKind, Rule, Rulebook
from tablegame.table.table import Table
from tablegame.text import listed, one_line, spell


class Entry(NamedTuple):
    text: str
    points: tuple[str, ...] = ()


class Section(NamedTuple):
    heading: str
    entries: list[Entry]


def rule_sheet(book: Rulebook) -> list[Section]:
    table = book.table
    intro = [book.summary, *book.about.split("\n\n")]
    sections = [
        Section(book.name, [Entry(text) for text in intro if text.strip()]),
        Section("Moves", _moves(book)),
        Section("What happens by itself", [_automatic(step, table) for step in book.automatic]),
        Section("The end", _end(book)),
        Section("Options", [_option(name, book) for name in book.options]),
    ]
    return [
        Section(
            one_line(heading), [Entry(one_line(t), tuple(map(one_line, p))) for t, p in entries]
        )
        for number, (heading, entries) in enumerate(sections)
        if entries or number == 0
    ]


def how_to_type(kind: MoveKind, table: Table) -> str:
    match kind.verb:
        case "draw":
            return kind.name
        case "swap":
            return "PLACE:PIECE PLACE:PIECE"
        case "pair":
            loose = not all(table.zones[zone].ordered for zone in (*kind.sources, *kind.targets))
            return "PLACE:PIECE PLACE:PIECE" if loose else "PLACE PLACE"
        case "from" if not all(table.zones[source].ordered for source in kind.sources):
            return "FROM:PIECE TO"
    return "FROM TO, or FROM:PIECE TO for a run" if kind.runs else "FROM TO"


def what_it_does(kind: MoveKind, table: Table) -> str:
    source, target = _zones(kind.sources, table), _zones(kind.targets, table)
    match kind.verb:
        case _ if kind.help:
            return kind.help
        case "swap":
            return f"Swap a piece on {source} with one on {target}."
        case "pair":
            gone = "the first" if kind.keeps_other else "both"
            return f"Match a piece on {source} with one on {target}, and remove {gone}."
        case "jump":
            ending = "" if kind.captures_to is None else ", and remove the neighbour"
            return f"Jump a neighbour on {source} into an empty place{ending}."
        case "draw":
            each = "each of " if len(kind.targets) > 1 else ""
            return (
                f"Turn {kind.count} from {source} onto {each}{listed(table.names(kind.targets))}."
            )
    return f"Move a piece from {source} to {target}."


def _zones(numbers: tuple[int, ...] | frozenset[int], table: Table) -> str:
    return listed(table.names(numbers), "or") or "nowhere"


def _sentences(rules: tuple[Rule, ...]) -> list[str]:
    return [rule.sentence for rule in rules]


def _moves(book: Rulebook) -> list[Entry]:
    entries = [_move(kind, book) for kind in book.moves]
    return entries[:1] + [
        entry._replace(points=("The same rules apply.",))
        if len(entry.points) > 1 and entry.points == before.points
        else entry
        for before, entry in pairwise(entries)
    ]


def _move(kind: MoveKind, book: Rulebook) -> Entry:
    table, points = book.table, _sentences(kind.rules)
    limits = {table.zones[n].kind: table.zones[n].holds for n in kind.targets}
    if kind.verb == "from":
        points += [
            f"A place in {name} holds {holds} at most." for name, holds in limits.items() if holds
        ]
    if book.open_targets(kind):
        points.append("On an empty place, no match is needed.")
    points += _takes(kind, table)
    if kind.may_turn:
        points.append("A piece is turned 180 degrees if it fits only that way.")
    points += _runs(kind, table)
    if kind.verb == "jump":
        points.append(f"Direction: {listed(kind.compass, 'or')}.")
    if kind.verb != "draw" and any(table.covers[zone] for zone in (*kind.sources, *kind.targets)):
        points.append("A piece that others overlap is out of play.")
    if kind.recycle:
        times = "without limit" if kind.redeals is None else f"(redeals: {kind.redeals})"
        points.append(f"Once {_zones(kind.sources, table)} is empty, it is recycled {times}.")
    points += [f"Not while a {book.moves[bar].name} move is possible." for bar in kind.barred_by]
    return Entry(f"{what_it_does(kind, table)} Type: {how_to_type(kind, table)}", tuple(points))


def _runs(kind: MoveKind, table: Table) -> list[str]:
    if not kind.runs:
        return []
    run = f"may leave {_zones(kind.runs, table)} together"
    if set(kind.run_rules) <= set(kind.rules):
        order = "that lie by these rules" if kind.run_rules else "in any order"
        return [f"Face-up pieces {order} {run}."]
    return [f"Face-up pieces {run} if each obeys this: {' '.join(_sentences(kind.run_rules))}"]


def _takes(move: MoveKind, table: Table) -> list[str]:
    """What the zones that a move fills are limited to."""
    filled = {"swap": (*move.sources, *move.targets), "pair": ()}.get(move.verb, move.targets)
    kinds: dict[str, dict[int, str]] = {}
    for number in filled:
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


def _automatic(step: Automatic, table: Table) -> Entry:
    source, target = _zones(step.move.sources, table), _zones(step.move.targets, table)
    if step.move.help:
        return Entry(step.move.help)
    if step.action == "turn_up":
        return Entry(f"A face-down piece on top of {target} turns up.")
    if step.action == "fill":
        return Entry(f"An empty {target} takes the top piece of {source}.")
    points = (*_sentences(step.move.rules), *_takes(step.move, table), *_runs(step.move, table))
    return Entry(f"A piece goes from {source} to {target}.", points)


def _goals(goals: tuple[Goal, ...]) -> tuple[str, ...]:
    return tuple(
        f"In {'each ' * (len(goal.groups) > 1)}{goal.scope}: {goal.rule.sentence}"
        if goal.scope and not goal.rule.says
        else goal.rule.sentence
        for goal in goals
    )


def _end(book: Rulebook) -> list[Entry]:
    entries = [Entry("You win when:", _goals(book.win))]
    if book.finish:
        entries = [
            Entry("The game is finished when:", _goals(book.finish)),
            Entry("It is also won if:", _goals(book.win)),
        ]
    stuck = [
        end.says
        or f"No {listed((book.moves[kind].name for kind in end.kinds), 'or')} move is left."
        for end in book.dead_ends
    ]
    return [
        *entries,
        Entry("You lose when:", (*_goals(book.lose), *(stuck or ["No move is left."]))),
        Entry(f"The score counts {book.score_name}. Lower is better."),
    ]


def _option(name: str, book: Rulebook) -> Entry:
    option = book.options[name]
    setting = f"{name}={spell(book.values[name])} ({option.takes})"
    return Entry(setting, (option.help,) if option.help else ())
