"""Depth-first search for games in which heaps are played off onto one pile.

A position is the heights of the heaps and the class of the top piece, so its number is exact.
"""

from tablegame.solver.kernels.jit import first_common_bit, kernel
from tablegame.solver.kernels.seen import crowded, note_number
from tablegame.solver.kernels.tasks import CROWDED, ENDED, GOING, Clearing, Seen


@kernel
def show_top(clearing: Clearing, number: int) -> None:
    """Switch a heap's bit, in the class of its top piece."""
    heap = clearing.heaps[number]
    if heap.height and number != clearing.stock:
        clearing.classes[heap.classes[heap.height - 1]].showing ^= 1 << number


@kernel
def shift_heap(clearing: Clearing, number: int, top: int, change: int) -> int:
    """Play a heap's piece onto `top` (change -1), or take it back (+1). Gives its class."""
    heap = clearing.heaps[number]
    show_top(clearing, number)
    played = heap.classes[heap.height - (change < 0)]
    heap.height += change
    show_top(clearing, number)
    clearing.key += change * heap.weight
    if number != clearing.stock:
        clearing.left += change
        clearing.classes[played].left += change
        clearing.present &= ~(1 << played)
        clearing.present |= (clearing.classes[played].left > 0) << played
    followers = clearing.classes[top].followers
    while followers:
        clearing.classes[first_common_bit(followers, -1)].chances += change
        followers &= followers - 1
    return played


@kernel
def starved(clearing: Clearing, covered: int) -> bool:
    """Each piece needs one of its own to land on, and covering a piece used up a chance."""
    followers = clearing.classes[covered].followers
    while followers:
        follower = clearing.classes[first_common_bit(followers, -1)]
        if follower.left > follower.chances:
            return True
        followers &= followers - 1
    return False


@kernel
def cut_off(clearing: Clearing, top: int) -> bool:
    """With no stock left, every class must be reachable through classes that still have pieces."""
    if clearing.heaps[clearing.stock].height:
        return False
    reached, fresh = 0, clearing.classes[top].followers & clearing.present
    while fresh:
        number = first_common_bit(fresh, -1)
        reached |= 1 << number
        fresh = (fresh | clearing.classes[number].followers & clearing.present) & ~reached
    return reached != clearing.present


@kernel
def playable(clearing: Clearing, top: int) -> int:
    heaps = (clearing.heaps[clearing.stock].height > 0) << clearing.stock
    followers = clearing.classes[top].followers
    while followers:
        heaps |= clearing.classes[first_common_bit(followers, -1)].showing
        followers &= followers - 1
    return heaps


@kernel
def most_promising(clearing: Clearing, heaps: int) -> int:
    """The tallest heap, and the stock last."""
    best, most = clearing.stock, -1
    heaps &= ~(1 << clearing.stock)
    while heaps:
        number = first_common_bit(heaps, -1)
        heap = clearing.heaps[number]
        promise = 2 * heap.height + clearing.classes[heap.classes[heap.height - 1]].left
        if promise > most:
            best, most = number, promise
        heaps &= heaps - 1
    return best


@kernel
def clear(clearing: Clearing, seen: Seen, steps: int) -> int:
    for _ in range(steps):
        frame = clearing.frames[clearing.depth]
        if clearing.left == 0 or (clearing.depth == 0 and frame.untried == 0):
            return ENDED
        if crowded(seen, 1):
            return CROWDED
        if frame.untried == 0:
            clearing.depth -= 1
            frame = clearing.frames[clearing.depth]
            shift_heap(clearing, frame.heap, frame.top, 1)
            continue
        frame.heap = most_promising(clearing, frame.untried)
        frame.untried ^= 1 << frame.heap
        top = shift_heap(clearing, frame.heap, frame.top, -1)
        clearing.depth += 1
        after = clearing.frames[clearing.depth]
        after.top, after.untried = top, 0
        if starved(clearing, frame.top):
            continue
        if clearing.classes[frame.top].left == 0 and cut_off(clearing, top):
            continue
        if note_number(seen, clearing.key + top):
            after.untried = playable(clearing, top)
            clearing.states += 1
    return GOING
