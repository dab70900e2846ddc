"""Routes for puzzles, a member's own mistakes, and homework."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from pydantic import Field, StrictInt
from starlette.requests import ClientDisconnect

from kibitz.club.engine.fair_play import require_fair
from kibitz.club.limits import Rate
from kibitz.club.members import staff
from kibitz.club.members.access import Caller
from kibitz.club.refusals import Malformed
from kibitz.club.study.chapters import Name
from kibitz.club.study.practice import homework, overview, setting, solving, sources
from kibitz.club.study.practice.homework import Homework, HomeworkHeading, HomeworkResults
from kibitz.club.study.practice.overview import Practice
from kibitz.club.study.practice.setting import Assignment
from kibitz.club.study.practice.solving import JudgedAttempt, PosedPuzzle
from kibitz.club.study.studies import queries as studies
from kibitz.club.study.working import FEW_MOVES, aside
from kibitz.computer.puzzles.composing import MOST_PLIES
from kibitz.games.catalogue import describe
from kibitz.server.api.study.chapters import weighed
from kibitz.server.api.study.studies import Reader
from kibitz.server.bodies import Body, LookedUp
from kibitz.server.callers import Anyone, Staff, TheClub

router = APIRouter(prefix="/v1")

_ATTEMPTS = Rate(
    "too many puzzle moves: try again in a minute", key="too_many_attempts_at_puzzles", count=240, minutes=1
)

_LATEST_UNIX_MS = 2**46


class PuzzleMoves(Body):
    moves: Annotated[list[str], Field(min_length=1, max_length=MOST_PLIES)]


class NewHomework(Body):
    name: Name
    due_unix_ms: Annotated[StrictInt, Field(ge=0, le=_LATEST_UNIX_MS)] | None = None
    key: str | None = None
    study: LookedUp | None = None
    game: str | None = None
    count: Annotated[StrictInt, Field(ge=1, le=sources.MOST_PUZZLES)] = 8


@dataclass(frozen=True, slots=True)
class NextPuzzle:
    puzzle: PosedPuzzle | None


@dataclass(frozen=True, slots=True)
class HomeworkList:
    homework: list[HomeworkHeading]


@dataclass(frozen=True, slots=True)
class SetHomework:
    heading: HomeworkHeading
    warnings: list[str]


async def _solver(club: TheClub, caller: Anyone) -> Caller:
    await club.limits.spend(_ATTEMPTS, caller.as_player().id)
    return caller


Solver = Annotated[Caller, Depends(_solver)]


@router.get("/practice")
async def show_practice(club: TheClub, caller: Anyone) -> Practice:
    return await club.database.read(overview.read, caller, club.timekeeper.unix_ms())


@router.post("/practice/reviews")
async def review_my_games(club: TheClub, solver: Solver) -> Practice:
    await require_fair(club, solver.as_player(), None)
    return await club.database.write(overview.review_own_games, solver, club.timekeeper.unix_ms())


@router.get("/practice/puzzle")
async def show_next_puzzle(club: TheClub, solver: Solver, game: str, theme: str | None = None) -> NextPuzzle:
    return NextPuzzle(await solving.next_puzzle(club, solver, describe(game).name, theme, club.timekeeper.unix_ms()))


@router.get("/practice/mistake")
async def show_next_mistake(club: TheClub, solver: Solver) -> NextPuzzle:
    return NextPuzzle(await solving.next_mistake(club, solver, club.timekeeper.unix_ms()))


@router.get("/puzzles/{puzzle_id}")
async def show_puzzle(puzzle_id: str, club: TheClub, solver: Solver) -> PosedPuzzle:
    return await solving.pose(club, solver, puzzle_id)


@router.post("/puzzles/{puzzle_id}/attempts")
async def attempt_puzzle(puzzle_id: str, body: PuzzleMoves, club: TheClub, solver: Solver) -> JudgedAttempt:
    return await solving.attempt(club, solver, puzzle_id, body.moves, club.timekeeper.unix_ms())


@router.post("/puzzles/{puzzle_id}/answer")
async def give_up_puzzle(puzzle_id: str, club: TheClub, solver: Solver) -> JudgedAttempt:
    return await solving.give_up(club, solver, puzzle_id, club.timekeeper.unix_ms())


@router.post("/groups/{group_id}/homework", status_code=201)
async def set_homework(group_id: str, body: NewHomework, club: TheClub, teacher: Staff) -> SetHomework:
    await club.database.read(staff.require_group, teacher, group_id)
    assignment, unix_ms = (
        Assignment(teacher, group_id, body.name, body.due_unix_ms, body.key),
        club.timekeeper.unix_ms(),
    )
    if body.game and not body.study:
        game = describe(body.game).name
        return SetHomework(await club.database.write(setting.from_games, assignment, game, body.count, unix_ms), [])
    if body.game or not body.study:
        raise Malformed("choose a game or a study", key="homework_source")
    chapters = await club.database.read(studies.readable_chapters, teacher, body.study, unix_ms)
    size = await weighed(club, teacher.player.id, sum(len(chapter.nodes) for chapter in chapters))
    batch = await aside(club.engine, size, partial(sources.from_chapters, chapters))
    return SetHomework(await club.database.write(setting.from_batch, assignment, batch, unix_ms), batch.warnings)


@router.post("/groups/{group_id}/homework/imports", status_code=201)
async def import_homework(
    group_id: str,
    club: TheClub,
    teacher: Staff,
    request: Request,
    name: Name,
    due_unix_ms: Annotated[int | None, Query(ge=0, le=_LATEST_UNIX_MS)] = None,
    key: str | None = None,
) -> SetHomework:
    """The body is the file's own bytes."""
    await club.database.read(staff.require_group, teacher, group_id)
    try:
        file = await request.body()
    except ClientDisconnect:
        raise Malformed("the upload was cut short", key="upload_cut_short") from None
    size = await weighed(club, teacher.player.id, FEW_MOVES + 1)  # a small file may be compressed
    batch = await aside(club.engine, size, partial(sources.from_file, file))
    assignment, unix_ms = Assignment(teacher, group_id, name, due_unix_ms, key), club.timekeeper.unix_ms()
    return SetHomework(await club.database.write(setting.from_batch, assignment, batch, unix_ms), batch.warnings)


@router.get("/homework")
async def list_homework(club: TheClub, reader: Reader) -> HomeworkList:
    return HomeworkList(await club.database.read(homework.listed, reader))


@router.get("/homework/{homework_id}")
async def show_homework(homework_id: str, club: TheClub, reader: Reader) -> Homework:
    return await club.database.read(homework.read, reader, homework_id)


@router.get("/homework/{homework_id}/results")
async def show_homework_results(homework_id: str, club: TheClub, teacher: Staff) -> HomeworkResults:
    return await club.database.read(homework.results, teacher, homework_id)


@router.delete("/homework/{homework_id}", status_code=204)
async def delete_homework(homework_id: str, club: TheClub, teacher: Staff) -> None:
    await club.database.write(setting.delete, teacher, homework_id, club.timekeeper.unix_ms())
