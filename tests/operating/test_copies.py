import sqlite3
import stat
import time
from contextlib import closing

import pytest
from sqlalchemy import event, func, select
from typer.testing import CliRunner

from kibitz.cli import app
from kibitz.cli.stored import engine_for, opened
from kibitz.storage import copying, schema
from tests.support.busy_club import BusyClub
from tests.support.client import PASSWORD, Caller, Match
from tests.support.server import Server


def kibitz(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert (result.exit_code, result.output) == (0, "")


def failure_of(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


def rows_in(engine):
    with engine.connect() as connection:
        rows = {name: set(connection.execute(select(table))) for name, table in schema.metadata.tables.items()}
    engine.dispose()
    return rows


def execute(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(statement)


@pytest.fixture
def folder(tmp_path):
    """It holds a new club."""
    with opened(tmp_path / "club", None):
        pass
    return tmp_path / "club"


def test_a_club_is_the_same_after_a_transfer_a_backup_and_a_restore_and_its_games_go_on(tmp_path, postgres):
    url, file = postgres.new_database(), tmp_path / "a backup? 100% #1.db"
    with Server(tmp_path) as first:
        club = BusyClub(first)
        seen = club.as_seen_at(first)
        running_ms = club.live.snapshot()["clocks_ms"][1]
        assert "server is using" in failure_of("transfer", "--data", first.data, "--database-url", url)
        assert "server is using" in failure_of("restore", first.data / "kibitz.db", "--data", first.data)
    rows = rows_in(engine_for(first.data, None))
    kibitz("transfer", "--data", first.data, "--database-url", url)
    assert {name for name in rows if not rows[name]} == {"homework_games", "setup_keys", "unscrubbed"}
    assert rows_in(engine_for(tmp_path, url)) == rows

    with Server(tmp_path, database_url=url) as second:
        assert club.as_seen_at(second) == seen
        kibitz("backup", file, "--database-url", url)
        assert "not empty" in failure_of("restore", file, "--database-url", url)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    (tmp_path / "restored").mkdir()
    third = Server(tmp_path / "restored")
    kibitz("restore", file, "--data", third.data)
    with third:
        assert club.as_seen_at(third) == seen
        assert Caller(third).post("/v1/sessions", name="Ada", password=PASSWORD).is_success
        moved = Caller(third, club.guest.token).act(club.live.id, "move", move="Nc6", version=3).json()
        assert moved["clocks_ms"][1] == pytest.approx(running_ms, abs=8_000)


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_backup_is_of_one_moment_and_moves_do_not_wait_for_it(request, tmp_path, kind):
    url = request.getfixturevalue("postgres").new_database() if kind == "postgresql" else None
    with Server(tmp_path, database_url=url or "") as server:
        match = Match(server, "line", options={"rows": 30, "cols": 30, "k": 30})
        cells = (f"{column}{row}" for column in "abc" for row in range(1, 31))
        source = engine_for(server.data, url)

        @event.listens_for(source, "before_execute")
        def move_between_tables(connection, statement, *_):
            if connection.in_transaction() and statement.get_execution_options().get("yield_per"):
                match.play(next(cells))

        match.play(next(cells))
        copying.copy_to_file(source, tmp_path / "backup.db")
        source.dispose()
        assert len(match.snapshot()["moves"]) > len(schema.metadata.tables)
    with copying.file_engine(tmp_path / "backup.db").connect() as backup:
        assert backup.scalar(select(func.count()).where(schema.live.log.c.events.contains('"moved"'))) == 1
        assert backup.scalar(select(schema.live.tables.c.seq)) == backup.scalar(select(func.max(schema.live.log.c.seq)))


def test_a_slow_copy_outlasts_the_limit_on_idle_transactions(tmp_path, folder, postgres, monkeypatch):
    url = postgres.new_database()
    hasty = f"{url}?options=-c%20idle_in_transaction_session_timeout%3D300"
    upgrade = copying.upgrade
    monkeypatch.setattr(copying, "upgrade", lambda *arguments: (time.sleep(0.5), upgrade(*arguments)))
    kibitz("backup", tmp_path / "first.db", "--data", folder)
    kibitz("restore", tmp_path / "first.db", "--database-url", hasty)
    kibitz("backup", tmp_path / "second.db", "--database-url", hasty)
    assert rows_in(copying.file_engine(tmp_path / "second.db")) == rows_in(engine_for(folder, None))


def test_no_growing_table_takes_its_keys_from_a_sequence_which_a_copy_would_leave_behind():
    numbered = {name for name, table in schema.metadata.tables.items() if table.autoincrement_column is not None}
    assert numbered == {"club", "heartbeat"}


def test_where_there_is_no_club_there_is_no_backup(tmp_path, postgres):
    file, url = tmp_path / "backup.db", postgres.new_database()
    assert "no club" in failure_of("backup", file, "--data", tmp_path / "misspelt")
    assert "no club" in failure_of("backup", file, "--database-url", url)
    assert "no club" in failure_of("transfer", "--data", tmp_path / "misspelt", "--database-url", url)
    assert not list(tmp_path.iterdir())


def test_nothing_is_overwritten(tmp_path, folder, postgres):
    file, url = tmp_path / "backup.db", postgres.new_database()
    kibitz("backup", file, "--data", folder)
    before = file.read_bytes()
    execute(folder / "kibitz.db", "UPDATE club SET last_notice = 7")
    assert "already exists" in failure_of("backup", file, "--data", folder)
    assert "already exists" in failure_of("restore", file, "--data", folder)
    kibitz("restore", file, "--database-url", url)
    assert "not empty" in failure_of("transfer", "--data", folder, "--database-url", url)
    assert file.read_bytes() == before
    assert rows_in(engine_for(folder, None))["club"] == {(1, "{}", 7)}

    (folder / "kibitz.db").rename(folder / "kibitz.db-wal")
    assert "kibitz.db-wal already exists" in failure_of("restore", file, "--data", folder)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda file: file.unlink(), "No such file"),
        (lambda file: file.write_text("my notes " * 100), "not a database"),
        (lambda file: file.write_bytes(b""), "no club"),
        (lambda file: file.write_bytes(file.read_bytes()[:-8192]), "malformed"),
        (lambda file: execute(file, "DROP TABLE tokens"), "no such table"),
        (lambda file: execute(file, "UPDATE alembic_version SET version_num = 'future'"), "newer version"),
    ],
)
def test_a_bad_backup_is_one_clear_line_and_restores_nothing(tmp_path, folder, damage, cause):
    file = tmp_path / "backup.db"
    kibitz("backup", file, "--data", folder)
    damage(file)
    assert cause in failure_of("restore", file, "--data", tmp_path / "new")
    assert {path.name for path in tmp_path.glob("new/*")} <= {"server.lock"}


def test_a_transferred_folder_is_refused_until_its_mark_is_deleted(tmp_path, folder, postgres):
    before, mark = rows_in(engine_for(folder, None)), folder / "transferred"
    kibitz("transfer", "--data", folder, "--database-url", postgres.new_database())
    for command in (["backup", tmp_path / "backup.db"], ["users", "list"], ["serve", "--port", "0"]):
        assert f"delete {mark} to go back" in failure_of(*command, "--data", folder)
    mark.unlink()
    assert rows_in(engine_for(folder, None)) == before


def test_a_transfer_that_fails_midway_can_be_tried_again(folder, postgres):
    url = postgres.new_database()
    execute(folder / "kibitz.db", "ALTER TABLE tokens RENAME TO mislaid")
    assert "no such table" in failure_of("transfer", "--data", folder, "--database-url", url)
    execute(folder / "kibitz.db", "ALTER TABLE mislaid RENAME TO tokens")
    kibitz("transfer", "--data", folder, "--database-url", url)
