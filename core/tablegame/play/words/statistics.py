"""A player's statistics in words."""

from tablegame.play.words.wording import option_words
from tablegame.store.statistics import Bests, Tally
from tablegame.text import one_line

CLEAR_QUESTION = "Clear the statistics of every game?"
CLEARED = "The statistics are cleared. `tablegame stats --restore` brings them back."


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


def result_title(tally: Tally) -> str:
    """With the options that are switched on, and all that tells it from others of its name."""
    told = {n: value for n, value in tally.options.items() if value is True or n in tally.varied}
    other = [f"other rules {tally.edition}"] * bool(tally.edition)
    given = ["from given positions"] * tally.key.from_position
    settings = ", ".join([*option_words(told), *other, *given])
    return one_line(f"{tally.name} ({settings})" if settings else tally.name)


def result_rows(tally: Tally) -> list[tuple[str, str]]:
    """Labels with their values."""
    aids = f"{tally.with_undo} with undo, {tally.with_hints} with hints"
    if tally.won_by_solver:
        aids += f", {tally.won_by_solver} won by the solver"
    best = [] if tally.best_final_score is None else [("best score", str(tally.best_final_score))]
    return [
        ("played", f"{tally.played} ({aids})"),
        ("won", _wins(tally.wins, tally.played)),
        ("won unaided", _wins(tally.unaided, tally.played)),
        ("streak", f"{tally.streak} (best {tally.best_streak})"),
        *best,
    ]


def _wins(bests: Bests, played: int) -> str:
    text = f"{bests.won} ({bests.won / played:.0%})"
    if bests.best_seconds is None:
        return text
    return f"{text}, best score {bests.best_score}, best time {clock(bests.best_seconds)}"
