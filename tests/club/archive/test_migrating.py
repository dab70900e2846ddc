import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from kibitz.cli import app
from tests.stored.record import HERE
from tests.support.archive import game, search, upload
from tests.support.client import PASSWORD, Caller
from tests.support.server import Server

NAME = "Łukasz O\u2019Brien-Müller, 高橋 (Garry)"


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_the_first_formats_games_are_found_by_name_as_new_ones_are(request, tmp_path, kind):
    file, url = tmp_path / "data" / "kibitz.db", ""
    file.parent.mkdir()
    with closing(sqlite3.connect(file)) as database:
        database.executescript((HERE / "v1.sql").read_text("utf-8").replace('"Pupil 7"', f'"{NAME}"'))
    if kind == "postgresql":
        url = request.getfixturevalue("postgres").new_database()
        assert CliRunner().invoke(app, ["restore", str(file), "--database-url", url]).exit_code == 0

    with Server(tmp_path, database_url=url) as server:
        ada = Caller(server, Caller(server).post("/v1/sessions", name="ada", password=PASSWORD).json()["token"])
        upload(ada, game(White=NAME, Event="new"))
        assert search(ada, player="pupil")["total"] == 99
        assert search(ada, player="zo", game="chess", opponent="Ada")["total"] >= 1
        for typed in (NAME, "muller lukasz", "obrien", "gary mul", "高"):
            assert search(ada, player=typed)["total"] == 2, typed
