"""Keeps when each player was last seen and each session last used, to within a minute, with no write on a request."""

from collections.abc import Collection
from itertools import islice
from time import monotonic

from sqlalchemy import Connection, bindparam

from kibitz.club.core import Core
from kibitz.club.hooks import Chore
from kibitz.club.members import sessions
from kibitz.club.members.access import Caller
from kibitz.storage.schema.members import players, tokens

_Use = tuple[str, str | None]  # a player's id, and their session's if they used one

_PRECISION_S = 60
_USES_A_WRITE = 100  # moves wait behind each


class Attendance:
    def __init__(self, club: Core) -> None:
        self._club = club
        self._unstored: set[_Use] = set()
        self._stored: set[_Use] = set()  # in this minute
        self._minute_ends_s = 0.0
        club.hooks.chores.append(Chore(self.store, 2))
        club.hooks.chores.append(Chore(self.expire_sessions, 600))

    def note(self, caller: Caller) -> None:
        if held := caller.credential:
            use = held.player.id, held.token_id if held.is_session else None
            if use not in self._stored:
                self._unstored.add(use)

    async def store(self) -> None:
        """Whoever holds a socket is seen too. If the write fails, the uses wait for the next."""
        if monotonic() >= self._minute_ends_s:
            self._minute_ends_s = monotonic() + _PRECISION_S
            self._stored.clear()
            self._unstored.update((player.id, None) for player in self._club.host.presence.online())
        while due := set(islice(self._unstored, _USES_A_WRITE)):
            await self._club.database.write(_store, due, self._club.timekeeper.unix_ms())
            self._stored |= due
            self._unstored -= due

    async def expire_sessions(self) -> None:
        await self.store()
        await self._club.database.write(sessions.end_disused, self._club.timekeeper.unix_ms())


def _store(connection: Connection, uses: Collection[_Use], unix_ms: int) -> None:
    seen = players.update().filter_by(id=bindparam("player"), status="active").values(last_seen_unix_ms=unix_ms)
    connection.execute(seen, [{"player": player_id} for player_id in {player_id for player_id, _ in uses}])
    if rows := [{"player": player_id, "session": session_id} for player_id, session_id in uses if session_id]:
        used = tokens.update().filter_by(player_id=bindparam("player"), id=bindparam("session"))
        connection.execute(used.values(used_unix_ms=unix_ms), rows)
