import pytest
from sqlalchemy import text

from kibitz.cli.stored import engine_for
from kibitz.storage.database import upgrade
from kibitz.storage.log import _EVENTS
from kibitz.tables.events import Opened
from kibitz.tables.terms import Terms

SET_UP = {"fen": "4k3/8/8/8/8/8/8/Q3K3 w"}
TERMS = {
    "practice": Terms("chess", SET_UP, computer=1),
    "friends": Terms("chess", SET_UP),
    "usual": Terms("chess", computer=1),
}


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_old_wins_over_the_computer_from_a_set_up_position_leave_the_record(request, tmp_path, kind):
    engine = engine_for(tmp_path, request.getfixturevalue("postgres").new_database() if kind == "postgresql" else None)
    with engine.execution_options(writes=True).begin() as connection:
        upgrade(connection, "1")
        connection.execute(text("INSERT INTO players VALUES ('ada', 'Ada', 'guest', NULL, NULL, 'active', FALSE, 0)"))
        for name, terms in TERMS.items():
            row = {"id": name, "events": _EVENTS.dump_json([Opened(terms, 0)]).decode()}
            connection.execute(text("INSERT INTO tables (id, opened_unix_ms, seq) VALUES (:id, 0, 1)"), row)
            connection.execute(text("INSERT INTO log VALUES (:id, 1, 0, :events)"), row)
            connection.execute(text("INSERT INTO seats VALUES (:id, 'ada', 'won', 0)"), row)
        upgrade(connection, "2")
        standings = dict(connection.execute(text("SELECT table_id, standing FROM seats")).all())
    engine.dispose()
    assert standings == {"practice": "void", "friends": "won", "usual": "won"}
