"""The part that each zone plays, by where the moves go and where the goal wants the pieces."""

from tablegame.analysis.aims import Aims
from tablegame.form.effects import Fill, Put
from tablegame.ruleset.rulebook import Rulebook


class Roles:
    def __init__(self, book: Rulebook, aims: Aims) -> None:
        zones, flows = book.table.zones, book.footprint.flows
        self.left = left = {zone for flow in flows for zone in flow.sources}
        self.reached = reached = {zone for flow in flows for zone in flow.targets}
        self.shifts = [k for k in book.moves if k.choice == "onto" and k.lands and not k.over]
        """The moves that lay a piece or a run on a zone of the player's choice."""
        built = {zone for kind in self.shifts for zone in kind.targets}
        draws = [kind for kind in book.moves if kind.draw]
        put = {zone for flow in flows if isinstance(flow.effect, Put) for zone in flow.targets}
        welcome = {zone for zone in reached if not aims.astray[zone]}
        passing = {z for f in flows if welcome & {*f.targets} - {*f.sources} for z in f.sources}
        fit = (welcome - passing) & (put | reached - left)
        self.foundations = frozenset(fit if any(aims.astray) else ())
        """Where the goal wants the pieces to end. A discard is one too."""
        self.wastes = {zone for kind in draws for zone in kind.targets} - built
        self.stocks = {zone for kind in draws for zone in kind.sources} - built
        self.resting = welcome & built
        """Zones to which pieces are played, and where the goal lets them stay."""
        played = {zone for kind in self.shifts for zone in kind.sources}
        played -= self.resting | self.stocks | self.wastes
        single = {zone for zone in played if zones[zone].holds == 1}
        self.cells = single & reached
        self.reserves = single - reached
        """Each holds one piece, and is never filled again."""
        self.tableau = {zone for zone in played - single if zones[zone].ordered}
        self.supplies = {z for flow in flows if isinstance(flow.effect, Fill) for z in flow.sources}
        """Zones from which gaps are filled."""
        self.traps = reached - left - aims.lenient
        """Zones that nothing leaves, so that a piece which is astray there loses the game."""
