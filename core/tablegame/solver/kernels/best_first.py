"""Best-first search that, given the time, reaches every position that could lead to a win.

A node holds only its move. Once it is expanded its position is stored too, for its children.
"""

from tablegame.solver.kernels.checks import observe
from tablegame.solver.kernels.counters import counters_key
from tablegame.solver.kernels.deadlock import deadlocked
from tablegame.solver.kernels.frontier import pack, pop, push, unpack
from tablegame.solver.kernels.jit import kernel
from tablegame.solver.kernels.keys_and_costs import evaluate, new_cost, new_key
from tablegame.solver.kernels.layout import (
    AT,
    DOWN,
    DRAWS,
    FINISHED,
    FROM,
    LARGEST,
    PIECES,
    PLAYING,
    THEN_HOME,
    TO,
    UNLIMITED,
    WON,
    ZONES,
    Game,
)
from tablegame.solver.kernels.listing import can_draw
from tablegame.solver.kernels.moving import draw, play
from tablegame.solver.kernels.piles import keep, take_back, touch
from tablegame.solver.kernels.program import Transpositions
from tablegame.solver.kernels.pruning import earliest_end, needless, prune
from tablegame.solver.kernels.shifts import list_shifts
from tablegame.solver.kernels.splitmix import FIRST_MIXER, scramble
from tablegame.solver.kernels.standing import ending, standing
from tablegame.solver.kernels.tasks import (
    CROWDED,
    ENDED,
    FULL,
    GOING,
    RANKS,
    Search,
    Shortcuts,
)
from tablegame.solver.kernels.transpositions import SCORE_BITS, crowded, note_score

_ROOT = 1


@kernel
def lead(game: Game, search: Search, transpositions: Transpositions) -> int:
    """By how much the score beats the position's best so far. A new position always leads."""
    extra = counters_key(game, 0, scramble(game.score * search.score_read), FIRST_MIXER)
    score = (game.score - search.first_score) * search.by_score
    if score >= SCORE_BITS:
        search.dropped, score = True, SCORE_BITS
    if search.by_points:
        # So near to overflowing, the score may decide what is legal.
        search.dropped |= not search.score_read and abs(game.score) > LARGEST >> 3
        score = (SCORE_BITS >> 1) + search.sign * (game.score - search.first_score)
        score = max(0, min(score, SCORE_BITS))
    before = note_score(transpositions, new_key(game, False) ^ extra, new_key(game, True), score)
    if search.by_points and not search.reopens and before <= SCORE_BITS:
        return 0
    return before - score


@kernel
def burial(game: Game, shortcuts: Shortcuts) -> int:
    """How many pieces lie on those that could go home next."""
    count = 0
    for zone in range(game.zone_count):
        pile = game.piles[zone]
        for at in range(pile.height - 1 if pile.stack else 0):
            piece = pile.pieces[at] & ~DOWN
            if game.piles[shortcuts.home_of[piece]].height == shortcuts.place_of[piece]:
                count += pile.height - 1 - at
    return count


@kernel
def file_node(game: Game, search: Search, index: int) -> None:
    """Note a position that ends the game, or queue one that does not."""
    status, score = ending(game), game.score - search.first_score
    better = not search.best or search.sign * (score - search.nodes[search.best].score) < 0
    if status == WON:
        if better or not search.won:
            search.best = index
        search.won, search.bound = True, search.bound if search.by_points else game.score - 1
        search.first_win |= game.score == search.perfect
    elif status == FINISHED:
        if better and not search.won:
            search.best = index
            if search.by_score and game.limit != UNLIMITED:
                search.bound = min(search.bound, max(game.limit, game.score - 1))
    else:
        cost, level = new_cost(game), score
        if cost < search.closest_cost:
            search.closest, search.closest_cost = index, cost
        if not search.by_score:
            level = search.first_level
            for n in range(search.drain_count):
                level -= game.piles[search.drains[n]].height
            for n in range(search.gauge_count):
                level += game.piles[search.gauges[n]].height
            cost += search.step_cost * score >> 4
        if search.buried_cost:
            cost += search.buried_cost * burial(game, search.shortcuts)
        cost += search.late_cost * search.score_bound.lateness
        push(search, index, level, cost - search.first_cost + (RANKS >> 1))


