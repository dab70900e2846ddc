import pytest

from kibitz.cli.stored import engine_for
from tests.faults.faults import OneMachine
from tests.faults.storm import hasty_kibitz, weather
from tests.faults.tournament_checker import tournament_findings
from tests.support.server import Server

ACKNOWLEDGE_BEFORE_COMMIT = """
async def write_later(self, *rows, write=Database.write_rows):
    asyncio.get_running_loop().call_later(0.5, lambda: asyncio.ensure_future(write(self, *rows)))
Database.write_rows = write_later
"""
CHARGE_FOR_OUTAGES = """
timekeeper.Timekeeper.now_ms = timekeeper.Timekeeper.unix_ms
"""
TAMPERINGS = {
    "UPDATE tournaments SET round = round + 1": "rounds were asked for",
    "UPDATE pairings SET second_id = first_id WHERE wooden": "not everyone is paired exactly once",
    "UPDATE pairings SET result = '--' WHERE wooden": "acknowledged results are not stored",
    "UPDATE pairings SET result = NULL WHERE table_id IS NOT NULL": "and its table",
    "UPDATE pairings SET second_id = first_id, result = NULL": "two games at once",
    "UPDATE pairings SET table_id = NULL": "tables belong to no pairing",
    "DELETE FROM rating_changes": "changed 0 ratings",
}


def test_one_machine_loses_nothing_through_each_kind_of_fault(tmp_path):
    with Server(tmp_path, hasty_kibitz(tmp_path)) as server:
        service, engine = OneMachine([server]), engine_for(server.data, None)
        crowd, minutes, found = weather(service, engine, service.faults, seed=1, pairs=6)
    assert found == []
    assert crowd.refusals["unavailable"]
    for tampering, expected in TAMPERINGS.items():
        with engine.connect() as connection:  # it rolls back
            connection.exec_driver_sql(tampering)
            assert expected in " ".join(tournament_findings(connection, minutes))
    engine.dispose()


@pytest.mark.parametrize(
    ("sabotage", "expected"),
    [
        (ACKNOWLEDGE_BEFORE_COMMIT, ["acknowledged moves are not in the log"]),
        (CHARGE_FOR_OUTAGES, ["was charged", "someone was flagged"]),
    ],
    ids=["acknowledge before commit", "charge for outages"],
)
def test_the_checker_fails_a_server_that_is_broken_on_purpose(tmp_path, sabotage, expected):
    with Server(tmp_path, hasty_kibitz(tmp_path, sabotage)) as server:
        service, engine = OneMachine([server]), engine_for(server.data, None)
        *_, found = weather(service, engine, service.kills, seed=1, pairs=4, tournaments=False)
    assert all(finding in " ".join(found) for finding in expected), found
