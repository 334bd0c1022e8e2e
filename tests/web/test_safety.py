"""Other sites, bad requests, and the files that are out of reach."""

import json
import random
from itertools import product

import pytest

from tablegame.ruleset import limits
from tablegame.web.bodies import MOST_BYTES
from web.serving import at, serving

REQUESTS = [
    *("preview", "open", "look", "act", "deal-again", "rules", "hint", "outlook", "winnable"),
    *("example", "paste", "remove", "restore", "clear-statistics"),
    *(f"workshop/{name}" for name in ("source", "deal", "check", "save", "measure")),
    *(
        f"workshop/{name}"
        for name in ("complete", "explain", "replay", "parents", "keep", "history")
    ),
]


def test_only_the_servers_own_page_may_use_it(client):
    def status(method, path, **headers):
        return client.send(method, path, "{}", headers).status

    local = f"localhost:{client.port}"
    assert status("POST", "/api/statistics", Host=local, Origin=f"http://{local}") == 200
    assert status("GET", "/", Origin=None) == 200
    for host in ("other.example", "localhost.other.example", f"127.0.0.1.example:{client.port}"):
        assert status("GET", "/", Host=host, Origin=None) == 403
        assert status("POST", "/api/statistics", Host=host, Origin=f"http://{host}") == 403
    for origin in (None, "null", "http://other.example", "http://127.0.0.1:1"):
        assert status("POST", "/api/statistics", Origin=origin) == 403
    assert status("GET", "/api/statistics", Origin=None) == 404
    assert status("POST", "/api/statistics", **{"Content-Type": "text/plain"}) == 415


def test_every_answer_has_the_policy_and_only_the_pages_files_are_served(client):
    paths = {"/": 200, "/js/main.js": 200, "/../app.py": 404, "/%2e%2e/app.py": 404, "/%00": 404}
    for path, status in paths.items():
        answer = client.send("GET", path)
        policy = answer.headers["content-security-policy"]
        assert (answer.status, policy.split(";")[0]) == (status, "default-src 'none'")
        assert "unsafe" not in policy


def test_bad_requests_are_refused_and_change_nothing(client, home):
    table = client.play(client.deal("golf"), "draw")
    (save,) = (home / "saves").iterdir()
    saved = save.read_bytes()
    for content in (b"", b"{", b"[]", b"\xff", b"[" * 100_000, b"9" * 5000):
        assert client.send("POST", "/api/act", content).status == 400
    assert client.send("POST", "/api/act", b" " * (MOST_BYTES + 1)).status == 413
    for status, changes in [
        (409, {"revision": "old"}),
        (404, {"key": "../statistics"}),
        (404, {"key": "@0"}),
        (400, {"action": "cheat"}),
        (400, {"action": "drop", "from": [99, 0], "to": [0, None]}),
        (400, {"action": "tap", "from": [0, -1]}),
        (400, {"action": "move", "text": 5}),
    ]:
        answer = client.post("act", **at(table) | {"action": "undo"} | changes)
        assert (answer.status, list(answer.data)) == (status, ["error"]), changes
    assert client.post("open", game="golf", seed=str(2**64)).status == 400
    assert "unknown option" in client.post("open", game="golf", options={"x": 1}).data["error"]
    assert (
        client.post("workshop/deal", game="golf", text="#" * (limits.FILE_BYTES + 1)).status == 413
    )
    assert client.ask("look", key=table["key"])["table"]["revision"] == table["revision"]
    assert save.read_bytes() == saved


def test_no_odd_value_makes_the_server_fail(designer):
    chance, table = random.Random(1), designer.deal("golf")
    odd = [None, True, -1, 1e400, "", "\0", "\ud800", "x" * 5000, [], [[0], {}], {"\ud800": "\0"}]
    sound = at(table) | {"game": ".", "action": "drop", "from": [2, 4], "to": [0, None]}
    sound |= {"text": "extends: golf", "stamp": "", "seed": "1", "options": {}}
    sound |= {"games": 0, "player": "greedy", "against": "parent", "seconds": "1", "report": True}
    sound |= {"before": "zo", "after": "", "role": "nobody"}
    for name in set(REQUESTS) - {"hint", "outlook", "winnable"}:
        for field in sound:
            body = sound | {field: random.Random(f"{name} {field}").choice(odd)}
            assert designer.post(name, **body).status < 500, (name, body)
    entry = {"id": "golf", "text": "a", "kind": "typed", "at": 1, "count": 5}
    for name, field, value in product(("keep", "history"), entry, odd):
        assert designer.post(f"workshop/{name}", **entry | {field: value}).status < 500
    for name in REQUESTS:
        body = {field: chance.choice(odd) for field in sound}
        assert 400 <= designer.post(name, **body).status < 500, (name, body)


@pytest.mark.parametrize("name", ["deal", "check"])
def test_extends_reaches_only_rulesets(tmp_path, name):
    (tmp_path / "base.yaml").write_text("extends: golf\n")
    (tmp_path / "private.yaml").write_text("extends: golf\nsecret: 1\n")
    (file := tmp_path / "mine.yaml").write_text("extends: base.yaml\n")
    with serving(file) as client:

        def faults(parent):
            text = json.dumps({"extends": str(parent)})
            return [
                each["message"]
                for each in client.ask(f"workshop/{name}", game=".", text=text)["faults"]
            ]

        assert faults("base.yaml") == faults("klondike") == []
        for parent in ("private.yaml", "missing.yaml", tmp_path / "private.yaml", "../x.yaml"):
            (fault,) = faults(parent)
            assert "is missing, or is not a ruleset" in fault
            assert "secret" not in fault
        assert "private.yaml" not in faults("private")[0]
        (tmp_path / "base.yaml").write_text("extends: private.yaml\n")
        assert "is not a ruleset" in faults("base.yaml")[0]
        (tmp_path / "base.yaml").unlink()
        (tmp_path / "base.yaml").symlink_to("private.yaml")
        assert "is not a ruleset" in faults("base.yaml")[0]
        file.write_text("extends: private.yaml\n")
        assert "is not a ruleset" in client.post("open", game=".").data["error"]
        for game in (str(tmp_path / "private.yaml"), "private.yaml"):
            assert client.post("open", game=game).status == 404
            assert client.post("workshop/source", game=game).status == 404