@kernel
def in_time(game: Game, search: Search) -> bool:
    score = game.score - search.first_score
    if search.score_bound.runs:
        score = earliest_end(game, search.score_bound, score)
    return search.first_score + score <= search.bound


@kernel
def follow(game: Game, shortcuts: Shortcuts, move: int) -> None:
    play(game, move)
    if move >> THEN_HOME:
        at, source = (move >> AT & 255) - 1, move >> FROM & 255
        home = shortcuts.home_of[game.piles[source].pieces[at]]
        play(game, shortcuts.homing | source << FROM | home << TO | at << AT)


@kernel
def offer(
    game: Game, search: Search, transpositions: Transpositions, parent: int, move: int
) -> None:
    if search.node_count == search.node_room or crowded(transpositions, 1):
        search.postponed = parent
        return
    follow(game, search.shortcuts, move)
    if (
        game.score <= search.bound
        and lead(game, search, transpositions) > 0
        and in_time(game, search)
    ):
        node = search.nodes[search.node_count]
        node.parent, node.move, node.score = parent, move, game.score - search.first_score
        search.node_count += 1
        file_node(game, search, search.node_count - 1)
    take_back(game)


@kernel
def draw_talon(game: Game) -> None:
    """No automatic step can follow such a draw."""
    kind = game.kinds[game.talon]
    draw(game, kind, game.piles[kind.ways[0].source], game.piles[kind.ways[0].targets[0]])
    game.score += 1


@kernel
def offer_drawn(game: Game, search: Search, transpositions: Transpositions, parent: int) -> None:
    """Go through the talon, and offer each move of each piece that it shows."""
    kind = game.kinds[game.talon]
    stock, waste = kind.ways[0].source, kind.ways[0].targets[0]
    draws = 0
    while can_draw(game, kind, kind.ways[0]):
        search.drawn_to[game.piles[waste].height] = search.expanded
        draw_talon(game)
        draws += 1
        if search.drawn_to[game.piles[waste].height] == search.expanded:
            return
        observe(game)
        game.move_count = 0
        for number in range(game.kind_count):
            way = search.shortcuts.waste_ways[number]
            if way >= 0:
                list_shifts(game, game.kinds[number], game.kinds[number].ways[way])
        for n in range(game.move_count):
            if not needless(game, search.shortcuts, game.moves[n]):
                keep(game)
                touch(game, stock)
                offer(game, search, transpositions, parent, game.moves[n] | draws << DRAWS)


@kernel
def restore(game: Game, search: Search, index: int) -> None:
    node = search.nodes[index]
    unpack(game, search, search.nodes[max(_ROOT, node.parent)])
    game.move_count = 0
    for _ in range(node.move >> DRAWS & 255):
        draw_talon(game)
    if index != _ROOT:
        follow(game, search.shortcuts, node.move)
    evaluate(game)


@kernel
def expand(game: Game, search: Search, transpositions: Transpositions, index: int) -> None:
    if search.first_score + search.nodes[index].score > search.bound:
        return
    restore(game, search, index)
    if search.by_score and (lead(game, search, transpositions) < 0 or not in_time(game, search)):
        return
    if search.shortcuts.reach.everything and deadlocked(game, search.shortcuts.reach):
        return
    if standing(game) != PLAYING:
        return
    pack(game, search, search.nodes[index])
    forced = prune(game, search.shortcuts)
    for n in range(game.move_count):
        offer(game, search, transpositions, index, game.moves[n])
    if game.talon >= 0 and not forced:
        offer_drawn(game, search, transpositions, index)


@kernel
def begin(game: Game, search: Search, transpositions: Transpositions) -> None:
    search.first_score, search.node_count, search.closest_cost = game.score, _ROOT + 1, UNLIMITED
    pack(game, search, search.nodes[_ROOT])
    evaluate(game)
    search.first_cost = game.cost
    lead(game, search, transpositions)
    file_node(game, search, _ROOT)


@kernel
def run_best_first(game: Game, search: Search, transpositions: Transpositions, nodes: int) -> int:
    improving = search.by_score or search.by_points
    while nodes > 0:
        if game.trouble or (search.won and (search.first_win or not improving)):
            return ENDED
        if search.node_count == search.node_room:
            return FULL
        if search.stored + 8 * game.counter_count + ZONES + PIECES > search.store_room:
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
