"""One client's flood, long head or many streams cost others little, and a crowd is let in together."""

import asyncio
import json
import socket
from contextlib import ExitStack, closing, suppress
from time import monotonic

import pytest
from websockets.frames import Frame, Opcode

from kibitz.club.club import Club
from kibitz.club.limits import Pace
from kibitz.club.live.feed import Feed
from kibitz.server.lichess import streams
from kibitz.server.runtime import guard
from kibitz.server.runtime.connections import accept_waiting
from tests.server.runtime.bare_socket import PING, bare_socket, table_path
from tests.support.client import HTTP, Account, Match
from tests.support.in_process import serving, until

pytestmark = pytest.mark.anyio
on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@pytest.fixture
def no_burst(monkeypatch):
    monkeypatch.setattr(Pace, "BURST", 0)


@on_sqlite
async def test_others_have_a_turn_between_any_two_messages_of_a_socket(database, either_way, monkeypatch):
    pong, order = Feed.pong, []

    async def noted(feed):
        order.append("pong")
        asyncio.get_running_loop().call_soon(order.append, "others")
        return await pong(feed)

    monkeypatch.setattr(Feed, "pong", noted)
    async with serving(Club(database)) as server, bare_socket(server, await table_path(server)) as client:
        await client.receive()
        client.send(*[PING] * 200)
        await until(lambda: len(order) == 400)
    assert order == ["pong", "others"] * 200


@on_sqlite
@pytest.mark.parametrize("path", ["lobby", "table"])
async def test_past_its_burst_a_socket_is_answered_in_full_at_the_stated_rate(database, either_way, no_burst, path):
    async with serving(Club(database)) as server:
        async with bare_socket(server, "/v1/lobby/socket" if path == "lobby" else await table_path(server)) as client:
            await client.receive()
            began_s, pongs = monotonic(), 0
            client.send(*[PING] * 30)
            while pongs < 30:
                pongs += json.loads((await client.receive()).data)["type"] == "pong"
        assert monotonic() - began_s > 25 / Pace.A_SECOND


@on_sqlite
async def test_protocol_pings_are_paced_too_and_all_answered(database, no_burst):
    async with serving(Club(database)) as server, bare_socket(server, await table_path(server)) as client:
        await client.receive()
        await client.receive()
        began_s = monotonic()
        client.send(*[Frame(Opcode.PING, bytes(100))] * 40, PING)
        assert [(await client.receive()).opcode for _ in range(41)] == [Opcode.PONG] * 40 + [Opcode.TEXT]
        assert monotonic() - began_s > 25 / Pace.A_SECOND


@on_sqlite
async def test_moves_do_not_count_towards_the_pace_unless_they_are_sent_again(database, either_way, monkeypatch):
    spent = []
    monkeypatch.setattr(Pace, "spend", lambda _: spent.append(1) or 0)

    def play(server):
        match = Match(server, names=["Ada"], pass_and_play=True)
        with match.players[0].socket(match.id) as player:
            counts = []
            for version, move in [(0, "e4"), (1, "e5"), (2, "Nf3"), (2, "Nf3"), (3, "Nc6")]:
                player.send(type="move", move=move, version=version, request_id="move")
                assert player.receive("ack", "error")["type"] == "ack"
                counts.append(len(spent))
        return counts[-1] - counts[0]

    async with serving(Club(database)) as server:
        assert await asyncio.to_thread(play, server) == 1


@on_sqlite
async def test_a_long_head_is_refused_and_a_shorter_one_is_not(database, either_way):
    async with serving(Club(database)) as server:
        replies = [
            await asyncio.to_thread(HTTP.get, f"{server.url}/v1/lobby", headers={"x-padding": "a" * kib * 1024})
            for kib in (60, 65)
        ]
    assert replies[0].status_code == 200
    assert (replies[1].status_code, replies[1].json()["code"]) == (431, "too_large")


@on_sqlite
@pytest.mark.parametrize(
    ("start", "more"),
    [
        (b"GET /", b"a"),
        (b"GET / HTTP/1.1\r\nx: ", b"a"),
        (b"GET / HTTP/1.1\r\n", b"x: a\r\n"),
        (b"POST /v1/guests HTTP/1.1\r\nhost: a\r\ntransfer-encoding: chunked\r\n\r\n0\r\n", b"x: a\r\n"),
    ],
    ids=["address", "header", "headers", "trailers"],
)
async def test_a_head_that_never_ends_is_cut_off(database, either_way, start, more):
    async with serving(Club(database)) as server:
        _, writer = await asyncio.open_connection("127.0.0.1", server.port)
        with closing(writer):
            await until(lambda: server.connections)
            writer.write(start + more * (2**20 // len(more)))
            await until(lambda: not server.connections)


@on_sqlite
async def test_requests_cannot_be_queued_without_end(database):
    async with serving(Club(database)) as server:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        with closing(writer), suppress(ConnectionError):
            writer.write(b"GET /healthz HTTP/1.1\r\nhost: a\r\n\r\n" * 1000)
            assert (await reader.read()).count(b"HTTP/1.1 200") < 1000


async def test_a_stream_to_a_quick_reader_gives_way(monkeypatch):
    monkeypatch.setattr(guard, "_TURN_S", -1)
    order = []

    async def export(_scope, _receive, send):
        for _ in range(3):
            await send({"type": "http.response.body", "body": b"game", "more_body": True})

    async def send(_):
        order.append("game")
        asyncio.get_running_loop().call_soon(order.append, "others")

    await guard.guard(export)({"type": "http", "path": "/", "query_string": b"", "headers": []}, None, send)
    assert order == ["game", "others"] * 3


def test_a_player_may_hold_only_so_many_streams(own_server):
    players = [Account(own_server), Account(own_server)]
    path = f"/api/board/game/stream/{Match(own_server, players=players).id}"
    headers = f"host: a\r\nauthorization: Bearer {players[0].api_token()}"
    with ExitStack() as held:

        def status_of_another():
            stream = held.enter_context(socket.create_connection(("127.0.0.1", own_server.port), timeout=30))
            stream.sendall(f"GET {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
            return int(stream.recv(100).split()[1])

        assert [status_of_another() for _ in range(streams._MOST_OPEN + 1)] == [200] * streams._MOST_OPEN + [429]


@pytest.mark.parametrize(("room", "taken"), [(100, 50), (20, 20)])
async def test_all_who_are_waiting_are_accepted_together_while_there_is_room(monkeypatch, room, taken):
    monkeypatch.setattr("kibitz.server.runtime.connections.most_connections", lambda: room + 7)
    transports = []

    class Noted(asyncio.Protocol):
        connection_made = transports.append

    with socket.create_server(("127.0.0.1", 0)) as listener, ExitStack() as clients:
        listener.setblocking(False)
        for _ in range(50):
            clients.enter_context(socket.create_connection(listener.getsockname()))
        await accept_waiting(listener, Noted, open_count=7)
    for transport in transports:
        transport.close()
    assert len(transports) == taken
