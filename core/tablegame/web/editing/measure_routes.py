"""The workshop's Measure: what `tablegame simulate` does, for the edited text and another."""

import os
import shlex
import threading
from contextlib import closing
from typing import NamedTuple, get_args

from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import RulesetError
from tablegame.ruleset.edits import read_variation
from tablegame.ruleset.loading import Draft, read_draft
from tablegame.ruleset.read.options import option_key
from tablegame.ruleset.rulebook import Rulebook
from tablegame.simulation.lineup import line_up
from tablegame.simulation.measuring import Players, measure
from tablegame.simulation.workers.portable import Preparer
from tablegame.simulation.workers.work import MEMORY, PRACTISING, TIME_LIMIT, Playing
from tablegame.solver.native.tables.allowance import MOST, allowance
from tablegame.store.session import Session
from tablegame.text import spell, unknown
from tablegame.web.bodies import Body
from tablegame.web.editing.measure_views import OWN, summary
from tablegame.web.editing.workshop import Workshop
from tablegame.web.games.open_game import OpenGame
from tablegame.web.games.open_games import OpenGames
from tablegame.web.games.views import Json, view
from tablegame.web.jobs import Job, Report
from tablegame.web.library import BLANK, GIVEN, Library
from tablegame.web.refusal import RefusalError

_MOST_GAMES = 1_000_000
_MOST_VALUES = 12
_MOST_SECONDS = 3600
_AGAINST = ("parent", "start", "nothing")


class _Variant(NamedTuple):
    book: Rulebook
    name: str
    """What the command calls it."""


class MeasureRoutes:
    def __init__(self, library: Library, workshop: Workshop, open_games: OpenGames) -> None:
        self._library, self._workshop, self._open_games = library, workshop, open_games

    def measure(self, body: Body) -> Job:
        games, player, seconds = body.get("games", int), _player(body), _seconds(body)
        if not 1 <= games <= _MOST_GAMES:
            raise RefusalError(400, f"Measure from 1 to {_MOST_GAMES:,} games.")
        reports = "report" in body and body.get("report", bool)
        workshop = self._workshop
        parents = workshop.parents_stamp(workshop.path(body.get("game", str)), body.text())
        variants, remarks = self._variants(body)
        names = list(dict.fromkeys(each.name for each in variants.values()))
        words, own = ["--player", player], [*variants.values()][-1]
        varied, values = _variation(body)
        if player not in ("random", "greedy"):
            words += ["--time-limit", f"{seconds:.15g}"]
        for name, value in own.book.changed.items():
            words += ["--set", f"{name}={spell(value)}"] * (name != option_key(varied))
        words += ["--vary", f"{varied}={','.join(values)}"] * bool(values)
        words += ["--report"] * reports
        first = self._first_step(body, own.name)
        about = {"first": first, "parents": parents}

        def command(played: int) -> str:
            """For the games played so far, since the run may be cancelled at any time."""
            return shlex.join(["tablegame", "simulate", *names, "--games", str(played), *words])

        def job(stop: threading.Event, report: Report) -> Json:
            found: Json = {}
            running = measure(
                [each.book for each in variants.values()],
                games=games,
                player=player,
                stop=stop,
                time_limit=seconds,
                report=reports,
                notify=lambda message: report({"says": message}),
            )
            with closing(running):
                for totals in running:
                    found = summary(list(variants), totals, games, remarks) | about
                    found["command"] = command(totals[0].games or games)
                    report(found)
            return found

        return job

    def replay(self, body: Body) -> Job:
        """One of the measured games, as its player left it."""
        role, player, seed = body.get("role", str), _player(body), body.seed()
        variants, _ = self._variants(body)
        if role not in variants or player == "all" or seed is None:
            raise RefusalError(400, "That game is no longer to be had. Measure again.")
        book, limit = variants[role].book, _seconds(body)
        work = Playing(player, time_limit=limit)

        def job(stop: threading.Event, report: Report) -> Json:
            steps = allowance(limit, MEMORY) if work.searches else MOST
            with closing(Preparer(lambda message: None, steps)) as preparer:
                portable = (
                    preparer.practised(book, stop)
                    if player in PRACTISING
                    else preparer.prepared(book)
                )
                (_, _, _, seconds, _), line = work.played(portable, seed, stop)
            record = Record.dealt(Referee(book), seed)
            for move in line or ():
                record.play(move)
            opened = OpenGame(Session(record, kept=False, lazy=True), None, trial=True)
            table = view(opened)
            self._open_games.add(opened, body.tab())
            # The same game may have gone either side of the limit when it was measured.
            hurried = player == "solver" and seconds > limit / 2
            return {"table": table, "moves": len(record.turns), "hurried": hurried}

        return job

    def _variants(self, body: Body) -> tuple[dict[str, _Variant], list[str]]:
        """By role, with the text last, so that a difference is the text's gain; and remarks."""
        try:
            draft = self._workshop.draft(body)
            book = Workshop.book(draft, body)
        except RulesetError:
            raise RefusalError(422, "Mend the text's faults first.") from None
        choices = {name: [spell(value)] for name, value in book.changed.items()}
        path = self._workshop.path(body.get("game", str))
        own = _Variant(book, _argument(str(path) if self._is_given(body) else path.name))
        remarks: list[str] = []
        varied, values = _variation(body)
        if values:
            choices.pop(option_key(varied), None)
            try:
                books = line_up([draft], choices | {varied: values}, remarks.append)
            except RulesetError as error:
                raise RefusalError(422, " ".join(_told(error))) from None
            roles = (f"{varied}={spell(_value(each, varied))}" for each in books)
            return {role: own._replace(book=b) for role, b in zip(roles, books, strict=True)}, []
        try:
            if (found := self._other(body, draft)) is None:
                orphan = "against" in body and body.get("against", str) == "parent"
                return {OWN: own}, ["The text extends nothing, so it is measured alone."] * orphan
            role, other, name = found
            before, _ = line_up([other, draft], choices, remarks.append)
        except RulesetError as error:
            # A parent may be only a fragment, and a file may be saved with faults.
            return {OWN: own}, [f"There is nothing to compare the text with. {error}"]
        if name == own.name:
            own = own._replace(name=_argument(str(path.with_stem(f"{path.stem}-edited"))))
        return {role: _Variant(before, name), OWN: own}, remarks

    def _other(self, body: Body, draft: Draft) -> tuple[str, Draft, str] | None:
        """Its role, itself, and its name. Lacking a parent, it is the text that was edited."""
        library, game = self._library, body.get("game", str)
        against = body.get("against", str) if "against" in body else _AGAINST[0]
        if against not in _AGAINST:
            raise RefusalError(400, unknown("comparison", against, _AGAINST))
        if against == "parent" and draft.link:
            path = draft.link.parent
            name = library.installed_name(path) or _argument(os.path.normpath(path))
            return "parent", read_draft(path, library.registry), name
        if against == "nothing" or game == BLANK:
            return None
        if not (given := library.given) or game != GIVEN:
            return "original", library.draft(game), game
        if given.gone or self._is_saved(body):
            return None
        return "as saved", library.draft(game), _argument(str(given.path))

    def _is_given(self, body: Body) -> bool:
        return body.get("game", str) == GIVEN

    def _is_saved(self, body: Body) -> bool:
        try:
            return self._is_given(body) and self._library.text(GIVEN) == body.text()
        except RulesetError:
            return False

    def _first_step(self, body: Body, name: str) -> str:
        """What the command needs before it can be run."""
        given = self._library.given
        if self._is_given(body) and given and name == _argument(str(given.path)):
            return "" if self._is_saved(body) else "Save the text first."
        return f"Download the text as {name} first."


