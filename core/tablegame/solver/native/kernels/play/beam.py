"""Beam search for any game: after each move it keeps only the positions of lowest value.

It proves nothing. A blind one follows no move as far as showing a face-down piece.
"""

from tablegame.solver.native.kernels.jit import entry, kernel, plus
from tablegame.solver.native.kernels.moves.moving import play
from tablegame.solver.native.kernels.moves.standing import ending, standing
from tablegame.solver.native.kernels.play.players import foresee
from tablegame.solver.native.kernels.play.values import position_value
from tablegame.solver.native.kernels.rules.group_scores import regroup, worth
from tablegame.solver.native.kernels.rules.piles import counters_key, take_back
from tablegame.solver.native.kernels.search.costs import adopt, evaluate, new_cost
from tablegame.solver.native.kernels.search.frontier import pack, unpack
from tablegame.solver.native.kernels.search.keys import rekey
from tablegame.solver.native.kernels.splitmix import FIRST_MIXER, GOLDEN, scramble, stir
from tablegame.solver.native.structs.beam import DOOM, FINE, Candidate, Lookahead
from tablegame.solver.native.structs.fields import Bytes
from tablegame.solver.native.structs.layout import CHANCE, DOWN, Game, Status
from tablegame.solver.native.structs.players import LAST_RESORT
from tablegame.solver.native.structs.search import ENDED, GOING

_NEVER = 1 << 62


@kernel
def set_candidate(candidate: Candidate, value: int, key: int, parent: int, move: int) -> None:
    candidate.value, candidate.key, candidate.parent, candidate.move = value, key, parent, move


@kernel
def copy_candidate(source: Candidate, target: Candidate) -> None:
    set_candidate(target, source.value, source.key, source.parent, source.move)


@kernel
def room_in_heap(look: Lookahead, value: int) -> int:
    """The place for a new candidate. The worst is at the root, and gives way once it is full."""
    heap, at = look.heap, look.heap_count
    if at < look.width:
        look.heap_count += 1
        while at and heap[at - 1 >> 1].value < value:
            copy_candidate(heap[at - 1 >> 1], heap[at])
            at = at - 1 >> 1
        return at
    at, child = 0, 1
    while child < look.width:
        child += child + 1 < look.width and heap[child + 1].value > heap[child].value
        if heap[child].value <= value:
            break
        copy_candidate(heap[child], heap[at])
        at, child = child, 2 * child + 1
    return at


@kernel
def note_end(look: Lookahead, value: int, key: int, parent: int, move: int) -> None:
    at = 0
    while at < look.end_count and look.ends[at].key != key:
        at += 1
    at = min(at, look.end_room - 1)
    if at < look.end_count and look.ends[at].value <= value:
        return
    look.end_count = max(look.end_count, at + 1)
    while at and look.ends[at - 1].value > value:
        copy_candidate(look.ends[at - 1], look.ends[at])
        at -= 1
    set_candidate(look.ends[at], value, key, parent, move)


@kernel
def secrets_of(pieces: Bytes, height: int) -> int:
    key = 0
    for at in range(height):
        if pieces[at] & DOWN:
            key = stir(key, pieces[at], FIRST_MIXER)
    return key


@kernel
def made_news(game: Game, look: Lookahead) -> bool:
    for n in range(game.touched_count):
        pile = game.piles[game.touched[n]]
        if look.unknown[game.touched[n]]:
            before = secrets_of(pile.old_pieces, pile.old_height)
            if secrets_of(pile.pieces, pile.height) != before:
                return True
    return game.counter_count > 0 and game.counters[CHANCE] != game.old_counters[CHANCE]


@kernel
def follow_blindly(game: Game, move: int) -> int:
    """As far as shows nothing. Gives 0; or if that is no way at all, 1 more than its kind."""
    before = worth(game) if game.scored.count else 0
    followed = foresee(game, game.kinds[move & 255], move)
    if followed and game.scored.count:
        regroup(game, before)
    rekey(game, False)
    return 0 if followed else (move & 255) + 1


@kernel
def ending_value(game: Game, look: Lookahead, status: int, cost: int) -> int:
    if status == Status.LOST:
        return look.loss + cost << FINE
    return look.finish * (status == Status.FINISHED) + game.point * game.score << FINE


