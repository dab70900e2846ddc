"""Routes for running a lesson."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field, StrictInt

from kibitz.club.lessons import classroom, mode, pairing
from kibitz.club.lessons.classroom import Classroom
from kibitz.club.live.snapshots import Summary
from kibitz.club.members.lesson_mode import Feature, Lesson
from kibitz.server.bodies import Body, ClockBody
from kibitz.server.callers import Staff, TheClub
from kibitz.tables.refusals import BadOptions
from kibitz.tables.terms import Options, Terms

router = APIRouter(prefix="/v1/organiser/groups/{group_id}")


class NewLesson(Body):
    off: Annotated[list[Feature], Field(min_length=1)]
    minutes: Annotated[StrictInt, Field(ge=1, le=480)]


class NewPairings(Body):
    game: str
    options: Options | None = None
    clock: ClockBody | None = None
    rated: bool = False
    pupils: tuple[str, str] | None = None
    seat: StrictInt | None = None


@dataclass(frozen=True, slots=True)
class PairedTables:
    tables: list[Summary]


@router.get("/classroom")
async def show_classroom(group_id: str, club: TheClub, actor: Staff) -> Classroom:
    return await classroom.show(club, actor, group_id)


@router.post("/pairings", status_code=201)
async def pair_pupils(group_id: str, body: NewPairings, club: TheClub, actor: Staff) -> PairedTables:
    terms = Terms(body.game, body.options or {}, body.clock, rated=body.rated)
    if body.pupils:
        return PairedTables(await pairing.pair_two(club, actor, group_id, terms, body.pupils, body.seat))
    if body.seat is not None:
        raise BadOptions("a seat can be chosen only for two named pupils", key="seat_needs_pupils")
    return PairedTables(await pairing.pair_everyone(club, actor, group_id, terms))


@router.put("/lesson")
async def start_lesson(group_id: str, body: NewLesson, club: TheClub, actor: Staff) -> Lesson:
    return await mode.start(club, actor, group_id, body.off, body.minutes)


@router.delete("/lesson", status_code=204)
async def end_lesson(group_id: str, club: TheClub, actor: Staff) -> None:
    await mode.end(club, actor, group_id)