def _variation(body: Body) -> tuple[str, list[str]]:
    """An option or a key's path, and the values to compare. None, if the field is empty."""
    text = body.get("vary", str).strip() if "vary" in body else ""
    name, values = read_variation(text)
    if text and not 1 <= len(values) <= _MOST_VALUES:
        raise RefusalError(400, f"Give 1 to {_MOST_VALUES} values, as in zones.main.count=4,5,6.")
    return name, values


def _value(book: Rulebook, name: str) -> object:
    values = {**book.values, **book.edits}
    return values[name if name in values else option_key(name)]


def _told(error: RulesetError) -> list[str]:
    """Without the lines of the text, which the editor shows."""
    places = (f"line {place.line}" if place.line else place.file for place, _ in error.faults)
    pairs = zip(places, error.faults[:3], strict=False)
    return [f"{place}: {fault.message}" for place, fault in pairs] or [str(error)]


def _argument(path: str) -> str:
    return f"./{path}" if path.startswith("-") else path


def _player(body: Body) -> Players:
    asked = body.get("player", str)
    player: Players | None = next((each for each in get_args(Players) if each == asked), None)
    if player is None:
        raise RefusalError(400, unknown("player", asked, get_args(Players)))
    return player


def _seconds(body: Body) -> float:
    """It travels as it was typed."""
    try:
        seconds = float(body.get("seconds", str)) if "seconds" in body else TIME_LIMIT
    except ValueError:
        seconds = 0
    if not 0 < seconds <= _MOST_SECONDS:
        raise RefusalError(400, f"Allow more than 0 seconds a game, and up to {_MOST_SECONDS:,}.")
    return seconds
