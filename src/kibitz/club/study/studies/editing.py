"""Changes studies. Each function is one write, and takes chapters that have been checked."""

import re
from dataclasses import asdict, dataclass
from typing import Self

from sqlalchemy import ColumnElement, Connection, func, select

from kibitz.club.members import memberships, players, staff
from kibitz.club.members.tokens import Credential
from kibitz.club.refusals import Forbidden, Malformed
from kibitz.club.study.chapter_pgn import MAX_CHAPTERS, too_many_chapters
from kibitz.club.study.chapters import MAX_CHAPTER_BYTES, Chapter
from kibitz.club.study.studies import queries
from kibitz.club.study.studies.queries import Study, StudyHeading
from kibitz.storage.schema.studies import studies, study_chapters
from kibitz.tables.ids import random_id
from kibitz.tables.refusals import NotAllowed, StaleVersion

MIB = 2**20
MAX_STUDY_MIB = 4
MAX_STUDIES, MAX_OWNED_MIB = 200, 32
MAX_GUEST_STUDIES, MAX_GUEST_MIB = 10, 1

_ROOM_TO_SEND = 1024  # so that what is stored can always be sent back, with its version
_TABLE_ADDRESS = re.compile(r"/t/([A-Za-z0-9]{8})$")


@dataclass(frozen=True, slots=True)
class Packed:
    """A chapter as it is stored. It is made outside the write, which everything else waits for."""

    name: str
    game: str
    table_id: str | None
    size: int
    content: str

    @classmethod
    def of(cls, chapter: Chapter) -> Self:
        content = chapter.model_dump_json(exclude_defaults=True)
        address = _TABLE_ADDRESS.search(chapter.tags.get("Site", ""))
        return cls(chapter.name, chapter.game, address[1] if address else None, len(content.encode()), content)


def create(connection: Connection, owner: Credential, name: str, chapters: list[Packed], unix_ms: int) -> Study:
    players.require_unerased(connection, owner.player.id)
    most = MAX_STUDIES if owner.player.has_account else MAX_GUEST_STUDIES
    if (connection.scalar(select(func.count()).where(studies.c.owner_id == owner.player.id)) or 0) >= most:
        raise NotAllowed("you can keep {most} studies: delete one first", key="too_many_studies", most=most)
    row = {"id": random_id(8), "owner_id": owner.player.id, "name": name, "version": 0, "changed_unix_ms": unix_ms}
    connection.execute(studies.insert(), row)
    return add_chapters(connection, owner, str(row["id"]), chapters, unix_ms)


def add_chapters(
    connection: Connection, owner: Credential, study_id: str, chapters: list[Packed], unix_ms: int
) -> Study:
    if _own(connection, owner, study_id, unix_ms).chapter_count + len(chapters) > MAX_CHAPTERS:
        raise too_many_chapters()
    last = connection.scalar(select(func.max(study_chapters.c.place)).filter_by(study_id=study_id)) or 0
    for place, packed in enumerate(chapters, last + 1):
        row = {"id": random_id(12), "study_id": study_id, "place": place, "version": 1}
        connection.execute(study_chapters.insert(), row | asdict(packed))
    _require_room(connection, owner, study_id, chapters)
    return _revised(connection, owner, study_id, unix_ms)


def save_chapter(
    connection: Connection,
    owner: Credential,
    study_id: str,
    chapter_id: str,
    version: int,
    packed: Packed,
    unix_ms: int,
) -> int:
    """Returns its new version. Saving what is already stored changes nothing, so a save can be sent twice."""
    _own(connection, owner, study_id, unix_ms)
    stored = queries.chapter_row(connection, study_id, chapter_id)
    if stored.content == packed.content:
        return int(stored.version)
    _require_version(version, stored.version)
    connection.execute(study_chapters.update().filter_by(id=chapter_id).values(version=version + 1, **asdict(packed)))
    connection.execute(studies.update().filter_by(id=study_id).values(changed_unix_ms=unix_ms))
    if packed.size > stored.size:
        _require_room(connection, owner, study_id, [packed])
    return version + 1


