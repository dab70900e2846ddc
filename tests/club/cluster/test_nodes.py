"""Each test has its people on different nodes."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest

from tests.support.client import Account, Caller, Guest, Match, Organiser, refusal
from tests.support.cluster import nodes_of
from tests.support.server import Server
from tests.support.services import Redis
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def redis():
    with Redis() as running:
        yield running


@pytest.fixture(scope="module")
def nodes(tmp_path_factory, postgres, redis):
    with nodes_of(tmp_path_factory.mktemp("nodes"), 2, postgres.new_database(), redis.url) as running:
        yield running


@pytest.fixture(scope="module")
def organiser(nodes):
    return Organiser(nodes[0])


def at(node, caller):
    moved = copy(caller)
    moved.server = node
    return moved


def match_across(nodes, game="chess", **body):
    return Match(nodes[0], game, players=[Account(node) for node in nodes], **body)


def test_moves_and_chat_reach_the_opponent_and_a_spectator(nodes, organiser):
    organiser.allow(chat=True)
    match = match_across(nodes)
    white, black = match.players
    with black.socket(match.id) as opponent, Caller(nodes[0]).socket(match.id) as spectator:
        seen = [socket.receive("snapshot") for socket in (opponent, spectator)]
        white.post(f"{match.path}/chat", text="good luck").raise_for_status()
        opponent.receive("chat")
        match.play("f3 e5 g4 Qh4")
        for socket in (opponent, spectator):
            while not (table := socket.receive("moved", "snapshot"))["outcome"]:
                pass
            assert (table["seq"], table["outcome"]["winner"]) == (seen[0]["seq"] + 4 + (table["type"] != "moved"), 1)


def test_a_node_neither_refuses_nor_answers_from_what_it_last_knew(nodes):
    match = match_across(nodes, "gomoku")
    for ply, move in enumerate(["a1", "b1", "a2", "b2", "a3", "b3"]):
        at(nodes[ply // 2 % 2], match.players[ply % 2]).act(match.id, "move", move=move, version=ply).raise_for_status()
        assert [Caller(node).read(match.path)["version"] for node in nodes] == [ply + 1] * 2


def test_of_one_move_raced_through_both_nodes_one_is_played(nodes):
    match = match_across(nodes, "gomoku")

    def send(ply, node, column):
        return at(node, match.players[ply % 2]).act(match.id, "move", move=f"{column}{ply + 1}", version=ply)

    with ThreadPoolExecutor(2) as both:
        for ply in range(8):
            replies = list(both.map(send, [ply] * 2, nodes, "ao"))
            assert sorted(reply.status_code for reply in replies) == [200, 409]
    assert len(match.snapshot()["moves"]) == 8


def test_presence_and_the_lobby_span_the_nodes(nodes):
    match = match_across(nodes, clock={"initial_s": 300})
    match.play("e4 e5")
    white, black = match.players
    with white.lobby() as lobby, black.socket(match.id):
        while black.id not in [player["id"] for player in lobby.receive("lobby")["here"]]:
            pass
        assert white.read(match.path)["present"] == [False, True]
        challenge = black.challenge(opponent=white.name)
        while not lobby.receive("mine")["challenges"]:
            pass
        assert white.post(f"/v1/challenges/{challenge['id']}/accept").is_success
    eventually(lambda: white.read(match.path)["claimable_in_ms"][1])
    with at(nodes[0], black).socket(match.id):
        eventually(lambda: black.read(match.path)["claimable_in_ms"] == [None, None])


def test_a_player_who_left_but_moves_through_one_node_is_waited_for_afresh_on_the_other(nodes):
    match = match_across(nodes, clock={"initial_s": 300})
    match.play("e4 e5 Nf3")
    with match.players[1].socket(match.id):
        eventually(lambda: match.snapshot()["present"][1])
    before_ms = eventually(lambda: (ms := match.snapshot()["claimable_in_ms"][1]) and ms < 29_000 and ms)
    match.play("Nc6")
    eventually(lambda: match.snapshot()["claimable_in_ms"][1] > before_ms, seconds=5)


def test_nobody_counts_as_having_left_while_a_node_without_redis_shares_the_database(nodes, tmp_path):
    match = match_across(nodes, clock={"initial_s": 300})
    match.play("e4 e5")
    with match.players[1].socket(match.id):
        eventually(lambda: match.snapshot()["present"][1])
    eventually(lambda: match.snapshot()["claimable_in_ms"][1])
    with Server(tmp_path, database_url=nodes[0].environment["KIBITZ_DATABASE_URL"]) as stray:
        eventually(lambda: match.snapshot()["claimable_in_ms"] == [None, None])
        eventually(lambda: all("cannot be heard" in node.log for node in (stray, *nodes)))


def test_seekers_on_both_nodes_get_one_game_each(nodes):
    seekers = [Guest(nodes[number % 2], f"Guest {number}") for number in range(12)]
    with ThreadPoolExecutor(12) as crowd:
        list(crowd.map(lambda seeker: seeker.challenge("connect4"), seekers))
    assert [len(seeker.read("/v1/me/tables")["tables"]) for seeker in seekers] == [1] * 12


def test_games_that_end_together_on_both_nodes_are_each_rated_once(nodes):
    loser, winner = (Account(node) for node in nodes)
    matches = [Match(nodes[0], "connect4", players=[loser, winner], rated=True) for _ in range(6)]
    for match in matches:
        match.play("1 2")
    resignations = [(at(node, loser), match.id) for match in matches for node in nodes]
    with ThreadPoolExecutor(12) as crowd:
        replies = crowd.map(lambda each: each[0].act(each[1], "resign").status_code, resignations)
        assert sorted(replies) == [200] * 6 + [409] * 6
    changes = winner.read(f"/v1/players/{winner.name}/ratings/connect4")["changes"]
    assert (len(changes), 1500 + sum(each["change"] for each in changes)) == (6, changes[0]["rating"])


def test_a_ban_on_one_node_closes_a_socket_on_the_other(nodes, organiser):
    match = match_across(nodes)
    banned = match.players[1]
    with banned.socket(match.id) as socket:
        socket.receive("snapshot")
        organiser.set_status(banned, "banned").raise_for_status()
        assert refusal(banned.get("/v1/me")) == (401, "unauthorized")
        assert socket.receive("error")["code"] == "unauthorized"
    assert match.snapshot()["outcome"] == {"winner": 0, "reason": "forfeit"}


def test_password_guesses_are_counted_across_the_nodes(nodes):
    name = Account(nodes[0]).name
    guesses = [Caller(nodes[n % 2]).post("/v1/sessions", name=name, password="a guess") for n in range(12)]
    assert [guess.status_code for guess in guesses] == [401] * 10 + [429] * 2


def test_play_goes_on_without_redis_and_presence_returns_with_it(nodes, redis):
    match = match_across(nodes, "tictactoe")
    with match.players[1].socket(match.id) as socket:
        socket.receive("snapshot")
        redis.crash()
        try:
            assert Guest(nodes[0], "Newcomer").open()["status"] == "waiting"
            match.play("a1 a2 b1 b2 c1")
            while not socket.receive()["outcome"]:
                pass
        finally:
            redis.start()
        eventually(lambda: match.snapshot()["present"] == [False, True])


def test_when_a_node_dies_another_calls_its_flags_and_plays_its_computer_turns(nodes):
    doomed, survivor = nodes
    player = Guest(doomed, "Dee")
    thinking = player.open(computer=8, seat=0)["id"]
    match = Match(doomed, names=("Eve", "Fay"), clock={"initial_s": 2})
    match.play("e4 e5")
    player.act(thinking, "move", move="a3", version=0).raise_for_status()
    doomed.kill()
    try:
        watcher = Caller(survivor)
        assert eventually(lambda: watcher.read(match.path)["outcome"]) == {"winner": 1, "reason": "timeout"}
        eventually(lambda: watcher.read(f"/v1/tables/{thinking}")["version"] == 2)
    finally:
        doomed.start()
    assert player.read(f"/v1/tables/{thinking}")["paused_ms"] == 0


def test_a_rename_and_an_erasure_on_one_node_reach_a_socket_on_the_other(nodes, organiser):
    leaver, stayer = (Account(node) for node in nodes)
    match, path = Match(nodes[0], players=[leaver, stayer], rated=True), f"/v1/organiser/accounts/{leaver.id}"
    match.play("e4 e5")

    def sees(name):
        while True:
            table = socket.receive("snapshot")
            if name in [seat["name"] for seat in table["seats"]]:
                return table

    with stayer.socket(match.id) as socket:
        sees(leaver.name)
        organiser.request("PATCH", path, json={"name": "New Name"}).raise_for_status()
        sees("New Name")
        organiser.request("DELETE", path).raise_for_status()
        assert sees("Erased player")["outcome"]["reason"] == "forfeit"
    changes = [seat and seat["change"] for seat in stayer.read(f"{match.path}/ratings")["seats"]]
    assert set(changes) == {162, None}
