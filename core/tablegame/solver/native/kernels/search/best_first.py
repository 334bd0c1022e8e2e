"""Best-first search that, given the time, reaches every position that could lead to a win.

A node holds only its move. Once it is expanded its position is stored too, for its children.
"""

from tablegame.solver.native.kernels.jit import entry, kernel
from tablegame.solver.native.kernels.moves.lines import append_move
from tablegame.solver.native.kernels.moves.listing import can_draw
from tablegame.solver.native.kernels.moves.moving import play
from tablegame.solver.native.kernels.moves.standing import ending, standing
from tablegame.solver.native.kernels.rules.piles import counters_key, take_back
from tablegame.solver.native.kernels.search.costs import adopt, evaluate
from tablegame.solver.native.kernels.search.crowding import crowded_out
from tablegame.solver.native.kernels.search.deadlock import deadlocked
from tablegame.solver.native.kernels.search.foundation_order import guess_order
from tablegame.solver.native.kernels.search.frontier import empty_frontier, pack, pop, unpack
from tablegame.solver.native.kernels.search.keys import rekey
from tablegame.solver.native.kernels.search.ordering import enqueue, habit_of, penalty_for
from tablegame.solver.native.kernels.search.pairing import unpairable
from tablegame.solver.native.kernels.search.pruning import (
    all_used_up,
    needless,
    prune,
)
from tablegame.solver.native.kernels.search.score_bound import earliest_end
from tablegame.solver.native.kernels.search.talon import draw_talon, list_from_talon, talon_time
from tablegame.solver.native.kernels.search.transpositions import (
    SCORE_BITS,
    crowded,
    forget_all,
    note_score,
)
from tablegame.solver.native.kernels.splitmix import FIRST_MIXER, scramble, stir
from tablegame.solver.native.structs.layout import (
    AT,
    AWAITS,
    CHANCE,
    DRAWS,
    FROM,
    LARGEST,
    NEVER,
    OWN,
    PIECES,
    THEN_HOME,
    TO,
    UNLIMITED,
    Game,
    Status,
)
from tablegame.solver.native.structs.program import Transpositions
from tablegame.solver.native.structs.pruning import Dominances
from tablegame.solver.native.structs.search import (
    CROWDED,
    ENDED,
    FULL,
    GOING,
    HABITS,
    MOST_STORED,
    OUTLINES,
    MoveList,
    Search,
)

_ROOT = 1


@kernel
def lead(game: Game, search: Search, transpositions: Transpositions) -> int:
    """By how much the score beats the position's best so far. A new position always leads."""
    extra = counters_key(game, OWN, scramble(game.score * search.score_read), FIRST_MIXER)
    score, drawn = (game.score - search.first_score) * search.by_score, talon_time(game)
    if game.counter_count:
        extra = stir(extra, game.counters[CHANCE], FIRST_MIXER)
    if game.talon < 0 or search.by_score or search.by_points:
        extra = stir(extra, drawn, FIRST_MIXER)
    else:
        score = drawn
    if score >= SCORE_BITS:
        search.dropped, score = True, SCORE_BITS
    if search.by_points:
        # So near to overflowing, the score may decide what is legal.
        search.dropped |= not search.score_read and abs(game.score) > LARGEST >> 3
        score = (SCORE_BITS >> 1) + search.sign * (game.score - search.first_score)
        score = max(0, min(score, SCORE_BITS))
    before = note_score(transpositions, game.new_key ^ extra, game.new_second_key, score)
    search.bettered |= score < before <= SCORE_BITS
    if search.by_points and not search.reopens and before <= SCORE_BITS:
        return 0
    return before - score


@kernel
def file_node(game: Game, search: Search, index: int, penalty: int) -> None:
    """Note a position that ends the game, or queue one that does not."""
    status, score = ending(game), game.score - search.first_score
    better = not search.best or search.sign * (score - search.nodes[search.best].score) < 0
    if status == Status.WON:
        if better or not search.won:
            search.best = index
        search.won, search.bound = True, search.bound if search.by_points else game.score - 1
        search.first_win |= game.score == search.perfect
    elif status == Status.FINISHED:
        if better and not search.won:
            search.best = index
            if search.by_score and game.limit != UNLIMITED:
                search.bound = min(search.bound, max(game.limit, game.score - 1))
    else:
        enqueue(game, search, index, penalty)