def delete_chapter(
    connection: Connection, owner: Credential, study_id: str, chapter_id: str, version: int, unix_ms: int
) -> Study:
    _own(connection, owner, study_id, unix_ms)
    _require_version(version, queries.chapter_row(connection, study_id, chapter_id).version)
    connection.execute(study_chapters.delete().filter_by(id=chapter_id))
    return _revised(connection, owner, study_id, unix_ms)


def arrange(
    connection: Connection,
    owner: Credential,
    study_id: str,
    version: int,
    name: str | None,
    order: list[str] | None,
    unix_ms: int,
) -> Study:
    _require_version(version, _own(connection, owner, study_id, unix_ms).version)
    if name is not None:
        connection.execute(studies.update().filter_by(id=study_id).values(name=name))
    if order is not None:
        if sorted(order) != sorted(connection.scalars(select(study_chapters.c.id).filter_by(study_id=study_id))):
            raise Malformed("an order lists each of the study's chapters once", key="not_an_order")
        for place, chapter_id in enumerate(order, 1):
            connection.execute(study_chapters.update().filter_by(id=chapter_id).values(place=place))
    return _revised(connection, owner, study_id, unix_ms)


def share(connection: Connection, owner: Credential, study_id: str, group_id: str, unix_ms: int) -> Study:
    _own(connection, owner, study_id, unix_ms)
    memberships.require_visible(connection, owner, group_id)
    connection.execute(studies.update().filter_by(id=study_id).values(group_id=group_id))
    return queries.study(connection, owner, study_id, unix_ms)


def unshare(connection: Connection, actor: Credential, study_id: str, unix_ms: int) -> None:
    """By its owner, or by staff who manage them."""
    found = queries.heading(connection, actor, study_id, unix_ms)
    if not found.mine:
        if not (found.group and found.teaching and actor.is_session):
            raise _not_yours()
        staff.require_pupil(connection, actor, found.owner.id)
        staff.note(connection, actor, "study_unshared", unix_ms, player_id=found.owner.id, group_id=found.group.id)
    connection.execute(studies.update().filter_by(id=study_id).values(group_id=None))


def delete(connection: Connection, owner: Credential, study_id: str, unix_ms: int) -> None:
    _own(connection, owner, study_id, unix_ms)
    delete_where(connection, studies.c.id == study_id)


def delete_where(connection: Connection, which: ColumnElement[bool]) -> None:
    connection.execute(study_chapters.delete().where(study_chapters.c.study_id.in_(select(studies.c.id).where(which))))
    connection.execute(studies.delete().where(which))


def _own(connection: Connection, actor: Credential, study_id: str, unix_ms: int) -> StudyHeading:
    found = queries.heading(connection, actor, study_id, unix_ms)
    if not found.mine:
        raise _not_yours()
    return found


def _not_yours() -> Forbidden:
    return Forbidden("only its owner can change a study: make a copy", key="not_your_study")


def _require_version(given: int, stored: int) -> None:
    if given != stored:
        raise StaleVersion("this study has just been changed somewhere else", key="study_changed")


def _require_room(connection: Connection, owner: Credential, study_id: str, added: list[Packed]) -> None:
    """After the change, which a refusal undoes."""

    def size(which: ColumnElement[bool]) -> int:
        return connection.scalar(select(func.sum(study_chapters.c.size)).join(studies).where(which)) or 0

    if any(packed.size > MAX_CHAPTER_BYTES - _ROOM_TO_SEND for packed in added):
        raise NotAllowed("a chapter holds at most {mib} MiB", key="chapter_too_large", mib=MAX_CHAPTER_BYTES // MIB)
    if size(studies.c.id == study_id) > MAX_STUDY_MIB * MIB:
        raise NotAllowed("a study holds at most {mib} MiB", key="study_too_large", mib=MAX_STUDY_MIB)
    most_mib = MAX_OWNED_MIB if owner.player.has_account else MAX_GUEST_MIB
    if size(studies.c.owner_id == owner.player.id) > most_mib * MIB:
        raise NotAllowed("you can keep {mib} MiB of studies: delete one first", key="studies_too_large", mib=most_mib)


def _revised(connection: Connection, owner: Credential, study_id: str, unix_ms: int) -> Study:
    revising = studies.update().filter_by(id=study_id)
    connection.execute(revising.values(version=studies.c.version + 1, changed_unix_ms=unix_ms))
    return queries.study(connection, owner, study_id, unix_ms)
