import pytest

from kibitz.cli.stored import engine_for
from tests.faults import faults
from tests.faults.erasures import byte_findings
from tests.faults.services import OneMachine
from tests.faults.storm import Storm, findings

TAMPERINGS = {
    "UPDATE tournaments SET round = round + 1": "rounds were asked for",
    "UPDATE pairings SET second_id = first_id WHERE wooden": "not everyone is paired exactly once",
    "UPDATE pairings SET result = '--' WHERE wooden": "acknowledged results are not stored",
    "UPDATE pairings SET result = NULL WHERE table_id IS NOT NULL": "and its table",
    "UPDATE pairings SET second_id = first_id, result = NULL": "two games at once",
    "UPDATE pairings SET table_id = NULL": "tables belong to no pairing",
    "DELETE FROM rating_changes": "changed 0 ratings",
    "UPDATE reviews SET report = NULL": "review was never finished",
    "UPDATE tournaments SET name = '{erased.name}'": "is left in {{'tournaments'}}",
    "UPDATE tokens SET player_id = '{erased.id}'": "is left in {{'a session'}}",
}

ACKNOWLEDGE_BEFORE_COMMIT = """
import asyncio
from kibitz.storage.database import Database
async def write_later(self, store, then, *rows, write=Database.write_rows):
    then(rows)
    asyncio.get_running_loop().call_later(1, lambda: asyncio.ensure_future(write(self, store, len, *rows)))
Database.write_rows = write_later
"""
GO_BY_THE_SYSTEM_CLOCK = """
from kibitz.club.live.timekeeper import Timekeeper
Timekeeper.now_ms = Timekeeper.unix_ms
"""
AFTER_STATEMENT = """
from sqlalchemy import Engine, event
@event.listens_for(Engine, "after_cursor_execute")
def meddle(connection, _, statement, *__):
    if statement.startswith({!r}):
        for extra in {!r}:
            connection.connection.dbapi_connection.execute(extra)
"""
KEEP_CHAT = "CREATE TEMP TRIGGER IF NOT EXISTS keep BEFORE UPDATE ON chat BEGIN SELECT RAISE(IGNORE); END"
COMMIT_HALF_AN_ERASURE = AFTER_STATEMENT.format("UPDATE players SET name=", [KEEP_CHAT, "COMMIT", "BEGIN"])
LOSE_CHAT_IN_A_MIGRATION = AFTER_STATEMENT.format("UPDATE alembic_version", ["DELETE FROM chat"])


def test_one_machine_loses_nothing_through_each_kind_of_fault(weather, tmp_path):
    records, data = weather(Storm(OneMachine, faults.KINDS[OneMachine]), tmp_path), tmp_path / "node" / "data"
    assert records.found == []

    engine, [erased] = engine_for(data, None), records.erased
    for tampering, expected in TAMPERINGS.items():
        with engine.connect() as connection:  # it rolls back
            connection.exec_driver_sql(tampering.format(erased=erased))
            assert expected.format() in " ".join(findings(connection, records))
    engine.dispose()
    (data / "stray").write_text(erased.name)
    assert byte_findings(data, records.erased)


@pytest.mark.parametrize(
    ("sabotage", "kinds", "expected"),
    [
        (ACKNOWLEDGE_BEFORE_COMMIT, [faults.kill_a_node], ["acknowledged moves are not in the log"]),
        (
            GO_BY_THE_SYSTEM_CLOCK,
            [faults.slow_the_disk, faults.set_clocks_back, faults.set_clocks_forward],
            ["was charged", "someone was flagged", "through slow_the_disk", "clocks_back", "clocks_forward"],
        ),
        (
            COMMIT_HALF_AN_ERASURE + LOSE_CHAT_IN_A_MIGRATION,
            [faults.kill_during_an_erasure, faults.kill_during_a_migration],
            ["was half erased", "the migrated club has changed"],
        ),
    ],
    ids=["acknowledge before commit", "go by the system clock", "tear transactions"],
)
def test_the_checker_fails_a_server_that_is_broken_on_purpose(weather, tmp_path, sabotage, kinds, expected):
    storm = Storm(OneMachine, kinds, lasting_s=(2, 2), calm_share=0, tournaments=False, sabotage=sabotage)
    found = " ".join(weather(storm, tmp_path).found)
    assert [finding for finding in expected if finding not in found] == [], found
