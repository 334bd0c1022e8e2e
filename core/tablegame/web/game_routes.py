"""Opens games and makes moves. The page only points; every rule is judged here."""

from starlette.exceptions import HTTPException

from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import IllegalMoveError, MoveError
from tablegame.play.pointing import Pick, Picker
from tablegame.play.sheet import rule_sheet
from tablegame.ruleset.rulebook import Rulebook
from tablegame.store.session import Session
from tablegame.table.position import Move
from tablegame.text import unknown
from tablegame.web import telling
from tablegame.web.bodies import Body
from tablegame.web.frames import frames
from tablegame.web.library import Library
from tablegame.web.open_game import OpenGame
from tablegame.web.open_games import OpenGames
from tablegame.web.views import Json, view

_MOVES = ("move", "tap", "drop", "obvious", "step")
_ACTIONS = (*_MOVES, "undo", "redo", "restart")


def deal(book: Rulebook, seed: int | None, game: str | None, *, trial: bool = False) -> OpenGame:
    record = Record.dealt(Referee(book), seed)
    return OpenGame(Session(record, kept=not trial, lazy=True), game, trial=trial)


class GameRoutes:
    def __init__(self, library: Library, open_games: OpenGames) -> None:
        self._library, self._open_games = library, open_games

    def open(self, body: Body) -> Json:
        """The game with this key if there is one, or else a new deal if rules are named."""
        if "key" in body and self._open_games.find(key := body.get("key", str)):
            with self._open_games.locked(key) as seat:
                return {"table": view(seat)}
        if "game" not in body:
            return {"table": None}
        game, seed = body.get("game", str), body.seed()
        draft = self._library.draft(game)
        return self._seat(deal(draft.build(draft.settings(body.options())), seed, game))

    def look(self, body: Body) -> Json:
        with self._open_games.locked(body.get("key", str)) as seat:
            return {"table": view(seat)}

    def deal_again(self, body: Body) -> Json:
        with self._open_games.locked(body.get("key", str)) as seat:
            book = seat.session.record.book
        return self._seat(deal(book, body.seed(), seat.game, trial=seat.trial))

    def rules(self, body: Body) -> Json:
        with self._open_games.locked(body.get("key", str)) as seat:
            return {"sections": rule_sheet(seat.session.record.book)}

    def act(self, body: Body) -> Json:
        action = body.get("action", str)
        if action not in _ACTIONS:
            raise HTTPException(400, unknown("action", action, _ACTIONS))
        with self._open_games.locked(body.get("key", str)) as seat:
            seat.expect(body.get("revision", str))
            try:
                says = _act(seat, action, body)
            except MoveError as error:
                return {"refused": str(error)}
            seat.line = seat.line[1:] if action == "step" else []
            seat.note_written()
            forward = action not in ("undo", "restart")
            between = frames(seat.session.record) if forward else ()
            return {"table": view(seat, says=says, frames=between)}

    def _seat(self, seat: OpenGame) -> Json:
        table = view(seat)
        self._open_games.add(seat)
        return {"table": table}


def _act(seat: OpenGame, action: str, body: Body) -> str:
    session = seat.session
    text = _move(seat, action, body) if action in _MOVES else ""
    if action == "restart":
        session.restart()
        return "Back at the deal. Redo replays your moves."
    if action == "undo":
        return telling.undid(session.undo().move, session.record)
    if action == "redo":
        session.redo()
    else:
        session.play(text, by_solver=action == "step")
    return telling.latest(session.record)


def _move(seat: OpenGame, action: str, body: Body) -> str:
    record = seat.session.record
    if action == "move":
        return body.get("text", str)
    if action == "step":
        if not seat.line:
            raise IllegalMoveError("The solver has no line from here. Ask it again.")
        return seat.line[0]
    picker, held = Picker(record), _pick(body, "from", record)
    found: Move | Pick | str | None
    if action == "drop":
        found = picker.drop(held, _pick(body, "to", record))
    else:
        found = picker.tap(held) if action == "tap" else picker.obvious(held)
    if not isinstance(found, Move):
        raise IllegalMoveError(found if isinstance(found, str) else "Choose where it goes.")
    return found.text


def _pick(body: Body, name: str, record: Record) -> Pick:
    piles = record.position.piles
    match body.get(name, list):
        case [int(zone), None | int() as at] if 0 <= zone < len(piles) and (
            at is None or 0 <= at < len(piles[zone])
        ):
            return Pick(zone, at)
    raise HTTPException(400, f"`{name}` must be a zone and a piece that are on this table.")
