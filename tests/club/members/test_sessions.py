import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select
from typer.testing import CliRunner

from kibitz.cli import app
from kibitz.cli.stored import engine_for
from kibitz.club.club import Club
from kibitz.club.live.presence import Visit
from kibitz.club.live.timekeeper import system_unix_ms
from kibitz.club.members import access, accounts, locks, organiser, sessions, tokens
from kibitz.club.refusals import RateLimited, Unauthorized
from kibitz.storage.database import Database
from kibitz.storage.schema import live
from kibitz.storage.schema import members as schema
from kibitz.tables.refusals import NotFound
from tests.stored.record import HERE

pytestmark = pytest.mark.anyio

DAY_MS = 24 * 3600 * 1000


async def execute(database, statement):
    await database.write(lambda connection: connection.execute(statement).close())


async def rows(database, query):
    return await database.read(lambda connection: connection.execute(query).all())


async def pass_days(database, days):
    await execute(database, schema.tokens.update().values(used_unix_ms=schema.tokens.c.used_unix_ms - days * DAY_MS))


async def sign_in(club, card):
    return await access.identify(
        club.database, (await accounts.sign_in(club, card.name, card.password, "school")).token
    )


async def still_in(database, *secrets):
    return [caller.credential is not None for caller in await access.identify_each(database, list(secrets))]


async def lock_out(club, name, address="school"):
    for _ in range(10):
        with pytest.raises(Unauthorized):
            await accounts.sign_in(club, name, "a wrong guess", address)
    with pytest.raises(RateLimited):
        await accounts.sign_in(club, name, "a wrong guess", address)


async def test_only_sessions_that_are_disused_for_90_days_expire(database):
    club = Club(database)
    card = await organiser.add_account(club, "Ada")
    used, disused = await sign_in(club, card), await sign_in(club, card)
    _, api_token = await accounts.add_token(club, card.id, "a program", tokens.SCOPES)
    await pass_days(database, 89)
    club.attendance.note(used)
    await club.attendance.expire_sessions()
    assert await still_in(database, used.token, disused.token, api_token) == [True, True, True]
    await pass_days(database, 2)
    await club.attendance.expire_sessions()
    assert await still_in(database, used.token, disused.token, api_token) == [True, False, True]


async def test_a_guest_keeps_their_session_while_they_have_a_game_to_finish(database):
    club, nobody = Club(database), await access.identify(database, None)
    playing, idle = [await accounts.admit_guest(club, nobody, name, "school") for name in ("Gus", "Ida")]
    member = await accounts.sign_up(club, nobody, "Ada", "correct horse", "school")
    await execute(database, live.tables.insert().values(id="t", opened_unix_ms=0, seq=0))
    for each in (playing, member):
        await execute(database, live.seats.insert().values(("t", each.id, "playing", 0)))
    await pass_days(database, 91)
    await club.attendance.expire_sessions()
    assert await still_in(database, playing.token, idle.token, member.token) == [True, False, False]


async def test_a_request_or_a_socket_is_stored_as_seen_but_not_again_at_once(database):
    club = Club(database)
    asking, listening, _ = [await sign_in(club, await organiser.add_account(club, name)) for name in "ABC"]
    seen = select(schema.players.c.name).where(schema.players.c.last_seen_unix_ms > 0).order_by("name")
    with club.host.presence.visiting(Visit("lobby", listening.credential.player)):
        for expected in ([("A",), ("B",)], []):
            club.attendance.note(asking)
            await club.attendance.store()
            assert await rows(database, seen) == expected
            await execute(database, schema.players.update().values(last_seen_unix_ms=0))


async def test_a_member_lists_their_sessions_with_the_current_first(database):
    club = Club(database)
    card = await organiser.add_account(club, "Ada")
    first, second = [(await sign_in(club, card)).credential for _ in range(2)]
    listed, _ = await database.read(sessions.listed, first, 1)
    assert [(each.id, each.current) for each in listed] == [(first.token_id, True), (second.token_id, False)]


async def test_a_card_works_however_it_is_typed_while_a_classmate_has_locked_the_name(database):
    club = Club(database)
    card = await organiser.add_account(club, "Ada")
    await lock_out(club, "Ada")
    for gap in ("-", "", " "):
        assert (await accounts.sign_in(club, "ada", card.password.replace("-", gap), "school")).id == card.id


async def test_a_cards_id_chooses_the_account_whatever_its_name(database):
    club = Club(database)
    ada, bob = [await organiser.add_account(club, name) for name in ("Ada", "Bob")]
    assert (await accounts.sign_in(club, "Bob", ada.password, "school", ada.id)).name == "Ada"
    for player_id in (bob.id, "nobody"):
        with pytest.raises(Unauthorized):
            await accounts.sign_in(club, "Ada", ada.password, "school", player_id)


async def test_a_lock_holds_against_ones_own_password_until_any_node_lifts_it(database):
    club, other_node = Club(database), Club(database)
    head = await sign_in(club, await organiser.appoint(club, "Head"))
    ada = await accounts.sign_up(club, await access.identify(database, None), "Ada", "strawberry", "home")
    for address in ("school", "home"):
        await lock_out(club, "Ada", address)
    with pytest.raises(RateLimited):
        await accounts.sign_in(club, "Ada", "strawberry", "school")
    await locks.lift(other_node, head.credential, ada.id)
    for address in ("school", "home"):
        assert (await accounts.sign_in(club, "Ada", "strawberry", address)).id == ada.id


async def test_an_erased_player_cannot_be_restored(database):
    club = Club(database)
    card = await organiser.add_account(club, "Ada")
    await execute(database, schema.players.update().values(status="erased"))
    with pytest.raises(NotFound):
        await organiser.set_status(club, card.id, "active")


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
async def test_an_old_clubs_sessions_count_as_used_at_the_migration(request, tmp_path, kind):
    file, url, before_ms = tmp_path / "kibitz.db", None, system_unix_ms()
    with closing(sqlite3.connect(file)) as old:
        old.executescript((HERE / "v1.sql").read_text("utf-8"))
    if kind == "postgresql":
        url = request.getfixturevalue("postgres").new_database()
        assert CliRunner().invoke(app, ["restore", str(file), "--database-url", url]).exit_code == 0
    with closing(Database(engine_for(tmp_path, url))) as database:
        database.migrate()
        found = await rows(
            database, select(schema.tokens.c.scopes.is_(None), schema.tokens.c.used_unix_ms >= before_ms)
        )
        assert set(found) == {(True, True), (False, None)}
