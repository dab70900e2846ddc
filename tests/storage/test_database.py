import asyncio
import sqlite3
from contextlib import closing, suppress
from importlib.resources import files

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import event, text
from sqlalchemy.exc import DataError, IntegrityError

from kibitz.club.members import players
from kibitz.club.members.players import Member
from kibitz.storage import log, sqlite
from kibitz.storage.database import Conflict, Database, Unavailable
from kibitz.storage.schema import REVISION, metadata
from kibitz.storage.sqlite import sqlite_engine
from kibitz.tables.clocks import TimeControl
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.table import Table
from kibitz.tables.terms import Player
from tests.support.sitting import PLAYERS, Sitting

pytestmark = pytest.mark.anyio


async def test_the_migrations_build_the_declared_schema(database):
    assert await database.read(lambda db: compare_metadata(MigrationContext.configure(db), metadata)) == []


def test_the_declared_revision_is_the_last_migration():
    assert ScriptDirectory(str(files("kibitz.storage") / "migrations")).get_current_head() == REVISION


async def test_commits_are_synced_to_disk(database):
    if database.is_shared:
        expected = {"SHOW synchronous_commit": "on"}
    else:
        expected = {"PRAGMA journal_mode": "wal", "PRAGMA synchronous": 2, "PRAGMA fullfsync": 1}
    assert await database.read(lambda db: {query: db.scalar(text(query)) for query in expected}) == expected


async def test_a_broken_constraint_fails_neither_its_batch_nor_by_halves(database):
    def add(connection, player_id, name):
        players.add(connection, Member(Player(f"guest-{player_id}", name), 0))
        players.add(connection, Member(Player(player_id, name, "account"), 0))
        return player_id

    writes = [("1", "Ada"), ("2", "ADA"), ("3", "Cy")]
    first, second, third = await asyncio.gather(
        *(database.write(add, *each) for each in writes), return_exceptions=True
    )
    assert (first, type(second), third) == ("1", IntegrityError, "3")
    assert [bool(await database.read(players.by_id, f"guest-{n}")) for n in "123"] == [True, False, True]


async def test_a_refused_write_is_undone_alone_and_the_rest_of_its_batch_runs_once(database):
    runs = []

    def add(connection, player):
        runs.append(player)
        players.add(connection, Member(player, 0))
        if player is PLAYERS[3]:
            raise NotAllowed("no", key="no")

    await asyncio.gather(*(database.write(add, player) for player in PLAYERS), return_exceptions=True)
    assert runs == PLAYERS
    assert [player for player in PLAYERS if not await database.read(players.by_id, player.id)] == [PLAYERS[3]]


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_a_value_that_cannot_be_stored_is_no_outage_for_the_rest_of_its_batch(database):
    writes = [database.write(players.add, Member(Player(id, name), 0)) for id, name in [("1", "\0"), ("2", "Bob")]]
    assert list(map(type, await asyncio.gather(*writes, return_exceptions=True))) == [DataError, type(None)]


async def test_a_look_up_sees_each_later_write(database):
    assert await database.look_up(players.by_id, PLAYERS[0].id) is None
    await database.write(players.add, Member(PLAYERS[0], 0))
    assert await database.look_up(players.by_id, PLAYERS[0].id)


async def test_a_log_reads_back_as_it_was_written(database):
    sitting = Sitting(clock=TimeControl(60, 1), invitation="secret", takebacks=True)
    sitting.play("e4 e5")
    talk = "offer_draw decline_draw offer_takeback accept_takeback resign offer_rematch accept_rematch"
    for turn, request in enumerate(talk.split()):
        sitting.act(turn % 2, request)
    for player in PLAYERS:
        await database.write(players.add, Member(player, 0))
    committed = []
    for count, entry in enumerate(sitting.log, 1):
        addition = log.Addition.of(Table.rebuild("table", sitting.log[:count]), entry, 0)
        await database.write_rows(log.append, committed.extend, addition)
        assert committed.pop() is addition
    with pytest.raises(Conflict):
        await database.write_rows(log.append, committed.extend, addition)
    assert not committed
    assert await database.read(log.entries, "table") == sitting.log


async def test_data_from_a_newer_version_is_refused(database):
    await database.write(lambda db: db.execute(text("UPDATE alembic_version SET version_num = 'future'")))
    with pytest.raises(Unavailable, match="newer version"):
        database.migrate()


async def test_a_write_waits_for_another_process_to_finish_its_own(tmp_path):
    with closing(Database(sqlite_engine(tmp_path / "kibitz.db"))) as database:
        database.migrate()
        with closing(sqlite3.connect(tmp_path / "kibitz.db", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            asyncio.get_running_loop().call_later(0.2, other.commit)
            await database.write(players.add, Member(PLAYERS[0], 0))
        assert await database.read(players.by_id, PLAYERS[0].id)


@pytest.mark.parametrize("is_all_copied", [False, True])
def test_an_unlocked_checkpoint_lets_others_commit_but_copies_nothing_from_a_wal_that_starts_again(
    tmp_path, is_all_copied
):
    engine, file, seen = sqlite_engine(tmp_path / "kibitz.db"), tmp_path / "kibitz.db", []

    def salt():
        return (tmp_path / "kibitz.db-wal").read_bytes()[16:24]  # it changes when the WAL starts again

    def interrupt(statement):
        if "wal_checkpoint" in statement:
            other.executescript("PRAGMA wal_checkpoint(PASSIVE); INSERT INTO notes VALUES ('the latest')")
            seen.append(statement)

    event.listen(engine, "connect", lambda connection, _: connection.set_trace_callback(interrupt))
    with engine.connect() as reader, closing(sqlite3.connect(file)) as other:
        other.executescript("CREATE TABLE notes (text); INSERT INTO notes VALUES ('the first')")
        if is_all_copied:
            other.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
        before = salt()
        sqlite.checkpoint_unlocked(reader)
        assert (len(seen), salt() != before) == (1, is_all_copied)
        assert b"the first" in (stored := file.read_bytes()) and b"the latest" not in stored
    engine.dispose()


async def test_with_the_wal_reset_bug_nobody_can_commit_during_a_checkpoint(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "_HAS_WAL_RESET_BUG", True)
    monkeypatch.setattr(sqlite, "_CHECKPOINT_AFTER_S", 0)
    engine, could_write = sqlite_engine(file := tmp_path / "kibitz.db"), []

    def try_to_write_during(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(file, timeout=0)) as other, suppress(sqlite3.OperationalError):
                could_write.append(False)
                other.execute("BEGIN IMMEDIATE")
                could_write[-1] = True

    def add_guests(connection, batch):
        for n in range(100):
            players.add(connection, Member(Player(f"{batch}-{n}", "Ada"), 0))
        return connection.scalar(text("PRAGMA wal_autocheckpoint"))

    event.listen(engine, "connect", lambda connection, _: connection.set_trace_callback(try_to_write_during))
    with closing(Database(engine)) as database:
        database.migrate()
        first_size = (log_file := tmp_path / "kibitz.db-wal").stat().st_size
        assert {await database.write(add_guests, batch) for batch in range(60)} == {0}
        assert len(could_write) > 10 and not any(could_write)
        assert log_file.stat().st_size < first_size + 50 * 4096  # so each checkpoint has let it start again
