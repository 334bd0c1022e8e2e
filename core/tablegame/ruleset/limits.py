"""Bounds far above any real game, so that no file can take much time or memory."""

FILE_BYTES = 256 * 1024
NESTING = 32
VALUES = 20_000
"""In one ruleset, with aliases expanded and parents included."""
EXTENDS = 16
PIECES = 2_000
ZONES = 1_000
MOVES = 50
"""Kinds of move; also the most options, attributes, goals, steps, or rules in one list."""
ROUTES = 250_000
"""Pairs of a source and a target zone, over all moves and automatic steps."""
TOO_MANY_ROUTES = f"these moves join more than the limit of {ROUTES:,} pairs of zones."
CHOICES = 500_000
"""Ways to choose the pieces and zones of a move in one position, over all moves."""
STEPS = 1_000_000
"""Zones and conditions likely to be visited in trying all the moves and goals of one position."""
WORK = 5_000_000
"""The most that can be, for one kind of move or one list of goals. A save is held to this too."""
RELATED = 1_000_000
"""Entries in all the tables of zones that depend on a choice."""
WAYS = 65_536
"""To make the named choices of one kind of move. The kernels number them in two bytes."""
REPEATS = 100
"""For a number of repeats that is worked out in play, unless there are more pieces than this."""
VALUES_OF_A_NAME = 100
"""Under `choose` or `for`; also of an attribute that is changed to an amount."""
WRITTEN_OUT = 100_000
"""Values in the copies of the entries that name a value of `choose` or `for`."""
EFFECT_DEPTH = 8
"""Effects within effects, a plugin's own included."""
FAULTS = 50
"""Checking stops after this many."""
