"""Routes for studies."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field, StrictInt
from starlette.requests import ClientDisconnect

from kibitz.club.archive.export import PGN_TYPE
from kibitz.club.club import Club
from kibitz.club.limits import Rate
from kibitz.club.members.tokens import Credential
from kibitz.club.refusals import Malformed
from kibitz.club.study.chapter_pgn import MAX_CHAPTERS
from kibitz.club.study.chapters import Chapter, Name
from kibitz.club.study.studies import editing, packing, queries
from kibitz.club.study.studies.editing import Packed
from kibitz.club.study.studies.queries import SavedChapter, Study, StudyPage
from kibitz.club.study.working import FEW_MOVES, aside
from kibitz.server.api.study.chapters import weighed
from kibitz.server.bodies import Body, Encoding, LookedUp, Page
from kibitz.server.callers import Anyone, TheClub

router = APIRouter(prefix="/v1/studies")

_CHANGES = Rate("too many changes: try again in a minute", key="too_many_study_changes", count=240, minutes=1)

_Chapters = Annotated[list[Chapter], Field(max_length=MAX_CHAPTERS)]


class NewStudy(Body):
    name: Name
    chapters: _Chapters


class NewChapters(Body):
    chapters: _Chapters


class Arrangement(Body):
    version: StrictInt
    name: Name | None = None
    order: list[LookedUp] | None = None


class ChapterSave(Body):
    version: StrictInt
    chapter: Chapter


class Sharing(Body):
    group: LookedUp


@dataclass(frozen=True, slots=True)
class ChapterVersion:
    version: int


@dataclass(frozen=True, slots=True)
class ImportedStudy:
    study: Study
    warnings: list[str]


async def _reader(caller: Anyone) -> Credential:
    caller.as_player()
    assert caller.credential
    return caller.credential


Reader = Annotated[Credential, Depends(_reader)]


async def _writer(club: TheClub, reader: Reader) -> Credential:
    await club.limits.spend(_CHANGES, reader.player.id)
    return reader


Writer = Annotated[Credential, Depends(_writer)]


@router.get("")
async def list_studies(club: TheClub, reader: Reader, page: Page = 1) -> StudyPage:
    return await club.database.read(queries.listed, reader, page, club.timekeeper.unix_ms())


@router.post("", status_code=201)
async def create_study(body: NewStudy, club: TheClub, writer: Writer) -> Study:
    packed = await _checked(club, writer, body.chapters)
    return await club.database.write(editing.create, writer, body.name, packed, club.timekeeper.unix_ms())


@router.post("/imports", status_code=201)
async def import_study(
    club: TheClub, writer: Writer, request: Request, name: Name = "", encoding: Encoding | None = None
) -> ImportedStudy:
    """The body is the file's own bytes."""
    packed, warnings = await _uploaded(club, writer, request, encoding)
    study = await club.database.write(editing.create, writer, name or packed[0].name, packed, club.timekeeper.unix_ms())
    return ImportedStudy(study, warnings)


@router.get("/{study_id}")
async def show_study(study_id: str, club: TheClub, reader: Reader) -> Study:
    return await club.database.read(queries.study, reader, study_id, club.timekeeper.unix_ms())


@router.patch("/{study_id}")
async def arrange_study(study_id: str, body: Arrangement, club: TheClub, writer: Writer) -> Study:
    unix_ms = club.timekeeper.unix_ms()
    return await club.database.write(editing.arrange, writer, study_id, body.version, body.name, body.order, unix_ms)


@router.delete("/{study_id}", status_code=204)
async def delete_study(study_id: str, club: TheClub, writer: Writer) -> None:
    await club.database.write(editing.delete, writer, study_id, club.timekeeper.unix_ms())


@router.put("/{study_id}/sharing")
async def share_study(study_id: str, body: Sharing, club: TheClub, writer: Writer) -> Study:
    return await club.database.write(editing.share, writer, study_id, body.group, club.timekeeper.unix_ms())


@router.delete("/{study_id}/sharing", status_code=204)
async def unshare_study(study_id: str, club: TheClub, writer: Writer) -> None:
    await club.database.write(editing.unshare, writer, study_id, club.timekeeper.unix_ms())


