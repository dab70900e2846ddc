"""Keeps arenas going: pairs whoever is free and present, and ends each when its play time is up."""

from contextlib import suppress
from itertools import islice

from sqlalchemy import ColumnElement, Connection, exists, func, select

from kibitz.club.core import Core
from kibitz.club.hooks import Chore
from kibitz.club.live.recording import Recording
from kibitz.club.refusals import RateLimited, ServerFull
from kibitz.club.tournaments import boards, presence, queries, rounds
from kibitz.club.tournaments.queries import Whole
from kibitz.club.tournaments.stored import Heading, StoredEntrant
from kibitz.storage.schema.live import seats
from kibitz.storage.schema.tournaments import entrants, pairings
from kibitz.tables.refusals import NotFound
from kibitz.tournaments import arena
from kibitz.tournaments.tournament import Seats

REST_MS = 3_000  # after a game, to see its result
REPEAT_AFTER_MS = 10_000  # how long the last opponent is passed over, while other games may yet end


def register(club: Core) -> None:
    club.hooks.chores.append(Chore(Arenas(club).tend, rest_s=1))


class Arenas:
    """Any node may tend any arena, since each pair is checked again in its write. A restart forgets only the rests."""

    def __init__(self, club: Core) -> None:
        self._club = club
        self._last_playing_ms: dict[str, dict[str, int]] = {}  # by arena, then by entrant

    async def tend(self) -> None:
        running = [each for each in await self._club.database.look_up(queries.running) if each.rules.format == "arena"]
        self._last_playing_ms = {each.id: self._last_playing_ms.get(each.id, {}) for each in running}
        for heading in running:
            if _is_over(self._club, heading):
                await self._club.database.write(_finish, self._club, heading.id)
        for heading in running:
            if not _is_over(self._club, heading):
                with suppress(NotFound, RateLimited, ServerFull):  # it was deleted, or must wait for room
                    await self._pair(heading)

    async def _pair(self, heading: Heading) -> None:
        club, last_playing_ms = self._club, self._last_playing_ms[heading.id]
        idle, playing = await club.database.read(_roll, heading.id)
        now_ms = club.timekeeper.now_ms()
        last_playing_ms.update(dict.fromkeys(playing, now_ms))

        def has_waited(entrant_id: str, wait_ms: int) -> bool:
            return entrant_id not in last_playing_ms or now_ms - last_playing_ms[entrant_id] >= wait_ms

        rested = [each for each in idle if has_waited(each.id, REST_MS)]
        free = presence.present(club, rested, heading.conduct.over_the_board)
        looked_unix_ms = club.timekeeper.unix_ms()
        if len(free) >= 2:
            free -= await presence.busy(club, heading.id)
        if len(free) < 2:
            return
        others_will_come = bool(playing) or len(rested) < len(idle)
        may_repeat = {each for each in free if not others_will_come or has_waited(each, REPEAT_AFTER_MS)}
        pairs = iter(await club.database.read(_choose, heading.id, free, may_repeat))
        while some := list(islice(pairs, boards.SLICE)):
            await boards.announce(club, await club.database.write(_open, club, heading.id, some, looked_unix_ms))
            last_playing_ms.update((each, now_ms) for pair in some for each in pair if each)


def _is_over(club: Core, heading: Heading) -> bool:
    is_due = heading.due_play_ms is not None and heading.due_play_ms <= club.timekeeper.now_ms()
    return is_due or heading.status != "running"


def _finish(connection: Connection, club: Core, tournament_id: str) -> None:
    for heading in queries.running(connection):
        if heading.id == tournament_id and _is_over(club, heading):
            rounds.finish_within(club, connection, heading)


def _roll(
    connection: Connection, tournament_id: str, *among: ColumnElement[bool]
) -> tuple[list[StoredEntrant], set[str]]:
    """Those who are in and have no game, and the ids of all who have one here."""
    unsettled = select(pairings.c.first_id, pairings.c.second_id).filter_by(tournament_id=tournament_id, result=None)
    playing = {each for pair in connection.execute(unsettled) for each in pair}
    ticked = queries.entrants(connection, tournament_id, entrants.c.attendance == "in", *among)
    return [each for each in ticked if each.id not in playing], playing


def _choose(connection: Connection, tournament_id: str, free: set[str], may_repeat: set[str]) -> list[Seats]:
    return arena.pair(queries.whole(connection, tournament_id).tournament, free, may_repeat)


def _open(
    connection: Connection, club: Core, tournament_id: str, pairs: list[Seats], looked_unix_ms: int
) -> list[Recording]:
    """Leaves out any pair of which one has paused, or been given a game here or anywhere, since they were chosen."""
    heading = queries.heading(connection, tournament_id)
    is_chosen = entrants.c.id.in_([each for pair in pairs for each in pair])
    has_sat_down = exists().where(
        seats.c.player_id == entrants.c.player_id, seats.c.standing == "playing", seats.c.unix_ms >= looked_unix_ms
    )
    free = {each.id: each for each in _roll(connection, tournament_id, is_chosen, ~has_sat_down)[0]}
    pairs = [pair for pair in pairs if all(each in free for each in pair)]
    if not pairs or _is_over(club, heading):
        return []
    last = connection.scalar(select(func.max(pairings.c.board)).filter_by(tournament_id=tournament_id)) or 0
    recordings = boards.add(club, connection, Whole(heading, free, {}), 1, enumerate(pairs, last + 1))
    queries.revise(connection, heading)
    return recordings
