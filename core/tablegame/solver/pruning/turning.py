"""A search may forget which way a piece is turned, if it can always be turned as it moves.

Call two positions alike if they differ only in that. It is checked that each move is then legal in
both or in neither, with the piece turned if need be, and that no other rule or goal tells them
apart. They lead to alike positions again.
"""

from collections.abc import Iterable

from tablegame.analysis.obstacles import need
from tablegame.form.conditions import Watch
from tablegame.solver.native.runtime.arrays import fill, read
from tablegame.solver.native.structs.layout import DOWN, Game
from tablegame.solver.native.tables.answers import Answers, Name
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.pruning.plainness import need_of_move, need_of_zones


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


def set_unturned(game: Game, least: list[int]) -> None:
    """After the sinks."""
    fill(game.keyed_as, least)
    for zone in range(game.zone_count):
        tops = game.piles[zone].tops
        fill(tops, least if any(read(tops, 2 * DOWN)) else ())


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
