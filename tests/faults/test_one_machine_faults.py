import pytest

from kibitz.cli.stored import engine_for
from tests.faults.faults import OneMachine
from tests.faults.storm import hasty_kibitz, weather
from tests.support.server import Server

ACKNOWLEDGE_BEFORE_COMMIT = """
async def write_later(self, *rows, write=Database.write_rows):
    asyncio.get_running_loop().call_later(0.5, lambda: asyncio.ensure_future(write(self, *rows)))
Database.write_rows = write_later
"""
CHARGE_FOR_OUTAGES = """
timekeeper.Timekeeper.now_ms = timekeeper.Timekeeper.unix_ms
"""


def test_one_machine_loses_nothing_through_each_kind_of_fault(tmp_path):
    with Server(tmp_path, hasty_kibitz(tmp_path)) as server:
        service = OneMachine([server])
        crowd, found = weather(service, engine_for(server.data, None), service.faults, seed=1, pairs=6)
    assert found == []
    assert crowd.refusals["unavailable"]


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
        service = OneMachine([server])
        _, found = weather(service, engine_for(server.data, None), [service.kill_every_node], seed=1, pairs=4)
    assert all(finding in " ".join(found) for finding in expected), found
