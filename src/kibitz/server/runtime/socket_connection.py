"""Where uvicorn's WebSocket is changed, so that one process can hold thousands."""

from collections.abc import Callable

from fastapi import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

_EXTENSION = "kibitz"


class SocketConnection(WebSocketsSansIOProtocol):
    """Gives the app `try_to_send`, as an ASGI extension, and leaves no cycle behind when it closes."""

    _heard_at_s = 0.0

    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = {"try_to_send": self._try_to_send}
        try:
            await super().run_asgi()
        finally:
            del self.scope["extensions"][_EXTENSION]

    def start_keepalive(self) -> None:
        """The handshake is over, and the app has its own copy of the headers."""
        super().start_keepalive()
        self.request.headers.clear()
        self.response.headers.clear()

    def send_receive_event_to_app(self) -> None:
        """uvicorn would stop reading at every message. That is needed only when the app has fallen behind."""
        self._heard_at_s = self.loop.time()
        if self.queue.empty():
            self.read_paused = True  # so that it sees no need
            super().send_receive_event_to_app()
            self.read_paused = False
        else:
            super().send_receive_event_to_app()

    def send_keepalive_ping(self) -> None:
        """Only a client that has been silent for a whole interval is asked whether it is there."""
        assert self.ping_interval
        if (wait_s := self._heard_at_s + self.ping_interval - self.loop.time()) > 0:
            self.ping_timer = self.loop.call_later(wait_s, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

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


def try_to_send(socket: WebSocket) -> Callable[[str], bool]:
    """Sends text without waiting, or says that it cannot: the socket is closed, or its reader is behind."""
    sender: Callable[[str], bool] = socket.scope["extensions"][_EXTENSION]["try_to_send"]
    return sender
