"""How long a stop takes depends on the machine, so these hold the server up for good and see that it still goes."""

import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import product

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import HTTP, Account, Caller, Match, refusal
from tests.support.proxy import Proxy
from tests.support.server import Server
from tests.support.services import free_port
from tests.support.waiting import eventually


def play_until_closed(match, acknowledged):
    with ExitStack() as opened, suppress(ConnectionClosed, OSError):
        sockets = [opened.enter_context(player.socket(match.id)) for player in match.players]
        for version, (row, column) in enumerate(product(range(1, 31), "abcdefghijklmnopqrstuvwxyz")):
            sockets[version % 2].send(type="move", move=f"{column}{row}", version=version, request_id=version)
            assert sockets[version % 2].receive("ack", "error")["type"] == "ack"
            acknowledged.append(f"{column}{row}")


def test_a_stop_in_the_thick_of_play_loses_nothing_and_tells_every_client(own_server):
    ada, acknowledged = Account(own_server), []
    match = Match(own_server, "line", options={"rows": 30, "cols": 30, "k": 30})
    with (
        ThreadPoolExecutor() as threads,
        ada.lobby() as lobby,
        HTTP.stream("GET", f"{own_server.url}/api/stream/event", headers=ada.headers) as stream,
        socket.create_connection(("127.0.0.1", own_server.port)) as slow,
    ):
        slow.sendall(b"POST /v1/guests HTTP/1.1\r\nHost: club\r\nContent-Length: 20\r\n\r\n{")
        against_computer = ada.open("gomoku", computer=8, seat=1)
        playing = threads.submit(play_until_closed, match, acknowledged)
        eventually(lambda: len(acknowledged) > 10)
        own_server.stop()
        playing.result()
        stream.raise_for_status().read()  # raises unless it was ended properly
        with pytest.raises(ConnectionClosed, match="1012"):
            lobby.receive("none")
        head, _, body = slow.makefile().read().partition("\n\n")
        assert (head.split()[1], json.loads(body)["code"]) == ("503", "unavailable")
    own_server.start()
    assert match.snapshot()["moves"][: len(acknowledged)] == acknowledged
    eventually(lambda: ada.read(f"/v1/tables/{against_computer['id']}")["moves"])


def test_a_silent_database_and_an_absent_redis_do_not_hold_up_a_stop(tmp_path, postgres):
    with Proxy(postgres.port) as link:
        url = postgres.new_database().replace(f":{postgres.port}/", f":{link.url.rpartition(':')[2]}/")
        with Server(tmp_path, database_url=url, redis_url=f"redis://127.0.0.1:{free_port()}") as server:
            match = Match(server)
            with match.players[0].socket(match.id) as watching, ThreadPoolExecutor() as threads:
                watching.receive()
                link.black_hole()
                move = threads.submit(match.players[0].act, match.id, "move", move="e4", version=0)
                eventually(lambda: Caller(server).get("/healthz").status_code == 503)
                server.stop(signal.SIGINT)
                assert refusal(move.result()) == (503, "unavailable")
