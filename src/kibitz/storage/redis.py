"""All that is particular to Redis or Valkey. Nothing kept there matters once lost. Needs the `cluster` extra."""

import asyncio
import logging
from collections.abc import AsyncIterator
from typing import Any

from limits.aio.storage import RedisStorage, Storage
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

_TIMEOUT_S = 0.5
_SILENCE_S = 3  # a node hears itself at least once a second
_OPTIONS: dict[str, Any] = {
    "socket_timeout": _TIMEOUT_S,
    "socket_connect_timeout": _TIMEOUT_S,
    "retry": Retry(NoBackoff(), 1),  # enough to replace a connection from before a restart
}

_logger = logging.getLogger(__name__)


class Channel:
    """What any node says, every node hears, itself included, unless Redis is away."""

    def __init__(self, url: str) -> None:
        """Raises a ValueError for a URL that is not Redis's."""
        try:
            self._redis = Redis.from_url(url, **_OPTIONS)
            # This opens nothing, but is where the URL's parameters are first looked at.
            self._redis.connection_pool.make_connection()  # type: ignore[no-untyped-call]
        except (TypeError, AttributeError, RedisError) as fault:
            raise ValueError("a parameter is not one of redis-py's") from fault
        # Channels ignore the database number, which is what keeps two clubs apart.
        self._name = f"kibitz-{self._redis.connection_pool.connection_kwargs.get('db', 0)}"
        self.counts: Storage = RedisStorage(url, wrap_exceptions=True, implementation="redispy", **_OPTIONS)

    async def say(self, data: bytes) -> bool:
        """Whether Redis took it."""
        try:
            await self._redis.publish(self._name, data)
        except RedisError:
            return False
        return True

    async def listen(self) -> AsyncIterator[bytes]:
        was_heard = True
        while True:
            try:
                async with self._redis.pubsub() as subscription:
                    await subscription.subscribe(self._name)
                    while message := await subscription.get_message(timeout=_SILENCE_S):
                        if was_heard := message["type"] == "message":
                            yield message["data"]
            except RedisError as fault:
                if was_heard:
                    _logger.warning("Redis is unavailable, so news from other nodes will be slow: %s", fault)
                was_heard = False
                await asyncio.sleep(_TIMEOUT_S)
