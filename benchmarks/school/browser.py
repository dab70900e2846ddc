"""What the client does on every page: loads it, asks over HTTP, and keeps sockets. It follows web/src/api."""

import asyncio
import json
import re
from contextlib import asynccontextmanager, suppress
from functools import cache
from importlib.resources import files
from time import monotonic

from benchmarks.school.wire import LOST, Wire

QUIET_S = 4  # until a ping: a little less than any page waits, with three minutes on the clock
PATIENCE_S, RECONNECT_AFTER_S = 3, 0.25
OPENS_WITHIN_S, LOBBY_OPENS_WITHIN_S = 4, 12
TRY_AGAIN_AFTER_S = 2

_BUILT = files("kibitz.server") / "static"


@cache
def assets_of(chunk):
    """The files that every page needs, and those that the built client loads along with the named chunk."""
    always = re.findall(r'"/(assets/[^"]+)"', (_BUILT / "index.html").read_text())
    [entry] = [(_BUILT / each).read_text() for each in always if re.fullmatch(r"assets/index-.*\.js", each)]
    listed = json.loads(re.search(r"m\.f=(\[.*?\])", entry)[1])
    needed = json.loads(re.search(rf"import\(`\./{chunk}-.*?__vite__mapDeps\((\[.*?\])\)", entry)[1])
    english = "assets/" + re.search(r"language-en-[\w-]+\.js", entry)[0]
    return {f"/{each}" for each in [*always, english, *(listed[index] for index in needed)]}


@asynccontextmanager
async def meanwhile():
    """Gives a way to start tasks, which are cancelled at the end as a page's are."""
    started = []
    async with asyncio.TaskGroup() as group:
        yield lambda work: started.append(group.create_task(work))
        for task in started:
            task.cancel()


class Browser:
    def __init__(self, port, tally):
        self.tally = tally
        self._wire = Wire(port)
        self._cached = set()

    async def fetch(self, path, method="GET", body=None):
        """The reply's bytes. A refusal is counted, and then they try again."""
        while True:
            try:
                status, reply = await self._wire.request(method, path, body)
                self.tally.received_bytes += len(reply)
                self.tally.requests += 1
                if status < 300:
                    return reply
                self.tally.refusals[json.loads(reply)["key"] if reply.startswith(b"{") else status] += 1
            except LOST as fault:
                self.tally.refusals[f"no answer: {fault}"] += 1
            await asyncio.sleep(TRY_AGAIN_AFTER_S)

    async def read(self, path):
        return json.loads(await self.fetch(path))

    async def post(self, path, **body):
        return json.loads(await self.fetch(path, "POST", body) or "null")

    async def load(self, path, chunk):
        await self.fetch(path)
        new = assets_of(chunk) - self._cached
        await asyncio.gather(*map(self.fetch, new))
        self._cached |= new
        await self.fetch("/v1/me")

    async def keep_socket(self, path, hear):
        """Pings, and connects again if it closes or falls silent. Calls `hear(message, send)`, but not for pongs."""
        while True:
            with suppress(*LOST):
                async with asyncio.timeout(LOBBY_OPENS_WITHIN_S if path.startswith("/v1/lobby") else OPENS_WITHIN_S):
                    socket = await self._wire.open_socket(path)
                await self._listen(socket, hear)
            self.tally.dropped_sockets += 1
            await asyncio.sleep(RECONNECT_AFTER_S)

    async def _listen(self, socket, hear):
        loop, heard_s, owed_since_s = asyncio.get_running_loop(), monotonic(), None

        def send(text):
            nonlocal owed_since_s
            owed_since_s = owed_since_s or monotonic()
            socket.send(text)

        def check():
            """One timer that is seldom moved costs less than the page's two."""
            nonlocal timer
            if not owed_since_s and monotonic() >= heard_s + QUIET_S:
                send('{"type":"ping"}')
            due_s = owed_since_s + PATIENCE_S if owed_since_s else heard_s + QUIET_S
            if owed_since_s and monotonic() > due_s:
                socket.close()
            else:
                timer = loop.call_later(due_s - monotonic() + 0.002, check)
                self._wire.drop_closed()

        timer = loop.call_later(QUIET_S, check)
        try:
            while True:
                text, heard_s, owed_since_s = await socket.receive(), monotonic(), None
                self.tally.received_bytes += len(text)
                if not text.startswith((b'{"type":"pong"', b'{"type":"lobby"')):
                    message = json.loads(text)
                    if message["type"] == "error":
                        self.tally.refusals[message["key"]] += 1
                    hear(message, send)
        finally:
            timer.cancel()
            socket.close()
