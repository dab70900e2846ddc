"""What every stream does: look at what is stored, send what is new, and wait. The bus only makes it prompt."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic

from fastapi import Response
from pydantic_core import to_json
from starlette.types import Receive, Scope, Send

from kibitz.club.club import Club
from kibitz.club.members import access
from kibitz.club.members.access import Caller
from kibitz.server.lichess.words import Json
from kibitz.storage.bus import GAP, Message
from kibitz.storage.database import Unavailable
from kibitz.tables.refusals import Refusal

NDJSON = "application/x-ndjson"

# Sends what is new, and says whether the stream is over. A GAP among the messages means that anything may have changed.
Look = Callable[[Caller, list[Message]], Awaitable[bool]]

_LOOK_EVERY_S = 2
_DOUBT_AFTER_S = 5  # so every third look


class Lines:
    """The headers wait for the first line, so a client that has them misses nothing, and a refusal has its status."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._sent_at_s: float | None = None

    @property
    def has_begun(self) -> bool:
        return self._sent_at_s is not None

    async def send(self, line: Json) -> None:
        await self._write(to_json(line) + b"\n")

    async def keep_alive(self) -> None:
        if self._sent_at_s is None or monotonic() - self._sent_at_s > _DOUBT_AFTER_S:
            await self._write(b"\n")

    async def end(self) -> None:
        await self._write(b"")

    async def _write(self, body: bytes) -> None:
        if not self.has_begun:
            headers = [(b"content-type", NDJSON.encode()), (b"x-accel-buffering", b"no")]
            await self._send({"type": "http.response.start", "status": 200, "headers": headers})
        self._sent_at_s = monotonic()
        await self._send({"type": "http.response.body", "body": body, "more_body": bool(body)})


class Stream(Response):
    """Runs `write` until it returns or is refused, the client goes, or the server stops."""

    def __init__(self, write: Callable[[Lines], Awaitable[None]]) -> None:
        super().__init__()
        self._write = write

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        lines = Lines(send)
        work = [self._write(lines), _hang_up(receive), scope["app"].state.stopping.wait()]
        tasks = [asyncio.ensure_future(each) for each in work]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            ending, *_ = await asyncio.gather(*tasks, return_exceptions=True)
        if isinstance(ending, asyncio.CancelledError) and not lines.has_begun:
            raise Unavailable
        if isinstance(ending, Exception) and not (isinstance(ending, Refusal) and lines.has_begun):
            raise ending
        await lines.end()


async def follow(club: Club, caller: Caller, lines: Lines, look: Look, *topics: str) -> None:
    """It waits out a database outage, since a bot takes the end of a game's stream for the end of the game."""
    with club.bus.subscribe(*topics, *caller.topics) as inbox:
        is_over, checked_at_s = await look(caller, [GAP]), monotonic()
        while not is_over:
            await lines.keep_alive()
            messages = await inbox.collect(_LOOK_EVERY_S)
            if monotonic() - checked_at_s > _DOUBT_AFTER_S:
                messages.append(GAP)
            with suppress(Unavailable):
                if GAP in messages:
                    caller, checked_at_s = await access.identify_again(club.database, caller), monotonic()
                is_over = await look(caller, messages)


async def _hang_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
