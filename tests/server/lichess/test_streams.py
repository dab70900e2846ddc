from itertools import islice

import psutil
import pytest

from tests.support.client import HTTP, Caller, Organiser
from tests.support.cluster import nodes_of
from tests.support.lichess import FOOLS_MATE, Client, Game, refused
from tests.support.services import Redis
from tests.support.waiting import eventually


def is_online(client):
    return client.users.get_realtime_statuses(client.name)[0].get("online", False)


def test_a_new_event_stream_replays_what_is_open_and_closes_the_old_one(ada, bot):
    Game(ada, bot).play(FOOLS_MATE)
    ada.challenges.cancel(ada.challenges.create(bot.name, False, days=3)["id"])
    ongoing, pending = Game(ada, bot), ada.challenges.create(bot.name, False, days=1)
    old, _new = bot.events(), bot.events()
    told = [(event["type"], (event.get("game") or event["challenge"])["id"]) for event in old]
    assert told == [("challenge", pending["id"]), ("gameStart", ongoing.id)]


def test_a_stream_is_chunked_unbuffered_and_kept_alive_and_counts_as_online_until_it_closes(server, bot):
    with HTTP.stream("GET", f"{server.url}/api/stream/event", headers=bot.raw.headers) as reply:
        names = ("content-type", "transfer-encoding", "x-accel-buffering")
        assert [reply.headers[name] for name in names] == ["application/x-ndjson", "chunked", "no"]
        assert is_online(bot)
        assert bot.name in [each["username"] for each in bot.bots.get_online_bots()]
        assert list(islice(reply.iter_lines(), 2)) == ["", ""]
    eventually(lambda: not is_online(bot))


def test_two_bots_play_200_games_in_a_row_with_limits_on_and_are_told_of_each(own_server):
    white, black = Client(own_server, bot=True), Client(own_server, bot=True)
    events = black.events()
    for _ in range(200):
        game = Game(white, black, clock_limit=60, clock_increment=0).play(FOOLS_MATE)
        told = [(event["type"], (event.get("game") or event["challenge"])["id"]) for event in islice(events, 3)]
        assert told == [("challenge", game.id), ("gameStart", game.id), ("gameFinish", game.id)]
    assert black.account.get()["count"]["win"] == 200


def test_streams_end_at_a_ban_and_at_shutdown_and_a_game_goes_on_after_a_restart(own_server):
    ada, bot, cheat = Client(own_server), Client(own_server, bot=True), Client(own_server)
    events = cheat.events()
    Organiser(own_server).set_status(cheat.owner, "banned").raise_for_status()
    assert list(events) == []
    assert refused(cheat.account.get) == (401, "No such token")

    game = Game(ada, bot, clock_limit=60, clock_increment=0).play("f2f3 e7e5")
    streams = bot.events(), bot.play.stream_game_state(game.id)
    assert [next(stream)["type"] for stream in streams] == ["gameStart", "gameFull"]
    process = psutil.Process(own_server.pid)
    process.terminate()
    assert [list(stream) for stream in streams] == [[], []]  # a stream that was cut off would raise
    process.wait(10)

    own_server.start()
    assert next(bot.events())["game"]["id"] == game.id
    bot.play.make_move(game.id, "e7e5")
    assert game.play("g2g4 d8h4").black.state(game.id)["moves"] == FOOLS_MATE


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, postgres):
    folder = tmp_path_factory.mktemp("nodes")
    with Redis() as redis, nodes_of(folder, 2, postgres.new_database(), redis.url) as nodes:
        yield redis, *nodes


def test_a_game_starts_again_when_the_node_with_its_stream_has_gone(cluster):
    _, doomed, survivor = cluster
    ada, bot = Client(survivor), Client(survivor, bot=True)
    kept, lost = Game(ada, bot), Game(ada, bot)
    kept_stream, events = bot.play.stream_game_state(kept.id), bot.events()
    next(kept_stream)
    assert {event["game"]["id"] for event in islice(events, 2)} == {kept.id, lost.id}
    with HTTP.stream("GET", f"{doomed.url}/api/bot/game/stream/{lost.id}", headers=bot.raw.headers):
        eventually(lambda: bot.raw.read(f"/v1/tables/{lost.id}")["present"][1])
        doomed.stop()
    doomed.start()
    again = next(events)
    bot.play.abort_game(kept.id)
    told = [(event["type"], event["game"]["id"]) for event in (again, next(events))]
    assert told == [("gameStart", lost.id), ("gameFinish", kept.id)]


def test_across_nodes_streams_replace_each_other_and_miss_nothing_when_the_bus_is_down(cluster):
    redis, one, two = cluster
    ada, bot = Client(one), Client(two, bot=True)
    with HTTP.stream("GET", f"{one.url}/api/stream/event", headers=bot.raw.headers) as elsewhere:
        events = bot.events()
        assert elsewhere.read().strip() == b""
    for body in (b"a\0b", b"\xff"):
        assert ada.raw.request("POST", "/api/users", content=body).json() == []
        assert ada.raw.request("POST", "/api/games/export/_ids", content=body).text == ""
    assert ada.raw.post("/api/challenge/open", users="a\0b,c").status_code == 404
    assert ada.raw.get(f"/api/games/user/{ada.name}?since={2**63 - 1}&max={2**63 - 1}").text == ""

    redis.crash()
    made = ada.challenges.create(bot.name, False, color="white")
    Caller(one, bot.token).post(f"/api/challenge/{made['id']}/accept").raise_for_status()
    states = bot.play.stream_game_state(made["id"])
    next(states)
    for kind, token, move in zip(["board", "bot"] * 2, [ada.token, bot.token] * 2, FOOLS_MATE.split(), strict=True):
        Caller(one, token).post(f"/api/{kind}/game/{made['id']}/move/{move}").raise_for_status()
    told = [(state["moves"][-4:], state["status"], state.get("winner")) for state in states]
    assert told == [(move, "started", None) for move in ("f2f3", "e7e5", "g2g4")] + [("d8h4", "mate", "black")]
    assert [event["type"] for event in islice(events, 3)] == ["challenge", "gameStart", "gameFinish"]
