"""Keeps when each player was last seen and each session last used, to within a minute, with no write on a request."""

from collections.abc import Collection

from cachetools import TTLCache
from sqlalchemy import Connection, bindparam

from kibitz.club.core import Core
from kibitz.club.hooks import Chore
from kibitz.club.members import sessions
from kibitz.club.members.access import Caller
from kibitz.storage.schema.members import players, tokens

_Use = tuple[str, str | None]  # a player's id, and their session's if they used one

_PRECISION_S = 60
_REMEMBERED_USES = 100_000


class Attendance:
    def __init__(self, club: Core) -> None:
        self._club = club
        self._unstored: set[_Use] = set()
        self._just_stored: TTLCache[_Use, None] = TTLCache(_REMEMBERED_USES, _PRECISION_S)
        club.hooks.chores.append(Chore(self.store, 2))
        club.hooks.chores.append(Chore(self.expire_sessions, 600))

    def note(self, caller: Caller) -> None:
        if held := caller.credential:
            self._unstored.add((held.player.id, held.token_id if held.is_session else None))

    async def store(self) -> None:
        """Whoever holds a socket is seen too. If the write fails, the uses wait for the next."""
        noted = self._unstored | {(player.id, None) for player in self._club.host.presence.online()}
        if due := [use for use in noted if use not in self._just_stored]:
            await self._club.database.write(_store, due, self._club.timekeeper.unix_ms())
            self._just_stored.update(dict.fromkeys(due))
        self._unstored -= noted

    async def expire_sessions(self) -> None:
        await self.store()
        await self._club.database.write(sessions.end_disused, self._club.timekeeper.unix_ms())


def _store(connection: Connection, uses: Collection[_Use], unix_ms: int) -> None:
    seen = players.update().filter_by(id=bindparam("player"), status="active").values(last_seen_unix_ms=unix_ms)
    connection.execute(seen, [{"player": player_id} for player_id in {player_id for player_id, _ in uses}])
    if rows := [{"player": player_id, "session": session_id} for player_id, session_id in uses if session_id]:
        used = tokens.update().filter_by(player_id=bindparam("player"), id=bindparam("session"))
        connection.execute(used.values(used_unix_ms=unix_ms), rows)
