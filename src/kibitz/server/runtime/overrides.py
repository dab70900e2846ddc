"""Changes uvicorn's private protocol classes, so that one process can hold thousands of sockets.

`run.py` imports this only with the versions that it was tested with. docs/performance.md says what each override earns.
"""

import asyncio
import logging
from functools import cache

from pydantic_core import to_json
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

from kibitz.club.refusals import Problem, TryAgain
from kibitz.server.runtime.connections import most_connections
from kibitz.server.runtime.socket_connection import TRY_TO_SEND

_MOST_AWAITING_REFUSAL = 32
_PROBLEM = to_json(Problem.of(TryAgain("the server has no room for another connection: try again", key="no_room")))
_REFUSAL = (
    b"HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/json\r\nconnection: close\r\n"
    b"content-length: %d\r\n\r\n%b" % (len(_PROBLEM), _PROBLEM)
)

_logger = logging.getLogger(__name__)


class HttpConnection(HttpToolsProtocol):
    """Is refused before the process runs out of files, so that games under way can still be stored."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._surplus = len(self.connections) - most_connections()
        if self._surplus > _MOST_AWAITING_REFUSAL:
            transport.abort()

    def data_received(self, data: bytes) -> None:
        if self._surplus > 0:
            _warn_once()
            self.transport.write(_REFUSAL)
            self.transport.close()
        else:
            super().data_received(data)

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser  # it refers back to this, and the two would wait for a full collection


@cache
def _warn_once() -> None:
    _logger.warning("refusing connections past %d: raise the limit on open files", most_connections())


class SocketConnection(WebSocketsSansIOProtocol):
    """Gives the app `try_to_send`, as an ASGI extension, and leaves no cycle behind when it closes."""

    _heard_at_s = 0.0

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
        self._heard_at_s = self.loop.time()
        super().data_received(data)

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

    def _try_to_send(self, text: str) -> bool:
        if self.conn.state is not OPEN or not self.writable.is_set() or self.transport.is_closing():
            return False
        if not self.conn.writes:
            self.loop.call_soon(self._flush)
        self.conn.send_text(text.encode())
        return True

    def _flush(self) -> None:
        """Messages of one moment share a system call, and a run of such calls costs less than scattered ones."""
        if not self.transport.is_closing():
            self.transport.write(b"".join(self.conn.data_to_send()))
