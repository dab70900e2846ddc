import io

import pytest
from sqlalchemy import select

from kibitz.club.archive import deleting, queries
from kibitz.club.archive.cards import table_card
from kibitz.club.archive.importing import Importer
from kibitz.club.archive.search_queries import Search
from kibitz.club.archive.visits import GAMES_A_BLOCK
from kibitz.club.chat import queries as chat
from kibitz.club.hooks import Holding
from kibitz.club.lobby import challenges
from kibitz.club.members import erasing, personal, scrubbing, tokens
from kibitz.club.members import players as stored_players
from kibitz.club.refusals import RateLimited
from kibitz.games.chess import pgn
from kibitz.storage.schema import metadata
from kibitz.tables.refusals import NotFound
from kibitz.tables.terms import Player, Terms
from tests.support.archive import after, game

pytestmark = pytest.mark.anyio


async def everything(database):
    return await database.read(
        lambda connection: {t.name: set(connection.execute(select(t))) for t in metadata.sorted_tables}
    )


async def import_as(database, player_id, count, start=0, **quota):
    text = "".join(game(White="Imported", Round=number) for number in range(start, start + count))
    return [news async for news in Importer(database, player_id, **quota).run(pgn.read(io.StringIO(text)))]


async def test_every_table_that_refers_to_players_has_a_holding(archivist):
    def refers(table):
        return any(key.column.table.name == "players" for key in table.foreign_keys) or "player_id" in table.c

    held = {table for holding in archivist.club.hooks.holdings for table in holding.tables}
    assert [table.name for table in metadata.sorted_tables if refers(table) and table not in held] == []


async def test_an_erasure_that_fails_changes_nothing(archivist, database):
    await archivist.play("e4 e5", ending=None)
    await import_as(database, "ada", 2)
    archivist.club.hooks.holdings.append(Holding((), lambda *_: {}, lambda *_: 1 / 0))
    before = await everything(database)
    with pytest.raises(ZeroDivisionError):
        await archivist.club.eraser.erase(None, "ada")
    assert await everything(database) == before


async def test_writes_that_were_under_way_do_not_bring_a_name_back(archivist, database):
    club, (ada, bob) = archivist.club, archivist.players
    ended = await club.host.table(await archivist.play("e4 e5"))
    await archivist.play("d4", ending=None)
    await challenges.make(club, ada, Terms("chess"), bob)
    assert await personal.export(club, ada.id)
    await club.eraser.erase(None, ada.id)

    await database.write(queries.file, [ended.id], [table_card(ended)])
    await club.host.open(Terms("chess"), ada, 0)
    await challenges.make(club, bob, Terms("chess960"), ada)
    with pytest.raises(NotFound):
        await database.write(chat.add, ended.id, ada, "players", "Ada here")
    with pytest.raises(NotFound):
        await import_as(database, ada.id, 1)
    assert '"Ada"' not in str(await everything(database))
    assert await archivist.ids(player=bob.id)


@pytest.mark.parametrize("count", [3, GAMES_A_BLOCK + 1])
async def test_deleted_imports_leave_the_explorers_counts(archivist, database, count):
    await import_as(database, "bob", 35, start=100)
    await import_as(database, "ada", count)
    await database.write(deleting.withdraw, "ada", await database.read(deleting.deletable, Search(), "ada"))
    found = await archivist.find(after("e4"))
    assert (found.total, [move.games for move in found.moves], (await archivist.find()).total) == (35, [35], 35)
    await archivist.club.eraser.erase(None, "bob")
    left = await everything(database)
    assert not any(left[name] for name in ("position_visits", "archive_names", "log", "tables"))


async def test_a_member_imports_up_to_the_quota(database, players):
    with pytest.raises(RateLimited):
        await import_as(database, "ada", 5, quota=3)
    assert await database.read(queries.count_imported_by, "ada") == 3
    await import_as(database, "ada", 3, quota=3)  # duplicates take no room


async def test_only_old_guests_who_never_played_lapse(archivist, database, monkeypatch):
    club = archivist.club
    idle, keen, new = (Player(name, name) for name in ("idle", "keen", "new"))
    for guest, days in (idle, 0), (keen, 0), (new, 2):
        created_unix_ms = club.timekeeper.unix_ms() + days * 86_400_000
        await database.write(stored_players.add, stored_players.Member(guest, created_unix_ms))
    watcher = Player("watcher", "watcher")
    await database.write(stored_players.add, stored_players.Member(watcher, 0))
    await database.write(tokens.add_session, watcher.id, "secret", "session", club.timekeeper.unix_ms() + 86_400_000)
    archivist.players[0] = keen
    await archivist.play("e4 e5")
    monkeypatch.setattr(erasing, "GUEST_LIFE_MS", -60_000)
    await club.eraser.lapse_guests()
    everyone = "idle", "keen", "new", "watcher", "ada"
    erased = [each for each in everyone if await database.read(stored_players.is_erased, each)]
    assert erased == ["idle"]


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("moves", ["e4", "e4 e5 d4"], ids=["a deadline is near", "an untimed game is under way"])
async def test_a_large_file_is_not_rewritten_while_anyone_plays(archivist, database, monkeypatch, moves):
    club = archivist.club
    monkeypatch.setattr(scrubbing, "QUICK_BYTES", 0)
    await database.write(stored_players.add, stored_players.Member(Player("gus", "Gus"), 0))
    table_id = await archivist.play(moves, ending=None)
    assert not await club.eraser.erase(None, "gus")
    await club.host.adjudicate(table_id, "abort")
    assert await club.eraser.erase(None, "gus")
