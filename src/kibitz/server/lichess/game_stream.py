"""One player's account of a game: the whole of it, then each new state, with chat and the opponent's absence."""

from math import ceil

from kibitz.club.chat import talk
from kibitz.club.chat.queries import Line, Room
from kibitz.club.club import Club
from kibitz.club.members.access import Caller
from kibitz.club.ratings import profiles
from kibitz.server.lichess import words
from kibitz.server.lichess.event_stream import report_lost_stream
from kibitz.server.lichess.game_views import game_full, game_states
from kibitz.server.lichess.streams import Lines, follow
from kibitz.storage.bus import GAP, Message
from kibitz.tables import referee

ROOMS: dict[Room, str] = {"players": "player", "spectators": "spectator"}

_COUNT_DOWN_BY_MS = 5_000


async def stream_game(club: Club, caller: Caller, table_id: str, lines: Lines) -> None:
    try:
        async with club.host.attended(table_id, caller.as_player()):
            await follow(club, caller, lines, _GameStream(club, table_id, lines).look, table_id)
    finally:
        if club.stranded.is_set():
            report_lost_stream(club, caller.as_player())


async def chat_after(club: Club, caller: Caller, table_id: str, number: int) -> list[Line]:
    found, more = await talk.read(club, caller, table_id, number)
    while more:
        page, more = await talk.read(club, caller, table_id, found[-1].number)
        found += page
    return found


class _GameStream:
    def __init__(self, club: Club, table_id: str, lines: Lines) -> None:
        self._club = club
        self._table_id = table_id
        self._lines = lines
        self._seq = self._ply = 0
        self._last_chat = 0
        self._countdown: int | None = None

    async def look(self, caller: Caller, messages: list[Message]) -> bool:
        if caller.settings.chat and (GAP in messages or talk.NEW_LINE in messages):
            await self._tell_chat(caller)
        table = await self._club.host.table(self._table_id)
        ratings = None if self._seq else (await profiles.at_table(self._club, table))["seats"]
        now, is_over = self._club.host.circumstances(table), table.outcome is not None
        claimable_in_ms = referee.claimable_in_ms(table, 1 - referee.seat_of(table, caller.as_player()), now.away_ms)
        if table.seq > self._seq:
            news = [game_full(table, ratings, now.now_ms)] if ratings else game_states(table, self._ply, now.now_ms)
            self._seq, self._ply = table.seq, table.game.ply
            for line in news:
                await self._lines.send(line)
        if not is_over:
            await self._tell_absence(claimable_in_ms)
        return is_over

    async def _tell_chat(self, caller: Caller) -> None:
        """What was said before the stream began is passed over, or a bot would answer it again."""
        for line in await chat_after(self._club, caller, self._table_id, self._last_chat):
            self._last_chat = line.number
            if self._seq and (line.room == "players" or caller.as_player().kind == "bot"):
                said = {
                    "room": ROOMS[line.room],
                    "username": words.name(line.player, [caller.as_player()]),
                    "text": line.text,
                }
                await self._lines.send({"type": "chatLine", **said})

    async def _tell_absence(self, claimable_in_ms: int | None) -> None:
        countdown = None if claimable_in_ms is None else ceil(claimable_in_ms / _COUNT_DOWN_BY_MS)
        if countdown != self._countdown:
            self._countdown = countdown
            wait = {} if claimable_in_ms is None else {"claimWinInSeconds": ceil(claimable_in_ms / 1000)}
            await self._lines.send({"type": "opponentGone", "gone": bool(wait), **wait})
