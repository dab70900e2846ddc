"""Puts the routes and the built client together."""

import asyncio
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.routing import Route, Router

from kibitz.club.club import Club
from kibitz.club.refusals import Problem
from kibitz.server.api import (
    accounts,
    archive,
    chat,
    computer,
    groups,
    health,
    lessons,
    lobby,
    messages,
    organiser,
    personal,
    progress,
    ratings,
    sessions,
    study,
    table_socket,
    tables,
    tournaments,
)
from kibitz.server.assets import Assets
from kibitz.server.crowds import reads_take_turns
from kibitz.server.errors import answer_refusals, respond
from kibitz.server.lichess import links
from kibitz.server.lichess.app import lichess_api
from kibitz.server.runtime.guard import guard
from kibitz.server.runtime.stopping import answer_when_cut_off

_CLIENT = Path(__file__).with_name("static")
_REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Problem}, 503: {"model": Problem}}
_PAGES = """
    / /t/{id} /sign-in /sign-up /setup /account /preferences /organiser /players/{name} /leaderboards /archive
    /groups/{id} /tournaments /tournaments/{id} /wall/{id} /print/{id}
    /analysis /review/{id} /studies /studies/{id} /follow/{id} /puzzles /homework/{id}
"""


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if not self.openapi_schema:
            described = FastAPI(title=self.title, version=self.version, responses=_REFUSALS)
            described.include_router(self.router)
            self.openapi_schema = messages.add_to(described.openapi())
        return self.openapi_schema


def create_app(club: Club, stopping: asyncio.Event) -> FastAPI:
    app = _App(
        title="Kibitz",
        version=version("kibitz"),
        lifespan=lambda _: club.running(),
        openapi_url=None,  # and so no documentation pages, which would load their scripts from another host
        telemetry={"tracing": False, "metrics": False, "logs": False},  # or each request would look for a provider
    )
    app.state.club = club
    app.add_middleware(reads_take_turns, club)
    app.add_middleware(answer_when_cut_off, respond)
    app.add_middleware(lichess_api, club, stopping)
    app.add_middleware(guard)
    answer_refusals(app)
    # Not through FastAPI, whose machinery for dependencies would stay in memory for as long as each socket.
    app.router.add_websocket_route("/v1/tables/{table_id}/socket", table_socket.serve)
    app.mount("/assets", Router([Route("/{name}", Assets(_CLIENT / "assets").serve)]))
    for routes in (
        tables,
        computer,
        chat,
        accounts,
        sessions,
        groups,
        personal,
        lessons,
        progress,
        ratings,
        lobby,
        organiser,
        archive,
        tournaments,
        study,
        health,
    ):
        # `include_router` would build each route again, while moves waited, and match it twice for each request.
        app.routes.extend(routes.router.routes)

    def show_document(_: Request) -> JSONResponse:
        """In a thread, since it takes a second to work out."""
        return JSONResponse(app.openapi())

    app.router.add_route("/openapi.json", show_document, include_in_schema=False)

    async def show_page(_: Request) -> HTMLResponse:
        return HTMLResponse((_CLIENT / "index.html").read_bytes())

    for page in _PAGES.split():
        app.router.add_route(page, show_page, include_in_schema=False)
    app.routes.extend(links.router.routes)  # last, since a page's name may look like an id

    return app
