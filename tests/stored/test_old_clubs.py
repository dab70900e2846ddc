"""What any released version stored opens whole. The recorded files never change."""

import json
import sqlite3
from contextlib import closing
from typing import get_args

import pytest
from typer.testing import CliRunner

from kibitz.cli import app
from kibitz.storage.schema import REVISION
from kibitz.tables.events import Event
from tests.stored.record import HERE, as_far_as
from tests.support import archive
from tests.support.client import PASSWORD, Caller
from tests.support.server import Server


def test_the_latest_schema_is_recorded_with_every_kind_of_event():
    dump = (HERE / f"v{REVISION}.sql").read_text("utf-8")
    kinds = [event.__dataclass_fields__["type"].default for event in get_args(Event)]
    assert [kind for kind in kinds if f'"type":"{kind}"' not in dump] == []


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
@pytest.mark.parametrize("dump", sorted(HERE.glob("*.sql")), ids=lambda dump: dump.stem)
def test_an_old_club_is_as_it_was_and_its_games_go_on(request, tmp_path, dump, kind):
    told, url = json.loads(dump.with_suffix(".json").read_text()), ""
    file = tmp_path / "data" / "kibitz.db"
    file.parent.mkdir()
    with closing(sqlite3.connect(file)) as database:
        database.executescript(dump.read_text("utf-8"))
    if kind == "postgresql":
        url = request.getfixturevalue("postgres").new_database()
        assert CliRunner().invoke(app, ["restore", str(file), "--database-url", url]).exit_code == 0

    with Server(tmp_path, database_url=url) as server:
        for token, path, known in told["replies"]:
            assert as_far_as(known, Caller(server, token).read(path)) == known, path
        ada = Caller(server, Caller(server).post("/v1/sessions", name="ada", password=PASSWORD).json()["token"])
        assert archive.upload(ada, archive.game(White="Pupil 7"))[-1]["duplicates"] == 1
        moved = Caller(server, told["live"]["mover"]).act(told["live"]["id"], "move", move="Nc6", version=3).json()
        assert moved["moves"] == ["e4", "e5", "Nf3", "Nc6"]
        assert all(280_000 < left_ms < 310_000 for left_ms in moved["clocks_ms"])
