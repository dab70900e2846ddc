"""Lets one task at a time use a table."""

import asyncio
from collections import deque

# The tables that are held, each with those who wait for it, once there are any.
Holds = dict[str, deque[asyncio.Future[None]] | None]


class Hold:
    """A fair lock, for `async with`. Making an `asyncio.Lock` for each move would take a thirtieth of its time."""

    __slots__ = ("_holds", "_table_id")

    def __init__(self, holds: Holds, table_id: str) -> None:
        self._holds = holds
        self._table_id = table_id

    async def __aenter__(self) -> None:
        if self._table_id not in self._holds:
            self._holds[self._table_id] = None
            return
        waiting = self._holds[self._table_id] = self._holds[self._table_id] or deque()
        waiting.append(turn := asyncio.get_running_loop().create_future())
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():  # the table had just been handed over
                await self.__aexit__()
            raise

    async def __aexit__(self, *_: object) -> None:
        waiting = self._holds[self._table_id]
        while waiting:
            if not (turn := waiting.popleft()).cancelled():
                turn.set_result(None)
                return
        del self._holds[self._table_id]
