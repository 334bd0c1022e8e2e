"""Pieces that a search may take for one another, so that positions which differ by them are one.

Each move must be legal in both of two such positions or in neither, and lead to two such positions
again, and no goal may tell them apart. That is so for pieces of which every rule says the same, as
where suits play no part. It is so too for a piece and the same piece turned, if a move is legal
whenever it is with the piece turned as need be.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial

from tablegame.analysis.answers import allows
from tablegame.analysis.obstacles import need
from tablegame.form import effects as fx
from tablegame.form.conditions import Rule, Watch
from tablegame.solver.native.runtime.arrays import fill
from tablegame.solver.native.structs.layout import DOWN, Game
from tablegame.solver.native.tables.answers import Answers, Name
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.pruning.plainness import need_of_move, need_of_zones
from tablegame.table.pieces import Piece

_BLIND = {fx.Put, fx.Transfer, fx.DealOut, fx.Fill, fx.Flip, fx.Count, fx.CloseUp, fx.If, fx.Each}
"""The effects that do the same to any piece."""


def unturned(tables: Tables) -> list[int]:
    """For each byte, the one that stands for it. Raises ObstacleError unless the proof holds."""
    turned = tables.piece_bytes.turned
    least = [min(byte, other) for byte, other in enumerate(turned)]
    need(least != list(range(len(turned))), "no piece is ever turned", "moves")
    least += range(len(least), DOWN)
    least += [byte | DOWN for byte in least]
    need(not tables.general, "some moves or goals have no plain shape", "moves")
    need_of_zones(tables, range(len(tables.book.table.zones)), lambda z: z.ordered, "is no pile")
    for kind, shape, _, _, _, tests, *_ in tables.kinds:
        plain = shape.action in ("shift", "draw", "fill", "turn_up") and not kind.runs
        need_of_move(kind, plain, "moves several pieces at once")
        blind = _is_blind(tests.pairs, least, either="piece" if kind.may_turn else None)
        blind = blind and all(_is_blind(check, least) for check in tests.checks)
        need_of_move(kind, blind, "minds which way a piece is turned")
    blind = all(_is_blind(goal.answers, least) for goal in tables.goals)
    need(blind, "a goal minds which way a piece is turned", "win")
    return least


def alike(tables: Tables) -> list[int]:
    """As `unturned`, for pieces that no rule tells apart."""
    book, codes = tables.book, tables.piece_bytes.codes
    need(codes == sorted(set(book.table.full_set)), "pieces can turn or change", "pieces")
    blind = book.footprint.effects <= _BLIND and not any(f.selections for f in tables.general)
    need(blind and not book.score.groups, "some effects or scores tell pieces apart", "moves")
    need(not book.dead_ends, "the game can be lost with moves left", "lose")
    need_of_zones(tables, range(len(book.table.zones)), lambda z: z.ordered, "is no pile")
    for kind in book.all_kinds:
        need_of_move(kind, not (kind.exchanges or kind.choices), "names the pieces that it moves")
    firsts = [0] * len(codes)
    for trait in _traits(tables):
        known: dict[Hashable, int] = {}
        firsts = [known.setdefault((was, trait(byte)), byte) for byte, was in enumerate(firsts)]
        need(len(known) < len(codes), "the rules tell all the pieces apart", "pieces")
    firsts += range(len(firsts), DOWN)
    return [*firsts, *(byte | DOWN for byte in firsts)]


def _traits(tables: Tables) -> Iterator[Callable[[int], Hashable]]:
    """All that can be found out about a byte."""
    table = tables.book.table
    pieces = [table.pieces[code] for code in tables.piece_bytes.codes]
    takes = {zone.takes.ids for zone in table.zones if zone.takes}
    yield lambda byte: tuple(pieces[byte].id in ids for ids in takes)
    tests = [each for kind in tables.kinds for each in (kind.tests, kind.run_tests)]
    tabled = [each for some in tests for each in (some.pairs, *some.checks)]
    for answers in (*tabled, *(goal.answers for goal in tables.goals)):
        for name in filter(_is_piece, answers.domains):
            yield partial(_answers_for, answers, name)
    for rule in (rule for footprint in tables.general for rule in footprint.rules):
        reads, watched = set(rule.part.reads), any(map(_is_piece, rule.watches.values()))
        if watched or not reads.isdisjoint({"piece", "other", "base", "pieces"}):
            seconds = reads - {"piece"}
            simple = len(seconds) < 2 and seconds <= {"other", "source", "target", "zone"}
            need(simple and not rule.watches, f"{rule.part.name} reads too much to be asked", rule)
            values = [*pieces, None] if "other" in reads else table.zones if seconds else [None]
            yield partial(_asked_about, rule, pieces, min(seconds, default=""), values)


def _answers_for(answers: Answers, name: Name, byte: int) -> Hashable:
    faces = (byte, byte | DOWN)
    return tuple((each in answers.domains[name], answers.slice(name, each)) for each in faces)


def _asked_about(
    rule: Rule, pieces: list[Piece], second: str, values: Sequence[object], byte: int
) -> Hashable:
    cases = [{"piece": pieces[byte], second: value} for value in values]
    if second == "other":
        cases += ({"piece": piece, "other": pieces[byte]} for piece in (*pieces, None))
    answers = tuple(allows(rule, case) for case in cases)
    return byte if None in answers else answers


def set_alike(game: Game, least: list[int]) -> None:
    """After the sinks. A top piece then counts as what the one that stands for it does."""
    fill(game.keyed_as, least)
    for zone in range(game.zone_count):
        tops = game.piles[zone].tops
        fill(tops, [tops[byte] for byte in least])


def _is_blind(answers: Answers, least: list[int], either: Name | None = None) -> bool:
    """Whether alike cases all have one answer. One way of the piece on axis `either` will do."""
    names = list(answers.domains)
    pieces = [_is_piece(name) for name in names]

    def alike(cell: Iterable[int]) -> tuple[int, ...]:
        return tuple(least[n] if name == either else n for name, n in zip(names, cell, strict=True))

    allowed = {alike(cell) for cell in answers.cells}
    for at, name in enumerate(names):
        kin: dict[int, list[int]] = {}
        for byte in answers.domains[name] if pieces[at] else ():
            kin.setdefault(least[byte], []).append(byte)
        if pieces[at] and name != either:
            others = ((*c[:at], n, *c[at + 1 :]) for c in allowed for n in kin[least[c[at]]])
            if not allowed.issuperset(others):
                return False
    return answers.untroubled


def _is_piece(name: Name) -> bool:
    return not name.counts if isinstance(name, Watch) else name in ("piece", "other", "base")
