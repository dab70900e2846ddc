import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Guest, Match, open_socket, refusal


def test_players_and_spectators_hear_each_event_in_order_and_the_ack_comes_last(server):
    match = Match(server)
    match.play("f3 e5 g4")
    with match.players[1].socket(match.id) as black, open_socket(server, match.id) as spectator:
        snapshot = black.receive()
        assert spectator.receive()["moves"] == snapshot["moves"] == ["f3", "e5", "g4"]
        black.send(type="move", move="d8h4", version=3, request_id="mate")
        moved, ended, ack = (black.receive() for _ in range(3))
        assert [spectator.receive(), spectator.receive()] == [moved, ended]
    assert (moved["type"], moved["move"], moved["version"], moved["seq"]) == ("moved", "Qh4#", 4, snapshot["seq"] + 1)
    assert (ended["type"], ended["seq"], ended["winner"]) == ("ended", snapshot["seq"] + 2, 1)
    assert ack == {"type": "ack", "request_id": "mate"}


def test_a_moves_message_does_not_grow_with_the_game(server):
    match = Match(server, "gomoku")
    with open_socket(server, match.id) as spectator:
        spectator.receive()
        match.play(" ".join(match.snapshot()["legal_moves"][:50]))
        sizes = [len(json.dumps(spectator.receive("moved"))) for _ in range(50)]
    assert sizes[-1] <= sizes[1]


@pytest.mark.parametrize(
    ("text", "code", "request_id"),
    [
        ("", "malformed", None),
        ("{", "malformed", None),
        ("[" * 2000, "malformed", None),
        (b"\xff\x00", "malformed", None),
        ('{"type": "dance", "request_id": 7}', "malformed", 7),
        ('{"type": "move", "move": "e4", "request_id": "r"}', "malformed", "r"),
        ('{"type": "move", "move": "e5", "version": 0, "request_id": "r"}', "illegal_move", "r"),
    ],
)
def test_a_bad_message_is_answered_and_the_socket_goes_on_working(server, text, code, request_id):
    match = Match(server)
    with match.players[0].socket(match.id) as socket:
        socket.connection.send(text)
        error = socket.receive("error")
        assert (error["code"], error["request_id"]) == (code, request_id)
        socket.send(type="move", move="e4", version=0)
        assert socket.receive("moved")["version"] == 1


def test_an_oversized_message_closes_the_socket(server):
    match = Match(server)
    with match.players[0].socket(match.id) as socket, pytest.raises(ConnectionClosed) as closed:
        socket.send(type="resign", padding="x" * 5000)
        socket.receive("ended")
    assert closed.value.rcvd.code == 1009


def test_a_spectator_cannot_act(server):
    match = Match(server)
    for headers, code in [(Guest(server).headers, "not_seated"), (None, "unauthorized")]:
        with open_socket(server, match.id, headers) as socket:
            socket.send(type="resign")
            assert socket.receive("error")["code"] == code
    assert match.snapshot()["status"] == "playing"


def test_a_socket_for_no_table_says_so(server):
    with open_socket(server, "missing") as socket:
        assert socket.receive()["code"] == "not_found"


def test_the_server_calls_the_flag_while_both_players_are_silent(server):
    match = Match(server, clock={"initial_s": 1, "increment_s": 5})
    with open_socket(server, match.id) as spectator:
        match.play("e4 e5")
        assert spectator.receive("ended")["outcome"] == {"winner": 1, "reason": "timeout"}
    assert refusal(match.players[0].act(match.id, "move", move="Nf3", version=2)) == (409, "game_over")
    assert match.snapshot()["clocks_ms"] == [0, 1000]


def test_a_stalled_spectator_holds_nobody_up_and_is_not_buffered_for(server):
    """The events come to 13 MB, which is more than the kernel will hold for a socket."""
    player, rounds = Guest(server), 1000
    table_id = player.open("line", options={"rows": 30, "cols": 30}, pass_and_play=True)["id"]
    with open_socket(server, table_id, max_queue=1) as stalled, player.socket(table_id) as playing:
        stalled.receive("snapshot")
        for version in range(0, 2 * rounds, 2):
            playing.send(type="move", move="a1", version=version)
            playing.send(type="offer_takeback")
            assert playing.receive("took_back", "error")["version"] == version + 2
        heard = []
        with suppress(ConnectionClosed):  # on a slow machine it is dropped for missing pings instead
            while not heard or heard[-1]["version"] < 2 * rounds:
                heard.append(stalled.receive())
    assert len(heard) < rounds * 2
