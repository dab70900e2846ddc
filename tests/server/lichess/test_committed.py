import asyncio
import json

import pytest

from kibitz.club.club import Club
from kibitz.club.members import organiser, players
from kibitz.server.lichess.export_views import Flags, exported_json, exported_pgn
from kibitz.tables.actions import Move
from kibitz.tables.terms import Terms

pytestmark = pytest.mark.anyio


async def test_an_export_never_shows_a_move_that_is_still_being_committed(database, monkeypatch):
    club = Club(database)
    await organiser.add_account(club, "Ada")
    ada = (await database.read(players.by_name, "Ada")).player
    table = await club.host.table((await club.host.open(Terms("chess", computer=1), ada, 0)).id)
    committing = asyncio.Event()

    async def slow_disk(*_):
        committing.set()
        await asyncio.Future()

    monkeypatch.setattr(database, "write_rows", slow_disk)
    moving = asyncio.create_task(club.host.act(table.id, ada, Move("Nf3", 0)))
    await committing.wait()
    exports = [await export(club, "http://club/", table, Flags()) for export in (exported_json, exported_pgn)]
    moving.cancel()
    assert exports[0]["moves"] == ""
    assert "1. Nf3" not in json.dumps(exports)
