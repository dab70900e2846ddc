import io

import pytest

from kibitz.club.archive.export import table_pgn
from kibitz.club.archive.importing import Importer, Remark
from kibitz.club.archive.search_queries import Search
from kibitz.club.club import Club
from kibitz.club.members import access
from kibitz.games.chess import pgn
from kibitz.tables.actions import Move, Request
from kibitz.tables.terms import Terms


class Archivist:
    """Uses a club's archive as an outsider would, and imports as the shell does. No chore is running."""

    def __init__(self, club, caller, players):
        self.club, self.caller, self.players = club, caller, players
        self.remarks = []

    async def add(self, text):
        """How many games were imported, duplicates and refused."""
        importer = Importer(self.club.database)
        self.remarks = [news async for news in importer.run(pgn.read(io.StringIO(text))) if isinstance(news, Remark)]
        return importer.totals.imported, importer.totals.duplicates, importer.totals.refused

    async def play(self, moves, terms=None, ending="resign"):
        """Ada has the first seat. Unless the moves end the game, the seat to move then takes the `ending` action."""
        host = self.club.host
        table = await host.open(terms or Terms("chess"), self.players[0], 0)
        table = await host.join(table.id, self.players[1], None) if table.status == "waiting" else table
        for move in moves.split():
            table = await host.act(table.id, table.seats[table.game.turn], Move(move, table.version))
        if ending and not table.outcome:
            await host.act(table.id, table.seats[table.game.turn], Request(ending))
        return table.id

    async def find(self, position=None, page=1, **search):
        return await self.club.archive.find(self.caller, Search(**search), page, position)

    async def ids(self, **search):
        return [game.id for game in (await self.find(**search)).games]

    async def events(self, position=None, **search):
        return [game.event for game in (await self.find(position, **search)).games]

    async def export(self, host="club", **search):
        tables = self.club.archive.tables(self.caller, Search(**search))
        return "".join([table_pgn(table, f"http://{host}/t/{table.id}") async for table in tables])


@pytest.fixture
async def archivist(database, players):
    club = Club(database)
    await club.timekeeper.start()
    return Archivist(club, await access.identify(database, None), players)
