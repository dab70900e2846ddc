import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from kibitz.storage import log, players
from kibitz.storage.database import Conflict, Unavailable
from kibitz.storage.schema import metadata
from kibitz.tables.clocks import TimeControl
from kibitz.tables.terms import Player
from tests.support.sitting import PLAYERS, Sitting

pytestmark = pytest.mark.anyio


async def test_the_migrations_build_the_declared_schema(database):
    assert await database.read(lambda db: compare_metadata(MigrationContext.configure(db), metadata)) == []


async def test_commits_are_synced_to_disk(database):
    def pragmas(connection):
        return [connection.scalar(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")]

    assert await database.read(pragmas) == ["wal", 2]


async def test_a_conflict_fails_neither_its_batch_nor_by_halves(database):
    ada, bob, cy = (Player(name, name) for name in ("ada", "bob", "cy"))
    writes = [(ada, "one"), (bob, "one"), (cy, "two")]
    results = await asyncio.gather(*(database.write(players.add, *write) for write in writes), return_exceptions=True)
    assert [type(result) for result in results] == [type(None), Conflict, type(None)]
    await database.write(players.add, bob, "three")
    assert [await database.read(players.holder_of, token) for token in ("one", "two", "three")] == [ada, cy, bob]


async def test_a_log_reads_back_as_it_was_written(database):
    sitting = Sitting(clock=TimeControl(60, 1), invitation="secret", takebacks=True)
    sitting.play("e4 e5")
    talk = "offer_draw decline_draw offer_takeback accept_takeback resign offer_rematch accept_rematch"
    for turn, request in enumerate(talk.split()):
        sitting.act(turn % 2, request)
    for player in PLAYERS:
        await database.write(players.add, player, player.id)
    for entry in sitting.log:
        await database.write(log.append, log.Addition("table", entry, None))
    with pytest.raises(Conflict):
        await database.write(log.append, log.Addition("table", sitting.log[-1], None))
    assert await database.read(log.entries, "table") == sitting.log


async def test_data_from_a_newer_version_is_refused(database):
    await database.write(lambda db: db.execute(text("UPDATE alembic_version SET version_num = 'future'")))
    with pytest.raises(Unavailable, match="newer version"):
        database.migrate()
