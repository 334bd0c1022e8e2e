"""Plays a pack before it is published, in a process that can import nothing else.

That shows that the pack is whole. It also gives the answers that the page needs before Python has
started, which can hold nothing of the designer's, since this process has an empty data folder.
"""

import json
import sys
from importlib import import_module
from typing import Any

from tablegame.errors import TablegameError
from tablegame.hooks.parts import describe
from tablegame.web.games.views import Json
from tablegame.web.publishing.browser.host import Host

_MOVES = 3


def rehearse(plan: Json) -> Json:
    """The plan has the modules that each plugin `imports`, and the `seeds` of each game."""
    for plugin, modules in plan["imports"].items():
        try:
            for module in modules:
                import_module(module)
        except Exception as error:
            missing = error.name if isinstance(error, ModuleNotFoundError) else None
            return {"plugin": plugin, "module": module, "missing": missing, "why": describe(error)}
    host = Host()

    def ask(name: str, **body: object) -> Any:
        message = json.dumps({"name": name, "body": body, "files": []})
        reply = json.loads(host.answer(message, lambda: True, lambda line: None))
        if "error" in reply:
            raise TablegameError(reply["error"])
        return reply["result"]

    # A deal of the day would be that of the day of publishing.
    found = {"games": ask("games") | {"today": None}, "settings": ask("settings")}
    found |= {"unfinished": ask("unfinished"), "deals": {}, "rules": {}}
    for game, seeds in plan["seeds"].items():
        try:
            tables = [ask("open", game=game, seed=str(seed))["table"] for seed in seeds]
            found["rules"][game] = ask("rules", key=tables[-1]["key"])
            _play(ask, tables[-1])
        except TablegameError as error:
            return {"game": game, "why": str(error)}
        found["deals"][game] = [table | {"key": "", "seconds": 0} for table in tables]
    before = set(sys.modules)
    import_module("tablegame.solver.advice")
    return found | {"later": [name for name in sys.modules if name not in before]}


def _play(ask: Any, table: Json) -> None:
    for _ in range(_MOVES):
        moves = [{"action": "move", "text": each["name"]} for each in table["draws"]]
        moves += [
            {"action": "drop", "from": route["from"], "to": route["to"][0]}
            for route in table["routes"]
            if route["to"]
        ]
        if moves:
            answer = ask("act", key=table["key"], revision=table["revision"], **moves[-1])
            table = answer.get("table", table)


def main() -> None:
    # What a plugin prints must not get into the answer.
    out, sys.stdout = sys.stdout, sys.stderr
    json.dump(rehearse(json.load(sys.stdin)), out)
    out.flush()  # At exit, Python is only sure to flush `sys.stdout`.
