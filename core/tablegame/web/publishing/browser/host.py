"""Answers the page's requests in a published game, as the server does for `serve`."""

import gc
import json
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

from tablegame import extras
from tablegame.errors import RulesetError, TablegameError
from tablegame.hooks.registry import Registry
from tablegame.ruleset.loading import Draft, read_draft
from tablegame.store import links
from tablegame.store.session import Session
from tablegame.web.bodies import Body
from tablegame.web.games.open_game import OpenGame
from tablegame.web.games.open_games import OpenGames
from tablegame.web.games.views import Json, view
from tablegame.web.jobs import last_line
from tablegame.web.library import Library
from tablegame.web.publishing.browser.home import Home
from tablegame.web.publishing.browser.packages import Packages
from tablegame.web.refusal import RefusalError
from tablegame.web.routes import handler_of, play_routes

_POLL_SECONDS = 0.03
_OTHER_RULES = "This game keeps the rules that it began with, which are not today's."
_SLOWER = "In a browser the solver is much slower, so it sees less far."


class PackedLibrary(Library):
    """The games that were published. They were checked then, and can't change."""

    def __init__(self, listed: list[str]) -> None:
        super().__init__(Registry(), installed=False)
        self.paths = {Path(each).stem: extras.PACK_CONTENTS.parent / each for each in listed}
        self._drafts: dict[str, Draft] = {}

    def draft(self, name: str) -> Draft:
        if name not in self._drafts:
            self._drafts[name] = read_draft(self.path(name), self.registry)
        return self._drafts[name]


class _Stop(threading.Event):
    """No other thread could set it, so it asks the page now and then."""

    def __init__(self, wanted: Callable[[], bool]) -> None:
        super().__init__()
        self._wanted, self._due, self.stopped = wanted, 0.0, False

    def is_set(self) -> bool:
        if not self.stopped and time.monotonic() >= self._due:
            self.stopped, self._due = not self._wanted(), time.monotonic() + _POLL_SECONDS
        return self.stopped


class Host:
    def __init__(self) -> None:
        contents = json.loads(extras.PACK_CONTENTS.read_bytes())
        sys.meta_path.append(Packages(contents["packages"]))
        self._library, self._home = PackedLibrary(contents["games"]), Home()
        self._open_games = OpenGames(self._library)
        self._routes = play_routes(self._library, self._open_games)
        self._routes |= {"link": self._link, "open-link": self._open_link}
        self._hinted = False
        gc.freeze()
        gc.enable()

    def answer(self, message: str, wanted: Callable[[], bool], post: Callable[[str], None]) -> str:
        """JSON in and out. A job goes on while it is `wanted`, and `post`s its progress."""
        request, stop = json.loads(message), _Stop(wanted)
        self._home.receive(request["files"])
        try:
            name, body = self._by_todays_rules(request["name"], request["body"])
            found = handler_of(self._routes, name)(Body(body))
            if isinstance(found, dict):
                if name in ("open", "open-link") and found["table"] and not found["table"]["game"]:
                    found["table"]["says"] = f"{found['table']['says']} {_OTHER_RULES}".strip()
                reply: Json = {"result": found}
            else:
                reply = last_line(found, stop, lambda line: post(json.dumps(line)))
                if not stop.stopped:
                    self._own_up(name, reply.get("result", {}))
        except RefusalError as error:
            reply = {"error": str(error), "status": error.status}
        except RulesetError as error:
            # The ruleset was checked, and its places mean nothing to a player.
            cause = error.faults[-1].message if error.faults else error
            reply = {"error": f"That can't be dealt: {cause}", "status": 422}
        except TablegameError as error:
            reply = {"error": str(error), "status": 422}
        return json.dumps(reply | {"stopped": stop.stopped, "files": self._home.changes()})

    def _by_todays_rules(self, name: str, body: Json) -> tuple[str, Json]:
        """A save keeps its own rules, but the deal after it is of the latest publication."""
        if name not in ("deal-again", "wants-winnable", "winnable") or not body.get("key"):
            return name, body
        with self._open_games.locked(body["key"]) as opened:
            book = opened.session.record.book
        if book.id not in self._library.paths:
            return name, body
        offered = self._library.draft(book.id).options
        options = {
            key: value
            for key, value in book.changed.items()
            if key in offered and offered[key].read(value) is not None
        }
        asked = body | {"key": None, "game": book.id, "options": options}
        return "open" if name == "deal-again" else name, asked

    def _own_up(self, name: str, advice: Json) -> None:
        """Hints are many, so only the first says it."""
        if "says" in advice and not advice.get("line") and not (name == "hint" and self._hinted):
            advice["says"] += f" {_SLOWER}"
            self._hinted |= name == "hint"

    def _link(self, body: Body) -> Json:
        with self._open_games.locked(body.get("key", str)) as opened:
            return {"fragment": links.fragment_of(opened.session.record)}

    def _open_link(self, body: Body) -> Json:
        registry = self._library.registry
        try:
            record = links.read_link(body.get("link", str), registry)
            table = view(self._open(Session(record)))
        except TablegameError:
            raise
        except Exception as error:
            # A browser has no schema check, so a link that somebody made up can fail in any way.
            raise TablegameError(links.DAMAGED) from error
        return {"table": table}

    def _open(self, session: Session) -> OpenGame:
        return self._open_games.add(OpenGame(session, self._library.name_for(session.record.book)))
