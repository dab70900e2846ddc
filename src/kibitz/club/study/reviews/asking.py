"""Asks for reviews, and reads them."""

from collections.abc import Sequence

from sqlalchemy import Connection, func, select

from kibitz.club.core import Core
from kibitz.club.engine.fair_play import require_fair
from kibitz.club.limits import Rate
from kibitz.club.refusals import RateLimited
from kibitz.club.study.reviews import stored
from kibitz.club.study.reviews.stored import GameReview, Rank, ReviewRow
from kibitz.storage.schema.live import tables
from kibitz.storage.schema.reviews import reviews
from kibitz.tables.refusals import NotAllowed, NotFound
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

_MOST_AWAITED = 40  # by one person, or by all who have no token
_NEW_REVIEWS = Rate("too many reviews: try again later", key="too_many_reviews", count=120, minutes=60)


async def ask(club: Core, table: Table, player: Player | None, address: str) -> GameReview:
    """Asking again changes nothing, unless the review has failed or is waiting in a batch."""
    row = await _found(club, table)
    await require_fair(club, player, table.game, whole=True)
    if row and _is_in_hand(row):
        return stored.shown(row)
    asker_id = player.id if player else None
    await club.limits.spend(_NEW_REVIEWS, asker_id or address)
    return stored.shown(await club.database.write(_ask, club, table, asker_id))


async def read(club: Core, table: Table, player: Player | None) -> GameReview:
    if not (row := await _found(club, table)):
        raise NotFound("nobody has asked for a review of this game", key="no_review")
    if row.report is not None:  # progress tells nothing of the positions, and is asked for often
        await require_fair(club, player, table.game, whole=True)
    return stored.shown(row)


def ask_within(connection: Connection, table_ids: Sequence[str], asker_id: str, unix_ms: int) -> list[str]:
    """Queues finished games behind those that someone is waiting for. Returns those whose puzzles are yet to come."""
    theirs = reviews.c.table_id.in_(table_ids)
    connection.execute(reviews.delete().where(theirs, reviews.c.rank.is_(None), reviews.c.report.is_(None)))
    new = select(tables.c.id).where(
        tables.c.id.in_(table_ids), ~select(reviews).filter_by(table_id=tables.c.id).exists()
    )
    if rows := [_new(table_id, Rank.BATCH, asker_id, unix_ms) for table_id in connection.scalars(new)]:
        connection.execute(reviews.insert(), rows)
    return list(connection.scalars(select(reviews.c.table_id).where(theirs, reviews.c.rank.is_not(None))))


async def _found(club: Core, table: Table) -> ReviewRow | None:
    if table.outcome is None:
        raise NotAllowed("this game is still under way", key="game_under_way")
    return await club.database.look_up(stored.current, table)


def _is_in_hand(row: ReviewRow) -> bool:
    return row.rank != Rank.BATCH and not stored.has_failed(row)


def _ask(connection: Connection, club: Core, table: Table, asker_id: str | None) -> ReviewRow:
    row, unix_ms = stored.current(connection, table), club.timekeeper.unix_ms()
    if row and _is_in_hand(row):
        return row
    awaited = select(func.count()).select_from(reviews).filter_by(asker_id=asker_id, rank=Rank.AWAITED.value)
    if club.limits.is_reached(connection.execute(awaited).scalar_one(), _MOST_AWAITED):
        raise RateLimited("too many reviews: try again later", key="too_many_reviews")
    if row and row.rank == Rank.BATCH:
        hurried = reviews.update().values(rank=Rank.AWAITED.value, asker_id=asker_id, asked_unix_ms=unix_ms)
        connection.execute(hurried.filter_by(table_id=table.id))
    elif connection.scalar(select(tables.c.id).filter_by(id=table.id)):
        connection.execute(reviews.delete().filter_by(table_id=table.id))
        new = _new(table.id, Rank.AWAITED, asker_id, unix_ms)
        connection.execute(reviews.insert(), new | {"version": table.version})
    else:
        raise NotFound("there is no such table", key="no_such_table")
    return connection.execute(select(reviews).filter_by(table_id=table.id)).one()


def _new(table_id: str, rank: Rank, asker_id: str | None, unix_ms: int) -> dict[str, object]:
    asked = {"table_id": table_id, "rank": rank.value, "asker_id": asker_id, "asked_unix_ms": unix_ms}
    return asked | {"failures": 0, "percent": 0}
