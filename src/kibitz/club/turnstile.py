"""Keeps the event loop's turns short when a crowd wants something at once, since a move needs several turns."""

import asyncio
from collections import deque
from time import monotonic

_ONE_MORE_FOR_EACH_S = 0.002
_MOST_AT_ONCE = 8


class Turnstile:
    """Lets one through every other turn, and more if other work took long, so that a busy server starves nobody."""

    def __init__(self) -> None:
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._is_turning = False

    async def wait(self) -> None:
        """First come, first served. With nobody ahead it returns at once."""
        loop = asyncio.get_running_loop()
        if self._is_turning:
            self._waiting.append(admitted := loop.create_future())
            await admitted
        else:
            self._is_turning = True
            loop.call_soon(self._stand_aside)

    def _stand_aside(self) -> None:
        """This runs after those who were let through. If their own time counted, each batch would swell the next."""
        self._is_turning = bool(self._waiting)
        if self._is_turning:
            asyncio.get_running_loop().call_soon(self._let_through, monotonic())

    def _let_through(self, since_s: float) -> None:
        owed = 1 + int((monotonic() - since_s) / _ONE_MORE_FOR_EACH_S)
        for _ in range(min(owed, _MOST_AT_ONCE, len(self._waiting))):
            if not (admitted := self._waiting.popleft()).cancelled():
                admitted.set_result(None)
        asyncio.get_running_loop().call_soon(self._stand_aside)
