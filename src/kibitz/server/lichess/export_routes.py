"""Routes that export and import games. They answer in PGN unless the caller accepts JSON."""

from collections.abc import AsyncIterator
from contextlib import suppress
from io import StringIO
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field
from pydantic_core import to_json

from kibitz.club.archive import visibility
from kibitz.club.archive.export import PGN_TYPE
from kibitz.club.archive.importing import Importer, Remark
from kibitz.club.club import Club
from kibitz.club.members import accounts
from kibitz.club.refusals import Malformed
from kibitz.games.chess import pgn
from kibitz.server.callers import TheClub
from kibitz.server.lichess import games, words
from kibitz.server.lichess.callers import Holding, Site, Viewing
from kibitz.server.lichess.export_views import Flags, FlagsForOne, exported_json, exported_pgn
from kibitz.server.lichess.fields import Fields, Text, listed
from kibitz.server.lichess.history import Filters, games_of
from kibitz.server.lichess.streams import NDJSON
from kibitz.server.lichess.words import Json
from kibitz.tables.refusals import NotFound
from kibitz.tables.table import Table

router = APIRouter()

ForOne = Annotated[FlagsForOne, Depends(FlagsForOne.sent)]


class Importing(Fields):
    pgn: Annotated[str, Field(max_length=2**20)]


@router.get("/game/export/{game_id}")
async def export_game(game_id: str, club: TheClub, caller: Viewing, request: Request, flags: ForOne) -> Response:
    table = await visibility.shown(club.database, caller, await games.started(club, game_id))
    return await _one(club, request, table, flags)


@router.get("/api/user/{name}/current-game")
async def export_current_game(name: str, club: TheClub, caller: Viewing, request: Request, flags: ForOne) -> Response:
    """Or else the latest."""
    player = (await accounts.named(club, name)).player
    tables = [table async for table in games_of(club, caller, player, None, Filters(ongoing=True, max=1))]
    if not tables:
        raise NotFound("that player has no games", key="no_games")
    return await _one(club, request, tables[0], flags)


@router.get("/api/games/user/{name}")
async def export_games_of(name: str, club: TheClub, caller: Viewing, request: Request) -> Response:
    filters, player = await Filters.sent(request), (await accounts.named(club, name)).player
    opponent = (await accounts.named(club, filters.vs)).player if filters.vs else None
    return _many(club, request, games_of(club, caller, player, opponent, filters), await Flags.sent(request))


@router.post("/api/games/export/_ids")
async def export_games(club: TheClub, caller: Viewing, request: Request, text: Text) -> Response:
    async def found(game_ids: list[str]) -> AsyncIterator[Table]:
        for game_id in game_ids:
            with suppress(NotFound):
                yield await visibility.shown(club.database, caller, await games.started(club, game_id))

    return _many(club, request, found(listed(text, 300)), Flags.read(request.query_params))


@router.post("/api/import")
async def import_game(
    club: TheClub, site: Site, caller: Holding, fields: Annotated[Importing, Depends(Importing.sent)]
) -> Json:
    """One game is read quickly enough to need no worker."""
    importer = Importer(club.database, visibility.importer_id(caller))
    await club.limits.spend_on_game(caller.as_account())
    records = list(islice(pgn.read(StringIO(fields.pgn)), 2))
    if len(records) != 1:
        raise Malformed("pgn holds one game", key="one_game_only")
    for news in [news async for news in importer.run(records)]:
        if isinstance(news, Remark) and news.type == "refused":
            raise Malformed("that game cannot be imported: {cause}", key="game_not_importable", cause=news.message)
    assert importer.totals.last_id
    return {"id": importer.totals.last_id, "url": words.table_url(site, importer.totals.last_id)}


def _wants_json(request: Request) -> bool:
    accepted = request.headers.get("accept", "")
    return "json" in accepted and "pgn" not in accepted


async def _written(club: Club, request: Request, table: Table, flags: Flags) -> str | bytes:
    site = str(request.base_url)
    if _wants_json(request):
        return to_json(await exported_json(club, site, table, flags)) + b"\n"
    return await exported_pgn(club, site, table, flags)


async def _one(club: Club, request: Request, table: Table, flags: Flags) -> Response:
    media_type = "application/json" if _wants_json(request) else PGN_TYPE
    return Response(await _written(club, request, table, flags), media_type=media_type)


def _many(club: Club, request: Request, tables: AsyncIterator[Table], flags: Flags) -> Response:
    async def written() -> AsyncIterator[str | bytes]:
        async for table in tables:
            yield await _written(club, request, table, flags)

    media_type = NDJSON if _wants_json(request) else PGN_TYPE
    return StreamingResponse(written(), media_type=media_type, headers={"X-Accel-Buffering": "no"})
