"""A full club, a process short of files, and memory that comes back."""

import asyncio
import gc
import socket
import sys
import weakref
from contextlib import ExitStack, suppress

import httpx
import pytest
from websockets.exceptions import InvalidHandshake
from websockets.server import ServerProtocol

from kibitz.club.club import Club
from kibitz.club.live.feed import Feed
from kibitz.server.runtime.garbage import BLOCKS_A_CONNECTION, Collector
from kibitz.server.runtime.overrides import HttpConnection, SocketConnection
from tests.server.runtime.bare_socket import bare_socket
from tests.support.client import Caller, Guest, Match, open_socket
from tests.support.in_process import serving, until
from tests.support.server import KIBITZ, Server
from tests.support.waiting import eventually


@pytest.fixture
def no_collections():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def move_and_hear(mover, opponent, move, version):
    mover.send(type="move", move=move, version=version)
    assert opponent.receive("moved")["move"] == mover.receive("moved")["move"] == move


def test_a_full_club_refuses_new_tables_and_plays_on(tmp_path):
    with Server(tmp_path, max_tables=1) as server:
        match = Match(server, "tictactoe")
        assert match.players[0].post("/v1/tables", game="chess").json()["code"] == "server_full"
        assert match.play("a1 b1 a2 b2 a3")["status"] == "over"
        assert match.players[0].open()["status"] == "waiting"
        match.players[0].act(match.id, "offer_rematch").raise_for_status()
        assert match.players[1].act(match.id, "accept_rematch").json()["code"] == "server_full"


def test_in_a_full_club_the_computer_declines_a_rematch(tmp_path):
    with Server(tmp_path, max_tables=1) as server:
        player = Guest(server)
        table_id = player.open("tictactoe", computer=1, seat=0)["id"]
        player.act(table_id, "resign").raise_for_status()
        player.open()
        with player.socket(table_id) as watching:
            watching.send(type="offer_rematch")
            assert watching.receive("declined", "rematched", "error")["type"] == "declined"


def test_connections_are_refused_before_files_run_out_and_games_go_on(tmp_path):
    limited = tmp_path / "limited"
    limited.write_text(f'#!/bin/sh\nulimit -n 300; ulimit -S -n 50; exec "{KIBITZ}" "$@"\n')
    limited.chmod(0o700)
    with Server(tmp_path, command=limited) as server:
        match = Match(server)
        with ExitStack() as sockets:
            white, black = (sockets.enter_context(player.socket(match.id)) for player in match.players)
            watchers = []
            with pytest.raises(InvalidHandshake, match="503"):
                while len(watchers) < 300:
                    watchers.append(sockets.enter_context(open_socket(server, match.id)))
            assert len(watchers) > 100
            for _ in range(200):
                sockets.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            move_and_hear(white, black, "e4", 0)
            move_and_hear(black, white, "e5", 1)

        def moves_once_there_is_room():
            with suppress(httpx.HTTPError):
                return match.snapshot()["moves"]

        assert eventually(moves_once_there_is_room) == ["e4", "e5"]


@pytest.mark.anyio
@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_without_the_overrides_requests_are_refused_when_files_run_short(database, untested_uvicorn, monkeypatch):
    monkeypatch.setattr("kibitz.server.runtime.run.most_connections", lambda: 2)
    async with serving(Club(database)) as server, bare_socket(server, "/v1/lobby/socket") as watcher:
        await watcher.receive()
        assert (await asyncio.to_thread(Caller(server).get, "/v1/lobby")).status_code == 503


@pytest.mark.anyio
@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_closed_sockets_are_freed_without_a_collection(database, no_collections):
    kinds = {Feed, HttpConnection, SocketConnection, ServerProtocol}

    def kinds_alive():
        return kinds & set(map(type, gc.get_objects()))

    def play(address):
        match = Match(address)
        with match.players[0].socket(match.id) as white, match.players[1].socket(match.id) as black:
            white.receive("snapshot")
            black.receive("snapshot")
            move_and_hear(white, black, "e4", 0)
            assert kinds_alive() >= kinds - {HttpConnection}

    async with serving(Club(database)) as address:
        await asyncio.to_thread(play, address)
        await until(lambda: not address.connections and not address.tasks)
    assert kinds_alive() == set()


class Cycle:
    def __init__(self):
        self.itself = self


def test_old_cycles_are_collected_once_memory_has_doubled_without_cause(no_collections):
    collector, cycle = Collector(), Cycle()
    collector.tick(1, connections=0)
    remains = weakref.ref(cycle)
    del cycle
    collector.tick(0, connections=0)
    ballast = [object() for _ in range(2 * sys.getallocatedblocks())]
    collector.tick(0, connections=len(ballast) // BLOCKS_A_CONNECTION)
    assert remains()
    collector.tick(0, connections=0)
    assert not remains()


def test_new_cycles_are_collected_at_every_tick_once_a_sample_has_found_many(no_collections):
    collector, left_behind = Collector(), []
    for count in range(1, 40):
        cycles = [Cycle() for _ in range(100)]
        remains = weakref.ref(cycles[0])
        del cycles
        collector.tick(count, connections=0)
        left_behind.append(remains() is not None)
    assert left_behind == [True] * 19 + [False] * 20
