"""Just enough HTTP and WebSocket for a crowd on loopback. A library's client would cost as much as the server."""

import asyncio
import json
from asyncio import IncompleteReadError

_CONNECTIONS = 6  # to one host, as in a browser
_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10
_UPGRADE = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: a2liaXR6IGJlbmNobWFyaw==\r\n"  # noqa: E501

LOST = IncompleteReadError, OSError  # which includes running out of files or ports


class Wire:
    """One browser's cookie, and the connections that it keeps."""

    def __init__(self, port):
        self._port = port
        self._cookie = ""
        self._idle = []
        self._room = asyncio.Semaphore(_CONNECTIONS)

    async def request(self, method, path, body=None):
        """The status and the bytes as sent. A body is bytes, or anything for JSON."""
        content = b"" if body is None else body if isinstance(body, bytes) else json.dumps(body).encode()
        extra = f"Accept-Encoding: gzip\r\nContent-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        async with self._room:
            while True:
                is_reused = bool(self._idle)
                reader, writer = self._idle.pop() if is_reused else await self._connect()
                try:
                    if reader.at_eof() or writer.is_closing():
                        raise ConnectionResetError
                    writer.write(self._head(method, path, extra) + content)
                    reply = await self._reply(reader)
                except BaseException as fault:
                    writer.close()
                    if not (is_reused and isinstance(fault, LOST)):  # the server closes those that are idle
                        raise
                else:
                    self._idle.append((reader, writer))
                    return reply

    async def open_socket(self, path):
        reader, writer = await self._connect()
        try:
            writer.write(self._head("GET", path, _UPGRADE))
            if (await self._reply(reader))[0] != 101:
                raise ConnectionRefusedError
        except BaseException:
            writer.close()
            raise
        return Socket(reader, writer)

    def drop_closed(self):
        """Frees the files of connections that the server has closed."""
        for reader, writer in self._idle:
            if reader.at_eof():
                writer.close()

    def _connect(self):
        return asyncio.open_connection("127.0.0.1", self._port, limit=2**20)

    def _head(self, method, path, extra):
        return f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self._port}\r\n{self._cookie}{extra}\r\n".encode()

    async def _reply(self, reader):
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().splitlines()
        headers = dict(line.split(": ", 1) for line in lines if line)
        if cookie := headers.get("set-cookie"):
            self._cookie = f"Cookie: {cookie.partition(';')[0]}\r\n"
        content = await reader.readexactly(int(headers.get("content-length", 0)))
        if "transfer-encoding" in headers:
            while size := int(await reader.readuntil(b"\r\n"), 16):
                content += (await reader.readexactly(size + 2))[:-2]
            await reader.readexactly(2)
        return int(first.split()[1]), content


class Socket:
    def __init__(self, reader, writer):
        self._reader, self._writer = reader, writer

    def send(self, text):
        self._send(_TEXT, text.encode())

    async def receive(self):
        """The bytes of the next text."""
        while True:
            first, size = await self._reader.readexactly(2)
            if size >= 126:
                size = int.from_bytes(await self._reader.readexactly(2 if size == 126 else 8))
            kind, payload = first & 15, await self._reader.readexactly(size)
            if kind == _TEXT:
                return payload
            if kind == _CLOSE:
                raise ConnectionResetError
            if kind == _PING:
                self._send(_PONG, payload)

    def close(self):
        self._send(_CLOSE, (1001).to_bytes(2))
        self._writer.close()

    def _send(self, kind, payload):
        """A mask of zeros leaves the payload as it is."""
        assert len(payload) < 126
        if not self._writer.is_closing():
            self._writer.write(bytes([128 | kind, 128 | len(payload), 0, 0, 0, 0]) + payload)
