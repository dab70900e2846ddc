import asyncio
import re
import socket

import httpx
import psycopg
import pytest
from typer.testing import CliRunner

from kibitz.cli import app
from kibitz.club.club import Club
from kibitz.club.refusals import Unauthorized
from tests.support.client import PASSWORD, Account, Caller, Match, Organiser
from tests.support.in_process import serving
from tests.support.server import Server
from tests.support.services import Redis, free_port
from tests.support.waiting import eventually

SECRET = "swordfish"


def test_failures_are_logged_with_their_time_and_without_a_secret(tmp_path, postgres):
    url = postgres.new_database()
    with Redis() as redis:  # it has no password, and so refuses this one
        settings = {
            "database_url": url.replace("@", f":{SECRET}@"),
            "redis_url": redis.url.replace("//", f"//me:{SECRET}@"),
        }
        server = Server(tmp_path, **settings)
        server.start()
        try:
            organiser, ada = Organiser(server), Account(server)
            bot = Caller(server, ada.api_token())
            match = Match(server, players=(ada, organiser), invite_only=True)
            secrets = [SECRET, PASSWORD, server.setup_key, ada.token, bot.token, match.snapshot()["invitation"]]
            with socket.create_connection(("127.0.0.1", server.port)) as garbled:
                garbled.sendall(f"GET /?{ada.token} HTTP/1.1\r\nAuthorization Bearer {ada.token}\r\n\r\n".encode())
                assert b"400" in garbled.recv(100)
            with psycopg.connect(url, autocommit=True) as database, ada.socket(match.id) as watching:
                watching.receive()
                database.execute("UPDATE players SET password_hash = 'damaged'")
                assert bot.post("/v1/sessions", name=ada.name, password=PASSWORD).status_code == 500
                database.execute("ALTER TABLE heartbeat ADD CHECK (false) NOT VALID")
                eventually(lambda: "a chore failed" in server.log)
                postgres.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")
                assert bot.post(f"{match.path}/join", invitation=secrets[-1]).status_code == 503
                assert bot.post(f"/api/challenge/{match.id}/cancel?opponentToken={ada.token}").status_code == 503
                eventually(lambda: "database is unavailable" in server.log)
        finally:
            server.stop()
    for news in ("Redis is unavailable", "Invalid HTTP request", "Exception in ASGI", "the database is unavailable"):
        assert re.search(rf"^\d{{4}}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d{{4}} (WARNING|ERROR) {news}", server.log, re.M)
    assert [secret for secret in secrets if secret in server.log] == []
    assert server.announcement.endswith(f"The club is kept in {url.replace('kibitz@', '')}\n")


@pytest.mark.parametrize(
    "options",
    [
        "--database-url postgresql://kibitz:{secret}@127.0.0.1:{port}/club",
        "--database-url postgresql://kibitz@127.0.0.1:{port}/club?password={secret}",
        "--database-url postgresql://kibitz:my@{secret}@127.0.0.1:{port}/club",
        "--database-url postgresql://kibitz:{secret}/club",
        "--database-url kibitz:{secret}@127.0.0.1",
        "--database-url postgresql://127.0.0.1:{port}/club --redis-url redis://:{secret}/x@127.0.0.1:{port}",
        "--database-url postgresql://127.0.0.1:{port}/club --redis-url {secret}@127.0.0.1:{port}",
        "--database-url postgresql://127.0.0.1:{port}/club --redis-url redis://:{secret}@127.0.0.1:{port}/0?ssl=true",
    ],
)
def test_a_url_that_does_not_work_is_refused_without_its_password(options):
    arguments = options.format(secret=SECRET, port=free_port()).split()
    result = CliRunner().invoke(app, ["serve", "--port", "0", *arguments], catch_exceptions=False)
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert SECRET not in result.output
    assert ("Redis" in result.output) == ("--redis-url" in options)


@pytest.mark.anyio
@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_an_export_that_a_ban_breaks_off_is_not_logged_as_a_fault(database, monkeypatch, caplog):
    async def banned(*_):
        raise Unauthorized("you have been signed out", key="signed_out")

    def export(server):
        Match(server).play("f3 e5 g4 Qh4#")
        with pytest.raises(httpx.RemoteProtocolError):
            Caller(server).get("/v1/archive/pgn")

    monkeypatch.setattr("kibitz.club.archive.archive.identify_again", banned)
    async with serving(Club(database)) as server:
        await asyncio.to_thread(export, server)
    assert caplog.text == ""
