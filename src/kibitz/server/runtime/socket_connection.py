"""Gives the app the same WebSocket with or without the overrides of uvicorn's."""

from collections.abc import Callable

from fastapi import WebSocket
from starlette.types import ASGIApp, Message, Send

TRY_TO_SEND = "kibitz.try_to_send"  # an ASGI extension


def try_to_send(socket: WebSocket) -> Callable[[str], bool]:
    """Sends text without waiting, or says no: the socket is closed, its reader is behind, or the overrides are off."""
    extension = socket.scope.get("extensions", {}).get(TRY_TO_SEND)
    return extension["send"] if extension else _decline


def _decline(_: str) -> bool:
    return False


def report_departures(app: ASGIApp) -> ASGIApp:
    """Sending to a closed socket raises an OSError, as ASGI says, which Starlette turns into `WebSocketDisconnect`.

    uvicorn raises a RuntimeError instead while a socket that it has closed itself, over a bad frame or a missed pong,
    is not yet gone. That cannot be mistaken for a message out of order, which Starlette refuses first.
    """

    def reporting(send: Send) -> Send:
        async def send_if_open(message: Message) -> None:
            try:
                await send(message)
            except RuntimeError as error:
                raise BrokenPipeError from error

        return send_if_open

    return lambda scope, receive, send: app(scope, receive, reporting(send) if scope["type"] == "websocket" else send)
