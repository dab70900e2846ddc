"""Sends lines of JSON for as long as a client stays connected."""

import asyncio
from collections.abc import Awaitable, Callable

from fastapi import Response
from pydantic_core import to_json
from starlette.types import Receive, Scope, Send

from kibitz.club.club import Club
from kibitz.club.limits import Rate
from kibitz.club.members.access import Caller, topic_of
from kibitz.club.members.watching import Look, watching
from kibitz.club.refusals import RateLimited
from kibitz.server.lichess.words import Json
from kibitz.storage.database import Unavailable
from kibitz.tables.refusals import Refusal

NDJSON = "application/x-ndjson"

_LOOK_EVERY_S = 2
_KEEP_ALIVE_EVERY_S = 5
_MOST_OPEN = 300  # three for each game that a player may have
_NEW_STREAMS = Rate("too many new streams: try again in a minute", key="too_many_new_streams", count=1_200, minutes=1)


class Lines:
    """The headers wait for the first line, so a client that has them misses nothing, and a refusal has its status."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self.has_begun = False

    async def send(self, line: Json) -> None:
        await self._write(to_json(line) + b"\n")

    async def begin(self) -> None:
        if not self.has_begun:
            await self._write(b"\n")

    async def keep_alive(self) -> None:
        """Clients take a long silence for a lost connection."""
        while True:
            await asyncio.sleep(_KEEP_ALIVE_EVERY_S)
            if self.has_begun:
                await self._write(b"\n")

    async def end(self) -> None:
        await self._write(b"")

    async def _write(self, body: bytes) -> None:
        if not self.has_begun:
            headers = [(b"content-type", NDJSON.encode()), (b"x-accel-buffering", b"no")]
            await self._send({"type": "http.response.start", "status": 200, "headers": headers})
            self.has_begun = True
        await self._send({"type": "http.response.body", "body": body, "more_body": bool(body)})


class Stream(Response):
    """Runs `write` until it returns or is refused, the client goes, or the node stops or is stranded."""

    def __init__(self, write: Callable[[Lines], Awaitable[None]]) -> None:
        super().__init__()
        self._write = write

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        lines, app = Lines(send), scope["app"].state
        work = self._write(lines), lines.keep_alive(), _hang_up(receive), app.stopping.wait(), app.club.stranded.wait()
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
    """It waits out an outage that stops the clocks, since a bot takes the end of a game's stream for the game's."""
    if caller.credential:
        await _admit(club, caller.credential.player.id)
    with watching(club, caller, look, *topics) as watch:
        await watch.catch_up()
        if not watch.is_over:
            await lines.begin()
        await watch.follow(every_s=_LOOK_EVERY_S, through_outages=True)


async def _admit(club: Club, player_id: str) -> None:
    """A client sends nothing on a stream, so what it costs is in how many there are."""
    await club.limits.spend(_NEW_STREAMS, player_id)
    if club.limits.is_reached(club.bus.count_followers(topic_of(player_id)), _MOST_OPEN):
        raise RateLimited("at most {most} streams may be open at once", key="too_many_streams", most=_MOST_OPEN)


async def _hang_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
