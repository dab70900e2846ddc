"""Keeps studies in step with their owners, their groups, and the players of the games in them."""

import json
import re
from dataclasses import asdict

from sqlalchemy import Connection, select

from kibitz.club.hooks import Holding, Hooks
from kibitz.club.study.chapters import MAX_NAME
from kibitz.club.study.studies import editing, queries
from kibitz.games.catalogue import CATALOGUE
from kibitz.storage import log
from kibitz.storage.schema.live import seats
from kibitz.storage.schema.studies import studies, study_chapters
from kibitz.tables.events import Joined
from kibitz.tables.terms import Player


def register(hooks: Hooks) -> None:
    # A private study is its owner's alone, so a teacher's export of a pupil leaves them out.
    hooks.holdings.append(Holding((studies, study_chapters), _export, _erase, _rename, for_teachers=False))
    hooks.group_removed.append(_unshare_all)


def _export(connection: Connection, player_id: str) -> dict[str, object]:
    query = select(studies.c.id, studies.c.name, studies.c.group_id).filter_by(owner_id=player_id)
    owned = [
        row._asdict() | {"chapters": [json.loads(content) for content in queries.contents(connection, row.id)]}
        for row in connection.execute(query.order_by(studies.c.changed_unix_ms, studies.c.id)).all()
    ]
    return {"studies.json": owned}


def _erase(connection: Connection, player_id: str) -> None:
    editing.delete_where(connection, studies.c.owner_id == player_id)


def _rename(connection: Connection, player: Player) -> None:
    """In anyone's chapter that was made from one of the player's games: its tags, its name and its study's."""
    sat_at = select(seats.c.table_id).filter_by(player_id=player.id)
    for row in connection.execute(select(study_chapters).where(study_chapters.c.table_id.in_(sat_at))).all():
        chapter, own_seats = queries.parsed(row.content), _seats_of(connection, row.table_id, player)
        for seat, tag in enumerate(CATALOGUE[chapter.game].seat_names):
            if seat in own_seats and (old := chapter.tags.get(tag)) and old != player.name:
                changes = {"name": _renamed(chapter.name, old, player), "tags": chapter.tags | {tag: player.name}}
                chapter = chapter.model_copy(update=changes)
                stored = asdict(editing.Packed.of(chapter)) | {"version": row.version + 1}
                connection.execute(study_chapters.update().filter_by(id=row.id).values(stored))
                name = connection.execute(select(studies.c.name).filter_by(id=row.study_id)).scalar_one()
                connection.execute(studies.update().filter_by(id=row.study_id).values(name=_renamed(name, old, player)))


def _renamed(title: str, old: str, player: Player) -> str:
    return re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: player.name, title)[:MAX_NAME]


def _seats_of(connection: Connection, table_id: str, player: Player) -> set[int]:
    events = (event for entry in log.entries(connection, table_id) for event in entry.events)
    return {event.seat for event in events if isinstance(event, Joined) and event.player.id == player.id}


def _unshare_all(connection: Connection, group_id: str, _unix_ms: int) -> None:
    connection.execute(studies.update().filter_by(group_id=group_id).values(group_id=None))
