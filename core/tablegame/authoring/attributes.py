"""The attributes of a ruleset's pieces, while the rest of it may be unfinished."""

from contextlib import suppress

from tablegame.errors import PluginError, RulesetError
from tablegame.ruleset import bundled
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.pieces import build_pieces
from tablegame.ruleset.checks.schema import checked
from tablegame.ruleset.loading import Draft
from tablegame.ruleset.read.nodes import Faults


def attributes_of(draft: Draft) -> dict[str, list[str]]:
    """Each with its values, as a ruleset may write them."""
    found: dict[str, dict[str, None]] = {}
    faults = Faults(RulesetError)
    with suppress(RulesetError, PluginError):
        document = checked(draft.switched({}, faults), bundled.schema("resolved-ruleset"), faults)
        binder = Binder(draft.registry, document["plugins"], faults)
        for piece in build_pieces(document["pieces"], binder):
            for name, value in piece.attributes.items():
                word = value if isinstance(value, str) else piece.labels.get(name, str(value))
                found.setdefault(name, {})[word] = None
    return {name: list(values) for name, values in found.items()}
