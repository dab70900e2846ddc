"""Counts how often and how much, for subjects that each state their own limits. No limit applies to a move."""

from contextlib import suppress
from math import inf
from time import monotonic

from limits import RateLimitItemPerMinute
from limits.aio.storage import MemoryStorage, Storage
from limits.aio.strategies import FixedWindowRateLimiter
from limits.errors import StorageError

from kibitz.club.refusals import RateLimited
from kibitz.tables.terms import Player


class Rate:
    """At most `count` in so many minutes, and the refusal past that."""

    def __init__(self, sentence: str, /, *, key: str, count: int, minutes: int) -> None:
        self.item = RateLimitItemPerMinute(count, minutes, namespace=key)
        self._sentence = sentence

    def refusal(self) -> RateLimited:
        return RateLimited(self._sentence, key=self.item.namespace)


class Pace:
    """How fast one socket is served: `BURST` messages as they come, and then `A_SECOND`. It refuses nothing."""

    BURST = 1_000
    A_SECOND = 100

    __slots__ = ("_paid_off_s",)

    def __init__(self) -> None:
        self._paid_off_s = 0.0

    def spend(self, count: int = 1) -> float:
        """How many seconds to rest before serving more."""
        now_s = monotonic()
        self._paid_off_s = max(self._paid_off_s, now_s) + count / self.A_SECOND
        return max(0, self._paid_off_s - now_s - self.BURST / self.A_SECOND)


_NEW_GAMES = Rate(
    "too many new games and challenges: try again in a minute", key="too_many_new_games", count=120, minutes=1
)


class Limits:
    """While Redis is away nothing is counted: it is better to be lax than to stop a lesson."""

    def __init__(self, enforced: bool = True, most_tables: float = inf, counts: Storage | None = None) -> None:
        self.enforced = enforced
        self.most_tables = most_tables
        self._limiter = FixedWindowRateLimiter(counts or MemoryStorage())

    async def spend(self, rate: Rate, *whose: str) -> None:
        with suppress(StorageError):
            if self.enforced and not await self._limiter.hit(rate.item, *whose):
                raise rate.refusal()

    async def spend_on_game(self, player: Player) -> None:
        if player.kind != "bot":
            await self.spend(_NEW_GAMES, player.id)

    async def spent(self, rate: Rate, *whose: str) -> int:
        with suppress(StorageError):
            return await self._limiter.storage.get(rate.item.key_for(*whose))
        return 0

    async def forgive(self, rate: Rate, *whose: str) -> None:
        with suppress(StorageError):
            await self._limiter.clear(rate.item, *whose)

    async def refund(self, rate: Rate, count: int, *whose: str) -> None:
        if count := min(count, await self.spent(rate, *whose)):
            with suppress(StorageError):
                await self._limiter.storage.incr(rate.item.key_for(*whose), rate.item.get_expiry(), -count)

    def is_reached(self, count: int, most: float) -> bool:
        return self.enforced and count >= most
