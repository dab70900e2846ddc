"""Shows tournaments. However many are watching one, each version of it is read, scored and encoded once."""

import asyncio
import pickle
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache
from pydantic_core import to_json
from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.engine.pool import EnginePool, JobFailed, Priority
from kibitz.club.members import memberships
from kibitz.club.members.tokens import Credential
from kibitz.club.refusals import TryAgain
from kibitz.club.tournaments import (
    access,
    arena,
    boards,
    events,
    ladder,
    personal,
    presence,
    queries,
    rounds,
    scoring,
    views,
)
from kibitz.club.tournaments.queries import Whole
from kibitz.club.tournaments.stored import Heading, StoredPairing
from kibitz.club.tournaments.views import TournamentView
from kibitz.storage.database import hold_still
from kibitz.tournaments import standings, swiss
from kibitz.tournaments.rounds import planned
from kibitz.tournaments.tournament import Standing

_TOURNAMENTS_KEPT = 16
_AUDIENCES_KEPT = 32  # for each
_LATEST_RESULTS = 20


class _Audience(NamedTuple):
    """All that makes one viewer's view differ from another's."""

    runs: bool
    group_ids: frozenset[str]


class _Shown(NamedTuple):
    view: TournamentView
    json: bytes


@dataclass(slots=True)
class _Edition:
    """One version of a tournament."""

    whole: Whole
    standings: list[Standing]
    group_ids: frozenset[str]  # that teams are named after
    shown: LRUCache[_Audience, _Shown] = field(default_factory=lambda: LRUCache(_AUDIENCES_KEPT))


@dataclass(slots=True)
class _Kept:
    """Those who wait for their turn share the next edition, so a flood of results makes no queue of jobs."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    edition: _Edition | None = None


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

    async def view(self, viewer: Credential | None, tournament_id: str) -> TournamentView:
        """Of one moment, no earlier than the call. Others are given the same object, so do not change it."""
        return (await self._show(viewer, tournament_id)).view

    async def view_as_json(self, viewer: Credential | None, tournament_id: str) -> bytes:
        return (await self._show(viewer, tournament_id)).json

    async def standings(self, whole: Whole) -> list[Standing]:
        kept = self._kept.setdefault(whole.heading.id, _Kept())
        async with kept.turn:
            if kept.edition and kept.edition.whole.heading.version == whole.heading.version:
                return kept.edition.standings
            return await self._score(whole)

    async def _show(self, viewer: Credential | None, tournament_id: str) -> _Shown:
        heading, audience = await self._club.database.look_up(_admit, viewer, tournament_id)
        await presence.note(self._club, heading, viewer.player if viewer else None)
        kept = self._kept.setdefault(tournament_id, _Kept())
        async with kept.turn:
            if kept.edition is None or kept.edition.whole.heading.version < heading.version:
                whole = await self._club.database.read(_read_whole, tournament_id)
                group_ids = frozenset(each.group_id for each in whole.entrants.values() if each.group_id)
                kept.edition = _Edition(whole, await self._score(whole), group_ids)
            edition = kept.edition
            audience = audience._replace(group_ids=audience.group_ids & edition.group_ids)
            if audience not in edition.shown:
                edition.shown[audience] = await asyncio.to_thread(_present, edition, audience)
            return edition.shown[audience]

    async def _score(self, whole: Whole) -> list[Standing]:
        tournament = whole.tournament
        if not tournament.pairings:
            return await asyncio.to_thread(standings.standings, tournament)
        job = partial(scoring.score, await asyncio.to_thread(pickle.dumps, tournament))
        try:
            return await self._engine.submit(job, Priority.ANSWER)
        except JobFailed:
            raise TryAgain("the server cannot do that just now: try again", key="unavailable") from None


def _admit(connection: Connection, viewer: Credential | None, tournament_id: str) -> tuple[Heading, _Audience]:
    heading = access.visible(connection, viewer, tournament_id)
    group_ids = frozenset(memberships.visible_to(connection, viewer))
    return heading, _Audience(access.runs(connection, viewer, heading), group_ids)


def _read_whole(connection: Connection, tournament_id: str) -> Whole:
    hold_still(connection)
    return queries.whole(connection, tournament_id)


def _present(edition: _Edition, audience: _Audience) -> _Shown:
    whole, tournament = edition.whole, edition.whole.tournament
    heading, rules = whole.heading, whole.heading.rules
    entrants = [access.as_shown(each, audience.group_ids) for each in whole.entrants.values()]
    teams = standings.by_team(replace(tournament, entrants=tuple(entrants)), edition.standings)
    is_draft, round_count = audience.runs and heading.draft is not None, planned(tournament)
    field_size = sum(each.attendance == "in" for each in entrants)
    view: TournamentView = {
        **views.summary(heading, round_count),
        "round": heading.round + is_draft,
        "version": heading.version,
        "tiebreaks": list(rules.tiebreaks),
        "keep_apart": rules.keep_apart,
        "cycles": rules.cycles,
        "any_order": rules.any_order,
        "streaks": rules.streaks,
        "reach": rules.reach,
        "best": rules.best,
        "break_s": heading.conduct.break_s,
        "first_move_s": heading.conduct.first_move_s,
        "entrants": [views.entrant_view(each) for each in entrants],
        "pairings": [views.pairing_view(each) for each in (boards.drafted(whole) if is_draft else _current(whole))],
        "standings": edition.standings,
        "teams": teams,
        "draft": is_draft,
        "dead_end": heading.dead_end,
        "may_dead_end": rules.format == "swiss"
        and heading.status != "finished"
        and swiss.may_dead_end(field_size, round_count or 0),
        "you_run": audience.runs,
    }
    return _Shown(view, to_json(view))


def _current(whole: Whole) -> list[StoredPairing]:
    heading, pairings = whole.heading, list(whole.pairings.values())
    if heading.rules.has_rounds:
        return [each for each in pairings if heading.rules.any_order or each.round == heading.round]
    ended = sorted((each for each in pairings if each.result), key=lambda each: each.settled or 0)
    latest = {each.id for each in ended[-_LATEST_RESULTS:]}
    return [each for each in pairings if each.result is None or each.id in latest]
