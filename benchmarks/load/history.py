"""Makes a club with a past, much faster than its games could be played over sockets."""

import asyncio
from contextlib import closing

from kibitz.club.club import Club
from kibitz.club.limits import Limits
from kibitz.club.members import players
from kibitz.storage.database import Database
from kibitz.storage.sqlite import sqlite_engine
from kibitz.tables.actions import Move
from kibitz.tables.terms import Player, Terms

AT_ONCE = 1_000
DRAWN_GAME = ["b2", "a1", "a3", "c1", "b1", "b3", "a2", "c2", "c3"]


async def fill(data, games):
    """A new data folder, with that many finished games of tic-tac-toe in its log and its archive."""
    data.mkdir()
    with closing(Database(sqlite_engine(data / "kibitz.db"))) as database:
        database.migrate()
        club = Club(database, Limits(enforced=False))
        pairs = [[Player(f"{side}{number}", side) for side in "xo"] for number in range(AT_ONCE)]
        await asyncio.gather(*(database.write(players.add, players.Member(one, 0)) for two in pairs for one in two))
        for _ in range(games // AT_ONCE):
            await asyncio.gather(*(play_a_draw(club.host, pair) for pair in pairs))
            await club.archive.filer.file_all()
            await club.host.enforce_deadlines()


async def play_a_draw(host, pair):
    table = await host.open(Terms("tictactoe"), pair[0], 0)
    await host.join(table.id, pair[1], None)
    for version, move in enumerate(DRAWN_GAME):
        await host.act(table.id, pair[version % 2], Move(move, version))
