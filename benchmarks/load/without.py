"""Runs `kibitz` without the override of uvicorn that KIBITZ_WITHOUT names, to show what that override earns.

"nothing" keeps them all, and "protocols" runs as on an untested uvicorn. On SIGUSR1 it makes a full collection, and
writes to collected.txt how many blocks of memory such collections have freed.
"""

import gc
import os
import signal
import sys
from pathlib import Path

from kibitz.cli import app
from kibitz.server.runtime import run
from kibitz.server.runtime.overrides import HttpConnection, SocketConnection

OVERRIDES = {
    "try_to_send": (SocketConnection, "run_asgi"),
    "reading_on": (SocketConnection, "send_receive_event_to_app"),
    "dropping_headers": (SocketConnection, "start_keepalive"),
    "closing_the_parser": (SocketConnection, "connection_lost"),
    "dropping_the_http_parser": (HttpConnection, "handle_websocket_upgrade"),
    "pings": (SocketConnection, "send_keepalive_ping"),
}


_blocks = []  # before each full collection, and negated after it


def weigh(phase, details):
    """The collector's own count leaves out a cycle that closing a generator breaks."""
    if details["generation"] == 2:
        _blocks.append(sys.getallocatedblocks() * (1 if phase == "start" else -1))


def report_collected(*_):
    gc.collect()
    Path("collected.txt").write_text(str(sum(_blocks)))


if __name__ == "__main__":
    name = os.environ["KIBITZ_WITHOUT"]
    if name == "protocols":
        run.TESTED_WITH["uvicorn"] = "none"
    elif name != "nothing":
        delattr(*OVERRIDES[name])
    gc.callbacks.append(weigh)
    signal.signal(signal.SIGUSR1, report_collected)
    app()
