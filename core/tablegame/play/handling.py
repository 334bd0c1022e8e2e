"""What a click or a drop means in a game, by what its moves can ever do."""

from functools import lru_cache
from typing import NamedTuple

from tablegame.form.moves import MoveKind
from tablegame.ruleset.rulebook import Rulebook


class Handling(NamedTuple):
    """Kinds of move go by their numbers."""

    at_once: frozenset[tuple[int, int]]
    """Each kind and source for which a click makes the move, if it is the piece's only one."""
    fetching: frozenset[int]
    """The kinds that a click on the empty target makes, if only one piece can go there."""
    waiting: dict[int, int]
    """By place on a grid: the one zone whose pieces are laid there."""
    tools: dict[int, int]
    """By zone: the kind of move that uses its top piece, and that a drop on it makes."""
    asking: frozenset[int]
    """The kinds that sweep pieces into the stock that is tapped, where a tap looks like a draw."""
    buttons: frozenset[int]
    """The kinds that only a button makes, since in this game a tap selects or picks up."""


def has_choices(book: Rulebook) -> bool:
    """Whether what can be done is offered as buttons, as it is with named choices or phases."""
    return any(kind.choices or kind.phases for kind in book.moves)


@lru_cache(8)
def handling_of(book: Rulebook) -> Handling:
    zones, kinds = book.table.zones, list(enumerate(book.moves))
    laying = [(n, kind) for n, kind in kinds if kind.choice == "onto" and not kind.over]
    on_grid = [(n, k) for n, k in laying if all(zones[z].row is not None for z in k.targets)]
    feeders: dict[int, set[int]] = {}
    for _, kind in on_grid:
        for zone in kind.targets:
            feeders.setdefault(zone, set()).update(kind.sources)
    return Handling(
        frozenset((n, zone) for n, k in laying for zone in k.sources if _at_once(book, k, zone)),
        frozenset(n for n, kind in laying if len(kind.sources) == 1 or (n, kind) in on_grid),
        {zone: min(sources) for zone, sources in feeders.items() if len(sources) == 1},
        {
            zone: n
            for n, kind in reversed(laying)
            if len(kind.targets) == 1
            for zone in book.footprints[kind].tops - {*kind.sources, *kind.targets}
            if _alone(book, zone) and zone not in book.footprints[kind].writes
        },
        frozenset(n for n, kind in kinds if _sweeps(book, kind)),
        frozenset(n for n, k in kinds if k.choice == "name" and not k.draw and has_choices(book)),
    )


def _at_once(book: Rulebook, kind: MoveKind, source: int) -> bool:
    """Either picking the piece up could lead to nothing else, or the move only discards it."""
    rivals = [k for k in book.moves if k.choice != "name" and source in k.sources]
    if rivals == [kind] and (
        len(kind.targets) == 1 or (len(book.moves), *kind.sources) == (1, source)
    ):
        return True
    left = {z for k in book.all_kinds for flow in book.footprints[k].flows for z in flow.sources}
    (target, *others), plain = kind.targets or (source,), len(kind.effects) == 1
    return plain and not others and _alone(book, target) and target not in left


def _alone(book: Rulebook, zone: int) -> bool:
    kinds = [each.kind for each in book.table.zones]
    return kinds.count(kinds[zone]) == 1


def _sweeps(book: Rulebook, kind: MoveKind) -> bool:
    flows = book.footprints[kind].flows
    swept = any(set(kind.sources) & set(flow.targets) for flow in flows)
    return kind.choice == "name" and not kind.draw and swept
