"""How a search or a shortcut declines a ruleset that its proof does not cover."""


class OtherShapeError(Exception):
    """The ruleset is not of the shape that some search or shortcut needs."""


def need(condition: object) -> None:
    if not condition:
        raise OtherShapeError
