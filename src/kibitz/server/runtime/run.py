"""Runs the app under uvicorn."""

import asyncio
import logging
import socket
import sys
import threading
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

import uvicorn
from prometheus_client import disable_created_metrics
from websockets.exceptions import InvalidState

from kibitz.club.club import Club
from kibitz.server.app import create_app
from kibitz.server.bodies import MAX_SOCKET_MESSAGE_BYTES
from kibitz.server.runtime.connections import accept_waiting, most_connections
from kibitz.server.runtime.garbage import Collector
from kibitz.server.runtime.guard import MAX_HEAD_BYTES
from kibitz.server.runtime.socket_connection import report_departures
from kibitz.server.runtime.stopping import REQUESTS_GET_S, PromptServer
from kibitz.storage.database import Unavailable
from kibitz.tables.refusals import Refusal

# The releases whose private parts `overrides.py` has been tested with.
TESTED_WITH = {"uvicorn": "0.58.", "websockets": "17."}
_CHECK_HOLDS_START_S = 0.25  # a small club is checked by then, and a large one while it is served

_logger = logging.getLogger(__name__)


def run(club: Club, listener: socket.socket, trusted_proxies: str) -> None:
    """Serve until a signal says to stop."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%dT%H:%M:%S%z")
    disable_created_metrics()  # type: ignore[no-untyped-call]
    sys.setswitchinterval(0.0005)  # the writer waits this long for the GIL after each statement
    checking = threading.Thread(target=club.database.check, daemon=True)
    checking.start()
    checking.join(_CHECK_HOLDS_START_S)
    stopping = asyncio.Event()
    _Server(configure(club, stopping, trusted_proxies), stopping, listener).run([listener])


def configure(club: Club, stopping: asyncio.Event, trusted_proxies: str) -> uvicorn.Config:
    for name in ("uvicorn.error", "asyncio"):
        logging.getLogger(name).addFilter(_is_our_fault)
    return uvicorn.Config(
        report_departures(create_app(club, stopping)),
        interface="asgi3",
        **_protocols(),
        backlog=4096,
        ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # a compressor costs more memory than the rest of a socket
        ws_ping_interval=20,  # more often, and pings would outweigh the moves of a full server
        ws_ping_timeout=10,
        forwarded_allow_ips=trusted_proxies,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=REQUESTS_GET_S,
    )


def _protocols() -> dict[str, Any]:
    untested = [f"{name} {version(name)}" for name, start in TESTED_WITH.items() if not version(name).startswith(start)]
    if untested:
        _logger.warning("Kibitz is not tuned for %s, and will use more CPU time and memory", " or ".join(untested))
        return {
            "http": "h11",  # slower than httptools, but it can bound a request's head
            "h11_max_incomplete_event_size": MAX_HEAD_BYTES,
            "ws": "websockets-sansio",
            "limit_concurrency": most_connections(),
        }
    from kibitz.server.runtime.overrides import HttpConnection, SocketConnection

    return {"http": HttpConnection, "ws": SocketConnection}


class _Server(PromptServer):
    def __init__(self, config: uvicorn.Config, stopping: asyncio.Event, listener: socket.socket) -> None:
        super().__init__(config, stopping)
        self._listener = listener
        self._collector = Collector()

    async def on_tick(self, counter: int) -> bool:
        self._collector.tick(counter, len(self.server_state.connections))
        await accept_waiting(self._listener, self._new_protocol, len(self.server_state.connections))
        return await super().on_tick(counter)

    def _new_protocol(self) -> asyncio.Protocol:
        make: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        return make(config=self.config, server_state=self.server_state, app_state=self.lifespan.state)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """uvicorn also logs a client's broken text frame, a client cut off at shutdown, and a refusal in mid-reply."""
    fault = record.exc_info[1] if record.exc_info else None
    if fault is None:
        return "timeout graceful shutdown exceeded" not in str(record.msg)
    if isinstance(fault, InvalidState):  # the frame's sender had closed before it could be refused
        return not isinstance(fault.__context__, UnicodeDecodeError)
    if record.name == "asyncio":
        return True
    is_refusal = isinstance(fault.__cause__, Refusal | Unavailable)
    return not is_refusal and not isinstance(fault, UnicodeDecodeError | asyncio.CancelledError)