@kernel
def in_time(game: Game, search: Search) -> bool:
    score = game.score - search.first_score
    if search.score_bound.used:
        score = earliest_end(game, search.score_bound, score)
    return search.first_score + score <= search.bound


@kernel
def uncovered_to_foundation(game: Game, dominances: Dominances, move: int) -> int:
    at, source = (move >> AT & 255) - 1, move >> FROM & 255
    foundation = dominances.foundation_of[game.piles[source].pieces[at]]
    return dominances.homing | source << FROM | foundation << TO | at << AT


@kernel
def follow(game: Game, dominances: Dominances, move: int) -> None:
    play(game, move)
    if move >> THEN_HOME & 1:
        play(game, uncovered_to_foundation(game, dominances, move))


@kernel
def offer(
    game: Game, search: Search, transpositions: Transpositions, parent: int, move: int
) -> None:
    if search.node_count == search.node_room or crowded(transpositions, 1):
        search.postponed = parent
        return
    penalty = penalty_for(game, search, search.nodes[parent].move, move)
    follow(game, search.dominances, move)
    if game.failed:
        take_back(game)
        return
    rekey(game, False)
    if (
        game.score <= search.bound
        # Not all of its moves will be tried, so such a position does not count as met.
        and (move >> AWAITS != 0 or lead(game, search, transpositions) > 0)
        and in_time(game, search)
    ):
        node = search.nodes[search.node_count]
        node.parent, node.move, node.score = parent, move, game.score - search.first_score
        search.node_count += 1
        file_node(game, search, search.node_count - 1, penalty)
    take_back(game)


@kernel
def offer_from_talon(
    game: Game, search: Search, transpositions: Transpositions, parent: int, draws: int
) -> None:
    talon = game.kinds[game.talon].ways[0]
    list_from_talon(game, search)
    for n in range(game.move_count):
        move = game.moves[n]
        source, target = move >> FROM & 255, move >> TO & 255
        stock, waste = talon.source, talon.targets[0]
        takes = (source == stock) | (source == waste) | (target == stock) | (target == waste)
        if takes and not needless(game, search.dominances, move):
            adopt(game)
            offer(game, search, transpositions, parent, move | draws << DRAWS)


@kernel
def offer_drawn(game: Game, search: Search, transpositions: Transpositions, parent: int) -> None:
    """Go through the talon, and offer each move of each piece that it shows.

    At the horizon it offers a draw instead, after which only the talon is played.
    """
    kind = game.kinds[game.talon]
    waste, draws = game.piles[kind.ways[0].targets[0]], 0
    cycles = kind.recycle != NEVER and kind.redeals == UNLIMITED
    # After a whole pass it would be as it was, with a redeal less.
    whole_pass = game.piles[kind.ways[0].source].height + waste.height if game.talon_timed else 255
    while draws <= whole_pass and can_draw(game, kind, kind.ways[0]):
        if draws == search.horizon and not cycles:
            adopt(game)
            ends = kind.ways[0].source << FROM | kind.ways[0].targets[0] << TO
            offer(
                game,
                search,
                transpositions,
                parent,
                game.talon | ends | draws << DRAWS | 1 << AWAITS,
            )
            return
        search.drawn_to[waste.height] = search.expanded
        draw_talon(game)
        draws += 1
        if cycles and search.drawn_to[waste.height] == search.expanded:
            return
        offer_from_talon(game, search, transpositions, parent, draws)


@kernel
def restore(game: Game, search: Search, index: int) -> None:
    node = search.nodes[index]
    unpack(game, search, search.nodes[max(_ROOT, node.parent)])
    game.move_count = 0
    for _ in range(node.move >> DRAWS & 255):
        draw_talon(game)
    if index != _ROOT:
        search.habits[habit_of(game, node.move)] += 1
        follow(game, search.dominances, node.move)
    adopt(game)


