"""A TCP proxy on loopback that behaves like poor Wi-Fi."""

import asyncio
import threading
from contextlib import suppress
from dataclasses import dataclass


@dataclass(eq=False)
class _Direction:
    writer: asyncio.StreamWriter
    to_client: bool
    dead: bool


class Proxy:
    """Forwards to a local port. `delay_s` is added to each direction."""

    def __init__(self, port):
        self.delay_s = 0.0
        self._port = port
        self._swallowing = False
        self._directions = []
        self._started = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def black_hole(self):
        """Lose everything, on open connections and new ones, and tell neither end."""
        self._swallowing = True
        for direction in self._directions:
            direction.dead = True

    def lose_replies(self):
        """On open connections, the server still hears the client but is not heard."""
        for direction in self._directions:
            direction.dead |= direction.to_client

    def restore(self):
        """New connections work again. Those that were lost stay silent."""
        self._swallowing = False

    def cut(self):
        """Close every open connection, so that both ends know."""
        for direction in list(self._directions):
            self._loop.call_soon_threadsafe(direction.writer.close)

    def __enter__(self):
        self._thread.start()
        self._started.wait()
        return self

    def __exit__(self, *_):
        self.cut()
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    async def _serve(self):
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        self._started.set()
        await self._stopping.wait()
        listener.close()

    async def _connect(self, client_reader, client_writer):
        with suppress(asyncio.CancelledError):
            server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self._port)
            up = _Direction(server_writer, to_client=False, dead=self._swallowing)
            down = _Direction(client_writer, to_client=True, dead=self._swallowing)
            self._directions += [up, down]
            await asyncio.gather(self._carry(client_reader, up), self._carry(server_reader, down))

    async def _carry(self, reader, direction):
        def deliver(data):
            if direction.dead or direction.writer.is_closing():
                return
            if data:
                direction.writer.write(data)
            else:
                direction.writer.close()

        due, data = 0.0, True
        while data:
            try:
                data = await reader.read(65536)
            except ConnectionError:
                data = b""
            due = max(due + 1e-6, self._loop.time() + self.delay_s)  # In order, even if the delay is shortened.
            self._loop.call_at(due, deliver, data)
