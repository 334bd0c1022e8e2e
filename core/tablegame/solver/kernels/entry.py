"""The one function that Python calls."""

from tablegame.solver.kernels.carrying import carry
from tablegame.solver.kernels.clearing import clear
from tablegame.solver.kernels.exploring import begin, explore
from tablegame.solver.kernels.jit import kernel
from tablegame.solver.kernels.planning import plan
from tablegame.solver.kernels.playing import play_some
from tablegame.solver.kernels.seen import rehash
from tablegame.solver.kernels.standing import standing
from tablegame.solver.kernels.tasks import (
    BEGIN,
    CARRY,
    CLEAR,
    EXPLORE,
    GOING,
    PLAY,
    REHASH,
    REHASHED,
    STAND,
    Desk,
)


@kernel
def run(desk: Desk, task: int, amount: int) -> int:
    """Do a slice of a task: little enough that Python can watch the clock in between."""
    if task == STAND:
        return standing(desk.game[0])
    if task == EXPLORE:
        return explore(desk.game[0], desk.search[0], desk.seen, amount)
    if task == CLEAR:
        return clear(desk.clearing[0], desk.seen, amount)
    if task == CARRY:
        return carry(desk.carrying[0], amount)
    if task == PLAY:
        play_some(desk.game[0], desk.match[0], amount)
    elif task == BEGIN:
        begin(desk.game[0], desk.search[0], desk.seen)
    elif task == REHASH:
        rehash(desk.outgrown, desk.seen, amount, REHASHED)
    else:
        carrying = desk.carrying[0]
        plan(carrying, carrying.beam[carrying.beam_count], amount)
    return GOING
