"""Routes for analysis of a position."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field, StrictInt

from kibitz.club.engine import openings
from kibitz.club.engine.openings import Opening
from kibitz.club.limits import Rate
from kibitz.club.study import lines
from kibitz.club.study.analysis.desk import MOST_LINES, SECONDS_BY_EFFORT, USUAL_EFFORT, Analysis, Question
from kibitz.club.study.working import aside
from kibitz.server.bodies import Body
from kibitz.server.callers import Address, TheClub, Viewer
from kibitz.storage.database import Unavailable
from kibitz.tables.terms import Options

router = APIRouter(prefix="/v1")

_NAMINGS = Rate("too much analysis: try again in a minute", key="too_much_analysis", count=3000, minutes=1)


class PlayedLine(Body):
    game: str
    options: Options | None = None
    moves: list[str] | None = None


class AnalysisRequest(PlayedLine):
    lines: Annotated[StrictInt, Field(ge=1, le=MOST_LINES)] = 3
    effort: Annotated[StrictInt, Field(ge=1, le=max(SECONDS_BY_EFFORT))] = USUAL_EFFORT


@dataclass(frozen=True, slots=True)
class NamedOpening:
    opening: Opening | None


@router.post("/analysis")
async def analyse(body: AnalysisRequest, club: TheClub, viewer: Viewer, address: Address, request: Request) -> Analysis:
    question = Question(body.game, body.options, body.moves or [], body.lines, body.effort)
    async with _while_connected(request):
        return await club.analysis.answer(question, viewer, address)


@router.post("/opening")
async def name_opening(body: PlayedLine, club: TheClub, viewer: Viewer, address: Address) -> NamedOpening:
    await club.limits.spend(_NAMINGS, "openings", viewer.id if viewer else address)
    moves = body.moves or []
    game = await aside(club.engine, len(moves), partial(lines.replay, body.game, body.options, moves))
    return NamedOpening(await openings.latest(game))


@asynccontextmanager
async def _while_connected(request: Request) -> AsyncIterator[None]:
    """Cancels what it holds if the caller hangs up. The body must have been read."""

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        patience.reschedule(0)

    try:
        async with asyncio.timeout(None) as patience:
            watcher = asyncio.create_task(watch())
            try:
                yield
            finally:
                watcher.cancel()
    except TimeoutError:
        raise Unavailable("the caller has gone") from None
