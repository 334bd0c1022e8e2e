"""The player's settings."""

from tablegame.store import settings
from tablegame.web.bodies import Body
from tablegame.web.games.views import Json


def read_or_change(body: Body) -> Json:
    """Every setting, after giving the one with this `name`, if any, its new `value`."""
    if "name" in body:
        settings.change(body.get("name", str), body.get("value", bool))
    return {
        name: {"label": settings.SETTINGS[name].label, "value": value}
        for name, value in settings.read().items()
    }
