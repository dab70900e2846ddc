"""On both databases."""

import asyncio

import pytest
from sqlalchemy import select

from kibitz.club.club import Club
from kibitz.club.lessons import classroom, mode, pairing
from kibitz.club.live.presence import Visit
from kibitz.club.lobby import challenges, news, page
from kibitz.club.members import players as stored_players
from kibitz.club.members.tokens import SCOPES, Credential
from kibitz.club.refusals import Forbidden
from kibitz.storage.schema.groups import groups, memberships, staff_log
from kibitz.tables.actions import Move, Request
from kibitz.tables.terms import Player, Terms

pytestmark = pytest.mark.anyio


async def news_for(club, player):
    return await news.told(club, player, await club.database.read(news.unheard, player, club.timekeeper.unix_ms()))


TEACHER = Credential(Player("miss", "Miss", "account"), False, True, "token", True, SCOPES)
PUPILS = [Player(f"pupil{n}", f"Pupil {n}", "account") for n in range(5)]


@pytest.fixture
async def club(database):
    def store(connection):
        connection.execute(groups.insert(), {"id": "7c", "name": "7C", "created_unix_ms": 0})
        for each in TEACHER.player, *PUPILS:
            stored_players.add(connection, stored_players.Member(each, 0))
            row = {"group_id": "7c", "player_id": each.id, "teaches": each not in PUPILS}
            connection.execute(memberships.insert(), row)

    await database.write(store)
    club = Club(database)
    await club.timekeeper.start()
    for pupil in PUPILS:
        club.host.presence.count(Visit("anywhere", pupil), 1)
    return club


async def pair_everyone(club):
    return await pairing.pair_everyone(club, TEACHER, "7c", Terms("tictactoe", rated=True))


async def test_pairing_thrice_at_once_makes_one_game_each_and_tells_everyone(club):
    tables = [table for reply in await asyncio.gather(*(pair_everyone(club) for _ in range(3))) for table in reply]
    seated = sorted(player.id for table in tables for player in table["seats"])
    assert seated == ["computer-1", *(pupil.id for pupil in PUPILS)]
    assert sorted(table["rated"] for table in tables) == [False, True, True]
    assert len(await club.database.read(lambda connection: connection.execute(select(staff_log)).all())) == 5
    assert len((await classroom.show(club, TEACHER, "7c"))["tables"]) == 3
    assert len((await page.draw(club, 1, "7c"))["playing"]) == 3
    for pupil in PUPILS:
        [told] = (await news_for(club, pupil))["tables"]
        await news.hear(club, pupil, told["id"])
        assert (await news_for(club, pupil))["tables"] == []


async def test_the_next_round_has_new_opponents(club):
    met = []
    for _ in range(3):
        for table in await pair_everyone(club):
            met.append(frozenset(player.id for player in table["seats"]))
            for seat, move in enumerate(["a1", "b2"]):
                await club.host.act(table["id"], table["seats"][seat], Move(move, seat))
            await club.host.act(table["id"], table["seats"][0], Request("resign"))
    assert len(set(met)) == 9


async def test_lesson_mode_ends_by_itself(club, monkeypatch):
    lesson = await mode.start(club, TEACHER, "7c", ["lobby"], 1)
    with pytest.raises(Forbidden):
        await challenges.make(club, PUPILS[0], Terms("chess"))
    monkeypatch.setattr(club.timekeeper, "unix_ms", lambda: lesson.until_unix_ms)
    await challenges.make(club, PUPILS[0], Terms("chess"))
    assert (await classroom.show(club, TEACHER, "7c"))["lesson"] is None
