"""Reads the log that `staff.note` writes. It holds only ids, so each name is today's."""

from dataclasses import dataclass

from sqlalchemy import Connection, or_, select

from kibitz.storage.paging import page_of
from kibitz.storage.schema.groups import groups, staff_log
from kibitz.storage.schema.live import tables
from kibitz.storage.schema.members import players
from kibitz.tables.terms import Player


@dataclass(frozen=True, slots=True)
class StaffAction:
    number: int
    unix_ms: int
    action: str
    actor: Player | None  # none for a shell
    player: Player | None
    group_id: str | None
    group_name: str | None  # none once the group is removed
    table_id: str | None  # none once its result is struck out


def newest_first(connection: Connection, page: int) -> tuple[list[StaffAction], bool]:
    query = select(staff_log, groups.c.name, tables.c.id.label("kept_table_id"))
    query = query.outerjoin(groups, groups.c.id == staff_log.c.group_id)
    query = query.outerjoin(tables, tables.c.id == staff_log.c.table_id)
    rows, more = page_of(connection, query.order_by(staff_log.c.number.desc()), page)
    ids = {each for row in rows for each in (row.actor_id, row.player_id) if each}
    found = connection.execute(select(players).where(players.c.id.in_(ids)))
    people = {row.id: Player(row.id, row.name, row.kind) for row in found}
    actions = [
        StaffAction(
            row.number,
            row.unix_ms,
            row.action,
            people.get(row.actor_id),
            people.get(row.player_id),
            row.group_id,
            row.name,
            row.kept_table_id,
        )
        for row in rows
    ]
    return actions, more


def concerning(connection: Connection, player_id: str) -> list[dict[str, object]]:
    """What they did and what was done to them, as it is stored."""
    query = select(staff_log).where(or_(staff_log.c.actor_id == player_id, staff_log.c.player_id == player_id))
    return list(map(dict, connection.execute(query.order_by(staff_log.c.number)).mappings()))


def has_card_from_teacher(connection: Connection, player_id: str) -> bool:
    """Whether the last card was made by anyone but an organiser or a shell."""
    cards = (
        select(staff_log.c.actor_id)
        .filter_by(player_id=player_id)
        .where(staff_log.c.action.in_(("enrolled", "password_reset")))
    )
    maker_id = connection.scalar(cards.order_by(staff_log.c.number.desc()).limit(1))
    return maker_id is not None and not connection.scalar(select(players.c.organiser).filter_by(id=maker_id))
