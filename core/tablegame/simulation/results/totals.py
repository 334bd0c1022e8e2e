"""How a ruleset's games have ended, in memory that does not grow with their number."""

import math
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from tablegame.ruleset.rulebook import Rulebook
from tablegame.simulation.report.tally import DesignReport
from tablegame.simulation.results.pairing import Pairing, Z
from tablegame.simulation.results.quartiles import spread
from tablegame.simulation.workers.work import Outcome

STATUSES = ("won", "finished", "lost", "unknown")


def wilson(won: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval."""
    if not games:
        return 0.0, 1.0
    centre = won + Z**2 / 2
    reach = Z * math.sqrt(won * (games - won) / games + Z**2 / 4)
    low, high = ((centre + side * reach) / (games + Z**2) for side in (-1, 1))
    return low if won else 0.0, high if won < games else 1.0


@dataclass
class Totals:
    book: Rulebook
    player: str
    counts: Counter[str] = field(default_factory=Counter)
    """By status."""
    gave_up: int | None = 0
    """Of the games lost, those with moves left. None if a CSV file did not tell."""
    last_resorts: tuple[str, ...] = ()
    """The moves that practice taught the player to avoid."""
    scores: Counter[int] = field(default_factory=Counter)
    """The scores of the games won or finished; lost games are left out."""
    lengths: Counter[int] = field(default_factory=Counter)
    """Of every game that has moves to count."""
    seconds: float = 0.0
    pairing: Pairing | None = None
    """Shared by the two variants of a run that has just two."""
    second: bool = False
    gap: Pairing | None = None
    """In a run of all the players, shared with the one before."""
    next_gap: Pairing | None = None
    report: DesignReport | None = None

    def add(self, seed: int, outcome: Outcome) -> None:
        status, score, length, seconds, gave_up = outcome
        if self.pairing:
            self.pairing.add(seed, status, second=self.second)
        if self.gap:
            self.gap.add(seed, status, second=True)
        if self.next_gap:
            self.next_gap.add(seed, status, second=False)
        self.counts[status] += 1
        self.gave_up = None if gave_up is None or self.gave_up is None else self.gave_up + gave_up
        self.seconds += seconds
        if score is not None and status != "lost":
            self.scores[score] += 1
        if length is not None:
            self.lengths[length] += 1

    def snapshot(self, seconds: float) -> "Totals":
        counts, scores, lengths = self.counts.copy(), self.scores.copy(), self.lengths.copy()
        return replace(self, counts=counts, scores=scores, lengths=lengths, seconds=seconds)

    @property
    def games(self) -> int:
        return self.counts.total()

    @property
    def done(self) -> int:
        """The games that need no more work. A report must replay those read from a CSV file."""
        return self.report.games if self.report else self.games

    @property
    def endings(self) -> dict[str, int]:
        """The counts for people: a game that was given up is apart from those lost by the rules."""
        won, finished, lost, unknown = (self.counts[status] for status in STATUSES)
        given_up = self.gave_up or 0
        ended = {"won": won, "finished": finished, "lost": lost - given_up}
        return ended | {"given up": given_up, "unknown": unknown}

    @property
    def win_rate(self) -> float:
        return self.counts["won"] / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """From the low end if no unknown game can be won, to the high end if all can."""
        won, unknown = self.counts["won"], self.counts["unknown"]
        return wilson(won, self.games)[0], wilson(won + unknown, self.games)[1]

    def as_json(self) -> dict[str, Any]:
        score, length = spread(self.scores), spread(self.lengths)
        return {
            "ruleset": self.book.id,
            "options": {**self.book.values, **self.book.edits},
            "player": self.player,
            "games": self.games,
            **{status: self.counts[status] for status in STATUSES},
            "gave_up": self.gave_up,
            "last_resorts": list(self.last_resorts),
            "win_rate": self.win_rate,
            "interval": list(self.interval),
            "seconds": round(self.seconds, 3),
            "sees_hidden": self.player == "solver",
            "score": score and score._asdict(),
            "scores": {str(value): self.scores[value] for value in sorted(self.scores)},
            "length": length and length._asdict(),
            **({"paired": self.pairing.as_json()} if self.pairing and self.second else {}),
            **({"gap": self.gap.as_json()} if self.gap else {}),
            **({"report": self.report.as_json()} if self.report else {}),
        }
