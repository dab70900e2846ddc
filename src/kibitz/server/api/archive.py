"""Routes that search, export and add to the archive."""

from collections.abc import AsyncIterator
from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect

from kibitz.club.archive.archive import Found, Imports
from kibitz.club.archive.explorer import read_position
from kibitz.club.archive.export import PGN_TYPE, table_pgn
from kibitz.club.archive.search_queries import Search
from kibitz.club.archive.summary import GameSummary
from kibitz.club.refusals import Malformed
from kibitz.club.tournaments.exporting import tags_of
from kibitz.games.catalogue import CATALOGUE
from kibitz.games.chess import Position
from kibitz.server.bodies import Encoding, Page, zone_named
from kibitz.server.callers import Anyone, TheClub, viewer_of
from kibitz.tables.clocks import DAY_MS
from kibitz.tables.refusals import BadOptions

router = APIRouter(prefix="/v1/archive", dependencies=[Depends(viewer_of)])

Name = Annotated[str | None, Query(max_length=256)]
Result = Literal["0", "1", "2", "3", "4", "5", "draw", "unfinished", "won", "lost"]


async def _search(
    player: Name = None,
    opponent: Name = None,
    seat: Annotated[int | None, Query(ge=0, le=5)] = None,
    game: Name = None,
    result: Result | None = None,
    rated: bool | None = None,
    imported: bool | None = None,
    since: date | None = None,
    until: date | None = None,
    time_zone: Name = None,
    order: Literal["newest", "oldest"] = "newest",
    group: Name = None,
) -> Search:
    if not player and (opponent or seat is not None or result in ("won", "lost")):
        raise Malformed(
            "name a player, to search by whether they won or lost, their opponent or their seat",
            key="search_needs_player",
        )
    if game and game not in CATALOGUE:
        raise BadOptions("a game is one of: {games}", key="search_unknown_game", games=", ".join(CATALOGUE))
    return Search(
        player=player or None,
        opponent=opponent or None,
        seat=seat,
        games=(game,) if game else None,
        result=result,
        rated=rated,
        imported=imported,
        since_unix_ms=_start_unix_ms(since) if since else None,
        until_unix_ms=_start_unix_ms(until) + DAY_MS - 1 if until else None,
        zone=zone_named(time_zone) if time_zone else None,
        oldest_first=order == "oldest",
        group=group or None,
    )


def _start_unix_ms(day: date) -> int:
    return (day - date(1970, 1, 1)).days * DAY_MS


async def _position(fen: str | None = None) -> Position | None:
    return read_position(fen) if fen else None


async def _report(
    club: TheClub, caller: Anyone, request: Request, encoding: Encoding | None = None
) -> AsyncIterator[AsyncIterator[bytes]]:
    """A dependency, so that the import lasts exactly as long as the response."""
    try:
        async with club.archive.uploads.importing(caller, request.stream(), encoding) as report:
            yield report
    except ClientDisconnect:
        raise Malformed("the upload was cut short", key="upload_cut_short") from None


TheSearch = Annotated[Search, Depends(_search)]
ThePosition = Annotated[Position | None, Depends(_position)]


@router.get("")
async def search_archive(club: TheClub, caller: Anyone, search: TheSearch, at: ThePosition, page: Page = 1) -> Found:
    return await club.archive.find(caller, search, page, at)


@router.get("/games/{table_id}")
async def show_archived_game(table_id: str, club: TheClub, caller: Anyone) -> GameSummary:
    return await club.archive.summary(caller, table_id)


@router.get("/pgn", response_class=StreamingResponse)
async def export_pgn(
    club: TheClub, caller: Anyone, search: TheSearch, at: ThePosition, request: Request
) -> StreamingResponse:
    tables = await club.archive.pgn_tables(caller, search, at)
    return StreamingResponse(
        (
            table_pgn(table, f"{request.base_url}t/{table.id}", await tags_of(club, caller.credential, table))
            async for table in tables
        ),
        media_type=PGN_TYPE,
        headers={"Content-Disposition": 'attachment; filename="kibitz.pgn"'},
    )


@router.post("/imports", response_class=StreamingResponse)
async def import_pgn(report: Annotated[AsyncIterator[bytes], Depends(_report)]) -> StreamingResponse:
    """The body is the file's own bytes."""
    return StreamingResponse(report, media_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"})


@router.get("/imports")
async def count_imports(club: TheClub, caller: Anyone, search: TheSearch, at: ThePosition) -> Imports:
    return await club.archive.imports(caller, search, at)


@router.delete("/imports", status_code=204)
async def delete_imports(club: TheClub, caller: Anyone, search: TheSearch, at: ThePosition, count: int = 0) -> None:
    await club.archive.delete_imports(caller, search, at, count)


@router.delete("/games/{table_id}", status_code=204)
async def delete_import(table_id: str, club: TheClub, caller: Anyone) -> None:
    await club.archive.delete_import(caller, table_id)
