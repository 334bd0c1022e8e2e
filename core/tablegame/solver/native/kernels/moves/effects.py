"""Carries out a move that has no plain shape, as `engine/effects.py` does. False is failure."""

from tablegame.solver.native.kernels.jit import kernel, plus
from tablegame.solver.native.kernels.moves.choosing import choose_way
from tablegame.solver.native.kernels.moves.dry_run import alter
from tablegame.solver.native.kernels.moves.selected import found_at, take
from tablegame.solver.native.kernels.moves.transfers import (
    close_up,
    deal_out,
    fill_empty,
    insert_sorted,
    land,
    shuffle_zones,
    swap_piles,
    transfer,
)
from tablegame.solver.native.kernels.rules.asking import anchored, select
from tablegame.solver.native.kernels.rules.conditions import (
    all_hold,
    amount_for_move,
    come_to,
    come_to_piece,
)
from tablegame.solver.native.kernels.rules.handles import roll_die
from tablegame.solver.native.kernels.rules.piles import (
    arrange,
    counter_value,
    covered,
    lift,
    set_counter,
    showing,
)
from tablegame.solver.native.kernels.splitmix import GOLDEN, scramble, shuffle
from tablegame.solver.native.structs.layout import (
    AT,
    CHANCE,
    DOWN,
    EXTRA,
    FROM,
    NONE,
    TO,
    Choice,
    Game,
    Input,
    Kind,
)
from tablegame.solver.native.structs.program import Effect, Face, Op


@kernel
def choose(game: Game, kind: Kind, move: int) -> None:
    """Note what a move chooses, for its conditions and effects."""
    inputs, program = game.inputs, game.program
    if kind.choice == Choice.CHOOSE:
        choose_way(game, kind, move >> AT & 0xFFFF)
        return
    inputs[Input.SOURCE], inputs[Input.TARGET] = move >> FROM & 255, move >> TO & 255
    source, met = game.piles[inputs[Input.SOURCE]], game.piles[inputs[Input.TARGET]]
    at, extra, program.run_length = move >> AT & 255, move >> EXTRA & 255, 0
    if kind.choice == Choice.ZONE:
        inputs[Input.PIECE] = showing(source, source.height - 1)
    if kind.choice not in (Choice.ONTO, Choice.MEET):
        return
    program.run_length = inputs[Input.COUNT] = source.height - at if source.ordered else 1
    for n in range(program.run_length):
        program.run[n] = source.pieces[at + n]
    if kind.choice == Choice.ONTO and extra:
        program.run[0] = game.turned[program.run[0]]
    if kind.leaps:
        met = game.piles[kind.over.zones[kind.over.starts[anchored(game, kind.over)]]]
    inputs[Input.PIECE] = program.run[0]
    inputs[Input.OTHER] = showing(met, extra if kind.choice == Choice.MEET else met.height - 1)


@kernel
def carry_out(game: Game, kind: Kind, move: int, end: int) -> bool:
    """The move's effects, up to a place in the program."""
    handle_count = game.program.handle_count
    choose(game, kind, move)
    if kind.lifts_piece:
        alter(game, move >> FROM & 255)
        source = game.piles[move >> FROM & 255]
        source.height -= game.program.run_length - 1
        lift(source, move >> AT & 255)
    if kind.lifts_other:
        alter(game, move >> TO & 255)
        lift(game.piles[move >> TO & 255], move >> EXTRA & 255)
    made = make_effects(game, kind.effects.start, end)
    game.program.handle_count = handle_count
    return made


@kernel
def make_effects(game: Game, start: int, end: int) -> bool:
    game.program.work += end - start
    while start < end and make_effect(game, game.program.effects[start]):
        start += 1
    return start == end


@kernel
def make_effect(game: Game, effect: Effect) -> bool:
    sort, program = effect.sort, game.program
    if sort == Op.PUT_PIECE:
        return land(game, effect, program.run, program.run_length)
    if sort == Op.PUT_OTHER:
        program.packet[0] = game.inputs[Input.OTHER]
        return land(game, effect, program.packet, 1)
    if sort == Op.TRANSFER:
        return transfer(game, effect)
    if sort == Op.DEAL_OUT:
        return deal_out(game, effect)
    if sort == Op.FILL:
        return fill_empty(game, effect)
    if sort == Op.FLIP:
        return flip(game, effect)
    if sort == Op.BECOME:
        return become(game, effect)
    if sort == Op.CLOSE_UP:
        return close_up(game, effect.source)
    if sort == Op.SHUFFLE:
        shuffle_zones(game, effect.source)
        return True
    if sort == Op.IF:
        block = effect.then if all_hold(game, effect.conditions) else effect.otherwise
        return make_effects(game, block.start, block.end)
    if sort == Op.EACH:
        return make_for_each(game, effect)
    if sort == Op.REPEAT:
        return make_repeatedly(game, effect)
    if sort == Op.CHANCE:
        lot, number = roll_die(game, effect.count), 0
        while lot >= effect.starts[number]:
            lot, number = lot - effect.starts[number], number + 1
        return make_effect(game, program.effects[effect.then.start + number])
    if sort == Op.SWAP:
        return swap_piles(game, effect)
    if sort == Op.REQUIRE:
        return all_hold(game, effect.conditions)
    if sort >= Op.TAKE:
        return make_for_selection(game, effect)
    amount = amount_for_move(game, effect.amount)
    if sort != Op.SET:
        amount = counter_value(game, effect.counter) + (amount if sort == Op.GAIN else -amount)
    return set_counter(game, effect.counter, amount)


