"""Depth-first search for games in which heaps are played off onto one pile.

A position is the heights of the heaps and the class of the top piece, so its number is exact.
The last pieces of heaps are all alike within a class, so the number only counts those. One of them
is played only if no taller heap shows its class: a line that does otherwise can swap the two.
"""

from tablegame.solver.native.kernels.jit import bit_length, entry, first_common_bit, kernel
from tablegame.solver.native.kernels.search.transpositions import crowded, note_number
from tablegame.solver.native.structs.program import Transpositions
from tablegame.solver.native.structs.search import CROWDED, ENDED, GOING
from tablegame.solver.strategies.heaps.structs import DepthFirst, Link


@kernel
def show_top(depth_first: DepthFirst, number: int) -> None:
    """Switch a heap's bit, in the class of its top piece."""
    heap = depth_first.heaps[number]
    if heap.height and number != depth_first.stock:
        shown = depth_first.classes[heap.classes[heap.height - 1]]
        shown.showing ^= (heap.height > 1) << number
        shown.feet ^= (heap.height == 1) << number


@kernel
def shift_heap(depth_first: DepthFirst, number: int, top: int, change: int) -> int:
    """Play a heap's piece onto `top` (change -1), or take it back (+1). Gives its class."""
    heap = depth_first.heaps[number]
    show_top(depth_first, number)
    at = heap.height - (change < 0)
    played = heap.classes[at]
    heap.height += change
    show_top(depth_first, number)
    foot = at == 0 and number != depth_first.stock
    depth_first.key += change * (depth_first.classes[played].foot_weight if foot else heap.weight)
    depth_first.classes[played].footed += change * foot
    if number != depth_first.stock:
        depth_first.left += change
        depth_first.classes[played].left += change
        depth_first.present &= ~(1 << played)
        depth_first.present |= (depth_first.classes[played].left > 0) << played
    followers = depth_first.classes[top].followers
    while followers:
        depth_first.classes[first_common_bit(followers, -1)].chances += change
        followers &= followers - 1
    return played


@kernel
def starved(depth_first: DepthFirst, covered: int) -> bool:
    """Each piece needs one of its own to land on, and covering a piece used up a chance."""
    followers = depth_first.classes[covered].followers
    while followers:
        follower = depth_first.classes[first_common_bit(followers, -1)]
        if follower.left > follower.chances:
            return True
        followers &= followers - 1
    return False


@kernel
def cut_off(depth_first: DepthFirst, top: int) -> bool:
    """With no stock left, every class must be reachable through classes that still have pieces."""
    if depth_first.heaps[depth_first.stock].height:
        return False
    reached, fresh = 0, depth_first.classes[top].followers & depth_first.present
    while fresh:
        number = first_common_bit(fresh, -1)
        reached |= 1 << number
        fresh = (fresh | depth_first.classes[number].followers & depth_first.present) & ~reached
    return reached != depth_first.present


@kernel
def link_between(depth_first: DepthFirst, one: int, other: int) -> int:
    first, second = depth_first.classes[one].place, depth_first.classes[other].place
    return min(first, second) if abs(first - second) == 1 else depth_first.ring - 1


@kernel
def last_crossers(link: Link) -> int:
    return link.tours[link.crossed] & ~link.tours[link.crossed + 1]


@kernel
def in_one_piece(depth_first: DepthFirst, spent: int, place: int) -> bool:
    """Whether the links that are left are all within reach of a place in the ring."""
    every = (1 << depth_first.ring) - 1
    # Turned so that the lowest bit and the highest are the two links of that place.
    spent = (spent >> place | spent << depth_first.ring - place) & every
    return spent == 0 or spent + (spent & -spent) == 1 << bit_length(spent, -1)


@kernel
def cross(depth_first: DepthFirst, tours: int, covered: int, top: int) -> int:
    """The tours that still fit, once a piece is played. `tours.py` explains them."""
    number, played = link_between(depth_first, covered, top), depth_first.classes[top]
    link = depth_first.links[number]
    link.crossed += 1
    tours &= link.tours[link.crossed]
    if depth_first.left and not played.footed:
        tours &= ~played.tours
    closing = last_crossers(link)
    while closing:
        tour = first_common_bit(closing, -1)
        depth_first.spent[tour] ^= 1 << number
        tours &= ~((not in_one_piece(depth_first, depth_first.spent[tour], played.place)) << tour)
        closing &= closing - 1
    return tours


@kernel
def cross_back(depth_first: DepthFirst, covered: int, top: int) -> None:
    number = link_between(depth_first, covered, top)
    closing = last_crossers(depth_first.links[number])
    while closing:
        depth_first.spent[first_common_bit(closing, -1)] ^= 1 << number
        closing &= closing - 1
    depth_first.links[number].crossed -= 1


@kernel
def playable(depth_first: DepthFirst, top: int) -> int:
    heaps = (depth_first.heaps[depth_first.stock].height > 0) << depth_first.stock
    followers = depth_first.classes[top].followers
    while followers:
        follower = depth_first.classes[first_common_bit(followers, -1)]
        heaps |= follower.showing if follower.showing else follower.feet & -follower.feet
        followers &= followers - 1
    return heaps


@kernel
def most_promising(depth_first: DepthFirst, heaps: int) -> int:
    """The tallest heap, and the stock last."""
    best, most = depth_first.stock, -1
    heaps &= ~(1 << depth_first.stock)
    while heaps:
        number = first_common_bit(heaps, -1)
        heap = depth_first.heaps[number]
        promise = 2 * heap.height + depth_first.classes[heap.classes[heap.height - 1]].left
        if promise > most:
            best, most = number, promise
        heaps &= heaps - 1
    return best


@entry
def run_depth_first(depth_first: DepthFirst, transpositions: Transpositions, steps: int) -> int:
    for _ in range(steps):
        frame = depth_first.frames[depth_first.depth]
        if depth_first.left == 0 or (depth_first.depth == 0 and frame.untried == 0):
            return ENDED
        if crowded(transpositions, 1):
            return CROWDED
        if frame.untried == 0:
            depth_first.depth -= 1
            frame = depth_first.frames[depth_first.depth]
            top = shift_heap(depth_first, frame.heap, frame.top, 1)
            if depth_first.ring:
                cross_back(depth_first, frame.top, top)
            continue
        frame.heap = most_promising(depth_first, frame.untried)
        frame.untried ^= 1 << frame.heap
        top = shift_heap(depth_first, frame.heap, frame.top, -1)
        depth_first.depth += 1
        after = depth_first.frames[depth_first.depth]
        after.top, after.untried = top, 0
        if depth_first.ring:
            after.tours = cross(depth_first, frame.tours, frame.top, top)
            if not after.tours:
                continue
        elif starved(depth_first, frame.top) or (
            depth_first.classes[frame.top].left == 0 and cut_off(depth_first, top)
        ):
            continue
        if note_number(transpositions, depth_first.key + top):
            after.untried = playable(depth_first, top)
            depth_first.states += 1
    return GOING
