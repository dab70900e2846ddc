import asyncio

import pytest

from kibitz.club.club import Club
from kibitz.club.live.timekeeper import system_unix_ms
from tests.support.in_process import serving
from tests.support.lichess import FOOLS_MATE, Client, Game


@pytest.mark.anyio
@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_an_event_stream_does_not_tell_of_old_games_when_the_clock_is_set_back(database):
    club, ahead_ms = Club(database), 0
    club.timekeeper._local_ms = lambda: system_unix_ms() + ahead_ms

    def play(server):
        nonlocal ahead_ms
        ada, bot = Client(server), Client(server, bot=True)
        Game(ada, bot).play(FOOLS_MATE)
        ahead_ms = 3_600_000
        events = bot.events()
        ahead_ms = 0
        told = (event["game"]["id"] for event in events if "game" in event)
        new = Game(ada, bot)
        assert next(told) == new.id
        new.play(FOOLS_MATE)
        assert next(told) == new.id

    async with serving(club) as server:
        await asyncio.to_thread(play, server)