@kernel
def make_for_each(game: Game, effect: Effect) -> bool:
    where, piece, zone = effect.source, game.inputs[Input.PIECE], game.inputs[Input.ZONE]
    key = anchored(game, where)
    for n in range(where.starts[key], where.starts[key + 1]):
        come_to(game, where.zones[n])
        if not make_effects(game, effect.then.start, effect.then.end):
            return False
    game.inputs[Input.PIECE], game.inputs[Input.ZONE] = piece, zone
    return True


@kernel
def make_repeatedly(game: Game, effect: Effect) -> bool:
    times, until = amount_for_move(game, effect.amount), effect.conditions
    if times > effect.count:
        return False
    for _ in range(times):
        if until.start < until.end and all_hold(game, until):
            break
        if not make_effects(game, effect.then.start, effect.then.end):
            return False
    return True


@kernel
def make_for_selection(game: Game, effect: Effect) -> bool:
    program, inputs = game.program, game.inputs
    piece, zone, looped = inputs[Input.PIECE], inputs[Input.ZONE], program.looped
    start, made = select(game, effect.selection), True
    if effect.sort == Op.TAKE:
        made = take(game, effect, start) != 0
    elif effect.sort == Op.ALTER:
        made = alter_each(game, program.effects[effect.then.start], start) != 0
    for n in range(start, program.handle_count if effect.sort == Op.EACH_PIECE else start):
        come_to_piece(game, n)
        if not make_effects(game, effect.then.start, effect.then.end):
            made = False
            break
    inputs[Input.PIECE], inputs[Input.ZONE], program.looped = piece, zone, looped
    program.handle_count = start
    return made


@kernel
def alter_each(game: Game, how: Effect, start: int) -> bool:
    handles, mixed = game.program.handles, game.program.packet
    count = game.program.handle_count - start
    if how.sort == Op.SHUFFLE:
        for n in range(count):
            insert_sorted(mixed, n, handles[handles[start + n].first].now_piece & ~DOWN)
        shuffle(scramble(plus(game.counters[CHANCE], GOLDEN)), mixed, count)
        game.counters[CHANCE] = plus(game.counters[CHANCE], 1)
    for n in range(count):
        handle = handles[handles[start + n].first]
        pile, at, was = game.piles[handle.now_zone], found_at(game, handle), handle.now_piece
        if at < 0:
            return False
        if how.sort == Op.SHUFFLE:
            piece = mixed[n] | was & DOWN
        else:
            piece = flipped(was, how.face) if how.sort == Op.FLIP else changed(game, how, was)
        if not pile.takes[piece]:
            return False
        alter(game, handle.now_zone)
        pile.pieces[at], handle.now_at, handle.now_piece = piece, at, piece
        arrange(pile)
    return True


@kernel
def flipped(piece: int, face: int) -> int:
    return piece & ~DOWN if face == Face.UP else piece | DOWN if face == Face.DOWN else piece ^ DOWN


@kernel
def flip(game: Game, effect: Effect) -> bool:
    where = effect.source
    key = anchored(game, where)
    for n in range(where.starts[key], where.starts[key + 1]):
        zone, turned = where.zones[n], False
        pile = game.piles[zone]
        for at in range(0 if effect.whole else max(0, pile.height - 1), pile.height):
            piece = flipped(pile.pieces[at], effect.face)
            if piece != pile.pieces[at] and not (effect.needed and covered(game, zone)):
                alter(game, zone)
                pile.pieces[at], turned = piece, True
        if turned:
            arrange(pile)
            if effect.needed:
                return True
    return not effect.needed


@kernel
def changed(game: Game, effect: Effect, piece: int) -> int:
    if effect.count == 0:
        return effect.into[piece & ~DOWN] | piece & DOWN
    start = effect.starts[piece & ~DOWN]
    return piece if start < 0 else effect.into[start + roll_die(game, effect.count)] | piece & DOWN


@kernel
def become(game: Game, effect: Effect) -> bool:
    where = effect.source
    key = anchored(game, where)
    for n in range(where.starts[key], where.starts[key + 1]):
        pile = game.piles[where.zones[n]]
        was = pile.pieces[pile.height - 1] if pile.height else NONE
        piece = changed(game, effect, was)
        if piece != was:
            if not pile.takes[piece]:
                return False
            alter(game, where.zones[n])
            pile.pieces[pile.height - 1] = piece
            arrange(pile)
    return True
