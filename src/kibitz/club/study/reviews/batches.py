"""Reviews a group's games, or a tournament's, for its staff."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection, select

from kibitz.club.archive import search_queries
from kibitz.club.archive.search_queries import Search
from kibitz.club.members import staff
from kibitz.club.members.tokens import Credential
from kibitz.club.study.reviews.asking import ask_within
from kibitz.club.tournaments import access
from kibitz.storage.schema.archive import archive
from kibitz.storage.schema.reviews import reviews
from kibitz.storage.schema.tournaments import pairings
from kibitz.tables.refusals import NotAllowed

MOST_GAMES = 1_000

Games = Callable[[Connection, Credential], list[str]]  # it refuses those who may not ask


@dataclass(frozen=True, slots=True)
class ReviewBatch:
    """Nobody has asked for the rest of the `games`."""

    games: int
    done: int
    waiting: int
    failed: int


def of_group(group_id: str, since_unix_ms: int | None, until_unix_ms: int | None) -> Games:
    def games(connection: Connection, actor: Credential) -> list[str]:
        staff.require_group(connection, actor, group_id)
        search = Search(group=group_id, imported=False, since_unix_ms=since_unix_ms, until_unix_ms=until_unix_ms)
        return search_queries.table_ids(connection, search)

    return games


def of_tournament(tournament_id: str) -> Games:
    def games(connection: Connection, actor: Credential) -> list[str]:
        access.run_by(connection, actor, tournament_id)
        played = select(pairings.c.table_id).filter_by(tournament_id=tournament_id)
        return list(connection.scalars(select(archive.c.table_id).where(archive.c.table_id.in_(played))))

    return games


def ask(connection: Connection, actor: Credential, games: Games, unix_ms: int) -> ReviewBatch:
    table_ids = _bounded(games(connection, actor))
    ask_within(connection, table_ids, actor.player.id, unix_ms)
    return _counted(connection, table_ids)


def progress(connection: Connection, actor: Credential, games: Games) -> ReviewBatch:
    return _counted(connection, _bounded(games(connection, actor)))


def _bounded(table_ids: list[str]) -> list[str]:
    if len(table_ids) > MOST_GAMES:
        raise NotAllowed("at most {most:,} games can be reviewed at once", key="review_batch_size", most=MOST_GAMES)
    return table_ids


def _counted(connection: Connection, table_ids: list[str]) -> ReviewBatch:
    query = select(reviews.c.report.is_not(None), reviews.c.rank.is_not(None)).where(reviews.c.table_id.in_(table_ids))
    rows = connection.execute(query).all()
    done = sum(is_done for is_done, _ in rows)
    waiting = sum(has_work and not is_done for is_done, has_work in rows)
    return ReviewBatch(len(table_ids), done, waiting, len(rows) - done - waiting)
