"""What every WebSocket does: a task sends while the handler reads, and a refusal is sent before the close."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import asdict
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from prometheus_client import Gauge
from starlette.websockets import WebSocketDisconnected, WebSocketState

from kibitz.club.limits import Pace
from kibitz.server.errors import EXPECTED, describe

_OPEN = Gauge("kibitz_sockets", "WebSockets open to this process")
_PACE = "kibitz.pace"  # where a socket's scope keeps it


@asynccontextmanager
async def accepted(socket: WebSocket) -> AsyncIterator[None]:
    await socket.accept()
    socket.scope[_PACE] = Pace()
    with _OPEN.track_inprogress():
        async with _closed_on_refusal(socket):
            yield


@contextmanager
def sending(socket: WebSocket, sender: Coroutine[Any, Any, None]) -> Iterator[None]:
    """The sender runs beside the reader and never cancels it, since the reader may be in the middle of a commit."""

    async def send() -> None:
        async with _closed_on_refusal(socket):
            await sender

    task = asyncio.create_task(send())
    task.add_done_callback(lambda _: sender.close())  # it may be cancelled before it has begun
    try:
        yield
    finally:
        task.cancel()


async def receive(socket: WebSocket, after_change: bool = False) -> str | bytes | None:
    """The next frame, or None once either end has closed. It first lets every other socket have a turn.

    A frame that changed a table has waited for the disk already, and does not count towards the socket's `Pace`.
    """
    if not after_change:
        await asyncio.sleep(socket.scope[_PACE].spend())
    if socket.application_state != WebSocketState.CONNECTED:
        return None
    frame = await socket.receive()
    if frame["type"] != "websocket.receive" or socket.application_state != WebSocketState.CONNECTED:
        return None
    return frame.get("text") or frame.get("bytes") or ""


@asynccontextmanager
async def _closed_on_refusal(socket: WebSocket) -> AsyncIterator[None]:
    with suppress(WebSocketDisconnect, WebSocketDisconnected):
        try:
            yield
        except EXPECTED as error:
            await socket.send_json({"type": "error", **asdict(describe(error))})
            await socket.close()
