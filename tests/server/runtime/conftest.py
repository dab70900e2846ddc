"""Fixtures that choose the server's protocols, and stop a socket at a chosen moment."""

import asyncio
import json

import pytest
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from kibitz.server.runtime import run
from kibitz.server.runtime.overrides import SocketConnection


@pytest.fixture
def untested_uvicorn(monkeypatch):
    monkeypatch.setitem(run.TESTED_WITH, "uvicorn", "0.0.")


@pytest.fixture(params=["with_overrides", "without_overrides"])
def either_way(request):
    if request.param == "without_overrides":
        request.getfixturevalue("untested_uvicorn")


class Gate:
    """Stops each ASGI message of one type on its way out, until it is opened."""

    def __init__(self):
        self.type = None
        self.connection = None  # that of the last message to be stopped
        self.opened = asyncio.Event()


def type_of(message):
    """That of the JSON that it carries, or else its own."""
    return (json.loads(message["text"]) if message.get("text") else message)["type"]


@pytest.fixture
def gate(monkeypatch):
    gate, send, try_to_send = Gate(), WebSocketsSansIOProtocol.send, SocketConnection._try_to_send

    async def gated(connection, message):
        if gate.type == type_of(message):
            gate.connection = connection
            await gate.opened.wait()
        await send(connection, message)

    def unless_gated(connection, text):
        return not text.startswith(f'{{"type":"{gate.type}"') and try_to_send(connection, text)

    monkeypatch.setattr(WebSocketsSansIOProtocol, "send", gated)
    monkeypatch.setattr(SocketConnection, "_try_to_send", unless_gated)
    return gate
