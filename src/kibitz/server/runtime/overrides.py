"""Changes uvicorn's private protocol classes, so that one process can hold thousands of sockets.

`run.py` imports this only with the versions that it was tested with. docs/performance.md says what each override earns.
"""

import asyncio
import logging
from functools import cache, lru_cache
from http import HTTPStatus

from pydantic_core import to_json
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import TEXT, Frame
from websockets.protocol import OPEN

from kibitz.club.limits import Pace
from kibitz.club.refusals import Problem, TryAgain
from kibitz.server.runtime.connections import most_connections
from kibitz.server.runtime.guard import HEAD_TOO_LARGE, MAX_HEAD_BYTES
from kibitz.server.runtime.socket_connection import TRY_TO_SEND

_MOST_AWAITING_REFUSAL = 32
_MOST_PIPELINED = 256
_NO_ROOM = Problem.of(TryAgain("the server has no room for another connection: try again", key="no_room"))
_REFUSAL = b"HTTP/1.1 %d %b\r\ncontent-type: application/json\r\nconnection: close\r\ncontent-length: %d\r\n\r\n%b"
_SLICE_BYTES = 1024
_BETWEEN_SLICES_S = 0.005
_BEHIND_S = 0.05  # between looks at whether the app, or the client, has caught up

_logger = logging.getLogger(__name__)


class HttpConnection(HttpToolsProtocol):
    """Is refused before the process runs out of files, so that games under way can still be stored.

    It also bounds what httptools would keep without end: an unfinished head, and requests sent ahead of their turn.
    """

    _unfinished_bytes = 0  # received since the app was last given anything

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._surplus = len(self.connections) - most_connections()
        if self._surplus > _MOST_AWAITING_REFUSAL:
            transport.abort()

    def data_received(self, data: bytes) -> None:
        if self._surplus > 0:
            _warn_once()
            self._refuse(HTTPStatus.SERVICE_UNAVAILABLE, _NO_ROOM)
            return
        self._unfinished_bytes += len(data)
        super().data_received(data)
        if self._unfinished_bytes > MAX_HEAD_BYTES and not self.transport.is_closing():
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, HEAD_TOO_LARGE)

    def on_headers_complete(self) -> None:
        self._unfinished_bytes = 0
        if len(self.pipeline) >= _MOST_PIPELINED:
            raise OverflowError  # which ends the parsing, and the connection
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unfinished_bytes = 0
        super().on_body(body)

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser  # it refers back to this, and the two would wait for a full collection

    def _refuse(self, status: HTTPStatus, problem: Problem) -> None:
        body = to_json(problem)
        self.transport.write(_REFUSAL % (status, status.phrase.encode(), len(body), body))
        self.transport.close()


@cache
def _warn_once() -> None:
    _logger.warning("refusing connections past %d: raise the limit on open files", most_connections())


class SocketConnection(WebSocketsSansIOProtocol):
    """Gives the app `try_to_send`, as an ASGI extension, paces what it never sees, and leaves no cycle behind."""

    _heard_at_s = 0.0
    _rest_s = 0.0
    _pace: Pace | None = None  # of the frames that the app never sees

    async def run_asgi(self) -> None:
        self.scope["extensions"][TRY_TO_SEND] = {"send": self._try_to_send}
        try:
            await super().run_asgi()
        finally:
            del self.scope["extensions"][TRY_TO_SEND]

    def start_keepalive(self) -> None:
        """The handshake is over, and the app has its own copy of the headers."""
        super().start_keepalive()
        self.request.headers.clear()
        self.response.headers.clear()

    def data_received(self, data: bytes) -> None:
        """One read may hold 40,000 frames, so a large one is parsed in slices, with turns for others between."""
        self._heard_at_s, self._rest_s = self.loop.time(), 0
        cut = _SLICE_BYTES if self.handshake_initiated else len(data)
        super().data_received(data[:cut])
        if len(data) > cut or self._rest_s:
            self._read_later(data[cut:])

    def handle_ping(self) -> None:
        self._count_frame()
        super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        self._count_frame()
        super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        self._count_frame()
        super().handle_cont(event)

    def send_keepalive_ping(self) -> None:
        """Only a client that has been silent for a whole interval is asked whether it is there."""
        assert self.ping_interval
        if (wait_s := self._heard_at_s + self.ping_interval - self.loop.time()) > 0:
            self.ping_timer = self.loop.call_later(wait_s, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def send_receive_event_to_app(self) -> None:
        """uvicorn would stop reading at every message. That is needed only when the app has fallen behind."""
        if self.queue.empty():
            self.read_paused = True  # so that it sees no need
            super().send_receive_event_to_app()
            self.read_paused = False
        else:
            super().send_receive_event_to_app()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()

    def _count_frame(self) -> None:
        self._pace = self._pace or Pace()
        self._rest_s = self._pace.spend()

    def _read_later(self, unread: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.pause_reading()
            self.read_paused = False  # so that uvicorn does not resume
            self.loop.call_later(max(self._rest_s, _BETWEEN_SLICES_S), self._read_on, unread)

    def _read_on(self, unread: bytes) -> None:
        if self.queue.empty() and self.writable.is_set() and not self.transport.is_closing():
            self.transport.resume_reading()
            self.data_received(unread)
        else:
            self._rest_s = _BEHIND_S
            self._read_later(unread)

    def _try_to_send(self, text: str) -> bool:
        if self.conn.state is not OPEN or not self.writable.is_set() or self.transport.is_closing():
            return False
        if not self.conn.writes:
            self.loop.call_soon(self._flush)
        self.conn.writes.append(_framed(text))
        return True

    def _flush(self) -> None:
        """Messages of one moment share a system call, and a run of such calls costs less than scattered ones."""
        if not self.transport.is_closing():
            self.transport.write(b"".join(self.conn.data_to_send()))


@lru_cache(1)
def _framed(text: str) -> bytes:
    """Once for all the sockets that an event goes to."""
    return Frame(TEXT, text.encode()).serialize(mask=False)
