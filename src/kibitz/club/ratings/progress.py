"""Reports how a group's pupils have done over a period. docs/progress.md describes each field."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from kibitz.club.members import memberships, staff
from kibitz.club.members.tokens import Credential
from kibitz.club.ratings import pools, queries
from kibitz.club.ratings.queries import Change
from kibitz.storage.schema.live import seats
from kibitz.storage.schema.members import players
from kibitz.tables.glicko import Rating
from kibitz.tables.terms import Player


class Period(NamedTuple):
    """It stops just short of its end."""

    start_unix_ms: int
    end_unix_ms: int


@dataclass(frozen=True, slots=True)
class PupilProgress:
    player: Player
    games: int
    won: int
    drawn: int
    lost: int
    rated_games: int
    rating: int | None
    provisional: bool
    change: int
    last_seen_unix_ms: int | None


@dataclass(frozen=True, slots=True)
class GroupProgress:
    pool: str
    pupils: list[PupilProgress]


def report(connection: Connection, actor: Credential, group_id: str, pool: str | None, period: Period) -> GroupProgress:
    """By default, in the pool where the group has played most."""
    staff.require_group(connection, actor, group_id)
    pool = pool or queries.busiest_pool(connection, group_id) or pools.DEFAULT
    pools.named(pool)
    results, last_seen = _results(connection, group_id, period), _last_seen(connection, group_id)
    ratings, changes = queries.of_group(connection, group_id, pool), defaultdict(list)
    for change in queries.changes_since(connection, group_id, pool, period.start_unix_ms):
        changes[change.player_id].append(change)

    def row(player: Player) -> PupilProgress:
        record, since = results[player.id], changes[player.id]
        within = [change for change in since if change.unix_ms < period.end_unix_ms]
        rating = _rating_at(period.end_unix_ms, since, ratings.get(player.id))
        return PupilProgress(
            player,
            games=record.total(),
            won=record["won"],
            drawn=record["drawn"],
            lost=record["lost"],
            rated_games=len(within),
            rating=round(rating.rating) if rating else None,
            provisional=not rating or rating.is_provisional,
            change=sum(change.points for change in within),
            last_seen_unix_ms=last_seen.get(player.id),
        )

    return GroupProgress(pool, [row(player) for player in memberships.people(connection, group_id)])


def _rating_at(unix_ms: int, changes: list[Change], current: Rating | None) -> Rating | None:
    """It is what the next game began from, if there has been one."""
    if following := next((change for change in changes if change.unix_ms >= unix_ms), None):
        return Rating(following.rating_before, following.deviation_before)
    return current and current.as_of(unix_ms)


def _results(connection: Connection, group_id: str, period: Period) -> defaultdict[str, Counter[str]]:
    query = (
        select(seats.c.player_id, seats.c.standing, func.count())
        .where(seats.c.player_id.in_(memberships.pupil_ids(group_id)), seats.c.standing.in_(("won", "drawn", "lost")))
        .where(seats.c.unix_ms >= period.start_unix_ms, seats.c.unix_ms < period.end_unix_ms)
        .group_by(seats.c.player_id, seats.c.standing)
    )
    results: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for player_id, standing, count in connection.execute(query):
        results[player_id][standing] = count
    return results


def _last_seen(connection: Connection, group_id: str) -> dict[str, int | None]:
    query = select(players.c.id, players.c.last_seen_unix_ms).where(players.c.id.in_(memberships.pupil_ids(group_id)))
    return {row.id: row.last_seen_unix_ms for row in connection.execute(query)}
