"""Opens games and makes moves. The page only points; every rule is judged here."""

from tablegame.engine.notation.boards import arranged, board_of, example_board, read_board
from tablegame.engine.notation.position_lint import impossible_piles
from tablegame.engine.notation.unknowns import UntoldError
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import IllegalMoveError, MoveError, PositionError
from tablegame.play.controller import Controller
from tablegame.play.deals.guide import guided_game
from tablegame.play.picks import Pick
from tablegame.play.pointing import Answer, Picker
from tablegame.play.sheet import rule_sheet
from tablegame.ruleset.read.decoding import decode
from tablegame.ruleset.read.nodes import Faults
from tablegame.ruleset.rulebook import Rulebook
from tablegame.store import resumable
from tablegame.store.session import Session
from tablegame.table.position import Move
from tablegame.text import listed, unknown
from tablegame.web.bodies import Body
from tablegame.web.games.keys import key_of
from tablegame.web.games.open_game import OpenGame
from tablegame.web.games.open_games import OpenGames
from tablegame.web.games.views import Json, selection_view, view
from tablegame.web.library import Library
from tablegame.web.refusal import RefusalError

_COMMANDS = ("step", "undo", "redo", "restart", "finish", "retry")
_ACTIONS = ("move", "tap", "drop", "click", "obvious", *_COMMANDS)


def deal(book: Rulebook, seed: int | None, game: str | None, *, trial: bool = False) -> OpenGame:
    record = Record.dealt(Referee(book), seed)
    return OpenGame(Session(record, kept=not trial, lazy=True), game, trial=trial)


