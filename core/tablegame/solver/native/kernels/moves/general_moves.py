"""Lists the moves of a kind that has no plain shape, in the engine's order."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.moves.choosing import (
    is_a_way,
    push_among,
    push_chosen,
    way_needs,
)
from tablegame.solver.native.kernels.moves.dry_run import begin_dry_run, end_dry_run
from tablegame.solver.native.kernels.moves.effects import carry_out, choose, make_effects
from tablegame.solver.native.kernels.moves.narrowing import narrow, note_open_targets
from tablegame.solver.native.kernels.rules.checks import add_move
from tablegame.solver.native.kernels.rules.conditions import all_hold
from tablegame.solver.native.kernels.rules.piles import (
    covered,
    covered_beside,
    fits,
    showing,
    within_reach,
)
from tablegame.solver.native.structs.layout import (
    AT,
    DOWN,
    EXTRA,
    FROM,
    REFUSED,
    TO,
    Choice,
    Game,
    Input,
    Kind,
    Pile,
    Way,
)


@kernel
def list_general(game: Game, kind: Kind) -> None:
    """Of an automatic step, the moves from the first source that has any."""
    first = game.move_count
    if not all_hold(game, kind.gates):
        return
    if kind.choice == Choice.CHOOSE:
        list_ways(game, kind, 0, 0, 1)
    note_open_targets(game, kind)
    for n in range(kind.way_count):
        if kind.number >= game.kind_count and game.move_count > first:
            return
        list_general_way(game, kind, kind.ways[n])


@kernel
def list_general_way(game: Game, kind: Kind, way: Way) -> None:
    """After `note_open_targets`."""
    if kind.choice != Choice.NAME and not kind.with_cover and covered(game, way.source):
        return
    if kind.choice in (Choice.NAME, Choice.ZONE):
        offer_if_allowed(game, kind, kind.number | way.source << FROM)
    elif game.piles[way.source].height and narrow(game, kind, way):
        if kind.choice == Choice.MEET:
            list_general_meetings(game, kind, kind.narrowed if kind.narrows else way)
        else:
            list_general_runs(game, kind, kind.narrowed if kind.narrows else way)


@kernel
def list_ways(game: Game, kind: Kind, number: int, way: int, unit: int) -> None:
    """With the named choices before this one made, each way to make the rest."""
    program, choice = game.program, kind.choices[number]
    among = push_among(game, choice, number)
    end = program.handle_count
    for digit in range(choice.way_count):
        if way_needs(choice, digit) > end - among:
            break
        if is_a_way(game, choice, digit, among):
            program.work += 1
            push_chosen(game, choice, number, digit, among)
            if number + 1 < kind.choice_count:
                list_ways(game, kind, number + 1, way + digit * unit, unit * choice.way_count)
            elif all_hold(game, kind.conditions):
                offer_way(game, kind, way + digit * unit)
            program.handle_count = end
    program.handle_count = among


@kernel
def offer_way(game: Game, kind: Kind, way: int) -> None:
    program = game.program
    if kind.tried:
        begin_dry_run(game)
        made = make_effects(game, kind.effects.start, kind.tried_end)
        # The earlier choices' handles serve for the next way too.
        for n in range(program.handle_count):
            handle = program.handles[n]
            handle.now_zone, handle.now_at, handle.now_piece = handle.zone, handle.at, handle.piece
        if not ((end_dry_run(game) or kind.may_idle) and made):
            return
    add_move(game, kind.number | way << AT)


@kernel
def allowed(game: Game, kind: Kind, move: int) -> bool:
    game.program.work += 1
    choose(game, kind, move)
    return all_hold(game, kind.conditions)


@kernel
def offer_if_allowed(game: Game, kind: Kind, move: int) -> bool:
    """Whether the conditions hold. The effects may still fail."""
    if not allowed(game, kind, move):
        return False
    offer_after_dry_run(game, kind, move)
    return True


@kernel
def offer_after_dry_run(game: Game, kind: Kind, move: int) -> None:
    if kind.tried:
        begin_dry_run(game)
        made = carry_out(game, kind, move, kind.tried_end)
        if not ((end_dry_run(game) or kind.may_idle) and made):
            return
    add_move(game, move)


@kernel
def list_general_meetings(game: Game, kind: Kind, way: Way) -> None:
    """Exchanges are listed target by target, and other meetings piece by piece."""
    source = game.piles[way.source]
    first = max(0, source.height - 1) if source.ordered else 0
    pieces = source.height - first
    for turn in range(pieces * way.target_count):
        at, n = first, turn
        if pieces > 1 and kind.exchanges:
            n, at = divmod(turn, pieces)
        elif pieces > 1:
            at, n = divmod(turn, way.target_count)
        target = way.targets[n]
        if not (game.piles[target].height and within_reach(source, at)):
            continue
        if kind.with_cover and covered_beside(game, way.source, target):
            continue
        if not covered_beside(game, target, way.source if kind.with_cover else target):
            move = kind.number | way.source << FROM | target << TO | at << AT
            list_general_partners(game, kind, source.pieces[at], move)


@kernel
def list_general_partners(game: Game, kind: Kind, piece: int, move: int) -> None:
    target = game.piles[move >> TO & 255]
    for at in range(target.height - 1 if target.ordered else 0, target.height):
        other = target.pieces[at]
        if not within_reach(target, at) or kind.pairs[DOWN * piece + other] == REFUSED:
            continue
        if not (kind.exchanges and game.identity[piece] == game.identity[other]):
            offer_if_allowed(game, kind, move | at << EXTRA)


@kernel
def links(game: Game, kind: Kind, pile: Pile, at: int) -> bool:
    """Whether a run goes on from one place in a pile to the one below."""
    game.inputs[Input.PIECE], game.inputs[Input.OTHER] = pile.pieces[at], pile.pieces[at - 1]
    return not pile.pieces[at - 1] & DOWN and all_hold(game, kind.run_conditions)


@kernel
def list_general_runs(game: Game, kind: Kind, way: Way) -> None:
    pile = game.piles[way.source]
    if not pile.ordered:
        for at in range(pile.height):
            if within_reach(pile, at):
                list_general_landings(game, kind, way, at, 1)
        return
    at = pile.height - 1
    going = at >= 0 and not pile.pieces[at] & DOWN
    while going:
        if at == 0 or not kind.whole:
            list_general_landings(game, kind, way, at, pile.height - at)
        going = way.runs and at > 0 and links(game, kind, pile, at)
        at -= 1


@kernel
def list_general_landings(game: Game, kind: Kind, way: Way, at: int, count: int) -> None:
    source, pairs = game.piles[way.source], kind.pairs
    piece = source.pieces[at]
    turned = game.turned[piece] if kind.may_turn and count == 1 else piece
    for n in range(way.target_count):
        target = game.piles[way.targets[n]]
        if kind.lands_first and not fits(target, source, at, count):
            continue
        met = game.piles[way.overs[n]] if kind.leaps else target
        other = showing(met, met.height - 1)
        refused = pairs[DOWN * piece + other] == REFUSED
        if (refused and turned == piece) or covered(game, way.targets[n]):
            continue
        hidden = met.height > 0 and met.pieces[met.height - 1] >= DOWN
        if (kind.leaps and (hidden or met.height == 0)) or (kind.reads_other and hidden):
            continue
        move = kind.number | way.source << FROM | way.targets[n] << TO | at << AT
        if kind.reads_other and not kind.leaps and not target.ordered and target.height:
            if allowed_among(game, kind, move):
                offer_after_dry_run(game, kind, move)
        elif refused or not offer_if_allowed(game, kind, move):  # noqa: SIM102
            if turned != piece and pairs[DOWN * turned + other] != REFUSED:
                offer_if_allowed(game, kind, move | 1 << EXTRA)


@kernel
def allowed_among(game: Game, kind: Kind, move: int) -> bool:
    """With no top piece to land on, the piece must suit each of those there."""
    target = game.piles[move >> TO & 255]
    choose(game, kind, move)
    for at in range(target.height):
        other = game.inputs[Input.OTHER] = target.pieces[at]
        if other & DOWN or kind.pairs[DOWN * game.inputs[Input.PIECE] + other] == REFUSED:
            return False
        if not all_hold(game, kind.conditions):
            return False
    return True