@kernel
def try_move(game: Game, look: Lookahead, parent: int, move: int) -> None:
    look.states += 1
    play(game, move)
    news, status, unforeseen = look.blind and made_news(game, look), Status.PLAYING.value, 0
    if news:
        take_back(game)
        unforeseen = follow_blindly(game, move)
    else:
        rekey(game, False)
        status = ending(game)
    key = scramble(counters_key(game, 0, game.new_key ^ look.salt, FIRST_MIXER) ^ unforeseen)
    cost = new_cost(game, False)
    if status != Status.PLAYING:
        note_end(look, ending_value(game, look, status, cost), key, parent, move)
    else:
        cost += LAST_RESORT * (look.last_resorts >> (move & 255) & 1)
        value = position_value(game, look.values, cost, unforeseen)
        if news:
            toll = look.draw_toll if unforeseen else look.move_toll * look.depth
            note_end(look, value + (toll << FINE), key, parent, move)
        elif look.variety:
            sort = scramble(plus(look.salt, cost * look.variety + (key >> 8) % look.variety))
            keep_if_promising(look, value, sort, parent, move)
        else:
            keep_if_promising(look, value + (key >> 32 & 255), key, parent, move)
    take_back(game)


@kernel
def keep_if_promising(look: Lookahead, value: int, key: int, parent: int, move: int) -> None:
    met = look.met[key & look.met_mask]
    if met.key == key and met.value <= value:
        return
    look.narrow |= look.heap_count == look.width
    if look.heap_count < look.width or value < look.heap[0].value:
        met.key, met.value = key, value
        set_candidate(look.heap[room_in_heap(look, value)], value, key, parent, move)


@kernel
def widen_node(game: Game, look: Lookahead, index: int) -> None:
    search = look.search
    node = search.nodes[index]
    if index:
        unpack(game, search, search.nodes[node.parent])
        play(game, node.move)
        adopt(game)
    status = standing(game)
    node.score = game.score - search.first_score
    pack(game, search, node)
    if status == Status.PLAYING:
        for n in range(game.move_count):
            try_move(game, look, index, game.moves[n])
    elif index:
        value = ending_value(game, look, status, game.cost) + DOOM * (status == Status.LOST)
        note_end(look, value, game.key, node.parent, node.move)


@kernel
def next_layer(look: Lookahead) -> bool:
    """False if there is none."""
    search = look.search
    if search.node_count + look.heap_count > search.node_room or look.depth + 1 == look.line.room:
        return False
    look.depth += 1
    search.stored = (look.depth & 1) * (search.store_room >> 1)
    for n in range(look.heap_count):
        candidate = look.heap[n]
        met = look.met[candidate.key & look.met_mask]
        if met.key != candidate.key or met.value == candidate.value:
            node = search.nodes[search.node_count]
            node.parent, node.move = candidate.parent, candidate.move
            search.node_count += 1
        if candidate.value >> FINE < look.lowest:
            look.lowest, look.lowest_depth = candidate.value >> FINE, look.depth
    look.heap_count = 0
    patience = look.patience * (1 if look.end_count else 4)
    return look.next < search.node_count and look.depth - look.lowest_depth <= patience


@entry
def begin_lookahead(game: Game, look: Lookahead) -> None:
    search = look.search
    search.first_score, search.node_count, search.stored = game.score, 1, 0
    look.next = look.depth = look.lowest_depth = look.heap_count = look.end_count = 0
    look.lowest, look.narrow, look.salt = _NEVER, False, plus(look.salt, GOLDEN)
    evaluate(game)
    key = scramble(counters_key(game, 0, game.key ^ look.salt, FIRST_MIXER))
    met = look.met[key & look.met_mask]
    met.key, met.value = key, -_NEVER


@entry
def run_lookahead(game: Game, look: Lookahead, most_states: int, slice_work: int) -> int:
    """Until `look.states` is so many. How it is sliced changes nothing."""
    while look.states < most_states and slice_work > 0:
        if game.trouble or (look.next == look.search.node_count and not next_layer(look)):
            return ENDED
        widen_node(game, look, look.next)
        look.next += 1
        slice_work -= 1 + game.move_count + (game.program.work >> 4)
        game.program.work = 0
    return GOING


@entry
def trace_end(look: Lookahead, number: int) -> None:
    """Into `look.line`, which has room for any."""
    nodes, end, line = look.search.nodes, look.ends[number], look.line
    line.length, index = 1, end.parent
    while index:
        line.length, index = line.length + 1, nodes[index].parent
    at, index = line.length - 1, end.parent
    line.moves[at] = end.move
    while index:
        at -= 1
        line.moves[at], index = nodes[index].move, nodes[index].parent
