"""The table's aids, as the page sees them."""

from typing import Any

from tablegame.engine.record import Record
from tablegame.play.pointing import Picker
from tablegame.play.view.aids import attacks, covers, traits_of
from tablegame.play.view.scene import Scene


def aids_view(record: Record, scene: Scene, picker: Picker) -> dict[str, Any]:
    traits = traits_of(record.book)
    return {
        "growing": sorted(traits.growing),
        "wells": sorted(traits.wells),
        "fronts": traits.fronts,
        "attacks": attacks(record, picker),
        "covers": [
            {"from": held, "to": each.target, "panels": sorted(each.panels), "turned": each.turned}
            for held in picker.movable
            for each in covers(record, scene, picker, held)
        ],
    }
