"""Says which entrants are here, and which are at another game."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from kibitz.club.core import Core
from kibitz.club.tournaments.stored import Heading, StoredEntrant
from kibitz.storage.schema.live import seats, tables
from kibitz.storage.schema.tournaments import entrants as entrant_rows
from kibitz.storage.schema.tournaments import pairings
from kibitz.tables.clocks import DAY_MS, MINUTE_MS, TimeControl
from kibitz.tables.terms import Player

_SEEN_FOR_MS = MINUTE_MS
_NOTED_EVERY_MS = 15_000


def present(club: Core, entrants: Iterable[StoredEntrant], over_the_board: bool = False) -> set[str]:
    """The ids of those with a socket open or seen lately. On wood, whoever is `in` is taken to be here."""
    since_ms = club.timekeeper.now_ms() - _SEEN_FOR_MS

    def is_here(entrant: StoredEntrant) -> bool:
        if over_the_board or entrant.player is None:
            return entrant.attendance == "in"
        was_seen = entrant.seen_play_ms is not None and entrant.seen_play_ms >= since_ms
        return was_seen or club.host.presence.is_online(entrant.player)

    return {each.id for each in entrants if is_here(each)}


async def busy(club: Core, tournament_id: str) -> set[str]:
    """The ids of the entrants who are playing a game with a clock in minutes, other than one of this tournament's."""
    found = set()
    for entrant_id, table_id in await club.database.read(_seats_elsewhere, tournament_id, club.timekeeper.now_ms()):
        table = club.host.cached(table_id) or await club.host.table(table_id)
        if table.status == "playing" and isinstance(table.terms.clock, TimeControl):
            found.add(entrant_id)
    return found


async def note(club: Core, heading: Heading, player: Player | None) -> None:
    """The player has just asked about the tournament, which is how an arena knows that a program is there."""
    if player is None or heading.rules.format != "arena" or heading.status == "finished":
        return
    if club.host.presence.is_online(player):
        return
    now_ms, seen_ms = club.timekeeper.now_ms(), entrant_rows.c.seen_play_ms
    query = select(entrant_rows.c.id).filter_by(tournament_id=heading.id, player_id=player.id)
    query = query.where(seen_ms.is_(None) | (seen_ms <= now_ms - _NOTED_EVERY_MS))
    if entrant_id := await club.database.look_up(Connection.scalar, query):
        await club.database.write(note_within, [entrant_id], now_ms)


def note_within(connection: Connection, entrant_ids: Iterable[str], now_ms: int) -> None:
    """Nobody is shown this, so it needs no `revise`."""
    connection.execute(entrant_rows.update().where(entrant_rows.c.id.in_(entrant_ids)).values(seen_play_ms=now_ms))


def _seats_elsewhere(connection: Connection, tournament_id: str, now_ms: int) -> list[tuple[str, str]]:
    """The entrant's id and the table's for each. A table whose deadline is days away is not worth loading."""
    is_own = select(pairings.c.id).where(pairings.c.table_id == tables.c.id, pairings.c.tournament_id == tournament_id)
    query = (
        select(entrant_rows.c.id, seats.c.table_id)
        .join_from(entrant_rows, seats, seats.c.player_id == entrant_rows.c.player_id)
        .join(tables, tables.c.id == seats.c.table_id)
        .where(entrant_rows.c.tournament_id == tournament_id, seats.c.standing == "playing")
        .where(tables.c.deadline_ms < now_ms + DAY_MS, ~is_own.exists())
    )
    return [(row[0], row[1]) for row in connection.execute(query)]
