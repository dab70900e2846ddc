"""Limits hold however many ask at once, by whichever way a table opens, and from whichever node."""

import asyncio
from collections import Counter
from contextlib import closing

import pytest
from sqlalchemy import text

from kibitz.cli.stored import engine_for
from kibitz.club.club import Club
from kibitz.club.limits import Limits
from kibitz.club.live import capacity, table_index
from kibitz.club.lobby import challenges
from kibitz.storage.database import Database
from kibitz.tables.actions import Request
from kibitz.tables.refusals import Refusal
from kibitz.tables.terms import Origin, Terms

pytestmark = pytest.mark.anyio


async def outcomes(attempts):
    results = await asyncio.gather(*attempts, return_exceptions=True)
    assert not [each for each in results if isinstance(each, Exception) and not isinstance(each, Refusal)]
    return Counter(each.code if isinstance(each, Refusal) else "done" for each in results)


async def awaiting_rematch(club, players):
    table = await club.host.open(Terms("chess"), players[0], 0)
    await club.host.join(table.id, players[1], None)
    for request in "resign", "offer_rematch":
        await club.host.act(table.id, players[0], Request(request))
    return table.id


async def test_simultaneous_openings_of_every_kind_fill_the_club_and_no_more(database, players):
    club, (ada, bob) = Club(database, Limits(most_tables=2)), players
    ended = [await awaiting_rematch(club, players) for _ in range(3)]
    made = [await challenges.make(club, ada, Terms("tictactoe", {"size": size}), bob) for size in (3, 4, 5)]
    attempts = [
        *(club.host.open(Terms("chess"), ada, 0) for _ in range(10)),
        *(club.host.open_vacant(Terms("chess"), ada, 1000, []) for _ in range(3)),
        *(club.host.act(table_id, bob, Request("accept_rematch")) for table_id in ended),
        *(challenges.accept(club, challenge.id, bob) for challenge in made),
    ]
    assert await outcomes(attempts) == {"done": 2, "server_full": 17}
    assert await database.read(table_index.count_unfinished) == 2


async def test_simultaneous_joins_stop_at_a_players_limit(database, players, monkeypatch):
    club, (ada, bob) = Club(database), players
    tables = [await club.host.open(Terms("chess"), ada, 0) for _ in range(6)]
    monkeypatch.setattr(capacity, "TABLES_A_PLAYER", 2)
    assert await outcomes(club.host.join(table.id, bob, None) for table in tables) == {"done": 2, "rate_limited": 4}


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_two_nodes_share_one_limit(database, players, tmp_path):
    with closing(Database(engine_for(tmp_path, database.url.render_as_string(False)))) as second:
        await second.write(lambda connection: connection.execute(text("SELECT 1")))  # so that both are connected
        clubs = [Club(each, Limits(most_tables=1)) for each in (database, second)]
        attempts = [club.host.open(Terms("chess"), players[0], 0) for club in clubs]
        assert await outcomes(attempts) == {"done": 1, "server_full": 1}


async def test_a_table_knows_what_led_to_it(database, players):
    club, (ada, bob) = Club(database), players
    challenge = await challenges.make(club, ada, Terms("chess"), bob)
    await challenges.accept(club, challenge.id, bob)
    ended = await awaiting_rematch(club, players)
    rematch = (await club.host.act(ended, bob, Request("accept_rematch"))).rematch
    origins = [(await Club(database).host.table(each)).terms.origin for each in (challenge.id, ended, rematch)]
    assert origins == [Origin("challenge", challenge.id), None, Origin("series", ended)]
