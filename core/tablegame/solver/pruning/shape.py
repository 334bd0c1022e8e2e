"""How a search or a shortcut declines a ruleset that its proof does not cover."""

from tablegame.analysis import obstacles


def need(condition: object) -> None:
    obstacles.need(condition, "the game has another shape")
