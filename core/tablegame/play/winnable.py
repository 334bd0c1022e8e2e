"""The setting that asks for winnable deals only."""

from tablegame.engine.referee import Referee
from tablegame.errors import TablegameError
from tablegame.play.advice import Notify, winnable_seed
from tablegame.play.seeds import deals_vary
from tablegame.store import settings


def must_be_winnable(referee: Referee) -> bool:
    """Whether the player's settings ask that of a deal for which they name no seed."""
    return settings.read()["winnable"] and deals_vary(referee)


def next_seed(referee: Referee, notify: Notify) -> int | None:
    """For a front end that can wait. None leaves it to chance."""
    if not must_be_winnable(referee):
        return None
    notify("Looking for a deal that can be won.")
    try:
        return winnable_seed(referee, None, None, notify)
    except TablegameError as error:
        notify(f"This deal may not be winnable: {error}")
        return None
