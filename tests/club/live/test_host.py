import asyncio
import json
from contextlib import asynccontextmanager
from copy import deepcopy

import pytest
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError

from kibitz.club.club import Club
from kibitz.club.live.feed import Feed
from kibitz.club.members import access
from kibitz.club.members.watching import watching
from kibitz.storage import log
from kibitz.storage.bus import BACKLOG, GAP, Message
from kibitz.storage.database import Unavailable
from kibitz.tables.actions import Move, Request
from kibitz.tables.clocks import TimeControl
from kibitz.tables.refusals import StaleVersion
from kibitz.tables.table import Table
from kibitz.tables.terms import Player, Terms

pytestmark = pytest.mark.anyio


@pytest.fixture
async def club(database):
    club = Club(database)
    await club.timekeeper.start()
    return club


@pytest.fixture
async def table_id(club, players):
    table = await club.host.open(Terms("gomoku"), players[0], 0)
    await club.host.join(table.id, players[1], None)
    return table.id


@asynccontextmanager
async def followed(club, table_id, send, try_to_send=lambda _: False):
    feed = Feed(club.host, table_id, send, try_to_send)

    def look(_, messages):
        return feed.pass_on(messages, lambda table: club.host.snapshot(table, None))

    with watching(club, await access.identify(club.database, None), look, table_id) as watch:
        await watch.catch_up()
        yield feed, watch


async def test_a_move_that_cannot_be_committed_is_neither_seen_nor_announced(club, database, players, table_id):
    def rename(old, new):
        return database.write(lambda connection: connection.execute(text(f"ALTER TABLE {old} RENAME TO {new}")))

    with club.bus.subscribe(table_id) as inbox:
        await rename("tables", "broken")
        with pytest.raises(Unavailable):
            await club.host.act(table_id, players[0], Move("h8", 0))
        await rename("broken", "tables")
        assert inbox.take() == [GAP]
        assert (await club.host.table(table_id)).game.history == []
        await club.host.act(table_id, players[0], Move("a1", 0))
        assert json.loads(inbox.take()[0].text)["move"] == "a1"


async def test_a_reader_never_sees_a_move_that_is_not_yet_stored(club, database, players, table_id):
    moving = asyncio.create_task(club.host.act(table_id, players[0], Move("h8", 0)))
    await asyncio.sleep(0)
    seen = (await club.host.table(table_id)).seq
    assert moving.done()
    assert seen == (await database.read(log.entries, table_id))[-1].seq


async def test_a_table_that_was_handed_out_never_changes(club, players):
    held = [await club.host.open(Terms("chess", clock=TimeControl(60), takebacks=True), players[0], 0)]
    held.append(await club.host.join(held[0].id, players[1], None))
    pictures = [deepcopy(vars(table)) for table in held]
    talk = ["offer_draw", "decline_draw", "offer_takeback", "accept_takeback", "resign", "offer_rematch"]
    for turn, action in enumerate([Move("e4", 0), Move("e5", 1), *map(Request, talk)]):
        held.append(await club.host.act(held[0].id, players[turn % 2], action))
        pictures.append(deepcopy(vars(held[-1])))
    assert list(map(vars, held)) == pictures


async def test_a_subject_hears_of_an_ending_in_its_transaction_and_its_fault_undoes_only_that(club, players, table_id):
    def object_to_gomoku(connection, tables, _):
        assert all(log.entries(connection, table.id)[-1].seq == table.last_entry[0] for table in tables)
        if any(table.terms.game == "gomoku" for table in tables):
            raise ZeroDivisionError

    club.hooks.games_ended.append(object_to_gomoku)
    table_ids = table_id, (await club.host.open(Terms("chess"), players[0], 0)).id
    aborts = [club.host.act(each, players[0], Request("abort")) for each in table_ids]
    assert list(map(type, await asyncio.gather(*aborts, return_exceptions=True))) == [ZeroDivisionError, Table]
    assert [(await club.host.table(each)).status for each in table_ids] == ["playing", "over"]


async def test_a_broken_constraint_is_no_lost_race_and_is_not_tried_again(club, players):
    table = await club.host.open(Terms("chess"), players[0], 0)
    with pytest.raises(IntegrityError):
        await club.host.join(table.id, Player("unknown", "Nobody"), None)


async def test_of_two_hosts_racing_one_wins_and_the_other_is_judged_again(club, database, players, table_id):
    rival = Club(database)
    await rival.timekeeper.start()
    await rival.host.table(table_id)
    await club.host.act(table_id, players[0], Move("h8", 0))
    with pytest.raises(StaleVersion):
        await rival.host.act(table_id, players[0], Move("a1", 0))
    assert (await rival.host.table(table_id)).game.history == ["h8"]


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_a_log_that_loses_its_last_entry_to_a_failover_gets_no_hole(club, database, players, table_id):
    seq = (await club.host.act(table_id, players[0], Move("h8", 0))).seq
    await database.write(lambda connection: connection.execute(text(f"DELETE FROM log WHERE seq = {seq}")))
    with pytest.raises(StaleVersion):
        await club.host.act(table_id, players[1], Move("a1", 1))
    assert (await club.host.act(table_id, players[0], Move("g7", 0))).seq == seq


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_a_ping_shows_a_watcher_what_a_failover_lost_and_that_the_database_is_away(
    club, database, players, table_id, monkeypatch
):
    sent = []

    async def send(message):
        sent.append(json.loads(message))

    seq = (await club.host.act(table_id, players[0], Move("h8", 0))).seq
    async with followed(club, table_id, send) as (feed, watch):
        await database.write(lambda connection: connection.execute(text(f"DELETE FROM log WHERE seq = {seq}")))
        await club.timekeeper.beat()
        assert (await feed.pong())["seq"] == seq
        monkeypatch.setattr(club.timekeeper, "is_beating", lambda: False)
        await feed.pong()
        await watch.catch_up()
        assert [message["moves"] for message in sent] == [["h8"], []]
        await database.write(lambda connection: connection.execute(text("ALTER TABLE log RENAME TO gone")))
        with pytest.raises(Unavailable):
            await feed.pong()


async def test_a_watcher_who_falls_behind_is_brought_level_by_a_snapshot(club, players, table_id):
    sent = []

    async def send(message):
        sent.append(json.loads(message))

    async with followed(club, table_id, send) as (_, watch):
        for ply in range(BACKLOG + 5):
            table = await club.host.table(table_id)
            await club.host.act(table_id, players[ply % 2], Move(table.game.legal_moves()[0], ply))
        await watch.catch_up()
    assert [(message["type"], message["version"]) for message in sent] == [("snapshot", 0), ("snapshot", BACKLOG + 5)]


async def test_an_event_sent_at_once_never_overtakes_one_that_is_waiting(club, players, table_id):
    sent, answers = [], iter([True, False])

    async def send(message):
        sent.append(("later", json.loads(message)["seq"]))

    def try_to_send(message):
        if is_free := next(answers, True):
            sent.append(("at once", json.loads(message)["seq"]))
        return is_free

    async with followed(club, table_id, send, try_to_send) as (feed, watch):
        following = asyncio.create_task(watch.follow(shortcut=feed.pass_on_at_once))
        await asyncio.sleep(0)
        for seqs in ([4, 5, 6], [7]):
            for seq in seqs:
                club.bus.deliver(table_id, Message(seq, json.dumps({"seq": seq})))
            await watch.catch_up()
        following.cancel()
    assert sent == [("later", 3), ("at once", 4), ("later", 5), ("later", 6), ("at once", 7)]
