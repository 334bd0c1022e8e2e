"""Lists and makes the moves of a game of sets. `proof.py` has the proofs."""

from tablegame.solver.native.kernels.jit import bit_length, common_bits, first_common_bit, kernel
from tablegame.solver.strategies.whole_runs.structs import HOMEWARD, NOBODY, VACANCY, Sets, Stance


@kernel
def count_room(sets: Sets, stance: Stance, number: int) -> None:
    """Whether a circle has room: more of its hosts are in the piles than guests lie on them."""
    circle = sets.circles[number]
    room = common_bits(stance.shown, circle.hosts)
    if number == VACANCY:
        room = sets.place_count - common_bits(stance.bases, -1)
    spare = -(room > common_bits(stance.shown & ~stance.bases, circle.guests))
    stance.landable = stance.landable & ~circle.guests | circle.guests & spare
    stance.bare = stance.bare & ~circle.hosts | circle.hosts & spare


@kernel
def show(sets: Sets, stance: Stance, piece: int) -> None:
    """At the foot of a pile, a piece that may start one is a guest like any other."""
    member = sets.members[piece]
    stance.shown |= 1 << piece
    stance.bases |= (member.under != NOBODY or member.host_circle != VACANCY) << piece


@kernel
def within_draws(sets: Sets, stance: Stance) -> int:
    left, found = stance.talon, 0
    stops = sets.stops[stance.drawn] | (sets.stops[0] if stance.redeals < sets.most_redeals else 0)
    if sets.open_talon:
        stops = -1
    while left:
        stops >>= 1
        piece = sets.in_talon[first_common_bit(left, -1)]
        left &= left - 1
        found |= (stops & 1 | (left == 0)) << piece
    return found


@kernel
def safe_among(sets: Sets, stance: Stance, pieces: int) -> int:
    found = 0
    while pieces:
        piece = first_common_bit(pieces, -1)
        found |= (sets.members[piece].needs & ~stance.home == 0) << piece
        pieces &= pieces - 1
    return found


@kernel
def forced_home(sets: Sets, stance: Stance, homing: int, drawable: int) -> int:
    """The pieces that lose nothing by going home now."""
    if sets.comes_back and homing & ~stance.bases & stance.shown:
        return homing & ~stance.bases & stance.shown
    if not sets.open_talon:
        drawable = 0
        if sets.cycles and stance.drawn == 0 and stance.talon:
            # Without the last piece of the talon, the draws still show all the same others.
            drawable = 1 << sets.in_talon[bit_length(stance.talon, -1) - 1]
    return safe_among(sets, stance, homing & (stance.shown | drawable))


@kernel
def list_set_moves(sets: Sets, stance: Stance) -> bool:
    """True if the position is one to remember: no move is forced, and nothing fetched waits."""
    drawable = within_draws(sets, stance)
    homing = stance.due & (stance.shown & stance.bare | drawable)
    movers, fetchable = stance.bases | drawable, 0
    if sets.open_talon:
        movers, fetchable = stance.bases, drawable
    if sets.comes_back:
        tops = stance.tops & stance.landable
        fetchable |= tops & ~safe_among(sets, stance, tops)
    if stance.unused:
        circle = sets.circles[sets.members[stance.move].circle]
        ends = -(stance.unused & ~circle.hosts == 0)
        stance.to_home = homing & stance.shown & circle.hosts & ~stance.fetched & ends
        stance.to_pile = movers & circle.guests & ends | fetchable & stance.fetchable
        stance.to_pile &= stance.landable
        return False
    forced = forced_home(sets, stance, homing, drawable)
    if forced:
        stance.to_home, stance.to_pile = forced & -forced, 0
        return False
    stance.to_home = homing
    stance.to_pile = (movers | fetchable) & stance.landable
    stance.to_pile &= ~safe_among(sets, stance, stance.to_pile & stance.due)
    return True


@kernel
def take_from_talon(sets: Sets, stance: Stance, piece: int) -> None:
    member = sets.members[piece]
    before = common_bits(stance.talon, member.slot - 1)
    last = stance.talon < member.slot << 1
    stance.talon ^= member.slot
    stance.number -= member.talon_weight
    if sets.open_talon:
        return
    if not sets.cycles and not (last or sets.stops[stance.drawn] >> before + 1 & 1):
        stance.redeals += 1
        stance.number += sets.redeal_weight
    # Draws alone lead from any of the places at which a whole pass stops to each of the others.
    drawn = 0 if sets.cycles and (last or sets.stops[0] >> before & 1) else before
    stance.number += drawn - stance.drawn
    stance.drawn = drawn


@kernel
def copy_stance(stance: Stance, to: Stance) -> None:
    to.shown, to.bases, to.home, to.due = stance.shown, stance.bases, stance.home, stance.due
    to.tops, to.landable, to.bare = stance.tops, stance.landable, stance.bare
    to.talon, to.drawn, to.redeals = stance.talon, stance.drawn, stance.redeals
    to.number, to.unused, to.fetched = stance.number, stance.unused, stance.fetched


@kernel
def note_fetched(sets: Sets, stance: Stance, piece: int) -> None:
    stance.unused |= 1 << piece
    stance.fetched |= 1 << piece
    stance.fetchable, left = sets.members[piece].later, stance.unused
    while left:
        stance.fetchable &= sets.members[first_common_bit(left, -1)].in_time
        left &= left - 1


@kernel
def make_set_move(sets: Sets, before: Stance, move: int, stance: Stance) -> bool:
    """False if something was fetched for it in vain."""
    copy_stance(before, stance)
    piece, stance.move = move & ~HOMEWARD, move
    member, bit = sets.members[piece], 1 << piece
    fetches = stance.home & bit != 0
    if fetches:
        stance.home ^= bit
        stance.due = stance.due & ~member.next_home | bit
        stance.tops ^= bit | member.last_home
        stance.number -= member.foundation_weight
        stance.unused &= ~member.next_home
    elif stance.talon & member.slot:
        take_from_talon(sets, stance, piece)
        fetches = sets.open_talon != 0 and move < HOMEWARD
    stance.shown |= bit
    stance.bases &= ~bit
    if move & HOMEWARD:
        stance.shown ^= bit
        stance.home |= bit
        stance.due ^= bit | member.next_home
        stance.tops = stance.tops & ~member.last_home | bit
        stance.number += member.foundation_weight
    count_room(sets, stance, member.circle)
    count_room(sets, stance, member.host_circle)
    stance.unused &= stance.bare
    if fetches:
        note_fetched(sets, stance, piece)
        return True
    stance.fetched = 0
    if before.bases & bit:
        stance.number -= member.pile_weight
        if member.under != NOBODY:
            show(sets, stance, member.under)
            count_room(sets, stance, sets.members[member.under].circle)
        count_room(sets, stance, VACANCY)
    return stance.unused == 0
