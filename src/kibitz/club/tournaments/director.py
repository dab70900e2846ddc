"""Shows tournaments. However many are watching one, each version of it is read and scored once at most."""

import asyncio
from dataclasses import dataclass, field
from functools import partial
from time import monotonic

from cachetools import LRUCache
from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.engine.pool import EnginePool, JobFailed, Priority
from kibitz.club.members import memberships
from kibitz.club.members.tokens import Credential
from kibitz.club.refusals import TryAgain
from kibitz.club.tournaments import access, arena, events, jobs, ladder, personal, presence, queries, rounds
from kibitz.club.tournaments.edition import Audience, Edition
from kibitz.club.tournaments.queries import Whole
from kibitz.club.tournaments.stored import Heading
from kibitz.storage.database import hold_still
from kibitz.tournaments import standings
from kibitz.tournaments.tournament import Standing

_TOURNAMENTS_KEPT = 64
_REST_S_AN_ENTRANT = 0.002  # between editions, so that they take the same share of the server whatever the field


@dataclass(slots=True)
class _Kept:
    """Those who wait for their turn share the next edition, so a flood of results makes no queue of jobs."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    edition: Edition | None = None
    rests_until_s: float = 0

    def as_of(self, heading: Heading) -> Edition | None:
        return self.edition if self.edition and self.edition.heading.version >= heading.version else None


class Director:
    def __init__(self, club: Core, engine: EnginePool) -> None:
        self._club = club
        self._engine = engine
        self._kept: LRUCache[str, _Kept] = LRUCache(_TOURNAMENTS_KEPT)
        club.hooks.group_removed.append(events.keep_private)
        personal.register(club.hooks)
        rounds.register(club, engine)
        arena.register(club)
        ladder.register(club)

    async def view(self, viewer: Credential | None, tournament_id: str, top: int | None = None) -> bytes:
        """A `TournamentView` as JSON, of one moment no earlier than the call. Only staff never wait out a rest."""
        heading, audience = await self._club.database.look_up(_admit, viewer, tournament_id)
        player = viewer.player if viewer else None
        await presence.note(self._club, heading, player)
        kept = self._kept.setdefault(tournament_id, _Kept())
        if not audience.runs and not kept.as_of(heading):
            await asyncio.sleep(kept.rests_until_s - monotonic())
            await self._club.turnstile.wait()  # all who rested wake together
        async with kept.turn:
            if not (edition := kept.as_of(heading)):
                whole = await self._club.database.read(_read_whole, tournament_id)
                edition = kept.edition = await asyncio.to_thread(Edition, whole, await self._score(whole))
                kept.rests_until_s = monotonic() + _REST_S_AN_ENTRANT * edition.size
            if top is not None and edition.has_excerpt(audience, top):
                return edition.excerpt_json(audience, top, player.id if player else None)
            return await asyncio.to_thread(edition.whole_json, audience)

    async def standings(self, whole: Whole) -> list[Standing]:
        kept = self._kept.setdefault(whole.heading.id, _Kept())
        async with kept.turn:
            if kept.edition and kept.edition.heading.version == whole.heading.version:
                return kept.edition.standings
            return await self._score(whole)

    async def _score(self, whole: Whole) -> list[Standing]:
        """Only FIDE's tie-breaks take longer than sending the tournament to a worker would."""
        tournament = whole.tournament
        if not standings.needs_fide(tournament):
            return await asyncio.to_thread(standings.standings, tournament)
        job = await jobs.packed(partial(jobs.score, tournament))
        try:
            return await self._engine.submit(job, Priority.ANSWER)
        except JobFailed:
            raise TryAgain("the server cannot do that just now: try again", key="unavailable") from None


def _admit(connection: Connection, viewer: Credential | None, tournament_id: str) -> tuple[Heading, Audience]:
    heading = access.visible(connection, viewer, tournament_id)
    group_ids = frozenset(memberships.visible_to(connection, viewer))
    return heading, Audience(access.runs(connection, viewer, heading), group_ids)


def _read_whole(connection: Connection, tournament_id: str) -> Whole:
    hold_still(connection)
    return queries.whole(connection, tournament_id)
