"""How often and how much. No limit applies to a move."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from math import inf

from limits import RateLimitItem, RateLimitItemPerMinute
from limits.aio.storage import MemoryStorage, Storage
from limits.aio.strategies import FixedWindowRateLimiter
from limits.errors import StorageError
from sqlalchemy import Connection

from kibitz.club.live import table_index
from kibitz.club.lobby import queries
from kibitz.club.refusals import RateLimited, ServerFull
from kibitz.tables.terms import Player

TABLES_A_PLAYER = 100
CHALLENGES_A_PLAYER = 20
CHALLENGES_TO_A_PLAYER = 100
TOKENS_AN_ACCOUNT = 50


@dataclass(frozen=True, slots=True)
class Rate:
    item: RateLimitItem
    refusal: str


def _rate(count: int, minutes: int, what: str) -> Rate:
    wait = "a minute" if minutes == 1 else f"{minutes} minutes"
    return Rate(RateLimitItemPerMinute(count, minutes, namespace=what), f"too many {what}: try again in {wait}")


NEW_PLAYERS = _rate(300, 1, "new players from this address")
NEW_GAMES = _rate(120, 1, "new games and challenges")
VACANT_TABLES = _rate(40, 60, "open challenges")
CHAT = _rate(20, 1, "lines of chat")
_GUESSES = _rate(10, 5, "wrong passwords")
_GUESSES_FROM_ANYWHERE = _rate(50, 5, "wrong passwords for this name")
_GUESSES_AT_ANYONE = _rate(100, 5, "wrong passwords from this address")
_GUESSES_WHEN_SUSPECT = 2


class Limits:
    """While Redis is away nothing is counted: it is better to be lax than to stop a lesson."""

    def __init__(self, enforced: bool = True, most_tables: float = inf, counts: Storage | None = None) -> None:
        self._enforced = enforced
        self._most_tables = most_tables
        self._limiter = FixedWindowRateLimiter(counts or MemoryStorage())

    async def spend(self, rate: Rate, *key: str) -> None:
        with suppress(StorageError):
            if self._enforced and not await self._limiter.hit(rate.item, *key):
                raise RateLimited(rate.refusal)

    async def spend_on_game(self, player: Player) -> None:
        if player.kind != "bot":
            await self.spend(NEW_GAMES, player.id)

    def require_below(self, count: int, most: int, what: str) -> None:
        if self._enforced and count >= most:
            raise RateLimited(f"you can have {most} {what} at once")

    def require_reachable(self, connection: Connection, opponent: Player, unix_ms: int) -> None:
        if self._enforced and queries.count_open_to(connection, opponent.id, unix_ms) >= CHALLENGES_TO_A_PLAYER:
            raise RateLimited(f"{opponent.name} has too many challenges to answer")

    def has_seat(self, connection: Connection, player: Player) -> bool:
        return not self._enforced or table_index.count_playing(connection, player.id) < TABLES_A_PLAYER

    def require_seat(self, connection: Connection, player: Player, at_new_table: bool) -> None:
        if not self.has_seat(connection, player):
            raise RateLimited(f"a player can have {TABLES_A_PLAYER} unfinished games at once")
        if self._enforced and at_new_table and table_index.count_unfinished(connection) >= self._most_tables:
            raise ServerFull("the server is full: a new game can start when another has ended")

    @asynccontextmanager
    async def guess(self, account: str, address: str) -> AsyncIterator[None]:
        """Wraps a password check, which raises if it fails. It is counted first, so parallel guesses gain nothing.

        An address that guesses at many names gets fewer tries at each, rather than none: it may be a classroom.
        """
        with suppress(StorageError):
            if self._enforced and not await self._limiter.test(_GUESSES_AT_ANYONE.item, address):
                tried = await self._limiter.storage.get(_GUESSES.item.key_for(account, address))
                if tried >= _GUESSES_WHEN_SUSPECT:
                    raise RateLimited(_GUESSES.refusal)
        await self.spend(_GUESSES, account, address)
        await self.spend(_GUESSES_FROM_ANYWHERE, account)
        try:
            yield
        except Exception:
            with suppress(RateLimited):
                await self.spend(_GUESSES_AT_ANYONE, address)
            raise
        with suppress(StorageError):
            await self._limiter.clear(_GUESSES.item, account, address)
            await self._limiter.clear(_GUESSES_FROM_ANYWHERE.item, account)
