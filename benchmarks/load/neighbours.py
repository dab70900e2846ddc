"""What one client's flood, or a crowd's arrival, costs everyone else."""

import asyncio
import socket
import statistics
import threading
import time
from contextlib import contextmanager, suppress
from itertools import count

from websockets.asyncio.client import connect
from websockets.frames import Frame, Opcode

from tests.support.client import Caller, Match

FLOODS = {
    "nothing": b"",
    "pings": Frame(Opcode.TEXT, b'{"type": "ping"}').serialize(mask=True),
    "protocol pings": Frame(Opcode.PING, b"").serialize(mask=True),
}


def moves_beside(server, frame, seconds=4):
    """From a move to the opponent, while a spectator at another table sends the frame as fast as it can."""
    match, waits_ms = Match(server, "line", options={"rows": 30, "cols": 30, "k": 30}), []
    moves = match.snapshot()["legal_moves"]
    with (
        match.players[0].socket(match.id) as first,
        match.players[1].socket(match.id) as second,
        _flooding(server, frame),
    ):
        ends = time.monotonic() + seconds
        for version in count():
            time.sleep(0.05)
            began = time.monotonic()
            (first, second)[version % 2].send(type="move", move=moves[version], version=version)
            first.receive("moved", seconds=120)
            second.receive("moved", seconds=120)
            waits_ms.append(1000 * (time.monotonic() - began))
            if time.monotonic() > ends:
                break
    return {"median_ms": round(statistics.median(waits_ms), 1), "worst_ms": round(max(waits_ms), 1)}


@contextmanager
def _flooding(server, frame):
    with Caller(server).socket(Match(server).id) as spectator:
        wire = spectator.connection.socket

        def flood():
            with suppress(OSError):
                while frame:
                    wire.sendall(frame * 1000)

        thread = threading.Thread(target=flood)
        thread.start()
        try:
            yield
        finally:
            with suppress(OSError):  # the server may have hung up
                wire.shutdown(socket.SHUT_RDWR)
            thread.join()


async def reloads(server, table_id, players=300):
    """All at once, each fetches the page and the table, and then opens its socket, on a new connection each time."""

    async def fetch(path):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(f"GET {path} HTTP/1.1\r\nhost: club\r\nconnection: close\r\n\r\n".encode())
        assert (await reader.read()).startswith(b"HTTP/1.1 200")
        writer.close()

    async def reload():
        began = time.monotonic()
        await fetch(f"/t/{table_id}")
        await fetch(f"/v1/tables/{table_id}")
        async with connect(f"ws://127.0.0.1:{server.port}/v1/tables/{table_id}/socket", open_timeout=None) as table:
            await table.recv()
            return time.monotonic() - began

    waits_s = await asyncio.gather(*(reload() for _ in range(players)))
    return {"median_s": round(statistics.median(waits_s), 1), "worst_s": round(max(waits_s), 1)}
