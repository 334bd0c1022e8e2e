"""All that is known of a game. Each fact is worked out from its normal form when first wanted."""

from collections.abc import Iterable
from functools import cached_property, lru_cache, partial

from tablegame.analysis.aims import Aims
from tablegame.analysis.answers import Pairs
from tablegame.analysis.building import Building
from tablegame.analysis.finished_runs import FinishedRuns
from tablegame.analysis.normal_form import NormalForm, normal_form
from tablegame.analysis.obstacles import Offer, need, offer
from tablegame.analysis.points import check_points
from tablegame.analysis.roles import Roles
from tablegame.analysis.safety import Safety
from tablegame.analysis.scoring import Scoring, scoring
from tablegame.analysis.slicing import merged
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import Move, Position


@lru_cache(maxsize=32)
def facts(book: Rulebook) -> "Facts":
    return Facts(book) if isinstance(book, NormalForm) else facts(normal_form(book))


class Facts:
    def __init__(self, book: NormalForm) -> None:
        self.book, self.pairs = book, Pairs(book.table)

    @cached_property
    def scoring(self) -> Scoring:
        return scoring(self.book)

    @cached_property
    def aims(self) -> Aims:
        return Aims(self.book)

    @cached_property
    def roles(self) -> Roles:
        return Roles(self.book, self.aims)

    @cached_property
    def safety(self) -> Offer[Safety]:
        """Which moves to a foundation can't cost the game."""

        def prove() -> Safety:
            return Safety(Building(merged(self.book), self.roles.foundations), self.pairs)

        return offer("safe moves", prove)

    @cached_property
    def autoplay(self) -> Offer[Safety]:
        """The same, if they can't cost a point either."""

        def prove() -> Safety:
            safety = self.safety.get()
            need(len(self.book.moves) > 1, "putting pieces away is the whole game", "moves")
            check_points(safety.game)
            return safety

        return offer("autoplay to the foundations", prove)

    @cached_property
    def finished_runs(self) -> Offer[FinishedRuns]:
        find = partial(FinishedRuns, self.book, self.roles.foundations, self.pairs)
        return offer("a finished run leaves by itself", find)

    def safe_move(self, position: Position, legal: Iterable[Move]) -> Move | None:
        moves = [move for move in legal if move.target in self.roles.foundations]
        safety = self.autoplay.value if moves and self.book.holds_from(position) else None
        return safety.first_safe(position, moves) if safety else None
