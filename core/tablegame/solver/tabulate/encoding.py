"""Writes a ruleset's tables into the structs that the kernels read."""

import ctypes
from collections.abc import Iterable, Sequence
from itertools import combinations, product

from tablegame.form.moves import MoveKind
from tablegame.hooks.inputs import Role
from tablegame.ruleset.rulebook import DeadEnd
from tablegame.solver.kernels import layout
from tablegame.solver.kernels.layout import DOWN, REFUSED, TROUBLE, UNLIMITED, VALUES
from tablegame.solver.runtime.arrays import byte_row, fill, row
from tablegame.solver.runtime.jobs import NeedsEngineError
from tablegame.solver.tabulate.answers import Answers, Name
from tablegame.solver.tabulate.piece_bytes import PieceBytes
from tablegame.solver.tabulate.tables import GoalTable, KindTable, Tables, Tests
from tablegame.table.position import SCORE, Position, unflagged

_INPUTS = ("piece", "other", "source", "target", "base", "height", "count", "zone", "score")
_VERBS = ("shift", "swap", "pair", "jump", "draw", "fill", "turn_up")
_ROLES = (Role.TOP, Role.BOTTOM, Role.COUNT, Role.EMPTY)
_UNTABULATED = -(1 << 30)


def encode(tables: Tables) -> layout.Game:
    """The rules. Keys tell every position apart, and nothing has a cost yet."""
    book, piece_bytes, limit = tables.book, tables.piece_bytes, tables.scoring.limit
    game = layout.Game(
        zone_count=len(book.table.zones),
        piles=row(layout.Pile, (_pile(tables, zone) for zone in range(len(book.table.zones)))),
        kind_count=len(tables.moves),
        step_count=len(tables.steps),
        kinds=row(layout.Kind, (_kind(tables, n, kind) for n, kind in enumerate(tables.kinds))),
        covering=any(book.table.covers),
        barring=any(kind.barred_by for kind in book.moves),
        homonyms=_homonyms(tables),
        finish=goals(tables, tables.finish),
        win=goals(tables, tables.win),
        lose=goals(tables, tables.lose),
        limit=UNLIMITED if limit is None else min(limit, UNLIMITED - 1),
        dead_end_count=len(book.dead_ends),
        dead_ends=row(layout.DeadEnd, (_dead_end(tables, end) for end in book.dead_ends)),
        talon=-1,
    )
    watches = [
        layout.Watch(_ROLES.index(role), len(zones), byte_row(zones))
        for role, zones, *_ in tables.watches
    ]
    game.watch_count, game.watches = len(watches), row(layout.Watch, watches)
    fill(game.turned, piece_bytes.turned)
    fill(game.identity, (piece_bytes.of[unflagged(code)] for code in piece_bytes.codes))
    fill(game.likeness, range(2 * DOWN))
    return game


def load(game: layout.Game, piece_bytes: PieceBytes, position: Position) -> None:
    if max(abs(position.score), position.redeals) >= UNLIMITED // 2:
        raise NeedsEngineError
    for zone, codes in enumerate(position.piles):
        pile = game.piles[zone]
        pile.height, pile.touched = len(codes), False
        fill(pile.pieces, map(piece_bytes.of.__getitem__, codes))
    game.score, game.redeals = position.score, position.redeals
    game.touched_count = game.move_count = 0
    game.trouble = game.order_mattered = False


def goals(tables: Tables, some: Sequence[GoalTable]) -> layout.Goals:
    return layout.Goals(len(some), row(layout.Goal, (_goal(tables, goal) for goal in some)))


def group(zones: Sequence[int]) -> layout.Group:
    return layout.Group(len(zones), byte_row(zones))


def _pile(tables: Tables, number: int) -> layout.Pile:
    table = tables.book.table
    zone = table.zones[number]
    holds = UNLIMITED if zone.holds is None else min(zone.holds, UNLIMITED)
    pile = layout.Pile(holds=holds, ordered=zone.ordered, face=DOWN * zone.face_down, twin=number)
    pile.covers = group(table.covers[number])
    for byte, code in tables.piece_bytes.code.items():
        pile.takes[byte] = zone.takes is None or table.pieces[code] in zone.takes
    fill(pile.taken, _words(sum(pile.takes[byte] << byte for byte in range(DOWN))))
    return pile


def _axis(tables: Tables, name: Name, offsets: Iterable[tuple[int, int]], rest: int) -> layout.Axis:
    axis = layout.Axis(_INPUTS.index(name) if isinstance(name, str) else tables.watches[name])
    fill(axis.offset, [rest] * VALUES)
    for value, offset in offsets:
        axis.offset[value] = offset
    return axis


def _check(tables: Tables, answers: Answers) -> layout.Check:
    axes, offsets, size = [], [], 1
    for name, values in answers.domains.items():
        offsets.append({value: size * n for n, value in enumerate(values)})
        axes.append(_axis(tables, name, offsets[-1].items(), _UNTABULATED))
        size *= len(values)
    cells = bytearray(size)
    for cell, answer in answers.cells.items():
        cells[sum(map(dict.__getitem__, offsets, cell))] = answer
    return layout.Check(len(axes), row(layout.Axis, axes), byte_row(cells))


