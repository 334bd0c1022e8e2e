"""A real server in a thread of the test's process, and a client that acts as the page does."""

import json
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import NamedTuple

from tablegame.hooks.registry import Registry
from tablegame.web.library import Library
from tablegame.web.serving.access import Access
from tablegame.web.serving.secret import users_secret
from tablegame.web.serving.server import listen, make_server

PATIENCE = 180
"""Seconds. The solver may have to be compiled, on a busy machine."""


class Answer(NamedTuple):
    status: int
    headers: dict
    content: bytes

    @property
    def data(self):
        return json.loads(self.content)


class Client:
    def __init__(self, port, token):
        self.port, self.token, self.address = port, token, f"http://127.0.0.1:{port}"

    def entrance(self, query=""):
        """The address that lets a browser in."""
        return f"{self.address}/{query}{'&' if query else '?'}token={self.token}"

    @contextmanager
    def opened(self, method, path, content=None, headers=None):
        """A header that is given as None is left out."""
        usual = {"Origin": self.address, "Content-Type": "application/json"}
        usual |= {"Authorization": f"Bearer {self.token}"} | (headers or {})
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            sent = {name: value for name, value in usual.items() if value is not None}
            connection.request(method, path, content, sent)
            with closing(connection.getresponse()) as response:
                yield response

    def send(self, *request, **details):
        with self.opened(*request, **details) as response:
            return Answer(response.status, dict(response.getheaders()), response.read())

    def post(self, name, /, **body):
        return self.send("POST", f"/api/{name}", json.dumps(body))

    def ask(self, name, /, **body):
        answer = self.post(name, **body)
        assert answer.status == 200, answer.content
        return answer.data

    def run(self, name, /, **body):
        """The result of a long job."""
        return json.loads(self.post(name, **body).content.splitlines()[-1])["result"]

    def deal(self, game, seed=1, **options):
        return self.ask("open", game=game, seed=str(seed), options=options)["table"]

    def act(self, table, action, **details):
        return self.ask("act", **at(table), action=action, **details)["table"]

    def play(self, table, *moves):
        for move in moves:
            table = self.act(table, "move", text=move)
        return table


def at(table):
    return {"key": table["key"], "revision": table["revision"]}


@contextmanager
def serving(file=None, port=0):
    with listen(port) as listener:
        access = Access(users_secret(), listener.getsockname())
        server = make_server(Library(Registry(), file), access)
        client = Client(listener.getsockname()[1], access.token)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            assert client.send("GET", "/").status == 200
            yield client
        finally:
            server.should_exit = True
            thread.join()
