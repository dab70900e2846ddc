"""Routes about players' records and ratings."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends

from kibitz.club.members import accounts, memberships
from kibitz.club.ratings import profiles, queries
from kibitz.server.bodies import Page
from kibitz.server.callers import Anyone, TheClub, viewer_of

router = APIRouter(prefix="/v1", dependencies=[Depends(viewer_of)])


@dataclass(frozen=True, slots=True)
class RatingChange:
    table_id: str
    unix_ms: int
    rating: int
    change: int


@dataclass(frozen=True, slots=True)
class RatingHistory:
    changes: list[RatingChange]
    more: bool


@dataclass(frozen=True, slots=True)
class Pools:
    pools: list[str]


@dataclass(frozen=True, slots=True)
class Leaderboard:
    leaders: list[profiles.Leader]
    more: bool


async def _visible_group(caller: Anyone, club: TheClub, group: str | None = None) -> str | None:
    if group is not None:
        await club.database.read(memberships.require_visible, caller.credential, group)
    return group


VisibleGroup = Annotated[str | None, Depends(_visible_group)]


@router.get("/players/{name}")
async def show_player(name: str, club: TheClub) -> profiles.Profile:
    return await profiles.profile(club, await accounts.named(club, name))


@router.get("/players/{name}/ratings/{pool}")
async def show_rating_history(name: str, pool: str, club: TheClub, page: Page = 1) -> RatingHistory:
    player = (await accounts.named(club, name)).player
    changes, more = await club.database.read(queries.history, player.id, pool, page)
    shown = [RatingChange(each.table_id, each.unix_ms, round(each.rating_after), each.points) for each in changes]
    return RatingHistory(shown, more)


@router.get("/tables/{table_id}/ratings")
async def show_ratings(table_id: str, club: TheClub) -> profiles.TableRatings:
    return await profiles.at_table(club, await club.host.table(table_id))


@router.get("/leaderboards")
async def list_pools(club: TheClub, group_id: VisibleGroup) -> Pools:
    return Pools(await club.database.read(queries.pools_in_use, group_id))


@router.get("/leaderboards/{pool}")
async def show_leaderboard(pool: str, club: TheClub, group_id: VisibleGroup, page: Page = 1) -> Leaderboard:
    return Leaderboard(*await profiles.leaders(club, pool, group_id, page))
