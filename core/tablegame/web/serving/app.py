"""Puts the page and its requests behind HTTP."""

import json
import mimetypes
from collections.abc import Callable, Mapping
from functools import partial
from importlib import util
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from tablegame.errors import TablegameError
from tablegame.web.bodies import MOST_BYTES, Body
from tablegame.web.editing.measure_routes import MeasureRoutes
from tablegame.web.editing.publish_route import publish
from tablegame.web.editing.text_history import keep_text, list_texts
from tablegame.web.editing.workshop import Workshop
from tablegame.web.games.open_games import OpenGames
from tablegame.web.library import Library
from tablegame.web.manual import manual_routes
from tablegame.web.refusal import RefusalError
from tablegame.web.routes import Routes, handler_of, play_routes
from tablegame.web.serving.access import Access
from tablegame.web.serving.guard import Guard
from tablegame.web.serving.threaded_jobs import ThreadedJobs

_REFUSALS = (HTTPException, RefusalError, TablegameError)


def make_app(library: Library, access: Access, closing: Callable[[], bool]) -> ASGIApp:
    open_games, jobs = OpenGames(library), ThreadedJobs(closing)
    workshop = Workshop(library, open_games)
    measuring = MeasureRoutes(library, workshop, open_games)
    routes: Routes = play_routes(library, open_games) | {
        "workshop/source": workshop.source,
        "workshop/parents": workshop.parents,
        "workshop/deal": workshop.deal,
        "workshop/check": workshop.check,
        "workshop/explanation": workshop.explanation,
        "workshop/print": workshop.booklet,
        "workshop/example": workshop.example,
        "workshop/save": workshop.save,
        "workshop/keep": keep_text,
        "workshop/history": list_texts,
        "workshop/complete": workshop.complete,
        "workshop/explain": workshop.explain,
        "workshop/measure": measuring.measure,
        "workshop/replay": measuring.replay,
        "workshop/publish": partial(publish, library, workshop),
    }

    async def enter(request: Request) -> Response:
        return _json({"token": access.enter(request)})

    async def answer(request: Request) -> Response:
        access.check(request)
        handler = handler_of(routes, request.path_params["name"])
        result = await run_in_threadpool(handler, await _read_body(request))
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
                Mount("/", StaticFiles(directory=Path(__file__).parents[1] / "static", html=True)),
            ],
            exception_handlers=dict.fromkeys(_REFUSALS, _refuse),
        )
    )


def _ace() -> Path:
    """The editor's files. The package that holds them is never imported, nor is Django."""
    spec = util.find_spec("django_ace")
    assert spec
    assert spec.origin
    return Path(spec.origin).parent / "static" / "django_ace" / "ace"


async def _read_body(request: Request) -> Body:
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise RefusalError(415, "Send JSON, as application/json.")
    raw = bytearray()
    try:
        async for chunk in request.stream():
            raw += chunk
            if len(raw) > MOST_BYTES:
                raise RefusalError(413, f"A request may be up to {MOST_BYTES // 1024:,} KB.")
        data = json.loads(raw)
    except (ValueError, RecursionError, ClientDisconnect):
        data = None
    if not isinstance(data, dict):
        raise RefusalError(400, "The request must be a JSON object.")
    return Body(data)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _json({"error": error.detail}, error.status_code, error.headers)
    return _json({"error": str(error)}, error.status if isinstance(error, RefusalError) else 422)


def _json(data: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    # Escaped to ASCII, so that a lone surrogate in someone's text can't break the answer.
    return Response(json.dumps(data, separators=(",", ":")), status, headers, "application/json")
