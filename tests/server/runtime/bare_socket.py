"""A WebSocket client that sends only what it is told to: it answers no ping and no close."""

import asyncio
from contextlib import asynccontextmanager, closing

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.support.client import Match

PING = Frame(Opcode.TEXT, b'{"type": "ping"}')


class BareSocket:
    def __init__(self, protocol, reader, writer):
        self._protocol, self._reader, self._writer = protocol, reader, writer
        self._events = []
        self.abort = writer.transport.abort

    def send(self, *frames):
        self.write(b"".join(frame.serialize(mask=True) for frame in frames))

    def write(self, data):
        self._writer.write(data)

    async def receive(self):
        """The reply to the handshake, and then each frame."""
        while not self._events:
            data = await self._reader.read(2**16)
            assert data, "the server has hung up"
            self._protocol.receive_data(data)
            self._events = self._protocol.events_received()
        return self._events.pop(0)


@asynccontextmanager
async def bare_socket(server, path):
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}{path}"))
    protocol.send_request(protocol.connect())
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    with closing(writer):
        writer.writelines(protocol.data_to_send())
        yield BareSocket(protocol, reader, writer)


async def table_path(server):
    return f"{(await asyncio.to_thread(Match, server)).path}/socket"
