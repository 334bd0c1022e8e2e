"""The preset styles, and which games get them. Most were fitted as `tune` fits one."""

from tablegame.solver.heuristics.heuristic import Heuristic
from tablegame.solver.heuristics.style import Style, guesses_order, numbers_of, style_from
from tablegame.solver.native.structs.search import Guess
from tablegame.solver.native.tables.tables import Tables


def _style(text: str) -> Style:
    """From words such as `astray=12`. What is not named is as in `Style()`."""
    given = {name: int(number) for name, number in (word.split("=") for word in text.split())}
    return style_from(numbers_of(Style()) | given)


OPEN = _style("""
    astray=96 hidden=16 blocking=18 loose=4 parked=17 filled=18 undrawn=20 wasted=20 reserved=1
    unlinked=6 on_face_down=6 buried=18 step=194 repetition=8 foundation_level=13
""")
SPREAD = OPEN._replace(step=80, sameness=80, weights=OPEN.weights._replace(filled=50))
"""For the same games. It spends less time on ways to arrange the same runs."""
CELLS = _style("""
    astray=23 blocking=19 loose=19 parked=27 filled=8 undrawn=14 wasted=14 footing=15 buried=8
    step=140 digression=2 repetition=12 greed=15
""")
FEW_PASSES = _style("""
    astray=8 blocking=4 loose=46 filled=13 undrawn=68 wasted=72 footing=4 buried=1 step=27
    digression=7 repetition=6 foundation_level=1 dealt_level=6
""")
"""For a waste that is turned over only so often, or never."""
RESTLESS = _style("""
    astray=14 blocking=13 loose=25 filled=3 undrawn=70 wasted=73 buried=2 step=24 digression=60
    repetition=20 greed=9 growth=4 foundation_level=2 dealt_level=4
""")
"""For the same. It puts off the moves that it has often tried."""
CONCEALED = _style("""
    astray=9 hidden=12 blocking=10 loose=6 parked=8 undrawn=16 wasted=16 unlinked=6 on_face_down=6
    buried=2 step=2 greed=12
""")
ROOMY = _style("""
    astray=9 hidden=12 blocking=10 loose=6 parked=8 undrawn=16 wasted=16 step=2 greed=14 mobility=4
    sameness=3
""")
"""Where the goal tells little, it keeps many moves open."""
EXPLORING = _style("""
    astray=30 hidden=12 blocking=10 loose=6 parked=8 undrawn=16 wasted=16 step=2 greed=4 mobility=8
    sameness=10
""")
"""For the same. It spreads its work more widely."""
LINKING = _style("""
    astray=10 hidden=87 blocking=0 loose=2 parked=8 filled=34 undrawn=88 unlinked=82 on_face_down=18
    step=178 digression=121 repetition=6 greed=4 foundation_level=2 dealt_level=9 sameness=30
""")
"""As in Spider, where a piece may land on more pieces than it can then move with."""
SORTING = _style("""
    astray=10 hidden=30 blocking=1 loose=8 filled=14 undrawn=28 unlinked=30 on_face_down=6 step=40
    digression=30 repetition=10 greed=6 growth=1 foundation_level=2 dealt_level=9 sameness=15
""")
"""For the same."""
DEALING = _style("""
    astray=10 hidden=30 blocking=1 loose=42 filled=1 undrawn=28 on_face_down=6 step=6 digression=2
    repetition=10 greed=6 growth=1 foundation_level=10 dealt_level=2 sameness=55
""")
"""For a stock that is dealt onto the piles."""
DIGGING = _style("""
    astray=20 hidden=12 blocking=10 loose=30 filled=20 undrawn=20 on_face_down=6 step=6 digression=2
    repetition=10 greed=4 growth=1 foundation_level=10 dealt_level=2 sameness=70
""")
"""For the same."""
REDEALING = _style("""
    astray=130 hidden=16 blocking=22 loose=4 parked=17 filled=20 undrawn=20 wasted=20 buried=16
    step=40 digression=3 repetition=12 greed=3 growth=8 foundation_level=13 spent=50 spent_level=24
    mobility=12
""")
"""For a move that can be used up, such as a shuffle."""
WAITING = _style("""
    astray=22 blocking=0 loose=0 parked=0 filled=0 undrawn=28 wasted=30 stocked=45 step=4
    digression=4 repetition=2 greed=1 growth=5 foundation_level=0 dealt_level=2 spent=1 horizon=3
    dwelling=5
""")
"""For few passes, and cells in which pieces wait for their turn."""
GUESSED_ORDER = _style("""
    astray=5 hidden=0 blocking=12 loose=1 parked=4 filled=0 undrawn=5 wasted=5 unlinked=1
    on_face_down=1 step=1
""")
STORING = _style("""
    astray=15 hidden=0 blocking=24 loose=3 parked=4 filled=0 undrawn=5 wasted=5 unlinked=1
    on_face_down=1 step=1 greed=2 foundation_level=2 guess=1
""")
"""For heaps whose pieces never move from one to another."""
SCORING = _style("""
    astray=8 hidden=4 loose=2 parked=4 filled=2 undrawn=6 wasted=6 unlinked=2 on_face_down=2
    prospect=1 greed=0 growth=30
""")
POINTS = _style("""
    astray=8 hidden=4 loose=2 parked=4 filled=2 undrawn=8 wasted=8 unlinked=2 on_face_down=2 greed=2
    step=0
""")


def styles_for(tables: Tables, heuristic: Heuristic) -> list[Style]:
    """A score that is sought has only one, since the others would not know the best so far."""
    if tables.scoring.sought:
        return [SCORING if tables.scoring.rises else POINTS]
    if any(stake.feared for stake in heuristic.stakes):
        return [POINTS, OPEN, EXPLORING]
    if heuristic.links is not None:
        return [LINKING, SORTING]
    draws = [table.shape for table in tables.moves if table.action == "draw"]
    roles, guessing = heuristic.roles, guesses_order(tables, heuristic)
    if any(roles.tableau.intersection(draw.targets) for draw in draws) and heuristic.last:
        return [DEALING, DIGGING]
    if heuristic.spending.signs:
        return [REDEALING, REDEALING._replace(greed=10, spent=0, step=0, repetition=50), EXPLORING]
    if any(step.action == "turn_up" for step in tables.steps):
        return [CONCEALED, SPREAD if heuristic.last else EXPLORING]
    few = roles.wastes and all(not draw.recycle or draw.redeals is not None for draw in draws)
    if few and guessing and roles.cells:
        return [WAITING, WAITING._replace(guess=Guess.CONTRARY)]
    if few and len(heuristic.foundations) > 1:
        return [RESTLESS, FEW_PASSES]
    building = any(
        roles.tableau & {*k.sources} and roles.tableau & {*k.targets} for k in roles.shifts
    )
    if roles.tableau and roles.supplies and len(heuristic.foundations) > 1 and not building:
        return [GUESSED_ORDER._replace(guess=Guess.IN_ROUNDS), STORING]
    if guessing:
        return [GUESSED_ORDER, OPEN]
    if len(heuristic.foundations) < 2:
        return [OPEN, ROOMY, EXPLORING] if roles.tableau else [ROOMY, OPEN]
    return [CELLS, OPEN] if roles.cells else [OPEN, SPREAD]