@kernel
def expand(game: Game, search: Search, transpositions: Transpositions, index: int) -> None:
    if search.first_score + search.nodes[index].score > search.bound:
        return
    restore(game, search, index)
    last = search.nodes[index].move
    stale = search.bettered and not (search.by_points or last >> AWAITS)
    if stale and lead(game, search, transpositions) < 0:
        return
    if search.by_score and (search.best or index == _ROOT) and not in_time(game, search):
        return  # The bound has tightened since it was queued.
    first = search.first_score
    if crowded_out(game, search.score_bound, game.score - first, search.bound - first):
        return
    final = all_used_up(game, search.rations)
    search.dominances.safety = search.dominances.proved & final
    if final and search.deadlock.needed and deadlocked(game, search.deadlock):
        return
    if final and search.pairing.heaps.zone_count and unpairable(game, search.pairing):
        return
    if standing(game) != Status.PLAYING:
        return
    pack(game, search, search.nodes[index])
    forced = False
    if last >> AWAITS and last & 255 == game.talon:
        offer_from_talon(game, search, transpositions, index, 0)
    else:
        search.surcharge = -search.mobility * game.move_count >> 2
        forced = prune(game, search.dominances, last)
        for n in range(game.move_count):
            offer(game, search, transpositions, index, game.moves[n])
    if game.talon >= 0 and not forced:
        offer_drawn(game, search, transpositions, index)


@entry
def begin(game: Game, search: Search, transpositions: Transpositions) -> None:
    search.first_score, search.node_count, search.closest_cost = game.score, _ROOT + 1, UNLIMITED
    search.expanded = search.stored = search.best = search.postponed = search.closest = 0
    search.won = search.dropped = search.bettered = False
    search.quota, search.surcharge = 16, 0
    empty_frontier(search)
    forget_all(transpositions)
    for n in range(HABITS):
        search.habits[n] = 0
    for n in range(OUTLINES if search.sameness else 0):
        search.outlines[n] = 0
    for height in range(PIECES + 1):
        search.drawn_to[height] = 0
    pack(game, search, search.nodes[_ROOT])
    if search.guess:
        guess_order(game, search)
    evaluate(game)
    search.first_cost, search.first_level = game.cost, game.progress
    lead(game, search, transpositions)
    file_node(game, search, _ROOT, 0)


@entry
def run_best_first(game: Game, search: Search, transpositions: Transpositions, nodes: int) -> int:
    improving = search.by_score or search.by_points
    while nodes > 0:
        if game.trouble or (search.won and (search.first_win or not improving)):
            return ENDED
        if search.node_count == search.node_room:
            return FULL
        if search.stored + 8 * game.counter_count + MOST_STORED > search.store_room:
            return FULL
        if crowded(transpositions, 1):
            return CROWDED
        # A node whose children did not all fit is expanded again, once there is room.
        index = search.postponed if search.postponed else pop(search)
        if index == 0:
            return ENDED
        search.postponed = 0
        search.expanded += 1
        expand(game, search, transpositions, index)
        # A position with many moves counts as several, so that a slice stays short.
        nodes -= 1 + (game.move_count >> 6) * (1 + game.homonyms * (game.move_count >> 6))
        nodes -= game.program.work >> 7
        game.program.work = 0
    return GOING


@entry
def trace(game: Game, search: Search, line: MoveList, last: int) -> None:
    """The line to a node, in plain moves. It spoils the frontier."""
    nodes, index = search.nodes, last
    nodes[last].next = line.length = 0
    while index != _ROOT:
        nodes[nodes[index].parent].next, index = index, nodes[index].parent
    while nodes[index].next:
        index = nodes[index].next
        move = nodes[index].move
        for _ in range(move >> DRAWS & 255):
            way = game.kinds[game.talon].ways[0]
            append_move(line, game.talon | way.source << FROM | way.targets[0] << TO)
        append_move(line, move & (1 << DRAWS) - 1)
        if move >> THEN_HOME & 1:
            unpack(game, search, nodes[nodes[index].parent])
            append_move(line, uncovered_to_foundation(game, search.dominances, move))
