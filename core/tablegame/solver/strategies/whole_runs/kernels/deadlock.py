"""Finds face-down pieces that can never be turned up, by playing a relaxed game.

There, once some guest can land on a circle, all its guests can from then on. Every piece of the
talon is within reach, and any piece can come back from a foundation. In the real game a guest can
land only after a host arrives or another guest goes home, and both count here. So if a face-down
piece stays covered here, it does in the real game too.
"""

from tablegame.solver.native.kernels.jit import first_common_bit, kernel
from tablegame.solver.strategies.whole_runs.structs import NOBODY, VACANCY, Sets, Stance


@kernel
def sets_deadlocked(sets: Sets, stance: Stance) -> bool:
    members, circles = sets.members, sets.circles
    landable, bare, due, bases = stance.landable, stance.bare, stance.due, stance.bases
    shown, left, talon = stance.shown, sets.everything & ~stance.home, 0
    slots = stance.talon
    while slots:
        talon |= 1 << sets.in_talon[first_common_bit(slots, -1)]
        slots &= slots - 1
    outside = talon | (stance.home if sets.comes_back else 0)
    while bases:
        homing = left & due & (talon | shown & bare)
        leaving, arriving = bases & (landable | homing), outside & landable
        if not homing | leaving | arriving:
            return True
        left, bases, outside = left ^ homing, bases ^ leaving, outside ^ arriving
        while homing:
            member = members[first_common_bit(homing, -1)]
            due |= member.next_home
            if homing & -homing & stance.shown & ~stance.bases:
                landable |= circles[member.host_circle].guests
                bare |= circles[member.host_circle].hosts
            homing &= homing - 1
        while leaving:
            under = members[first_common_bit(leaving, -1)].under
            if under == NOBODY:
                landable |= circles[VACANCY].guests
            else:
                shown, arriving = shown | 1 << under, arriving | 1 << under
                bases |= 1 << under
            leaving &= leaving - 1
        while arriving:
            circle = circles[members[first_common_bit(arriving, -1)].circle]
            landable, bare = landable | circle.guests, bare | circle.hosts
            arriving &= arriving - 1
    return False
