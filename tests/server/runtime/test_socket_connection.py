"""A socket's keepalive and flow control, and play with and without the overrides of uvicorn."""

import asyncio
import json
from types import SimpleNamespace

import pytest
from websockets.frames import Opcode

from kibitz.club.club import Club
from kibitz.club.members import access, organiser
from kibitz.server.api import table_socket
from kibitz.server.runtime.overrides import SocketConnection
from kibitz.server.runtime.socket_connection import try_to_send
from tests.server.runtime.bare_socket import PING, bare_socket, table_path
from tests.support.client import Match
from tests.support.in_process import serving, until

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database", ["sqlite"], indirect=True)]


class Timers:
    """Stands in for a connection's event loop. Its time passes only when the test says."""

    def __init__(self):
        self._now_s, self._due = 0, []
        self.call_soon = asyncio.get_running_loop().call_soon

    def time(self):
        return self._now_s

    def call_later(self, delay_s, callback):
        self._due.append(timer := (self._now_s + delay_s, callback))
        return SimpleNamespace(cancel=lambda: timer in self._due and self._due.remove(timer))

    def advance(self, seconds):
        self._now_s += seconds
        for timer in [each for each in self._due if each[0] <= self._now_s]:
            self._due.remove(timer)
            timer[1]()


async def connection_of(server, client):
    """The server's end of the only socket, once it has sent its snapshot."""
    await client.receive()
    await client.receive()
    (connection,) = [each for each in server.connections if getattr(each, "handshake_complete", False)]
    return connection


def play_a_whole_game(server):
    match = Match(server, "tictactoe")
    with match.players[0].socket(match.id) as first, match.players[1].socket(match.id) as second:
        seats = first, second
        assert [seat.receive()["type"] for seat in seats] == ["snapshot"] * 2
        for version, move in enumerate(["a1", "b1", "a2", "b2", "a3"]):
            seats[version % 2].send(type="move", move=move, version=version)
            assert [seat.receive("moved")["move"] for seat in seats] == [move] * 2
        return [seat.receive("ended")["outcome"] for seat in seats]


async def test_the_locked_uvicorn_is_one_that_the_overrides_were_tested_with(database):
    """After an upgrade, add it to `TESTED_WITH` once this folder's tests and `make bench-load ARGS=overrides` agree."""
    async with serving(Club(database)) as server, bare_socket(server, await table_path(server)) as client:
        connection = await connection_of(server, client)
        assert isinstance(connection, SocketConnection)
        assert try_to_send(connection)("at once")
        assert (await client.receive()).data == b"at once"


async def test_on_an_untested_uvicorn_a_whole_game_is_played_without_the_overrides(database, untested_uvicorn, caplog):
    async with serving(Club(database)) as server:
        async with bare_socket(server, await table_path(server)) as client:
            connection = await connection_of(server, client)
            assert not isinstance(connection, SocketConnection)
            assert not try_to_send(connection)("at once")
        assert await asyncio.to_thread(play_a_whole_game, server) == [{"winner": 0, "reason": "line"}] * 2
    assert "not tuned for uvicorn" in caplog.text


async def test_a_socket_that_talks_needs_no_pong_and_one_that_falls_silent_is_dropped(database):
    async with serving(Club(database)) as server, bare_socket(server, await table_path(server)) as client:
        connection = await connection_of(server, client)
        connection.stop_keepalive()
        connection.loop = timers = Timers()
        connection.start_keepalive()
        for _ in range(5):
            client.send(PING)
            assert (await client.receive()).opcode is Opcode.TEXT
            timers.advance(19)
        timers.advance(1)
        assert (await client.receive()).opcode is Opcode.PING
        timers.advance(10)
        assert b"ping timeout" in (await client.receive()).data


async def test_a_client_that_sends_faster_than_it_is_answered_is_not_read_ahead_of(database, gate, either_way):
    gate.type = "pong"
    async with serving(Club(database)) as server, bare_socket(server, await table_path(server)) as client:
        connection = await connection_of(server, client)
        client.send(PING)
        await until(lambda: gate.connection)
        client.send(PING, PING)
        await until(lambda: not connection.transport.is_reading())
        client.send(PING)
        gate.opened.set()
        assert [json.loads((await client.receive()).data)["type"] for _ in range(4)] == ["pong"] * 4


async def test_a_club_made_private_while_a_socket_opens_shows_it_nothing(database, monkeypatch):
    club = Club(database)

    async def just_in_time(_):
        caller = await access.identify(database, None)
        await organiser.change_settings(club, watching=False)
        return caller

    monkeypatch.setattr(table_socket, "caller_of", just_in_time)
    async with serving(club) as server, bare_socket(server, await table_path(server)) as client:
        await client.receive()
        assert json.loads((await client.receive()).data)["code"] == "unauthorized"
