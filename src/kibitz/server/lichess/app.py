"""An app of its own, since its paths, callers and errors follow other conventions than ours."""

import asyncio

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi.routing import iter_route_contexts
from starlette.types import ASGIApp, Receive, Scope, Send

from kibitz.club.club import Club
from kibitz.server.errors import EXPECTED
from kibitz.server.lichess import account_routes, challenge_routes, export_routes, game_routes
from kibitz.server.lichess.errors import respond
from kibitz.server.runtime.stopping import answer_when_cut_off

_PREFIXES = ("/api/", "/game/export/")


def lichess_api(others: ASGIApp, club: Club, stopping: asyncio.Event) -> ASGIApp:
    """Middleware that answers Lichess's paths. Its streams end when `stopping` is set."""
    app = FastAPI(openapi_url=None, redirect_slashes=False, exception_handlers=dict.fromkeys(EXPECTED, respond))
    app.state.club, app.state.stopping = club, stopping
    app.add_middleware(answer_when_cut_off, respond)
    # Any page may call, since no cookie counts here.
    app.add_middleware(CORSMiddleware, allow_origins=["*"], allow_methods=["*"], allow_headers=["*"])
    for kind in ("board", "bot"):
        app.include_router(game_routes.router, prefix=f"/api/{kind}/game")
    list(iter_route_contexts(app.routes))  # builds them now, and not while moves wait
    for router in (game_routes.round_router, challenge_routes.router, account_routes.router, export_routes.router):
        app.routes.extend(router.routes)

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and f"{scope['path']}/".startswith(_PREFIXES):
            scope["path"] = scope["path"].rstrip("/")
            await app(scope, receive, send)
        else:
            await others(scope, receive, send)

    return dispatch
