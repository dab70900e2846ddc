"""Reads studies as someone may see them: their owner, and the group that they are shared with and its staff."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, func, select

from kibitz.club.members import groups as group_queries
from kibitz.club.members import lesson_mode, settings
from kibitz.club.members.tokens import Credential
from kibitz.club.study.chapters import Chapter
from kibitz.storage import paging
from kibitz.storage.schema.groups import groups, memberships
from kibitz.storage.schema.members import players
from kibitz.storage.schema.studies import studies, study_chapters
from kibitz.tables.refusals import NotFound
from kibitz.tables.terms import Player


@dataclass(frozen=True, slots=True)
class SharedWith:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class StudyHeading:
    """With `text_hidden`, its names, comments and tags are empty. `teaching` says that the viewer runs its group."""

    id: str
    name: str
    owner: Player
    group: SharedWith | None
    version: int
    changed_unix_ms: int
    chapter_count: int
    mine: bool
    teaching: bool
    text_hidden: bool


@dataclass(frozen=True, slots=True)
class ListedChapter:
    id: str
    name: str
    game: str
    version: int


@dataclass(frozen=True, slots=True)
class Study:
    heading: StudyHeading
    chapters: list[ListedChapter]


@dataclass(frozen=True, slots=True)
class StudyPage:
    studies: list[StudyHeading]
    more: bool


@dataclass(frozen=True, slots=True)
class SavedChapter:
    version: int
    chapter: Chapter


def listed(connection: Connection, viewer: Credential, page: int, unix_ms: int) -> StudyPage:
    """The latest change first."""
    query = _visible(viewer).order_by(studies.c.changed_unix_ms.desc(), studies.c.id)
    rows, more = paging.page_of(connection, query, page)
    return StudyPage([_heading(connection, viewer, row, unix_ms) for row in rows], more)


def heading(connection: Connection, viewer: Credential, study_id: str, unix_ms: int) -> StudyHeading:
    """An outsider cannot tell a study from none."""
    row = connection.execute(_visible(viewer).where(studies.c.id == study_id)).first()
    if row is None:
        raise NotFound("there is no such study", key="no_such_study")
    return _heading(connection, viewer, row, unix_ms)


def study(connection: Connection, viewer: Credential, study_id: str, unix_ms: int) -> Study:
    found, each = heading(connection, viewer, study_id, unix_ms), study_chapters.c
    query = select(each.id, each.name, each.game, each.version).filter_by(study_id=study_id).order_by(each.place)
    chapters = [
        ListedChapter(row.id, "" if found.text_hidden else row.name, row.game, row.version)
        for row in connection.execute(query)
    ]
    return Study(found, chapters)


def chapter(connection: Connection, viewer: Credential, study_id: str, chapter_id: str, unix_ms: int) -> SavedChapter:
    found = heading(connection, viewer, study_id, unix_ms)
    row = chapter_row(connection, study_id, chapter_id)
    return SavedChapter(row.version, parsed(row.content, found.text_hidden))


def readable_chapters(connection: Connection, viewer: Credential, study_id: str, unix_ms: int) -> list[Chapter]:
    found = heading(connection, viewer, study_id, unix_ms)
    return [parsed(content, found.text_hidden) for content in contents(connection, study_id)]


def chapter_row(connection: Connection, study_id: str, chapter_id: str) -> Row[*tuple[Any, ...]]:
    row = connection.execute(select(study_chapters).filter_by(study_id=study_id, id=chapter_id)).first()
    if row is None:
        raise NotFound("there is no such chapter", key="no_such_chapter")
    return row


def contents(connection: Connection, study_id: str) -> list[str]:
    """Its chapters as they are stored, whoever asks."""
    query = select(study_chapters.c.content).filter_by(study_id=study_id).order_by(study_chapters.c.place)
    return list(connection.scalars(query))


def parsed(content: str, text_hidden: bool = False) -> Chapter:
    stored = Chapter.model_validate_json(content)
    return stored.without_text() if text_hidden else stored


def _visible(viewer: Credential) -> Select[*tuple[Any, ...]]:
    count = select(func.count()).where(study_chapters.c.study_id == studies.c.id).scalar_subquery()
    is_owner_in = players.c.organiser | _has(studies.c.owner_id)
    is_shared = groups.c.id.is_not(None) & is_owner_in & (players.c.status == "active")
    is_for_viewer = is_shared if viewer.is_organiser and viewer.is_session else is_shared & _has(viewer.player.id)
    return (
        select(studies, count.label("chapter_count"), groups.c.name.label("group_name"), is_shared.label("is_shared"))
        .add_columns(players.c.name.label("owner_name"), players.c.kind, players.c.teacher, players.c.organiser)
        .select_from(studies.join(players).outerjoin(groups, groups.c.id == studies.c.group_id))
        .where((studies.c.owner_id == viewer.player.id) | is_for_viewer)
    )


def _has(player_id: ColumnElement[str] | str) -> ColumnElement[bool]:
    inside = (memberships.c.group_id == studies.c.group_id) & (memberships.c.player_id == player_id)
    return select(memberships).where(inside).exists()


def _heading(connection: Connection, viewer: Credential, row: Row[*tuple[Any, ...]], unix_ms: int) -> StudyHeading:
    owner, group = Player(row.owner_id, row.owner_name, row.kind), None
    mine, teaching = owner.id == viewer.player.id, False
    if row.is_shared:
        group = SharedWith(row.group_id, row.group_name)
        teaching = viewer.is_organiser or group_queries.has(connection, group.id, viewer.player.id, teaches=True)
    is_between_pupils = not (mine or viewer.is_staff or row.teacher or row.organiser)
    hidden = is_between_pupils and _is_chat_off(connection, (viewer.player, owner), unix_ms)
    name = "" if hidden else row.name
    return StudyHeading(
        row.id, name, owner, group, row.version, row.changed_unix_ms, row.chapter_count, mine, teaching, hidden
    )


def _is_chat_off(connection: Connection, people: tuple[Player, Player], unix_ms: int) -> bool:
    return not settings.read(connection).chat or any(
        lesson_mode.is_off(connection, "chat", person, unix_ms) for person in people
    )
