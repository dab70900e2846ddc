"""The one loop behind every socket and stream: look at what is stored, send what has changed, and wait.

The bus only makes it prompt. A GAP among the messages means that anything may have changed, the caller's rights too.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic

from kibitz.club.core import Core
from kibitz.club.members.access import Caller, identify_again
from kibitz.storage.bus import GAP, Inbox, Message
from kibitz.storage.database import Database, Unavailable

# Sends what is new, and returns True if there will never be more.
Look = Callable[[Caller, list[Message]], Awaitable[bool | None]]


class Watch:
    __slots__ = ("_caller", "_database", "_inbox", "_look", "_looking", "is_over")

    def __init__(self, database: Database, caller: Caller, inbox: Inbox, look: Look) -> None:
        self._database = database
        self._caller = caller
        self._inbox = inbox
        self._look = look
        self._looking = asyncio.Lock()
        self.is_over = False

    async def catch_up(self) -> None:
        """Return once everything published so far has been sent. Raises if the caller may no longer watch."""
        if not self._inbox and not self._looking.locked():
            return
        async with self._looking:
            if messages := self._inbox.take():
                if GAP in messages:
                    self._caller = await identify_again(self._database, self._caller)
                self.is_over = bool(await self._look(self._caller, messages))

    async def follow(
        self, every_s: float = inf, through_outages: bool = False, shortcut: Callable[[Message], bool] | None = None
    ) -> None:
        """Until it is over or refused, with a GAP `every_s`. `shortcut` may take a message that nothing is ahead of."""
        if shortcut:
            self._inbox.shortcut = lambda message: not self._looking.locked() and shortcut(message)
        due_s = monotonic() + every_s
        try:
            while not self.is_over:
                await self._inbox.wait(None if due_s == inf else due_s - monotonic())
                if monotonic() >= due_s:
                    due_s = monotonic() + every_s
                    self._inbox.put(GAP)
                try:
                    await self.catch_up()
                except Unavailable:
                    if not through_outages:
                        raise
        finally:
            self._inbox.shortcut = None


@contextmanager
def watching(club: Core, caller: Caller, look: Look, *topics: str) -> Iterator[Watch]:
    """It begins with a GAP, so the first look tells everything, and a ban that came a moment ago is not missed."""
    with club.bus.subscribe(*topics, *caller.topics) as inbox:
        inbox.put(GAP)
        yield Watch(club.database, caller, inbox, look)
