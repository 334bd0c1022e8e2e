"""Builds what ends a game, and what it scores: `win`, `finish`, `lose` and `score`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tablegame.form import effects as fx
from tablegame.form.conditions import Conditions
from tablegame.form.footprint import footprint
from tablegame.form.moves import MoveKind
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.conditions import GOALS, build_conditions
from tablegame.ruleset.build.groups import build_groups
from tablegame.ruleset.build.moves import move_numbers
from tablegame.ruleset.read.documents import ADDED, CHANGED
from tablegame.ruleset.read.nodes import Node
from tablegame.ruleset.rulebook import DeadEnd, Score
from tablegame.table.position import SCORE
from tablegame.table.table import Table


def build_losses(
    section: Node, moves: Node, binder: Binder
) -> tuple[Conditions, tuple[DeadEnd, ...]]:
    goals = section.holding([entry for entry in section.entries if "no_move" not in entry])
    ends = (_dead_end(entry, moves, binder) for entry in section.entries if "no_move" in entry)
    return build_conditions(goals, GOALS, binder), tuple(ends)


def with_variants_moves(
    ends: Sequence[DeadEnd], section: Node, moves: Sequence[MoveKind], table: Table
) -> Iterator[DeadEnd]:
    """The document is brought up to date too, since it is all that a save has."""
    for end, entry in zip(ends, (e for e in section.entries if "no_move" in e), strict=True):
        added, changed = (
            {str(name.value) for name in entry.fields.pop(key, entry.holding([])).entries}
            for key in (ADDED, CHANGED)
        )
        if more := _ways_out(end, added, changed, moves, table):
            kinds = (*end.kinds, *more)
            entry.fields["no_move"] = Node.of([moves[n].name for n in kinds], entry.place)
            entry.fields.pop("says", None)  # The parent's words knew nothing of these.
            yield replace(end, kinds=kinds, says="")
        else:
            yield end


def _ways_out(
    end: DeadEnd, added: set[str], changed: set[str], moves: Sequence[MoveKind], table: Table
) -> list[int]:
    """The moves of a variant that keep its parent's dead end from being one.

    `whichever` stands for all that the unnamed moves can do for the named ones. That is no longer
    so if the variant makes one of them change something else that those depend on.
    """
    others = [number for number in range(len(moves)) if number not in end.kinds]
    found = [number for number in others if moves[number].name in added]
    if end.zone is None or not changed:
        return found
    named = [footprint(moves[number], table) for number in (*end.kinds, *found)]
    for number in others:
        own = footprint(moves[number], table)
        if moves[number].name in changed - added and any(
            (own.writes - {end.zone}) & each.reads or own.counters_written & each.counters_read
            for each in named
        ):
            found.append(number)
    return found


def build_score(
    document: Node, moves: Sequence[MoveKind], steps: Sequence[MoveKind], binder: Binder
) -> tuple[Score, tuple[MoveKind, ...]]:
    """The score, and the moves with those that it counts marked."""
    section = document["score"]
    groups = build_groups(section["groups"], binder)
    effects = fx.nested(effect for kind in (*moves, *steps) for effect in kind.effects)
    earned = any(isinstance(each, fx.Count) and each.counter == SCORE for each in effects)
    higher = section.get("better") == "higher"
    in_points = earned or higher or bool(groups) or "min" in section or "max" in section
    counter = binder.counters.all[SCORE]
    if in_points and "name" not in section:
        binder.counters.all[SCORE] = counter = replace(counter, label="points")
    if groups and (counter.least is not None or counter.most is not None):
        binder.faults.add(section["groups"].head, "a score with `groups` takes no `min` or `max`.")
    counted: Sequence[int] = () if in_points else range(len(moves))
    if section["counts"].value is not None:
        counted = move_numbers(section["counts"], document["moves"], binder.faults)
    marked = tuple(replace(kind, scores=number in counted) for number, kind in enumerate(moves))
    return Score(counter.label, counter.start, higher, in_points, groups), marked


def _dead_end(entry: Node, moves: Node, binder: Binder) -> DeadEnd:
    told = {key: entry.fields.pop(key) for key in (ADDED, CHANGED) if key in entry}
    sound = binder.conform(entry, "dead_end")
    entry.fields.update(told)
    everything = entry.get("no_move") == "all" and "all" not in moves
    kinds = (
        tuple(range(len(moves.fields)))
        if everything
        else move_numbers(entry["no_move"], moves, binder.faults)
    )
    if "whichever" not in entry or "tops" not in entry:
        if ("whichever" in entry or "tops" in entry) and sound:
            binder.faults.add(entry, "`whichever: PIECES` and `tops: ZONE` go together.")
        return DeadEnd(kinds, says=entry.get("says", ""))
    zone, pieces = binder.zones.one(entry["tops"]), binder.pieces.select(entry["whichever"])
    return DeadEnd(kinds, zone, pieces, entry.get("says", ""))
