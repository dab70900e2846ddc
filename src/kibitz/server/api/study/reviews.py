"""Routes for reviews of whole games."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from kibitz.club.study.reviews import asking, batches
from kibitz.club.study.reviews.batches import Games, ReviewBatch
from kibitz.club.study.reviews.stored import GameReview
from kibitz.server.bodies import LookedUp
from kibitz.server.callers import Address, Staff, TheClub, Viewer

router = APIRouter(prefix="/v1")

UnixMs = Annotated[int | None, Query(ge=0, le=2**47)]


async def _group_games(group_id: LookedUp, since_unix_ms: UnixMs = None, until_unix_ms: UnixMs = None) -> Games:
    return batches.of_group(group_id, since_unix_ms, until_unix_ms)


async def _tournament_games(tournament_id: LookedUp) -> Games:
    return batches.of_tournament(tournament_id)


GroupGames = Annotated[Games, Depends(_group_games)]
TournamentGames = Annotated[Games, Depends(_tournament_games)]


@router.post("/tables/{table_id}/review", status_code=202)
async def ask_for_review(table_id: str, club: TheClub, viewer: Viewer, address: Address) -> GameReview:
    return await asking.ask(club, await club.host.table(table_id), viewer, address)


@router.get("/tables/{table_id}/review")
async def show_review(table_id: str, club: TheClub, viewer: Viewer) -> GameReview:
    return await asking.read(club, await club.host.table(table_id), viewer)


@router.post("/organiser/groups/{group_id}/reviews", status_code=202)
async def review_group(actor: Staff, games: GroupGames, club: TheClub) -> ReviewBatch:
    await club.archive.file_latest()
    return await club.database.write(batches.ask, actor, games, club.timekeeper.unix_ms())


@router.get("/organiser/groups/{group_id}/reviews")
async def show_group_reviews(actor: Staff, games: GroupGames, club: TheClub) -> ReviewBatch:
    await club.archive.file_latest()
    return await club.database.read(batches.progress, actor, games)


@router.post("/tournaments/{tournament_id}/reviews", status_code=202)
async def review_tournament(actor: Staff, games: TournamentGames, club: TheClub) -> ReviewBatch:
    await club.archive.file_latest()
    return await club.database.write(batches.ask, actor, games, club.timekeeper.unix_ms())


@router.get("/tournaments/{tournament_id}/reviews")
async def show_tournament_reviews(actor: Staff, games: TournamentGames, club: TheClub) -> ReviewBatch:
    await club.archive.file_latest()
    return await club.database.read(batches.progress, actor, games)