@router.post("/{study_id}/copies", status_code=201)
async def copy_study(study_id: str, club: TheClub, writer: Writer) -> Study:
    """It holds only what the caller can read of the original."""
    heading, contents, size = await _whole(club, writer, study_id)
    packed = await aside(club.engine, size, partial(packing.copied, contents, heading.text_hidden))
    return await club.database.write(editing.create, writer, heading.name, packed, club.timekeeper.unix_ms())


@router.get("/{study_id}/pgn", response_class=Response)
async def download_study(study_id: str, club: TheClub, reader: Reader) -> Response:
    heading, contents, size = await _whole(club, reader, study_id)
    return Response(
        await aside(club.engine, size, partial(packing.as_pgn, contents, heading.text_hidden)),
        media_type=PGN_TYPE,
        headers={"Content-Disposition": f'attachment; filename="kibitz-study-{heading.id}.pgn"'},
    )


@router.post("/{study_id}/chapters", status_code=201)
async def add_chapters(study_id: str, body: NewChapters, club: TheClub, writer: Writer) -> Study:
    packed = await _checked(club, writer, body.chapters)
    return await club.database.write(editing.add_chapters, writer, study_id, packed, club.timekeeper.unix_ms())


@router.post("/{study_id}/imports", status_code=201)
async def import_chapters(
    study_id: str, club: TheClub, writer: Writer, request: Request, encoding: Encoding | None = None
) -> ImportedStudy:
    """The body is the file's own bytes."""
    packed, warnings = await _uploaded(club, writer, request, encoding)
    study = await club.database.write(editing.add_chapters, writer, study_id, packed, club.timekeeper.unix_ms())
    return ImportedStudy(study, warnings)


@router.get("/{study_id}/chapters/{chapter_id}")
async def show_chapter(study_id: str, chapter_id: str, club: TheClub, reader: Reader) -> SavedChapter:
    return await club.database.read(queries.chapter, reader, study_id, chapter_id, club.timekeeper.unix_ms())


@router.put("/{study_id}/chapters/{chapter_id}")
async def save_chapter(
    study_id: str, chapter_id: str, body: ChapterSave, club: TheClub, writer: Writer
) -> ChapterVersion:
    [packed], unix_ms = await _checked(club, writer, [body.chapter]), club.timekeeper.unix_ms()
    return ChapterVersion(
        await club.database.write(editing.save_chapter, writer, study_id, chapter_id, body.version, packed, unix_ms)
    )


@router.delete("/{study_id}/chapters/{chapter_id}")
async def delete_chapter(study_id: str, chapter_id: str, version: int, club: TheClub, writer: Writer) -> Study:
    unix_ms = club.timekeeper.unix_ms()
    return await club.database.write(editing.delete_chapter, writer, study_id, chapter_id, version, unix_ms)


async def _checked(club: Club, writer: Credential, sent: list[Chapter]) -> list[Packed]:
    size = await weighed(club, writer.player.id, sum(len(chapter.nodes) for chapter in sent))
    return await aside(club.engine, size, partial(packing.checked, sent))


async def _uploaded(
    club: Club, writer: Credential, request: Request, encoding: Encoding | None
) -> tuple[list[Packed], list[str]]:
    try:
        file = await request.body()
    except ClientDisconnect:
        raise Malformed("the upload was cut short", key="upload_cut_short") from None
    size = await weighed(club, writer.player.id, FEW_MOVES + 1)  # a small file may be compressed
    return await aside(club.engine, size, partial(packing.imported, file, encoding))


async def _whole(club: Club, reader: Credential, study_id: str) -> tuple[queries.StudyHeading, list[str], int]:
    """With its chapters as they are stored, and about how many moves those hold."""
    heading = await club.database.read(queries.heading, reader, study_id, club.timekeeper.unix_ms())
    contents = await club.database.read(queries.contents, study_id)
    moves = sum(map(len, contents)) // packing.STORED_BYTES_A_MOVE
    return heading, contents, await weighed(club, reader.player.id, moves)
