"""Finds a group's part of the lobby. Its teachers count as in it."""

from sqlalchemy import Connection, Select, select

from kibitz.storage.log import Listing
from kibitz.storage.paging import page_of
from kibitz.storage.schema.groups import memberships
from kibitz.storage.schema.live import seats, tables


def people(connection: Connection, group_id: str) -> set[str]:
    return set(connection.scalars(_ids(group_id)))


def listed(connection: Connection, listing: Listing, page: int, group_id: str) -> tuple[list[str], bool]:
    """The tables at which one of them plays, the newest first."""
    theirs = select(seats.c.table_id).where(seats.c.player_id.in_(_ids(group_id)), seats.c.standing == "playing")
    query = select(tables.c.id).filter_by(listing=listing).where(tables.c.id.in_(theirs))
    rows, more = page_of(connection, query.order_by(tables.c.opened_unix_ms.desc(), tables.c.id), page)
    return [row.id for row in rows], more


def _ids(group_id: str) -> Select[str]:
    return select(memberships.c.player_id).filter_by(group_id=group_id)
