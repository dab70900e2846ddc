"""How many connections the process takes, and how it refuses the rest."""

import asyncio
import logging
import sys
from contextlib import suppress
from functools import cache

from pydantic_core import to_json
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from kibitz.club.refusals import Problem, TryAgain

_FILES_KEPT_BACK = 128  # for the database, the computer's workers and the page
_MOST_AWAITING_REFUSAL = 32
_MOST_FILES = 2**20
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
        self._surplus = len(self.connections) - _most_connections()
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
def _most_connections() -> int:
    """Raises the limit on open files as far as it may: many systems start a process with 1,024, or 256."""
    if sys.platform == "win32":
        return _MOST_FILES
    import resource

    files, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (min(hard_limit, _MOST_FILES), 10_240):  # macOS claims to have no hard limit, but has
        if files < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard_limit))
                files = wanted
    return max(files - _FILES_KEPT_BACK, files // 2)


@cache
def _warn_once() -> None:
    _logger.warning("refusing connections past %d: raise the limit on open files", _most_connections())
