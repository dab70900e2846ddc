import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select
from typer.testing import CliRunner

from kibitz.cli import app
from kibitz.cli.stored import engine_for
from kibitz.club.club import Club
from kibitz.club.members import accounts, names, organiser, players
from kibitz.storage.database import Database
from kibitz.storage.schema import members as schema
from tests.stored.record import HERE

TYPED = {
    "Zoë  MÜLLER": "zoe muller",
    "Paweł Bąk": "pawel bak",
    "Søren Weiß-Æbelø": "soren weiss-aebelo",
    "İpek Y\u0131ld\u0131z": "ipek yildiz",
    "Đặng O\u2019Neil": "dang o'neil",
    "किरण ゴトウ 김민": "किरण ゴトウ 김민",
}


def test_a_name_is_folded_to_what_a_plain_keyboard_types():
    assert {name: names.folded(name) for name in TYPED} == TYPED


@pytest.mark.anyio
async def test_a_search_takes_parts_in_any_order_and_leaves_out_who_has_left(database):
    club = Club(database)
    for name in ("Zoë Müller", "Zoe O'Neil", "Ann Zoellner"):
        await organiser.add_account(club, name)
    await organiser.set_status(club, (await accounts.named(club, "Ann Zoellner")).player.id, "cancelled")
    for search, found in {"ZOE": 2, "mull, zo": 1, "oneil": 1, "ulle": 1, "ann": 0, "%": 0, "_": 0, "": 2}.items():
        assert len((await database.read(players.active, search, 1))[0]) == found, search
    assert (await database.read(players.by_id_or_name, "muller zoe")).player.name == "Zoë Müller"
    assert await database.read(players.by_id_or_name, "muller") is None


@pytest.mark.anyio
@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
async def test_the_accounts_of_an_old_club_are_found_like_new_ones(request, tmp_path, kind):
    file, url = tmp_path / "kibitz.db", None
    with closing(sqlite3.connect(file)) as old, old:
        old.executescript((HERE / "v1.sql").read_text("utf-8"))
        for name in [*TYPED, "Zoe Muller"]:
            old.execute(
                "INSERT INTO players (id, name, kind, name_key, status, organiser, created_unix_ms)"
                " VALUES (:name, :name, 'account', :key, 'active', 0, 0)",
                {"name": name, "key": players.name_key(name)},
            )
    if kind == "postgresql":
        url = request.getfixturevalue("postgres").new_database()
        assert CliRunner().invoke(app, ["restore", str(file), "--database-url", url]).exit_code == 0
    with closing(Database(engine_for(tmp_path, url))) as database:
        database.migrate()
        for row in await database.read(lambda connection: connection.execute(select(schema.players)).all()):
            assert row.name_words == (row.name_key and " ".join(names.words(row.name_key)))
        for twin in ("Zoë  MÜLLER", "Zoe Muller"):
            assert (await database.read(players.by_id_or_name, twin.lower())).player.name == twin
