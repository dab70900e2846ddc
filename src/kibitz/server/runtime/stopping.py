"""Stops the server promptly. All that was acknowledged is on disk, so nothing is worth a long wait."""

import os
import socket
from asyncio import CancelledError, Event
from collections.abc import Awaitable, Callable
from threading import Timer
from types import FrameType

import uvicorn
from fastapi import Request, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kibitz.storage.database import Unavailable

REQUESTS_GET_S = 1
_GONE_AFTER_S = 1.6


class PromptServer(uvicorn.Server):
    """Ends on time even with a thread stuck in the database, or thousands of sockets still to close."""

    def __init__(self, config: uvicorn.Config, stopping: Event) -> None:
        super().__init__(config)
        self._stopping = stopping

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn waits for replies to end before it tells the app, and an endless stream ends only when told."""
        self._stopping.set()
        for connection in self.server_state.connections:
            # uvicorn fails on closing a socket that its client has just closed, and would then tell no other.
            if connection.transport.is_closing():
                connection.shutdown = lambda: None  # type: ignore[method-assign]
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        last_resort = Timer(_GONE_AFTER_S, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()


def answer_when_cut_off(app: ASGIApp, respond: Callable[[Request, Exception], Awaitable[Response]]) -> ASGIApp:
    """A reply that has begun is left broken off, so that half an export cannot pass for a whole one."""

    async def answering(scope: Scope, receive: Receive, send: Send) -> None:
        has_begun = False

        async def send_and_note(message: Message) -> None:
            nonlocal has_begun
            has_begun = True
            await send(message)

        try:
            await app(scope, receive, send_and_note)
        except CancelledError:
            if not has_begun:
                refusal = await respond(Request(scope), Unavailable())
                await refusal(scope, receive, send)
            raise

    return lambda scope, receive, send: (answering if scope["type"] == "http" else app)(scope, receive, send)