def _pairs(tests: Tests) -> tuple[dict[int, int], bytearray]:
    """The offset of each context's plane, and the planes. One more is for any other context."""
    contexts, pieces, others = tests.pairs.domains.values()
    starts = {context: DOWN * DOWN * n for n, context in enumerate(contexts)}
    cells = bytearray([TROUBLE]) * (DOWN * DOWN * (len(starts) + 1))
    asked = set(others)
    refusals = bytes(REFUSED if byte in asked else TROUBLE for byte in range(DOWN))
    for start in (start + DOWN * piece for start in starts.values() for piece in pieces):
        cells[start : start + DOWN] = refusals
    for (context, piece, other), answer in tests.pairs.cells.items():
        start = starts[context] + DOWN * piece
        cells[start + other] = answer
    return starts, cells


def _words(bits: int) -> list[int]:
    return [bits % (1 << 64), bits >> 64]


def _takers(table: KindTable, turned: list[int]) -> list[int]:
    """Where nothing was tabulated every piece is let through, to meet TROUBLE."""
    contexts, pieces, others = table.tests.pairs.domains.values()
    everything, planes = (1 << DOWN) - 1, {context: n for n, context in enumerate(contexts)}
    takers = [everything] * (DOWN * (len(planes) + 1))
    unasked = everything - sum(1 << piece for piece in pieces)
    for plane, other in product(planes.values(), others):
        takers[DOWN * plane + other] = unasked
    for context, piece, other in table.tests.pairs.cells:
        either = 1 << turned[piece] if table.kind.may_turn else 0
        takers[DOWN * planes[context] + other] |= 1 << piece | either
    return [word for bits in takers for word in _words(bits)]


def _ways(table: KindTable) -> list[layout.Way]:
    kind, shape, routes = table.kind, table.shape, list(table.routes.items())
    if table.action == "fill":
        routes = [(source, (target,)) for target in shape.targets for source in shape.sources]
    return [
        layout.Way(
            source,
            source in kind.runs,
            len(targets),
            byte_row(targets),
            byte_row(table.overs.get((source, target), 0) for target in targets),
        )
        for source, targets in routes
    ]


def _wakes(tables: Tables, kind: MoveKind) -> bool:
    """Whether a kind of move changes anything that an automatic step looks at."""
    footprints = tables.book.footprints
    steps = [footprints[step] for step in tables.book.automatic]
    return any(
        footprints[kind].writes & step.reads or SCORE in step.counters_read for step in steps
    )


def _kind(tables: Tables, number: int, table: KindTable) -> layout.Kind:
    kind, tests, run_tests, ways = table.kind, table.tests, table.run_tests, _ways(table)
    shape, recycle = table.shape, table.shape.recycle
    starts, pairs = _pairs(tests)
    elsewhere = DOWN * DOWN * len(starts) if tests.context else 0
    return layout.Kind(
        number=number,
        verb=_VERBS.index(table.action),
        scores=kind.scores,
        wakes=_wakes(tables, kind),
        may_turn=kind.may_turn,
        reads_other=table.reads_other,
        way_count=len(ways),
        ways=row(layout.Way, ways),
        context=_axis(tables, tests.context or "score", starts.items(), elsewhere),
        pairs=byte_row(pairs),
        takers=row(ctypes.c_int64, _takers(table, tables.piece_bytes.turned)),
        targets=group(shape.targets),
        check_count=len(tests.checks),
        checks=row(layout.Check, (_check(tables, check) for check in tests.checks)),
        run_pairs=byte_row(_pairs(run_tests)[1]),
        run_check_count=len(run_tests.checks),
        run_checks=row(layout.Check, (_check(tables, check) for check in run_tests.checks)),
        count=min(shape.share, UNLIMITED),
        recycle=layout.RECYCLE + recycle.and_deal if recycle else layout.NEVER,
        redeals=UNLIMITED if shape.redeals is None else min(shape.redeals, UNLIMITED - 1),
        box=-1 if shape.box is None else shape.box,
        keeps_other=shape.keeps_other,
        bars=sum({1 << bar for bar in kind.barred_by}),
    )


def _goal(tables: Tables, table: GoalTable) -> layout.Goal:
    if "other" in table.reads:
        cases = layout.ALONG if table.goal.along else layout.EACH_PAIR
    elif "piece" in table.reads:
        cases = layout.EACH_PIECE
    else:
        cases = layout.EACH_ZONE if "zone" in table.reads else layout.ONCE
    groups = table.goal.groups
    check = _check(tables, table.answers)
    return layout.Goal(cases, check, len(groups), row(layout.Group, map(group, groups)))


def _dead_end(tables: Tables, end: DeadEnd) -> layout.DeadEnd:
    codes = tables.book.table.piece_codes
    ids = sorted(end.pieces.ids) if end.pieces and end.zone is not None else []
    tops = [tables.piece_bytes.of[codes[id.lower()]] for id in ids]
    return layout.DeadEnd(
        sum({1 << n for n in end.kinds}), end.zone or 0, len(tops), byte_row(tops)
    )


def _homonyms(tables: Tables) -> bool:
    routes = [set(table.ends) for table in tables.moves if table.action != "draw"]
    # In an unordered zone, a piece and its turned twin have one name.
    turning = any(code != unflagged(code) for code in tables.piece_bytes.codes)
    unordered = not all(zone.ordered for zone in tables.book.table.zones)
    return (turning and unordered) or any(a & b for a, b in combinations(routes, 2))
