"""Plays the computer's seats, through the same host as everyone else."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from copy import copy
from functools import partial
from random import Random
from time import monotonic

from cachetools import TTLCache

from kibitz.club.core import Core
from kibitz.club.engine import fair_play
from kibitz.club.engine.pool import EnginePool, JobFailed, Priority
from kibitz.club.engine.recalls import with_recall
from kibitz.club.hooks import Chore
from kibitz.club.live import table_index, topics
from kibitz.club.members import lesson_mode
from kibitz.club.refusals import RateLimited, ServerFull
from kibitz.computer.choose import choose_within
from kibitz.computer.pacing import seconds_for_move
from kibitz.computer.strategy import LEVELS
from kibitz.games.errors import GameOverError
from kibitz.storage.database import Unavailable
from kibitz.tables import computer_seats, referee
from kibitz.tables.actions import Move, Request
from kibitz.tables.clocks import TimeControl
from kibitz.tables.refusals import NotAllowed, Refusal
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

MOST_SECONDS = 1.5
_SECONDS_WITHOUT_PEOPLE = 0.05
_RESERVE_S = 1.0  # for a full pool to come round
_LOOK_EVERY_S = 0.5
_LONGEST_HOLD_S = 15
_LEFT_TO_ITS_NODE_MS = 2_000

_logger = logging.getLogger(__name__)


class Opponent:
    """It works from the stored list of tables that await it, so a restart or a failure only delays a move."""

    def __init__(self, club: Core, pool: EnginePool) -> None:
        self._club = club
        self._database = club.database
        self._bus = club.bus
        self._host = club.host
        self._timekeeper = club.timekeeper
        self._pool = pool
        self._moves: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._hints: TTLCache[tuple[str, int], asyncio.Future[str]] = TTLCache(1000, ttl=10)
        club.hooks.chores.append(Chore(self.run, 1))
        club.hooks.computer_game_checks.append(partial(fair_play.require_fair_computer_game, club))

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            with self._bus.subscribe(topics.COMPUTER) as calls:
                look_at_s = 0.0
                while True:
                    if monotonic() >= look_at_s:
                        await _attempt(self._take_up_neglected(group))
                        look_at_s = monotonic() + _LOOK_EVERY_S
                    await calls.wait(_LOOK_EVERY_S)
                    for call in calls.take():
                        if call.text:
                            await _attempt(self._take_up(call.text, group))

    async def hint(self, table_id: str, player: Player) -> tuple[str, int, str]:
        """The strongest level's move for the player, the version it is for, and the move in the game's notation."""
        table = await self._host.table(table_id)
        seat, version = referee.seat_of(table, player), table.version
        if not computer_seats.gives_hints(table):
            raise NotAllowed("hints are for games against the computer alone", key="no_hints")
        await self._database.look_up(lesson_mode.require_on, "computer", self._timekeeper.unix_ms(), player)
        referee.require_turn(table, seat)
        await fair_play.require_fair(self._club, player, table.game)
        if (table_id, version) not in self._hints:  # asking again and again costs one search
            self._hints[table_id, version] = self._pool.submit(
                _choice(table, LEVELS[-1]), Priority.ANSWER, MOST_SECONDS
            )
        try:
            move = await asyncio.shield(self._hints[table_id, version])
        except JobFailed as fault:
            self._hints.pop((table_id, version), None)
            raise Unavailable(str(fault)) from fault
        game = copy(table.game)
        game.play(move)
        return move, version, game.history[-1]

    async def _take_up_neglected(self, group: asyncio.TaskGroup) -> None:
        """In a cluster the node that took the last move is given time to answer it, so that one node searches."""
        self._moves = {key: task for key, task in self._moves.items() if not task.done()}
        in_hand = {table_id for table_id, _ in self._moves}
        since_ms = self._timekeeper.now_ms() - _LEFT_TO_ITS_NODE_MS
        is_alone = not self._database.is_shared or self._timekeeper.paused_ms()
        for table_id in await self._database.read(table_index.awaiting_computer, None if is_alone else since_ms):
            if table_id not in in_hand:
                await _attempt(self._take_up(table_id, group))

    async def _take_up(self, table_id: str, group: asyncio.TaskGroup) -> None:
        table = await self._host.table(table_id)
        if answer := computer_seats.answer(table):
            try:
                await self._host.act(table_id, *answer)
            except (ServerFull, RateLimited):  # the offer would otherwise be tried for ever
                await self._host.act(table_id, answer[0], Request("decline_rematch"))
        elif (mover := computer_seats.mover(table)) and (table_id, table.version) not in self._moves:
            assert table.terms.computer
            seconds = self._seconds_for(table)
            work = partial(with_recall, table_id, _choice(table, table.terms.computer))
            search = self._pool.submit(work, Priority.MOVE, seconds, series=table_id)
            move = self._move(table, mover, seconds, search)
            self._moves[table_id, table.version] = group.create_task(_attempt(move))

    async def _move(self, table: Table, mover: Player, seconds: float, search: Awaitable[str]) -> None:
        """The version gets the move refused if its position was taken back. Any delay counts as lag."""
        spare_s = self._seconds_for(table, _LONGEST_HOLD_S)
        move, is_fair = await asyncio.gather(search, fair_play.may_computer_try(self._club, table, spare_s))
        if not (is_fair or await self._becomes_fair(table, spare_s)):
            move = Random().choice(table.game.legal_moves())  # which tells a relay nothing
        await self._host.act(table.id, mover, Move(move, table.version, think_ms=1000 * seconds))

    async def _becomes_fair(self, table: Table, spare_s: float) -> bool:
        """Holds a move back, for no longer than the computer's clock can spare."""
        left_s = spare_s - table.waited_ms(self._timekeeper.now_ms()) / 1000
        with suppress(TimeoutError):
            async with asyncio.timeout(left_s):
                while not await fair_play.may_computer_try(self._club, table, None):  # noqa: ASYNC110
                    await asyncio.sleep(_LOOK_EVERY_S)
                return True
        return False

    def _seconds_for(self, table: Table, most_s: float = MOST_SECONDS) -> float:
        if set(table.game.active_seats) <= set(computer_seats.seats(table)):
            return _SECONDS_WITHOUT_PEOPLE
        clock = table.terms.clock
        if not isinstance(clock, TimeControl):
            return most_s
        now_ms = self._timekeeper.now_ms()
        remaining_s = (table.remaining_ms(table.game.turn, now_ms) + table.delay_left_ms(now_ms)) / 1000
        return min(most_s, seconds_for_move(remaining_s - _RESERVE_S, clock.per_move_s))


def _choice(table: Table, level: int) -> partial[str]:
    return partial(choose_within, table.game, level, rng=Random())


async def _attempt(duty: Awaitable[None]) -> None:
    """Whatever goes wrong, the table is still on the list if it still needs the computer."""
    try:
        await duty
    except (Refusal, GameOverError, Unavailable):
        pass  # the table has moved on, or the timekeeper has reported an outage
    except JobFailed as fault:
        _logger.warning("the computer will try again: %r", fault)
    except Exception:
        _logger.exception("the computer failed, and will try again")
