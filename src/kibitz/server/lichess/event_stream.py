"""A player's news: challenges as they come and go, and games as they start and finish."""

from sqlalchemy import Connection

from kibitz.club.club import Club
from kibitz.club.cluster.node_health import NODE_LOST, NODES
from kibitz.club.live import table_index, topics
from kibitz.club.live.presence import Visit
from kibitz.club.lobby import challenges
from kibitz.club.lobby.queries import Challenge, Status
from kibitz.club.members.access import Caller
from kibitz.server.lichess import games
from kibitz.server.lichess.challenge_views import challenge_view, is_direct
from kibitz.server.lichess.game_views import game_info
from kibitz.server.lichess.streams import Lines, follow
from kibitz.server.lichess.words import COMPAT
from kibitz.storage.bus import ASIDE, Message
from kibitz.tables.clocks import MINUTE_MS
from kibitz.tables.ids import random_id
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

_OVERLAP_MS = MINUTE_MS  # a seat is stamped before it is committed, and perhaps by another node's clock
_SET_BACK_MS = 100  # a clock that is set back makes old games look recent, and less than this is only jitter
_TO_START_ENGINE_MS = 4_000  # which includes the wait for the next look
_CLOSINGS: dict[Status, str] = {
    "declined": "challengeDeclined",
    "cancelled": "challengeCanceled",
    "expired": "challengeCanceled",
}


async def stream_events(club: Club, site: str, caller: Caller, lines: Lines) -> None:
    """A token has one at a time: each tells the others its id, and the older ones end."""
    assert caller.credential
    player, rivals = caller.credential.player, f"event stream of {caller.credential.token_id}"
    stream = _EventStream(club, site, player, lines)
    club.bus.publish(rivals, Message(ASIDE, stream.id))
    with club.host.presence.visiting(Visit(rivals, player)):
        await follow(club, caller, lines, stream.look, topics.news(player.id), NODES, _losses_of(player), rivals)


def report_lost_stream(club: Club, player: Player) -> None:
    """This node has ended a game's stream. The player's event stream may be on another, and must start it again."""
    club.bus.publish(_losses_of(player), NODE_LOST)


def _losses_of(player: Player) -> str:
    return f"lost streams of {player.id}"


class _EventStream:
    """Remembers what it has told. The first look tells of all that is still open, and of nothing that has ended."""

    def __init__(self, club: Club, site: str, player: Player, lines: Lines) -> None:
        self._club = club
        self._site = site
        self._player = player
        self._lines = lines
        self._looked_unix_ms = club.timekeeper.unix_ms()
        self.id = f"{self._looked_unix_ms:015} {random_id(8)}"  # a later stream's is greater
        self._has_looked = False
        self._challenges: dict[str, Status] = {}
        self._has_started: dict[str, bool] = {}  # for each unfinished table
        self._finished: set[str] = set()

    async def look(self, _: Caller, messages: list[Message]) -> bool:
        if any(message.text > self.id for message in messages):
            return True
        if NODE_LOST in messages:
            self._forget_unattended()
        # Games are read first and told last, so that none starts before its challenge has been told of.
        unix_ms = self._club.timekeeper.unix_ms()
        recent, playing = await self._club.database.read(self._tables, min(unix_ms, self._looked_unix_ms))
        mine = list(filter(is_direct, await challenges.of_player(self._club, self._player)))
        if not self._has_looked or unix_ms < self._looked_unix_ms - _SET_BACK_MS:
            self._finished = set(recent) - set(playing) - set(self._has_started)
        if not self._has_looked:
            self._challenges = {each.id: each.status for each in mine if each.status != "open"}
            self._has_looked = True

        for challenge in mine:
            await self._tell_challenge(challenge)
        for table_id in dict.fromkeys([*self._has_started, *recent, *playing]):
            if table_id not in self._finished and not (self._has_started.get(table_id) and table_id in playing):
                await self._tell_game(table_id)

        self._challenges = {each.id: each.status for each in mine}
        self._finished &= {*recent, *playing}
        self._looked_unix_ms = unix_ms
        return False

    def _forget_unattended(self) -> None:
        """lichess-bot leaves a game when its stream ends, and comes back only if told again that it has started."""
        for table_id in self._has_started:
            self._has_started[table_id] &= self._club.host.presence.is_at(table_id, self._player)

    def _tables(self, connection: Connection, since_unix_ms: int) -> tuple[list[str], list[str]]:
        recent = table_index.joined_since(connection, self._player.id, since_unix_ms - _OVERLAP_MS)
        return recent, table_index.playing(connection, self._player.id)

    async def _tell_challenge(self, challenge: Challenge) -> None:
        told = self._challenges.get(challenge.id)
        closing = _CLOSINGS.get(challenge.status) if told in (None, "open") else None
        if told is None or closing:
            view = await challenge_view(self._club, self._site, challenge, self._player)
            if told is None:
                await self._lines.send({"type": "challenge", "challenge": view, "compat": COMPAT})
            if closing:
                await self._lines.send({"type": closing, "challenge": view})
        self._challenges[challenge.id] = challenge.status

    async def _tell_game(self, table_id: str) -> None:
        table = await self._club.host.table(table_id)
        is_told = games.is_playable(table) and all(table.seats) and not table.is_wooden
        is_over = table.outcome is not None
        if is_told and not self._has_started.get(table_id):
            if self._may_still_be_thinking(table):
                return
            await self._send_game("gameStart", table)
        self._has_started[table_id] = is_told
        if is_over:
            if is_told:
                await self._send_game("gameFinish", table)
            del self._has_started[table_id]
            self._finished.add(table_id)

    def _may_still_be_thinking(self, table: Table) -> bool:
        """lichess-bot starts an engine for each gameStart, though its last may be about to move. Waiting is free."""
        is_to_move = table.status == "playing" and table.game.turn == table.seat_of(self._player)
        return self._player.kind == "bot" and is_to_move and self._club.timekeeper.paused_ms() > _TO_START_ENGINE_MS

    async def _send_game(self, event: str, table: Table) -> None:
        info = await game_info(self._club, table, self._player)
        await self._lines.send({"type": event, "game": info | {"compat": COMPAT}})
