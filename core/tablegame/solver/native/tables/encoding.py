"""Writes a ruleset's tables into the structs that the kernels read."""

from collections.abc import Iterable, Sequence
from itertools import combinations, product

from tablegame.engine.deal.shuffle import SEEDS
from tablegame.engine.effects import can_fail
from tablegame.form import effects as fx
from tablegame.form.conditions import Conditions
from tablegame.form.moves import MoveKind
from tablegame.ruleset.rulebook import DeadEnd
from tablegame.solver.native.runtime.arrays import blank_row, byte_row, fill, long_row, read, row
from tablegame.solver.native.runtime.calls import NeedsEngineError
from tablegame.solver.native.structs import layout
from tablegame.solver.native.structs.layout import DOWN, REFUSED, TROUBLE, UNLIMITED, VALUES
from tablegame.solver.native.structs.program import NamedChoice, Reading
from tablegame.solver.native.tables.answers import Answers, Name
from tablegame.solver.native.tables.foresight import veils
from tablegame.solver.native.tables.piece_bytes import PieceBytes
from tablegame.solver.native.tables.programs import (
    BOUNDLESS,
    ProgramWriter,
    bounded,
    goal_without_rule,
    group,
    recycling,
)
from tablegame.solver.native.tables.tables import GoalTable, KindTable, Tables, Tests
from tablegame.table.position import SCORE, Position, unflagged
from tablegame.table.table import Table

_UNTABULATED = -(1 << 30)


def encode(tables: Tables, wishes: Conditions = ()) -> layout.Game:
    """The rules. Keys tell every position apart, and nothing, `wishes` included, costs yet."""
    book, piece_bytes, limit = tables.book, tables.piece_bytes, tables.scoring.limit
    writer, counters = ProgramWriter(book.table, piece_bytes), book.table.counters
    counted = book.footprint.counters_written - {SCORE}
    kinds = [_kind(tables, writer, number, kind) for number, kind in enumerate(tables.kinds)]
    scored = [writer.goal(goal, counts=True) for goal in book.score.groups]

    def ending(tabulated: list[GoalTable], written: Conditions) -> layout.Goals:
        found = goals(tables, tabulated)
        found.others = writer.conditions([c for c in written if c in tables.untabulated])
        return found

    game = layout.Game(
        zone_count=len(book.table.zones),
        piles=row(layout.Pile, (_pile(tables, zone) for zone in range(len(book.table.zones)))),
        counter_count=len(counters) if counted or book.shuffles else 0,
        counters=long_row([0] * len(counters)),
        old_counters=long_row([0] * len(counters)),
        least=long_row(bounded(counter.least, -BOUNDLESS) for counter in counters),
        most=long_row(bounded(counter.most, BOUNDLESS) for counter in counters),
        scored=layout.Goals(len(scored), row(layout.Goal, scored)),
        kind_count=len(tables.moves),
        step_count=len(tables.steps),
        kinds=row(layout.Kind, kinds),
        covering=any(book.table.covers),
        barring=any(kind.barred_by for kind in book.moves),
        homonyms=_homonyms(tables),
        finishes=bool(book.finish),
        finish=ending(tables.finish, book.finish),
        win=ending(tables.win, book.win),
        lose=ending(tables.lose, book.lose),
        limit=UNLIMITED if limit is None else min(limit, UNLIMITED - 1),
        dead_end_count=len(book.dead_ends),
        dead_ends=row(layout.DeadEnd, (_dead_end(tables, end) for end in book.dead_ends)),
        talon=-1,
        wishes=writer.conditions(wishes),
    )
    watches = row(Reading, map(writer.reading, tables.watches))
    game.watch_count, game.watches = len(tables.watches), watches
    fill(game.keyed_as, range(2 * DOWN))
    fill(game.turned, piece_bytes.turned)
    fill(game.identity, (piece_bytes.of[unflagged(code)] for code in piece_bytes.codes))
    writer.install(game)
    return game


def load(game: layout.Game, piece_bytes: PieceBytes, position: Position) -> None:
    if max(map(abs, position.counters)) >= UNLIMITED // 2:
        raise NeedsEngineError
    byte_of, piles = piece_bytes.of, game.piles
    for zone, codes in enumerate(position.piles):
        pile = piles[zone]
        pile.height, pile.touched = len(codes), False
        if codes:
            fill(pile.pieces, [byte_of[code] for code in codes])
    for number, value in enumerate(position.counters):
        game.counters[number] = value
    game.score, game.counters[layout.CHANCE] = position.score, position.chance
    game.touched_count = game.move_count = 0
    game.trouble = game.order_mattered = False


def position_on(game: layout.Game, tables: Tables) -> Position:
    codes, piles = tables.piece_bytes.code, (game.piles[zone] for zone in range(game.zone_count))
    chance, *counters = read(game.counters, len(tables.book.table.counters))
    lying = tuple(tuple([codes[byte] for byte in read(pile.pieces, pile.height)]) for pile in piles)
    return Position(lying, (game.score, *counters), chance % SEEDS)


