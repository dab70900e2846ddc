"""Routes for positions and chapters that are not stored."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field, StrictInt

from kibitz.club.archive import visibility
from kibitz.club.archive.export import PGN_TYPE
from kibitz.club.limits import Rate
from kibitz.club.study import chapter_pgn, chapters, lines
from kibitz.club.study.chapter_pgn import MAX_PGN_BYTES, ReadChapters
from kibitz.club.study.chapters import Chapter
from kibitz.club.study.lines import LinePositions
from kibitz.club.study.table_chapter import moves_at, table_chapter
from kibitz.club.study.working import BYTES_A_MOVE, FEW_MOVES, aside
from kibitz.club.tournaments.exporting import tags_of
from kibitz.server.bodies import Body
from kibitz.server.callers import Address, Anyone, TheClub, Viewer, viewer_of
from kibitz.tables.terms import Options

router = APIRouter(prefix="/v1", dependencies=[Depends(viewer_of)])

_LONG_JOBS = Rate("too many long games at once: try again in a minute", key="too_many_long_games", count=120, minutes=1)


class LineBody(Body):
    game: str
    options: Options | None = None
    moves: list[str] | None = None
    from_ply: Annotated[StrictInt, Field(ge=0)] | None = None


class PastedText(Body):
    text: Annotated[str, Field(max_length=MAX_PGN_BYTES)]


async def _who(viewer: Viewer, address: Address) -> str:
    return viewer.id if viewer else address


Who = Annotated[str, Depends(_who)]


async def weighed(club: TheClub, who: str, moves: int) -> int:
    """Counts a job of that many moves against the caller, if it needs a worker."""
    if moves > FEW_MOVES:
        await club.limits.spend(_LONG_JOBS, who)
    return moves


@router.post("/positions")
async def show_positions(body: LineBody, club: TheClub, who: Who) -> LinePositions:
    moves = body.moves or []
    lines.require_short(len(moves))
    work = partial(lines.positions, body.game, body.options, moves, body.from_ply)
    return await aside(club.engine, await weighed(club, who, len(moves)), work)


@router.post("/chapters")
async def read_chapters(body: PastedText, club: TheClub, who: Who) -> ReadChapters:
    size = await weighed(club, who, len(body.text) // BYTES_A_MOVE)
    return await aside(club.engine, size, partial(chapter_pgn.read, body.text))


@router.post("/chapters/pgn", response_class=Response)
async def write_chapter(chapter: Chapter, club: TheClub, who: Who) -> Response:
    size = await weighed(club, who, len(chapter.nodes))
    checked = await aside(club.engine, size, partial(chapters.checked, chapter))
    return Response(await aside(club.engine, size, partial(chapter_pgn.write, checked)), media_type=PGN_TYPE)


@router.get("/tables/{table_id}/chapter")
async def show_table_chapter(table_id: str, club: TheClub, caller: Anyone, who: Who, request: Request) -> Chapter:
    table = await visibility.shown(club.database, caller, await club.host.table(table_id))
    await weighed(club, who, moves_at(table))
    tags = await tags_of(club, caller.credential, table)
    return await table_chapter(club.engine, table, f"{request.base_url}t/{table.id}", tags)
