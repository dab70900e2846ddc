"""A damaged club says so, points to the cure, and is never taken for a new one."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from sqlalchemy import text

from kibitz.storage.database import Damaged
from tests.support.client import Caller, Match
from tests.support.server import KIBITZ, Server
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A data folder, and the game that is in it."""
    with Server(tmp_path_factory.mktemp("played")) as server:
        match = Match(server)
        match.play("e4 e5")
    with closing(sqlite3.connect(server.data / "kibitz.db")) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return server.data, match


@pytest.fixture
def file(played, tmp_path):
    return shutil.copytree(played[0], tmp_path / "data") / "kibitz.db"


def failure_of(*arguments, file):
    command = [KIBITZ, *arguments, "--data", file.parent]
    result = subprocess.run(command, cwd=file.parent, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), result
    return result.stderr


def test_a_zeroed_page_is_named_in_the_log_the_health_check_and_refusals(played, file, tmp_path):
    with closing(sqlite3.connect(file)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'log'")
    with file.open("r+b") as stored:
        stored.seek((page - 1) * 4096)
        stored.write(bytes(4096))
    server = Server(tmp_path)
    try:
        server.start(until_healthy=False)
        eventually(lambda: "kibitz restore" in server.log)  # before anyone has asked for what is lost
        for path in ("/healthz", played[1].path):
            reply = Caller(server).get(path)
            assert (reply.status_code, reply.json()["key"]) == (503, "damaged")
        assert server.log.count("is damaged") == 1
    finally:
        server.stop()


@pytest.mark.parametrize("command", ["serve --port 0", "users list", "backup copy.db"])
def test_an_emptied_file_never_becomes_a_new_club_and_what_is_beside_it_is_kept(file, command):
    os.truncate(file, 0)
    (beside := file.with_name("kibitz.db-wal")).write_bytes(b"the latest moves")
    assert "kibitz restore" in failure_of(*command.split(), file=file)
    assert (file.read_bytes(), beside.read_bytes()) == (b"", b"the latest moves")


def test_a_half_cut_file_points_to_restore(file):
    os.truncate(file, file.stat().st_size // 2)
    assert "kibitz restore" in failure_of("serve", "--port", "0", file=file)


def test_a_file_that_has_lost_its_tables_never_becomes_a_new_club(file):
    file.unlink()
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA journal_mode=WAL")
    assert "holds no club" in failure_of("serve", "--port", "0", file=file)


@pytest.mark.anyio
@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_damage_that_postgresql_reports_is_named_too(database, caplog):
    with pytest.raises(Damaged):
        await database.write(lambda db: db.execute(text("DO $$ BEGIN RAISE data_corrupted; END $$")))
    assert database.damage
    assert "kibitz restore" in caplog.text
