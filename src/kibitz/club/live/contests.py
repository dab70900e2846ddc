"""Knows where the rated and tournament games stand. It reads when it is asked, so a move pays nothing for it."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from copy import copy
from time import monotonic
from typing import NamedTuple

from kibitz.club.live import table_index
from kibitz.club.live.host import Host
from kibitz.computer.arguments import descriptor_of
from kibitz.games import Game
from kibitz.games.catalogue import describe
from kibitz.games.descriptor import Descriptor
from kibitz.storage.database import Database
from kibitz.tables.clocks import TimeControl
from kibitz.tables.refusals import NotFound
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

RECENT_POSITIONS = 6
_REST_PER_SECOND_READ = 9
_LONGEST_REST_S = 0.25


class _Contest(NamedTuple):
    seq: int
    ply: int
    rules: type[Game]
    on_the_clock: tuple[str, ...]  # players' ids
    prints: tuple[int, ...]  # of its recent positions, the latest first


class Contests:
    def __init__(self, database: Database, host: Host) -> None:
        self._database = database
        self._host = host
        self._contests: dict[str, _Contest] = {}
        self._friendly: set[str] = set()
        self._reading = asyncio.Lock()
        self._read_at_s = self._rest_until_s = 0.0

    async def catch_up(self) -> None:
        """With all that any node has committed. Callers share a reading, and slow readings are spaced out."""
        asked_s = monotonic()
        async with self._reading:
            if self._read_at_s > asked_s:
                return
            await asyncio.sleep(max(0, self._rest_until_s - monotonic()))
            started_s = monotonic()
            await self._read()
            rest_s = min(_LONGEST_REST_S, _REST_PER_SECOND_READ * (monotonic() - started_s))
            self._read_at_s, self._rest_until_s = started_s, monotonic() + rest_s

    def is_on_the_clock(self, player: Player) -> bool:
        return any(player.id in contest.on_the_clock for contest in self._contests.values())

    def has_any_like(self, game: Game) -> bool:
        """Whether any is played by the same rules."""
        descriptor = descriptor_of(game)
        return descriptor is not None and bool(self._of_kind(descriptor))

    async def leading_to(self, game: Game) -> AsyncGenerator[Game, None]:
        """Each recent position of a contest that is the game's own or one move before it, mirrored or not."""
        if (descriptor := descriptor_of(game)) is None:
            return
        wanted, most = _prints(descriptor, game, game.ply), descriptor.changed_by_move
        near = {
            recent: (table_id, contest.seq, contest.ply - contest.prints.index(recent))
            for table_id, contest in self._of_kind(descriptor).items()
            for recent in contest.prints
            for each in wanted
            # Counting bits is quick, and rules out nearly all.
            if most is None or ((recent ^ each).bit_count() <= 8 * most and _differences(recent, each) <= most)
        }
        for table_id, seq, ply in near.values():
            played = copy((await self._host.at_least(table_id, seq)).game)
            played.undo(max(0, played.ply - ply))
            if _leads_to(descriptor, played, wanted):
                yield played
            await asyncio.sleep(0)

    def _of_kind(self, descriptor: Descriptor) -> dict[str, _Contest]:
        return {table_id: each for table_id, each in self._contests.items() if each.rules is descriptor.rules}

    async def _read(self) -> None:
        heads = await self._database.read(table_index.heads_in_play)
        self._friendly &= heads.keys()
        for table_id in self._contests.keys() - heads.keys():
            del self._contests[table_id]
        for table_id in heads.keys() - self._friendly:
            known = self._contests.get(table_id)
            if known is None or known.seq != heads[table_id]:
                with suppress(NotFound):  # it was deleted meanwhile
                    self._note(await self._host.at_least(table_id, heads[table_id]))
                await asyncio.sleep(0)

    def _note(self, table: Table) -> None:
        terms, game = table.terms, table.game
        if not (terms.rated or terms.tournament_id):
            self._friendly.add(table.id)
            return
        descriptor = describe(terms.game)
        timed = table.seats if isinstance(terms.clock, TimeControl) else ()
        plies = range(game.ply, -1, -1)[:RECENT_POSITIONS]
        prints = tuple(_print(descriptor, game, ply) for ply in plies)
        self._contests[table.id] = _Contest(
            table.seq, game.ply, descriptor.rules, tuple(p.id for p in timed if p), prints
        )


def _print(descriptor: Descriptor, game: Game, ply: int) -> int:
    """A position's likeness as a number, a byte for each character."""
    return int.from_bytes(next(descriptor.likenesses(game.view(ply))).encode())


def _prints(descriptor: Descriptor, game: Game, ply: int) -> set[int]:
    return {int.from_bytes(likeness.encode()) for likeness in descriptor.likenesses(game.view(ply))}


def _differences(one: int, other: int) -> int:
    changed = one ^ other
    return len(changed.to_bytes(changed.bit_length() // 8 + 1).replace(b"\0", b""))


def _leads_to(descriptor: Descriptor, game: Game, wanted: set[int]) -> bool:
    if _print(descriptor, game, game.ply) in wanted:
        return True
    for move in game.legal_moves():
        game.replay(move)
        reached = _print(descriptor, game, game.ply)
        game.undo()
        if reached in wanted:
            return True
    return False
