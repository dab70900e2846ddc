import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import create_engine, make_url, select
from typer.testing import CliRunner

from kibitz.cli import app
from kibitz.storage.schema.lobby import heard
from tests.stored.record import HERE
from tests.support.server import Server


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_game_that_was_aborted_before_there_was_news_is_no_news(request, tmp_path, kind):
    file, url = tmp_path / "data" / "kibitz.db", ""
    file.parent.mkdir()
    with closing(sqlite3.connect(file)) as database:
        database.executescript((HERE / "v1.sql").read_text("utf-8"))
        database.execute("UPDATE seats SET standing = 'void' WHERE standing = 'lost'")  # it has no aborted game
        database.commit()
        aborted = set(database.execute("SELECT player_id, table_id FROM seats WHERE standing = 'void'"))
    if kind == "postgresql":
        url = request.getfixturevalue("postgres").new_database()
        assert CliRunner().invoke(app, ["restore", str(file), "--database-url", url]).exit_code == 0
    with Server(tmp_path, database_url=url):
        pass

    engine = create_engine(make_url(url).set(drivername="postgresql+psycopg") if url else f"sqlite:///{file}")
    with engine.connect() as connection:
        known = set(map(tuple, connection.execute(select(heard.c.player_id, heard.c.subject_id))))
    engine.dispose()
    assert aborted
    assert aborted <= known
