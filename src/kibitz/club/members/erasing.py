"""Erases a person from every subject in one transaction, and guests who never played by themselves."""

from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection, select

from kibitz.club.core import Core
from kibitz.club.hooks import Chore
from kibitz.club.live import table_index
from kibitz.club.members import accounts, names, players, scrubbing, staff
from kibitz.club.members.tokens import Credential
from kibitz.storage.database import Conflict
from kibitz.storage.schema import members as schema
from kibitz.storage.schema.live import log, seats
from kibitz.tables import adjudication
from kibitz.tables.clocks import DAY_MS
from kibitz.tables.refusals import NotAllowed

GUEST_LIFE_MS = 30 * DAY_MS

_GUESTS_A_WRITE = 10


class Eraser:
    def __init__(self, club: Core) -> None:
        self._club = club
        self.scrubber = scrubbing.Scrubber(club)
        club.hooks.chores.append(Chore(self.lapse_guests, 24 * 3600))

    async def erase(self, organiser: Credential | None, player_id: str) -> bool:
        """Says whether the files are scrubbed too; if not, a server will see to it. Asking again does no harm."""

        def store(connection: Connection) -> None:
            if players.is_erased(connection, player_id):
                return
            if players.organisers(connection) == [player_id]:
                raise NotAllowed("the last organiser cannot be erased: appoint another", key="erasing_last_organiser")
            self._erase(connection, player_id)
            staff.note(connection, organiser, "erased", self._club.timekeeper.unix_ms(), player_id=player_id)

        while True:
            with suppress(Conflict):
                await self._club.change(store)
                break
        return await self.scrubber.scrub()

    async def lapse_guests(self) -> None:
        before_unix_ms = self._club.timekeeper.unix_ms() - GUEST_LIFE_MS

        def store(connection: Connection, found: list[str]) -> None:
            for player_id in _lapsed(connection, before_unix_ms, found):
                self._erase(connection, player_id)

        found = await self._club.database.read(_lapsed, before_unix_ms)
        for start in range(0, len(found), _GUESTS_A_WRITE):
            await self._club.database.write(store, found[start : start + _GUESTS_A_WRITE])

    def _erase(self, connection: Connection, player_id: str) -> None:
        """Games are forfeited first, so that an opponent's rating changes by the rating that the player had."""
        club, player = self._club, accounts.member_of(connection, player_id).player
        accounts.end_access(connection, club, player_id)
        for table_id in table_index.playing(connection, player_id):
            club.host.overrule_within(connection, table_id, lambda table, _: adjudication.forfeit(table, player_id))
        players.erase(connection, player_id)
        for holding in club.hooks.holdings:
            holding.rename(connection, replace(player, name=names.ERASED))
            holding.erase(connection, player_id)
        self.scrubber.owe(connection, player_id)


def _lapsed(connection: Connection, before_unix_ms: int, among: list[str] | None = None) -> list[str]:
    """Guests who have neither come nor sat down since that time, and never sat where a move was made."""
    guests = schema.players.c
    has_moves = select(log).where(log.c.table_id == seats.c.table_id, log.c.events.contains('"moved"')).exists()
    sat = select(seats).where(seats.c.player_id == guests.id, (seats.c.unix_ms >= before_unix_ms) | has_moves)
    came = select(schema.tokens).where(
        schema.tokens.c.player_id == guests.id, schema.tokens.c.used_unix_ms >= before_unix_ms
    )
    query = select(guests.id).where(
        guests.kind == "guest",
        guests.status != players.ERASED,
        guests.created_unix_ms < before_unix_ms,
        ~sat.exists(),
        ~came.exists(),
    )
    return list(connection.scalars(query if among is None else query.where(guests.id.in_(among))))
