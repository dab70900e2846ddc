import asyncio
import json

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from kibitz.club.club import Club
from kibitz.club.members import access, organiser
from kibitz.server.api import table_socket
from kibitz.server.runtime.socket_connection import SocketConnection
from tests.support.client import Match
from tests.support.in_process import serving
from tests.support.waiting import eventually

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database", ["sqlite"], indirect=True)]

PING = json.dumps({"type": "ping"})


def sockets_of(server):
    return [each for each in list(server.connections) if isinstance(each, SocketConnection)]


async def socket_url(server):
    match = await asyncio.to_thread(Match, server)
    return f"ws://127.0.0.1:{server.port}{match.path}/socket"


async def test_a_socket_that_talks_needs_no_pong_and_one_that_falls_silent_is_dropped(database):
    async with (
        serving(Club(database), ws_ping_interval=0.5, ws_ping_timeout=0.1) as server,
        connect(await socket_url(server)) as client,
    ):
        await client.recv()
        client.transport.pause_reading()  # so it answers no ping
        for _ in range(30):
            await client.send(PING)
            await asyncio.sleep(0.05)
        client.transport.resume_reading()
        assert [json.loads(await client.recv())["type"] for _ in range(30)] == ["pong"] * 30
        client.transport.pause_reading()
        await asyncio.to_thread(eventually, lambda: not sockets_of(server))
        client.transport.resume_reading()
        with pytest.raises(ConnectionClosed, match="ping timeout"):
            await client.recv()


async def test_a_client_that_sends_faster_than_it_is_answered_is_not_read_ahead_of(database, monkeypatch):
    gate, answer = asyncio.Event(), table_socket._answer

    async def held_up(*arguments):
        await gate.wait()
        return await answer(*arguments)

    monkeypatch.setattr(table_socket, "_answer", held_up)
    async with serving(Club(database)) as server, connect(await socket_url(server)) as client:
        await client.recv()
        for _ in range(20):
            await client.send(PING)
            await asyncio.sleep(0.01)
        (connection,) = sockets_of(server)
        is_reading = connection.transport.is_reading()
        gate.set()
        assert [json.loads(await client.recv())["type"] for _ in range(20)] == ["pong"] * 20
        assert not is_reading


async def test_a_club_made_private_while_a_socket_opens_shows_it_nothing(database, monkeypatch):
    club = Club(database)

    async def just_in_time(_):
        caller = await access.identify(database, None)
        await organiser.change_settings(club, watching=False)
        return caller

    monkeypatch.setattr(table_socket, "caller_of", just_in_time)
    async with serving(club) as server, connect(await socket_url(server)) as client:
        assert json.loads(await client.recv())["code"] == "unauthorized"