class GameRoutes:
    def __init__(self, library: Library, open_games: OpenGames) -> None:
        self._library, self._open_games = library, open_games

    def open(self, body: Body) -> Json:
        """The game with this key if there is one, or else a new deal if rules are named."""
        if "key" in body and self._open_games.find(key := body.get("key", str)):
            with self._open_games.locked(key) as opened:
                opened.session.carry_on()
                return {"table": view(opened)}
        if "game" not in body:
            return {"table": None}
        game = body.get("game", str)
        opened = deal(*body.deal(self._library.draft(game)), game)
        if "daily" in body and (begun := resumable.begun_today(opened.session.record)):
            return self.open(Body({"key": key_of(begun)}))
        return self._keep_open(body, opened)

    def paste(self, body: Body) -> Json:
        """A game from the text of a position or a board, or from the start of the game `key`."""
        if "key" in body:
            with self._open_games.locked(body.get("key", str)) as opened:
                text = board_of(opened.session.record)
        else:
            text = body.text()
        game = body.get("game", str)
        draft = self._library.draft(game)
        settings = draft.settings(body.options())
        referee = Referee(draft.build(settings))
        try:
            text = decode(text.encode(), "board", Faults(PositionError))
            node = read_board(text, "board", referee, draft.registry)
            record = arranged(node, draft, settings, referee)
        except PositionError as error:
            return {"refused": str(error)}
        # Saved at once, since no seed could deal it again after a reload.
        answer = self._keep_open(body, OpenGame(Session(record), game))
        return answer | {"warnings": list(impossible_piles(record.referee, record.deal))}

    def example(self, body: Body) -> Json:
        """A board that `paste` would take."""
        draft = self._library.draft(body.get("game", str))
        referee = Referee(draft.build(draft.settings(body.options())))
        return {"text": example_board(referee, draft.registry)}

    def look(self, body: Body) -> Json:
        with self._open_games.locked(body.get("key", str)) as opened:
            return {"table": view(opened)}

    def deal_again(self, body: Body) -> Json:
        with self._open_games.locked(body.get("key", str)) as opened:
            book = opened.session.record.book
        return self._keep_open(body, deal(book, body.seed(book), opened.game, trial=opened.trial))

    def guide(self, body: Body) -> Json:
        """The guided game of an open game's rules."""
        with self._open_games.locked(body.get("key", str)) as opened:
            record = guided_game(Referee(opened.session.record.book))
        return self._keep_open(
            body, OpenGame(Session(record, guided=True), opened.game, trial=opened.trial)
        )

    def clock(self, body: Body) -> Json:
        """The player has gone `away`, or has come back."""
        with self._open_games.locked(body.get("key", str)) as opened:
            session = opened.session
            (session.pause if body.get("away", bool) else session.carry_on)()
            return {"seconds": session.seconds}

    def stuck(self, body: Body) -> Json:
        """Why a piece has nowhere to go."""
        with self._open_games.locked(body.get("key", str)) as opened:
            record = opened.session.record
            if body.get("revision", str) != opened.revision:
                return {"says": ""}
            picker = Picker(record)
            held = picker.grip(_pick(body, "from", record))
            return {"says": picker.stuck(held) if held and not picker.targets(held) else ""}

    def select(self, body: Body) -> Json:
        """What the `picks` come to, with one more if there is a `tap`. The game is unchanged."""
        with self._open_games.locked(body.get("key", str)) as opened:
            opened.expect(body.get("revision", str))
            record = opened.session.record
            given = (_on_table(each, "picks", record) for each in body.get("picks", list))
            picks, picker = tuple(dict.fromkeys(given)), Picker(record)
            if not {*picks} <= {*picker.selector.choosable}:
                raise RefusalError(400, "`picks` must be pieces and places that can be chosen.")
            if "tap" not in body:
                return selection_view(picker.selector.selection(picks))
            found, move = picker.select(picks, _pick(body, "tap", record))
            return selection_view(found) | {"move": move}

    def rules(self, body: Body) -> Json:
        """Of an open game, or of a `game` that is yet to be dealt."""
        if "game" in body:
            book = self._library.draft(body.get("game", str)).build({})
            return {"sections": rule_sheet(book, "pointing")}
        with self._open_games.locked(body.get("key", str)) as opened:
            return {"sections": rule_sheet(opened.session.record.book, "pointing")}

    def act(self, body: Body) -> Json:
        action = body.get("action", str)
        if action not in _ACTIONS:
            raise RefusalError(400, unknown("action", action, _ACTIONS))
        with self._open_games.locked(body.get("key", str)) as opened:
            opened.expect(body.get("revision", str))
            try:
                _act(opened.controller, action, body)
            except UntoldError as error:
                return {"refused": str(error), "untold": {"move": error.move, "count": error.count}}
            except MoveError as error:
                return {"refused": str(error)}
            opened.note_written()
            return {"table": view(opened, changed=True)}

    def _keep_open(self, body: Body, opened: OpenGame) -> Json:
        table = view(opened)
        self._open_games.add(opened, body.tab())
        return {"table": table}


def _act(game: Controller, action: str, body: Body) -> None:
    if action in _COMMANDS:
        getattr(game, action)()
    else:
        game.play(
            body.get("text", str) if action == "move" else _pointed(game.record, action, body)
        )


def _pointed(record: Record, action: str, body: Body) -> str:
    picker, held = Picker(record), _pick(body, "from", record)
    found: Answer | None
    if action in ("drop", "click"):
        onto = _pick(body, "to", record)
        draws = action == "click" and picker.draws_at(held, onto)
        found = picker.press(onto.zone) if draws else picker.drop(held, onto)
    else:
        found = picker.press(held.zone) if action == "tap" else picker.obvious(held)
    if isinstance(found, list):
        found = f"Choose {listed((move.text for move in found), 'or')}."
    if not isinstance(found, Move):
        raise IllegalMoveError(found if isinstance(found, str) else "Choose where it goes.")
    return found.text


def _pick(body: Body, name: str, record: Record) -> Pick:
    return _on_table(body.get(name, list), name, record)


def _on_table(given: object, name: str, record: Record) -> Pick:
    piles = record.position.piles
    match given:
        case [int(zone), None | int() as at] if 0 <= zone < len(piles) and (
            at is None or 0 <= at < len(piles[zone])
        ):
            return Pick(zone, at)
    raise RefusalError(400, f"`{name}` must be a zone and a piece that are on this table.")
