"""Depth-first search for games in which heaps are played off onto one pile.

A position is the heights of the heaps and the class of the top piece, so its number is exact.
"""

from tablegame.solver.kernels.jit import first_common_bit, kernel
from tablegame.solver.kernels.program import Transpositions
from tablegame.solver.kernels.tasks import CROWDED, ENDED, GOING, DepthFirst
from tablegame.solver.kernels.transpositions import crowded, note_number


@kernel
def show_top(depth_first: DepthFirst, number: int) -> None:
    """Switch a heap's bit, in the class of its top piece."""
    heap = depth_first.heaps[number]
    if heap.height and number != depth_first.stock:
        depth_first.classes[heap.classes[heap.height - 1]].showing ^= 1 << number


@kernel
def shift_heap(depth_first: DepthFirst, number: int, top: int, change: int) -> int:
    """Play a heap's piece onto `top` (change -1), or take it back (+1). Gives its class."""
    heap = depth_first.heaps[number]
    show_top(depth_first, number)
    played = heap.classes[heap.height - (change < 0)]
    heap.height += change
    show_top(depth_first, number)
    depth_first.key += change * heap.weight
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
def playable(depth_first: DepthFirst, top: int) -> int:
    heaps = (depth_first.heaps[depth_first.stock].height > 0) << depth_first.stock
    followers = depth_first.classes[top].followers
    while followers:
        heaps |= depth_first.classes[first_common_bit(followers, -1)].showing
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


@kernel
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
            shift_heap(depth_first, frame.heap, frame.top, 1)
            continue
        frame.heap = most_promising(depth_first, frame.untried)
        frame.untried ^= 1 << frame.heap
        top = shift_heap(depth_first, frame.heap, frame.top, -1)
        depth_first.depth += 1
        after = depth_first.frames[depth_first.depth]
        after.top, after.untried = top, 0
        if starved(depth_first, frame.top):
            continue
        if depth_first.classes[frame.top].left == 0 and cut_off(depth_first, top):
            continue
        if note_number(transpositions, depth_first.key + top):
            after.untried = playable(depth_first, top)
            depth_first.states += 1
    return GOING