def goals(tables: Tables, some: Sequence[GoalTable]) -> layout.Goals:
    return layout.Goals(len(some), row(layout.Goal, (_goal(tables, goal) for goal in some)))


def _pile(tables: Tables, number: int) -> layout.Pile:
    table = tables.book.table
    zone = table.zones[number]
    holds = UNLIMITED if zone.holds is None else min(zone.holds, UNLIMITED)
    pile = layout.Pile(holds=holds, ordered=zone.ordered, face=DOWN * zone.face_down, twin=number)
    pile.layers = blank_row(layout.Layer, len(table.full_set) + 1)
    pile.covers = group(table.covers[number])
    for byte, code in tables.piece_bytes.code.items():
        pile.takes[byte] = zone.takes is None or table.pieces[code] in zone.takes
    fill(pile.taken, _words(sum(pile.takes[byte] << byte for byte in range(DOWN))))
    return pile


def _axis(tables: Tables, name: Name, offsets: Iterable[tuple[int, int]], rest: int) -> layout.Axis:
    number = layout.Input[name.upper()] if isinstance(name, str) else tables.watches[name]
    axis = layout.Axis(number)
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
    elif table.action == "general" and kind.choice in ("name", "zone"):
        routes = [(source, ()) for source in (kind.sources if kind.choice == "zone" else (0,))]
    return [
        layout.Way(
            source,
            source in kind.runs,
            len(targets),
            byte_row(targets),
            byte_row(table.overs.get((source, target), 0) for target in targets),
            byte_row(map(set(targets).__contains__, range(max(shape.targets, default=0) + 1))),
        )
        for source, targets in routes
    ]


def _wakes(tables: Tables, kind: MoveKind) -> bool:
    """Whether a kind of move changes anything that an automatic step depends on."""
    move = tables.book.footprints[kind]
    return any(
        move.writes & step.reads
        or (move.counters_written | {SCORE}) & (step.counters_read | step.counters_written)
        or (move.chance and (step.chance or step.lists_moves))
        for step in map(tables.book.footprints.__getitem__, tables.book.automatic)
    )


def _kind(tables: Tables, writer: ProgramWriter, number: int, table: KindTable) -> layout.Kind:
    kind, shape, tests, run_tests = table.kind, table.shape, table.tests, table.run_tests
    ways, (starts, pairs) = _ways(table), _pairs(tests)
    elsewhere = DOWN * DOWN * len(starts) if tests.context else 0
    written = layout.Kind(
        number=number,
        shape=layout.Action[table.action.upper()],
        choice=layout.Choice[kind.choice.upper()],
        exchanges=kind.exchanges,
        scores=kind.scores,
        wakes=_wakes(tables, kind),
        may_turn=kind.may_turn,
        reads_other=table.reads_other,
        way_count=len(ways),
        ways=row(layout.Way, ways),
        context=_axis(tables, tests.context or "score", starts.items(), elsewhere),
        pairs=byte_row(pairs),
        takers=long_row(_takers(table, tables.piece_bytes.turned)),
        targets=group(shape.targets),
        check_count=len(tests.checks),
        checks=row(layout.Check, (_check(tables, check) for check in tests.checks)),
        run_pairs=byte_row(_pairs(run_tests)[1]),
        run_check_count=len(run_tests.checks),
        run_checks=row(layout.Check, (_check(tables, check) for check in run_tests.checks)),
        count=min(shape.share, UNLIMITED),
        box=-1 if shape.box is None else shape.box,
        bars=sum({1 << bar for bar in kind.barred_by}),
        **recycling(shape.recycle),
    )
    if table.action == "general":
        _add_program(written, table, writer, tables.book.table)
    return written


def _add_program(written: layout.Kind, own: KindTable, writer: ProgramWriter, table: Table) -> None:
    kind = own.kind
    choices = writer.choices(kind)
    written.choice_count, written.choices = len(choices), row(NamedChoice, choices)
    written.gates = writer.conditions(kind.gates)
    written.conditions = writer.conditions([each for each in own.asked if each not in kind.gates])
    written.run_conditions = writer.conditions(
        [rule for rule in kind.run_rules if not rule.reads_only_route]
    )
    written.effects = writer.effects(kind.effects, veils(kind, table))
    written.tried_end = written.effects.start + kind.tried
    written.whole, written.leaps = kind.whole, kind.over is not None
    written.with_cover = kind.with_cover
    written.narrows = kind.choice in ("onto", "meet") and not (kind.reach or kind.over)
    written.narrowed.targets = byte_row(bytes(layout.ZONES + 1))
    if kind.over:
        written.over = writer.where(kind.over)
    written.lifts_piece, written.lifts_other = "piece" in kind.puts, "other" in kind.puts
    written.lands_first, written.may_idle = kind.lands_first, kind.may_idle or kind.changes_surely
    unchecked = fx.nested(kind.effects[kind.lands_first :])
    written.tried = not written.may_idle or any(can_fail(each, table) for each in unchecked)


def _goal(tables: Tables, table: GoalTable) -> layout.Goal:
    goal = goal_without_rule(table.goal)
    goal.check = _check(tables, table.answers)
    return goal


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
