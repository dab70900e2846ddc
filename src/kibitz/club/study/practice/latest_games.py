"""Finds people's latest games, and has them reviewed for their puzzles."""

from sqlalchemy import Connection, Select, select

from kibitz.club.study.reviews.asking import ask_within
from kibitz.storage.schema.archive import archive, archive_players
from kibitz.storage.schema.reviews import reviews


def of(connection: Connection, player_ids: list[str] | Select[str], most: int, game: str | None = None) -> list[str]:
    """The ids of finished tables, the latest first."""
    theirs = select(archive_players.c.number).where(archive_players.c.player.in_(player_ids))
    query = select(archive.c.table_id).where(archive.c.number.in_(theirs), archive.c.fingerprint.is_(None))
    if game:
        query = query.where(archive.c.game == game)
    return list(
        connection.scalars(query.order_by(archive.c.played_unix_ms.desc(), archive.c.number.desc()).limit(most))
    )


def in_review(connection: Connection, table_ids: list[str]) -> list[str]:
    query = select(reviews.c.table_id).where(reviews.c.table_id.in_(table_ids), reviews.c.rank.is_not(None))
    return list(connection.scalars(query))


def unreviewed(connection: Connection, table_ids: list[str]) -> list[str]:
    """With those in review, but not those whose review has failed."""
    query = select(reviews.c.table_id).where(reviews.c.table_id.in_(table_ids), reviews.c.rank.is_(None))
    ended = set(connection.scalars(query))
    return [table_id for table_id in table_ids if table_id not in ended]


def review(connection: Connection, table_ids: list[str], most: int, asker_id: str, unix_ms: int) -> list[str]:
    """The first few that need it. Returns those whose puzzles are yet to come."""
    return ask_within(connection, unreviewed(connection, table_ids)[:most], asker_id, unix_ms)
