"""An arena pairs by itself, and ends by itself."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from kibitz.club.club import Club
from kibitz.club.tournaments.arena import Arenas
from kibitz.storage.schema.members import players
from tests.support.client import Account, Guest, Match
from tests.support.in_process import serving
from tests.support.school import SchoolClass
from tests.support.tournament import Event
from tests.support.waiting import eventually

BLITZ = {"initial_s": 180, "increment_s": 0}


@pytest.fixture(scope="module")
def teacher(server):
    return SchoolClass(server, pupils=0).teacher


def arena(teacher, **settings):
    return Event(teacher, "arena", minutes=10, clock=BLITZ, **settings)


def going(event):
    return [each for each in event.pairings() if each["result"] is None]


def store(server, statement, *values):
    with closing(sqlite3.connect(server.data / "kibitz.db", timeout=30)) as database, database:
        database.execute(statement, values)


def test_of_three_the_one_who_waited_plays_next_and_a_late_game_is_not_scored(server, teacher):
    event, guests = arena(teacher), [Guest(server) for _ in range(3)]
    ids = event.join(*guests)
    event.pair()
    [first] = eventually(lambda: going(event))
    event.play(first, guests)
    [second] = eventually(lambda: going(event))
    assert {*first["seats"], *second["seats"]} == set(ids)

    store(server, "UPDATE tournaments SET due_play_ms = 0 WHERE id = ?", event.id)
    eventually(lambda: event.view()["status"] == "finished")
    event.play(second, guests)
    assert [(each["result"], each["scored"]) for each in event.pairings()] == [("0-1", True), ("0-1", False)]
    assert event.points() == dict.fromkeys(ids, 0) | {first["seats"][1]: 2}


def test_the_paused_the_absent_and_the_busy_are_passed_over_until_they_are_ready(server, teacher):
    event, guests = arena(teacher), [Guest(server) for _ in range(6)]
    paused, absent, busy, *ready = event.join(*guests[:5])
    event.change_entrant(paused, guests[0], attendance="paused")
    store(server, "UPDATE entrants SET seen_play_ms = NULL WHERE id = ?", absent)
    elsewhere = Match(server, players=[guests[2], guests[5]], clock=BLITZ)
    event.pair()
    assert [set(each["seats"]) for each in eventually(event.pairings)] == [set(ready)]

    guests[2].act(elsewhere.id, "abort").raise_for_status()
    with guests[1].lobby():
        assert [set(each["seats"]) for each in eventually(lambda: event.pairings()[1:])] == [{absent, busy}]
    event.finish()


def test_two_on_wood_play_again_with_seats_swapped(teacher):
    event = arena(teacher, over_the_board=True)
    event.fill(2)
    event.pair()
    [first] = eventually(event.pairings)
    event.set_result(first, "1/2-1/2")
    [second] = eventually(lambda: going(event))
    assert (second["seats"], second["wooden"], second["table"]) == (first["seats"][::-1], True, None)
    event.finish()


def test_an_outage_takes_nothing_off_and_pairs_nobody_twice(own_server):
    event = arena(SchoolClass(own_server, pupils=0).teacher)
    event.join(Guest(own_server), Guest(own_server))
    event.pair()
    before = eventually(event.pairings)
    left_ms = event.ask("GET", "/pulse")["left_ms"]
    own_server.kill()
    store(own_server, "UPDATE heartbeat SET unix_ms = unix_ms - 3600000")
    own_server.start()
    event.join(Guest(own_server), Guest(own_server))
    assert len(eventually(lambda: event.pairings()[1:])) == 1
    assert event.pairings()[:1] == before
    assert event.ask("GET", "/pulse")["left_ms"] > left_ms - 60_000


@pytest.mark.anyio
async def test_nodes_that_pair_at_once_give_each_player_one_game(database):
    club = Club(database)
    async with serving(club) as server:
        teacher = await asyncio.to_thread(Account, server)
        await database.write(lambda connection: connection.execute(players.update().values(teacher=True)))
        event = await asyncio.to_thread(arena, teacher)
        ids = await asyncio.to_thread(lambda: event.join(*(Guest(server) for _ in range(6))))
        await asyncio.to_thread(event.pair)
        await asyncio.gather(*(Arenas(club).tend() for _ in range(3)))
        paired = await asyncio.to_thread(event.pairings)
    assert sorted(seat for each in paired for seat in each["seats"]) == sorted(ids)
    assert [each["board"] for each in paired] == [1, 2, 3]
