"""The games that are open. Only the latest stay in memory; the rest are read from their saves."""

import threading
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from tablegame.store.session import Session
from tablegame.store.slots import Slot
from tablegame.web.games.keys import save_of
from tablegame.web.games.open_game import OpenGame
from tablegame.web.library import Library
from tablegame.web.refusal import RefusalError

MOST_GAMES = 32


class OpenGames:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._games: OrderedDict[str, OpenGame] = OrderedDict()
        # Apart, so that typing in the workshop closes no real game.
        self._trials: OrderedDict[str, OpenGame] = OrderedDict()
        self._lock = threading.Lock()

    def add(self, opened: OpenGame, tab: str = "") -> OpenGame:
        """Returns the game that has its key, which is another if that came first."""
        games, opened.tab = self._trials if opened.trial else self._games, tab
        with self._lock:
            opened = games.setdefault(opened.key, opened)
            if len(games) > MOST_GAMES:
                # The oldest game of the tab that has most, so that a busy tab closes only its own.
                counts = Counter(each.tab for each in games.values())
                del games[max(games, key=lambda key: counts[games[key].tab])]
        return opened

    def find(self, key: str) -> OpenGame | None:
        with self._lock:
            for games in (self._games, self._trials):
                if key in games:
                    games.move_to_end(key)
                    return games[key]
        if (path := save_of(key)) is None:
            return None
        slot, record = Slot.open(path, self._library.registry)
        session = Session(record, slot, lazy=True)
        return self.add(OpenGame(session, self._library.name_for(record.book)))

    @contextmanager
    def locked(self, key: str) -> Iterator[OpenGame]:
        opened = self.find(key)
        if opened is None:
            raise RefusalError(404, "This game is no longer open. Reload the page.")
        with opened.lock:
            opened.follow_disk(self._library.registry)
            yield opened
            if opened.key != key:
                self.add(opened, opened.tab)
