"""Routes for a group's progress, starting ratings and games on wooden boards."""

from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Depends, Response
from pydantic import Field, StrictInt

from kibitz.club.ratings import class_results, progress, progress_csv, pupils
from kibitz.club.ratings.class_results import ClassResult
from kibitz.club.ratings.progress import GroupProgress, Period
from kibitz.club.refusals import Malformed
from kibitz.server.bodies import Body, LookedUp, Page, zone_named
from kibitz.server.callers import Staff, TheClub

router = APIRouter(prefix="/v1/organiser/groups/{group_id}")


class StartingRating(Body):
    rating: Annotated[StrictInt, Field(ge=100, le=3000)]


class WoodenGame(Body):
    pool: str
    seats: tuple[LookedUp, LookedUp]
    result: Literal["1-0", "0-1", "1/2-1/2"]
    key: Annotated[str, Field(min_length=1)]


@dataclass(frozen=True, slots=True)
class EnteredGame:
    table_id: str


@dataclass(frozen=True, slots=True)
class ClassResults:
    results: list[ClassResult]
    more: bool


async def _zone_of(time_zone: str = "UTC") -> ZoneInfo:
    return zone_named(time_zone)


Zone = Annotated[ZoneInfo, Depends(_zone_of)]


@router.get("/progress")
async def show_progress(
    group_id: LookedUp,
    actor: Staff,
    club: TheClub,
    zone: Zone,
    pool: str | None = None,
    since: date | None = None,
    until: date | None = None,
) -> GroupProgress:
    if since and until and since > until:
        raise Malformed("a period cannot end before it begins", key="period_backwards")
    start_unix_ms = _unix_ms(since, time.min, zone) if since else 0
    end_unix_ms = min(_unix_ms(until or date.max, time.max, zone), club.timekeeper.unix_ms()) + 1
    return await club.database.read(progress.report, actor, group_id, pool, Period(start_unix_ms, end_unix_ms))


@router.get("/progress.csv", response_class=Response)
async def export_progress(shown: Annotated[GroupProgress, Depends(show_progress)], zone: Zone) -> Response:
    return Response(
        progress_csv.write(shown, zone),
        media_type="text/csv",
        headers={"Content-Disposition": f'attachment; filename="kibitz-progress-{shown.pool}.csv"'},
    )


@router.put("/members/{player_id}/ratings/{pool}", status_code=204)
async def set_starting_rating(
    group_id: LookedUp, player_id: LookedUp, pool: str, body: StartingRating, actor: Staff, club: TheClub
) -> None:
    await pupils.start_at(club, actor, group_id, player_id, pool, body.rating)


@router.post("/results", status_code=201)
async def enter_result(group_id: LookedUp, body: WoodenGame, actor: Staff, club: TheClub) -> EnteredGame:
    return EnteredGame(await class_results.enter(club, actor, group_id, body.pool, body.seats, body.result, body.key))


@router.get("/results")
async def list_results(group_id: LookedUp, actor: Staff, club: TheClub, page: Page = 1) -> ClassResults:
    return ClassResults(*await club.database.read(class_results.listed, actor, group_id, page))


@router.delete("/results/{table_id}", status_code=204)
async def strike_out_result(group_id: LookedUp, table_id: LookedUp, actor: Staff, club: TheClub) -> None:
    await class_results.strike_out(club, actor, group_id, table_id)


def _unix_ms(day: date, time_of_day: time, zone: ZoneInfo) -> int:
    return int(1000 * datetime.combine(day, time_of_day, zone).timestamp())
