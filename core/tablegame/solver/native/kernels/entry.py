"""The one function that Python calls."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.moves.lines import replay
from tablegame.solver.native.kernels.moves.moving import play
from tablegame.solver.native.kernels.moves.standing import standing
from tablegame.solver.native.kernels.play.players import play_some
from tablegame.solver.native.kernels.play.sampling import try_out
from tablegame.solver.native.kernels.play.stepping import step_all
from tablegame.solver.native.kernels.search.best_first import begin, run_best_first, trace
from tablegame.solver.native.kernels.search.transpositions import rehash
from tablegame.solver.native.structs.tasks import (
    BEAM,
    BEGIN,
    BEGIN_ROLLOUTS,
    BEGIN_SETS,
    BEST_FIRST,
    DEPTH_FIRST,
    FOLLOW,
    GOING,
    PLAY,
    RAISE_BOUND,
    REHASH,
    REHASHED,
    REPLAY,
    ROLL_OUT,
    SEARCH_SETS,
    STAND,
    STEP,
    SURVEY,
    TRACE,
    TRACE_SETS,
    TRY_OUT,
    TRY_WAYS,
    Workspace,
)
from tablegame.solver.strategies.heaps.kernels import run_depth_first
from tablegame.solver.strategies.rollouts.kernels import begin_rollouts, run_rollouts
from tablegame.solver.strategies.swaps.kernels.beam import run_beam
from tablegame.solver.strategies.swaps.kernels.bound import raise_bound
from tablegame.solver.strategies.swaps.kernels.destinations import plan
from tablegame.solver.strategies.whole_runs.kernels.lines import trace_sets
from tablegame.solver.strategies.whole_runs.kernels.search import begin_sets, search_sets
from tablegame.solver.strategies.whole_runs.kernels.turning_up import survey_ways, try_ways


@kernel
def run(workspace: Workspace, task: int, amount: int) -> int:
    """Do a slice of a task: little enough that Python can watch the clock in between."""
    if task == STAND:
        return standing(workspace.game[0])
    if task == BEST_FIRST:
        return run_best_first(
            workspace.game[0], workspace.search[0], workspace.transpositions, amount
        )
    if task == DEPTH_FIRST:
        return run_depth_first(workspace.depth_first[0], workspace.transpositions, amount)
    if task == BEAM:
        return run_beam(workspace.beam_state[0], amount)
    if task == ROLL_OUT:
        return run_rollouts(workspace.game[0], workspace.search[0], workspace.rollouts[0], amount)
    if task == SEARCH_SETS:
        return search_sets(workspace.sets[0], workspace.transpositions, amount)
    if task == RAISE_BOUND:
        return raise_bound(workspace.market[0], amount)
    if task == REPLAY:
        return replay(workspace.game[0], workspace.trail[0])
    if task == TRACE:
        trace(workspace.game[0], workspace.search[0], workspace.trail[0], amount)
    elif task == BEGIN_SETS:
        begin_sets(workspace.game[0], workspace.sets[0], workspace.transpositions)
    elif task == TRACE_SETS:
        trace_sets(workspace.game[0], workspace.sets[0], workspace.trail[0], amount)
    elif task == SURVEY:
        survey_ways(workspace.sets[0], workspace.transpositions)
    elif task == TRY_WAYS:
        try_ways(workspace.sets[0], workspace.transpositions, amount)
    elif task == TRY_OUT:
        game, match = workspace.game[0], workspace.match[0]
        try_out(game, match, workspace.search[0], workspace.tryouts[0], amount)
    elif task == BEGIN_ROLLOUTS:
        begin_rollouts(workspace.game[0], workspace.search[0], workspace.rollouts[0])
    elif task == PLAY:
        play_some(workspace.game[0], workspace.match[0], amount)
    elif task == STEP:
        step_all(workspace.game[0], workspace.batch[0])
    elif task == FOLLOW:
        play(workspace.game[0], amount)
    elif task == BEGIN:
        begin(workspace.game[0], workspace.search[0], workspace.transpositions)
    elif task == REHASH:
        rehash(workspace.outgrown, workspace.transpositions, amount, REHASHED)
    else:
        beam_state = workspace.beam_state[0]
        plan(beam_state, beam_state.beam[beam_state.beam_count], amount)
    return GOING
