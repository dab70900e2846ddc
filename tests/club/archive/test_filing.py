import asyncio
from functools import partial

import pytest
from sqlalchemy import text

from kibitz.club.archive import queries, search_queries
from kibitz.club.archive.filing import Filer
from kibitz.club.archive.search_queries import Search
from kibitz.club.ratings import wooden_boards
from kibitz.games import GAME_NAMES, new_game
from kibitz.storage import log
from kibitz.storage.database import Unavailable
from kibitz.tables.actions import Request
from kibitz.tables.terms import Terms
from tests.support.archive import after

pytestmark = pytest.mark.anyio


async def test_a_game_of_any_kind_is_found_as_soon_as_it_ends(archivist):
    for name in GAME_NAMES:
        options = {"number": 0} if name == "chess960" else {}
        table_id = await archivist.play(new_game(name, **options).legal_moves()[0], Terms(name, options))
        (found,) = (await archivist.find(games=(name,))).games
        assert (found.id, found.seats, found.outcome.winner, found.plies) == (table_id, archivist.players, 0, 1)
    assert (await archivist.find()).total == len(GAME_NAMES)


async def test_aborted_unfinished_and_pass_and_play_games_are_left_out(archivist):
    await archivist.play("e4", ending="abort")
    await archivist.play("e4 e5", ending=None)
    await archivist.play("f3 e5 g4 Qh4", Terms("chess", pass_and_play=True))
    assert (await archivist.find()).total == 0


async def test_racing_filers_and_a_rematch_file_a_game_once(archivist, database, players):
    table_id = await archivist.play("e4 e5")
    await asyncio.gather(*(Filer(database).file_all() for _ in range(3)))
    await archivist.club.host.act(table_id, players[0], Request("offer_rematch"))
    await archivist.club.host.act(table_id, players[1], Request("accept_rematch"))
    assert (await archivist.find(after("e4"))).total == (await archivist.find()).total == 1
    assert await database.read(queries.unfiled, 10) == []


@pytest.mark.parametrize("step", [log.entries_of, queries.file], ids=["before it is read", "before it is stored"])
async def test_a_game_struck_out_while_it_is_being_filed_is_left_out(archivist, database, monkeypatch, caplog, step):
    table_id, read, write = await archivist.play("e4 e5"), database.read, database.write

    async def interrupted(call, work, *arguments):
        if work is step:
            await write(lambda connection: wooden_boards.strike_out(archivist.club, connection, table_id))
        return await call(work, *arguments)

    monkeypatch.setattr(database, "read", partial(interrupted, read))
    monkeypatch.setattr(database, "write", partial(interrupted, write))
    await Filer(database).file_all()
    assert (await read(search_queries.total, Search()), caplog.text) == (0, "")


async def test_a_filing_that_fails_half_way_stores_nothing_and_is_done_again(archivist, database):
    def rename(connection, old, new):
        connection.execute(text(f"ALTER TABLE {old} RENAME TO {new}"))

    table_id = await archivist.play("e4 e5")
    await database.write(rename, "position_visits", "away")
    with pytest.raises(Unavailable):
        await Filer(database).file_all()
    assert (await archivist.find()).total == 0
    await database.write(rename, "away", "position_visits")
    assert await archivist.ids(position=after("e4")) == [table_id]


async def test_a_read_files_only_a_batch_of_a_backlog_with_the_latest_game_in_it(archivist, monkeypatch):
    monkeypatch.setattr("kibitz.club.archive.filing._BATCH_EVENTS", 1)
    for _ in range(2):
        await archivist.play("e4 e5")
    await asyncio.sleep(0.002)
    latest = await archivist.play("d4 d5")
    assert await archivist.ids() == [latest]
    await archivist.club.archive.filer.file_all()
    assert (await archivist.find()).total == 3


async def test_a_damaged_log_holds_up_no_other_game(archivist, database, caplog):
    damaged, sound = await archivist.play("e4 e5"), await archivist.play("d4 d5")
    await database.write(
        lambda connection: connection.execute(text("UPDATE log SET events = replace(events, '\"e4', '\"e9')"))
    )
    await Filer(database).file_all()  # one that has no table in memory
    assert await archivist.ids() == [sound]
    assert damaged in caplog.text
