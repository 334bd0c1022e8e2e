"""The routes. They are private to the page, and may change with any release."""

import json
import mimetypes
from collections.abc import Callable, Mapping
from importlib import util
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from tablegame.errors import TablegameError
from tablegame.web.access import Access
from tablegame.web.advice_routes import AdviceRoutes
from tablegame.web.bodies import Body, read_body
from tablegame.web.chooser_routes import ChooserRoutes
from tablegame.web.game_routes import GameRoutes
from tablegame.web.guard import Guard
from tablegame.web.jobs import Job, Jobs
from tablegame.web.library import Library
from tablegame.web.manual import manual_routes
from tablegame.web.measure_routes import MeasureRoutes
from tablegame.web.open_games import OpenGames
from tablegame.web.settings_routes import read_or_change
from tablegame.web.text_history import keep_text, list_texts
from tablegame.web.workshop import Workshop

Handler = Callable[[Body], dict[str, Any] | Job]


def make_app(library: Library, access: Access, closing: Callable[[], bool]) -> ASGIApp:
    open_games, jobs = OpenGames(library), Jobs(closing)
    lobby, playing = ChooserRoutes(library), GameRoutes(library, open_games)
    advising, workshop = AdviceRoutes(library, open_games), Workshop(library, open_games)
    measuring = MeasureRoutes(library, workshop, open_games)
    handlers: dict[str, Handler] = {
        "games": lobby.games,
        "find": lobby.find,
        "preview": lobby.preview,
        "unfinished": lobby.unfinished,
        "statistics": lobby.statistics,
        "settings": read_or_change,
        "open": playing.open,
        "paste": playing.paste,
        "look": playing.look,
        "act": playing.act,
        "deal-again": playing.deal_again,
        "rules": playing.rules,
        "guide": playing.guide,
        "clock": playing.clock,
        "stuck": playing.stuck,
        "review": advising.review,
        "hint": advising.hint,
        "outlook": advising.outlook,
        "winnable": advising.winnable,
        "workshop/source": workshop.source,
        "workshop/parents": workshop.parents,
        "workshop/deal": workshop.deal,
        "workshop/check": workshop.check,
        "workshop/save": workshop.save,
        "workshop/keep": keep_text,
        "workshop/history": list_texts,
        "workshop/complete": workshop.complete,
        "workshop/explain": workshop.explain,
        "workshop/measure": measuring.measure,
        "workshop/replay": measuring.replay,
    }

    async def enter(request: Request) -> Response:
        return _json({"token": access.enter(request)})

    async def answer(request: Request) -> Response:
        access.check(request)
        handler = handlers.get(request.path_params["name"])
        if handler is None:
            raise HTTPException(404, "There is no such request. Reload the page.")
        result = await run_in_threadpool(handler, await read_body(request))
        if isinstance(result, dict):
            return _json(result)
        return StreamingResponse(jobs.start(result, request), media_type="application/x-ndjson")

    # Windows may map this to text/plain, which browsers refuse for a module.
    mimetypes.add_type("text/javascript", ".js")
    return Guard(
        Starlette(
            routes=[
                Route("/api/enter", enter, methods=["POST"]),
                Route("/api/{name:path}", answer, methods=["POST"]),
                # The rest needs no token: it is only the package's own files.
                *manual_routes(),
                Mount("/ace", StaticFiles(directory=_ace())),
                Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True)),
            ],
            exception_handlers={HTTPException: _refuse, TablegameError: _refuse},
        )
    )


def _ace() -> Path:
    """The editor's files. The package that holds them is never imported, nor is Django."""
    spec = util.find_spec("django_ace")
    assert spec
    assert spec.origin
    return Path(spec.origin).parent / "static" / "django_ace" / "ace"


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _json({"error": error.detail}, error.status_code, error.headers)
    return _json({"error": str(error)}, 422)


def _json(data: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    # Escaped to ASCII, so that a lone surrogate in someone's text can't break the answer.
    return Response(json.dumps(data, separators=(",", ":")), status, headers, "application/json")
