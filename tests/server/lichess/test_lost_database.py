"""Each node reaches PostgreSQL through a link of its own, which falls silent."""

from contextlib import ExitStack
from itertools import islice

import berserk
import pytest

from tests.support.client import HTTP, Caller
from tests.support.lichess import Client, Game
from tests.support.proxy import Proxy
from tests.support.server import Server
from tests.support.services import Redis
from tests.support.waiting import eventually


@pytest.fixture
def cluster(tmp_path_factory, postgres):
    url, linked = postgres.new_database(), []
    with Redis() as redis, ExitStack() as running:
        for _ in range(2):
            link = running.enter_context(Proxy(postgres.port))
            linked_url = url.replace(f"127.0.0.1:{postgres.port}", link.url.removeprefix("http://"))
            node = Server(tmp_path_factory.mktemp("node"), database_url=linked_url, redis_url=redis.url)
            linked.append((running.enter_context(node), link))
        yield redis, *linked


def through(node, client):
    return berserk.Client(berserk.TokenSession(client.token), node.url)


def test_streams_end_on_a_node_without_the_database_unless_it_knows_that_all_clocks_stand(cluster):
    redis, (first, first_link), (last, last_link) = cluster
    ada, bot = Client(last), Client(last, bot=True)
    game = Game(ada, bot, clock_limit=600, clock_increment=0).play("e2e4 e7e5")
    stranded = [through(first, bot).bots.stream_game_state(game.id), through(first, ada).board.stream_incoming_events()]
    events = bot.events()
    assert [next(stream)["type"] for stream in (*stranded, events)] == ["gameFull", "gameStart", "gameStart"]

    first_link.black_hole()
    assert [list(stream) for stream in stranded] == [[], []]  # a stream that was cut off would raise
    again = next(events)
    assert (again["type"], again["game"]["id"]) == ("gameStart", game.id)

    with HTTP.stream("GET", f"{last.url}/api/bot/game/stream/{game.id}", headers=bot.raw.headers) as reply:
        lines = reply.iter_lines()
        assert "gameFull" in next(lines)
        last_link.black_hole()
        eventually(lambda: Caller(last).get("/healthz").status_code == 503)
        assert list(islice(lines, 1)) == [""]  # it is kept alive, later than a stranded one would have ended
        redis.crash()
        assert not any(lines)
