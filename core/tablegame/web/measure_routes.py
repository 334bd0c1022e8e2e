"""The workshop's Measure: plays the edited text and its parent on the same seeds."""

import threading
from contextlib import closing, suppress
from typing import get_args

from starlette.exceptions import HTTPException

from tablegame.errors import RulesetError
from tablegame.ruleset.build import Draft, read_draft
from tablegame.ruleset.rulebook import Rulebook
from tablegame.simulation import wording
from tablegame.simulation.measuring import Player, measure
from tablegame.simulation.totals import Totals
from tablegame.text import one_line, unknown
from tablegame.web.bodies import Body
from tablegame.web.jobs import Job, Report
from tablegame.web.library import GIVEN, Library
from tablegame.web.views import Json
from tablegame.web.workshop import Workshop

_MOST_GAMES = 1_000_000
_SOLVER_SECONDS = 2.0


class MeasureRoutes:
    def __init__(self, library: Library, workshop: Workshop) -> None:
        self._library, self._workshop = library, workshop

    def measure(self, body: Body) -> Job:
        games, asked = body.get("games", int), body.get("player", str)
        if not 1 <= games <= _MOST_GAMES:
            raise HTTPException(400, f"Measure from 1 to {_MOST_GAMES:,} games.")
        player: Player | None = next((each for each in get_args(Player) if each == asked), None)
        if player is None:
            raise HTTPException(400, unknown("player", asked, get_args(Player)))
        books = self._books(body)

        def job(stop: threading.Event, report: Report) -> Json:
            summary: Json = {}
            running = measure(
                list(books.values()),
                games=games,
                player=player,
                stop=stop,
                time_limit=_SOLVER_SECONDS,
                first_win=True,
                notify=lambda message: report({"says": message}),
            )
            with closing(running):
                for totals in running:
                    summary = _summary(list(books), totals, games)
                    report(summary)
            return summary

        return job

    def _books(self, body: Body) -> dict[str, Rulebook]:
        """By role. A text's parent is what it extends; the text that it began as is another."""
        library, game = self._library, body.get("game", str)
        try:
            draft = self._workshop.draft(body)
            books = {"this text": Workshop.book(draft, body)}
        except RulesetError:
            raise HTTPException(422, "Mend the text's faults first.") from None
        others: dict[str, Draft] = {}
        # A parent that is only a fragment, or a file saved with faults, can't be played.
        with suppress(RulesetError):
            others["as saved" if game == GIVEN else "original"] = library.draft(game)
        if draft.link:
            others = {"parent": read_draft(draft.link.parent, library.registry)} | others
        for role, other in others.items():
            with suppress(RulesetError):
                book = other.build({})
                if len(books) == 1 or not any(_same(book, each) for each in books.values()):
                    books[role] = book
        return books


def _same(book: Rulebook, other: Rulebook) -> bool:
    return (book.document, book.values) == (other.document, other.values)


def _summary(roles: list[str], totals: list[Totals], games: int) -> Json:
    return {
        "done": sum(each.games for each in totals) / (games * len(totals)),
        "says": f"{wording.extent(totals, 1, games)} {wording.sight(totals)}",
        "lines": [
            each.as_json()
            | {"role": role, "name": one_line(each.book.name), "rate": wording.rate(each)}
            | {"counts": one_line(each.book.score.name), "changed": each.book.changed}
            | {"unscored": _unscored(each)}
            for role, each in zip(roles, totals, strict=True)
        ],
    }


def _unscored(totals: Totals) -> str:
    """Why there are no scores, if there are none."""
    if totals.scores or not totals.games:
        return ""
    lost = "can't be won" if totals.player == "solver" else "lost or given up"
    causes = {lost: "lost", f"not solved in {_SOLVER_SECONDS:g} seconds": "unknown"}
    found = [f"{n:,} {cause}" for cause, status in causes.items() if (n := totals.counts[status])]
    return f"No game has a score: {', '.join(found)}."
