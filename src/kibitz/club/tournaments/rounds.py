"""Pairs, starts and takes back rounds.

A round is worked out and laid from a reading of the tournament, and stored by one write that finds its `version`
unchanged. So however many ask at once, on however many nodes, one of them makes the round.
"""

import asyncio
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from sqlalchemy import Connection, select

from kibitz.club.core import Core
from kibitz.club.engine.pool import EnginePool, JobFailed, Priority
from kibitz.club.hooks import Chore
from kibitz.club.live.recording import Recording
from kibitz.club.members import staff
from kibitz.club.members.tokens import Credential
from kibitz.club.refusals import ServerFull, TryAgain
from kibitz.club.tournaments import access, boards, jobs, queries, results
from kibitz.club.tournaments.queries import Whole
from kibitz.club.tournaments.stored import Heading
from kibitz.games.errors import KeyedError
from kibitz.storage.schema.tournaments import entrants, pairings, tournaments
from kibitz.tables.clocks import MINUTE_MS
from kibitz.tables.events import Event
from kibitz.tables.refusals import BadOptions, NotAllowed, NotFound, Refusal
from kibitz.tables.table import Table
from kibitz.tournaments.rounds import check_by_hand, planned
from kibitz.tournaments.tournament import FORFEITS, Entrant, Pairing, Seats, Tournament

_DOUBLE_TAP_MS = 2_000
_RETRY_MS = 10_000
_LARGE_FIELD = 300  # it takes seconds to pair, so it goes to the workers that nobody's answer waits for


@dataclass(frozen=True, slots=True)
class Wish:
    draft: bool = False
    round: int | None = None
    allow_repeats: bool = False
    pairs: tuple[Seats, ...] | None = None
    wooden: frozenset[int] = frozenset()  # boards


class _Changed(Exception):
    """The tournament is no longer as it was read."""


def register(club: Core, engine: EnginePool) -> None:
    club.hooks.games_ended.append(partial(results.take_from_screens, club))
    club.hooks.chores.append(Chore(partial(_start_those_due, club, engine), rest_s=0.5))
    club.hooks.chores.append(Chore(partial(results.sweep_up_forfeits, club), rest_s=2))


async def pair(club: Core, engine: EnginePool, actor: Credential | None, tournament_id: str, wish: Wish) -> None:
    """With no `actor` it is the end of a break, and does nothing if the break has been called off."""

    def read(connection: Connection) -> Whole:
        if actor:
            access.run_by(connection, actor, tournament_id)
        return queries.whole(connection, tournament_id)

    paired_for, wanted = None, wish.round
    while True:
        whole = await club.database.read(read)
        if not actor and whole.heading.due_play_ms is None:
            return None
        _require_ready(club, whole, wanted, is_named=wish.round is not None)
        wanted = whole.heading.round + 1
        try:
            if not whole.heading.rules.has_rounds:
                return await _set_going(club, whole.heading, wish)
            if (tournament := await asyncio.to_thread(_bare, whole)) != paired_for or whole.heading.draft:
                paired_for, rounds = tournament, await _work_out(engine, tournament, whole.heading, wish)
            return await _store(club, whole, rounds, wish)
        except _Changed:
            continue


def _require_ready(club: Core, whole: Whole, wanted: int | None, is_named: bool) -> None:
    heading = whole.heading
    access.require_unfinished(heading)
    if heading.status == "running" and not heading.rules.has_rounds:
        raise NotAllowed("the tournament has already started", key="tournament_started")
    if missing := sorted({each.board for each in whole.pairings.values() if not (each.result or each.advances)}):
        raise NotAllowed(
            "results are missing on these boards: {boards}",
            key="results_missing",
            boards=", ".join(map(str, missing)),
        )
    if wanted not in (None, heading.round + 1):
        raise NotAllowed("the next round is round {round}", key="not_the_next_round", round=heading.round + 1)
    # No missing result stands in the way of a second tap after a round with nothing to play.
    if not is_named and abs(club.timekeeper.unix_ms() - (heading.empty_round_unix_ms or 0)) < _DOUBLE_TAP_MS:
        raise NotAllowed("round {round} has only just been paired", key="round_just_paired", round=heading.round)


def _bare(whole: Whole) -> Tournament:
    """Without the club's own fields, which a worker could not read without importing the club."""
    full = whole.tournament
    return replace(
        full,
        entrants=tuple(Entrant(*(getattr(each, name) for name in Entrant.__slots__)) for each in full.entrants),
        pairings=tuple(Pairing(*(getattr(each, name) for name in Pairing.__slots__)) for each in full.pairings),
    )


async def _work_out(engine: EnginePool, tournament: Tournament, heading: Heading, wish: Wish) -> jobs.Paired:
    """The next round, or every round if they are played in any order."""
    draft = heading.draft
    if wish.pairs is not None:
        if tournament.rules.any_order:
            raise BadOptions("games in any order are not paired by hand", key="any_order_not_by_hand")
        try:
            check_by_hand(tournament, list(wish.pairs))
        except KeyedError as fault:
            raise BadOptions.because(fault) from None
        return [list(wish.pairs)]
    if draft and not wish.draft and not tournament.rules.any_order and _still_fits(tournament, draft):
        return [list(draft)]
    priority = Priority.BACKGROUND if len(tournament.entrants) > _LARGE_FIELD else Priority.ANSWER
    job = await jobs.packed(partial(jobs.rounds_to_start, tournament, wish.allow_repeats, heading.dead_end))
    try:
        return await engine.submit(job, priority)
    except JobFailed:
        raise TryAgain("the round could not be paired just now: try again", key="pairing_failed") from None


def _still_fits(tournament: Tournament, draft: tuple[Seats, ...]) -> bool:
    try:
        check_by_hand(tournament, list(draft))
    except KeyedError:
        return False
    return True


async def _store(club: Core, whole: Whole, rounds: jobs.Paired, wish: Wish) -> None:
    heading = whole.heading
    if isinstance(rounds, str):
        await club.database.write(_revise_unchanged, heading, dead_end=True, draft=None, due_play_ms=None)
        if rounds == "too_slow":
            raise NotAllowed(
                "this round takes too long to pair by the rules: pair it by hand, allow a repeat or finish",
                key="pairing_too_slow",
            )
        raise NotAllowed(
            "the rules allow no pairing of this round: pair it by hand, allow a repeat or finish", key="dead_end"
        )
    _require_players(whole, rounds[0])
    if strays := wish.wooden - set(range(1, len(rounds[0]) + 1)):
        raise BadOptions("there is no board {board}", key="no_such_board", board=min(strays))
    if wish.draft:
        await club.database.write(_revise_unchanged, heading, draft=tuple(rounds[0]), dead_end=False, due_play_ms=None)
    else:
        await _start(club, whole, rounds, wish.wooden)


def _require_players(whole: Whole, seats: list[Seats]) -> None:
    """A round robin may go on by forfeits and a knockout by byes, so long as somebody is there to gain by it."""
    round, rules = whole.heading.round + 1, whole.heading.rules
    here = sum(whole.entrants[each].is_available(round) for pair in seats for each in pair if each)
    if here < (2 if round == 1 or rules.format == "swiss" else 1):
        raise NotAllowed("there are not enough players here to pair a round", key="too_few_to_pair")


async def _start(club: Core, whole: Whole, rounds: list[list[Seats]], wooden: frozenset[int]) -> None:
    heading, laid = whole.heading, []
    for round, pairs in enumerate(rounds, heading.round + 1):
        for number, seats in enumerate(pairs, 1):
            laid.append(boards.lay(club, whole, round, number, seats, not heading.rules.any_order, number in wooden))
            if len(laid) % boards.SLICE == 0:
                await asyncio.sleep(0)
    changes = _starting(club, heading) | {"round": heading.round + len(rounds)}
    if heading.rules.format == "swiss":
        changes["rules"] = replace(heading.rules, rounds=planned(whole.tournament))
    is_empty = all(each.pairing.result for each in laid)

    def store(connection: Connection) -> list[Recording]:
        empty_unix_ms = club.timekeeper.unix_ms() if is_empty else None
        started = _revise_unchanged(connection, heading, empty_round_unix_ms=empty_unix_ms, **changes)
        openings = boards.store(club, connection, started, laid)
        boards.require_room(club, connection, openings)
        return results.follow(club, connection, started) if is_empty else openings

    await boards.announce(club, await club.database.write(store))


async def _set_going(club: Core, heading: Heading, wish: Wish) -> None:
    if wish.draft or wish.pairs is not None:
        raise BadOptions("an arena or a ladder has no rounds to draft or pair by hand", key="has_no_rounds")
    changes = _starting(club, heading) | {"round": 1}
    if heading.rules.format == "arena" and heading.rules.minutes:
        changes["due_play_ms"] = club.timekeeper.now_ms() + heading.rules.minutes * MINUTE_MS
    await club.database.write(_revise_unchanged, heading, **changes)


def _starting(club: Core, heading: Heading) -> dict[str, Any]:
    unix_ms = heading.started_unix_ms or club.timekeeper.unix_ms()
    return {"status": "running", "started_unix_ms": unix_ms, "draft": None, "dead_end": False, "due_play_ms": None}


def _revise_unchanged(connection: Connection, heading: Heading, /, **changes: Any) -> Heading:
    if queries.heading(connection, heading.id).version != heading.version:
        raise _Changed
    return queries.revise(connection, heading, **changes)


async def _start_those_due(club: Core, engine: EnginePool) -> None:
    def due(connection: Connection) -> list[Heading]:
        query = tournaments.select().filter_by(status="running")
        rows = connection.execute(query.where(tournaments.c.due_play_ms <= club.timekeeper.now_ms()))
        return [heading for heading in map(queries.heading_of, rows) if heading.rules.has_rounds]

    for heading in await club.database.read(due):
        try:
            await pair(club, engine, None, heading.id, Wish(round=heading.round + 1))
        except (TryAgain, ServerFull):
            await club.database.write(_put_off, heading, club.timekeeper.now_ms() + _RETRY_MS)
        except Refusal:  # what happens next is for staff to say
            await club.database.write(_put_off, heading, None)


def _put_off(connection: Connection, heading: Heading, due_play_ms: int | None) -> None:
    if connection.execute(select(tournaments).filter_by(id=heading.id, due_play_ms=heading.due_play_ms)).first():
        queries.revise(connection, heading, due_play_ms=due_play_ms)


async def take_back(club: Core, actor: Credential, tournament_id: str, round: int) -> None:
    """Drops the next round's draft, or the last round. Rounds in any order were paired together, and go together."""

    def store(connection: Connection) -> list[Recording]:
        heading = access.run_by(connection, actor, tournament_id)
        if not heading.rules.has_rounds or round < 1:
            raise NotFound("there is no such round", key="no_such_round")
        if round == heading.round + 1 and heading.draft:
            queries.revise(connection, heading, draft=None)
        elif round < heading.round:
            raise NotAllowed("only the last round can be taken back", key="not_the_last_round")
        elif round == heading.round:
            _unpair(club, connection, heading, 0 if heading.rules.any_order else round - 1)
            staff.note(connection, actor, "round_taken_back", club.timekeeper.unix_ms(), group_id=heading.group_id)
        return []

    await boards.change(club, store)


def _unpair(club: Core, connection: Connection, heading: Heading, kept: int) -> None:
    gone = queries.pairings(connection, heading.id, pairings.c.round > kept)
    if any(each.result not in (None, *FORFEITS) for each in gone):
        raise _has_begun()
    boards.abort(club, connection, gone, _unless_begun)
    boards.drop(connection, gone)
    forfeiters = [seat for each in gone if each.table_id and each.result for seat in each.seats]
    left_out = entrants.update().where(entrants.c.id.in_(forfeiters)).filter_by(attendance="no_show")
    connection.execute(left_out.values(attendance="in"))
    standing = {"status": "running"} if kept else {"status": "open", "started_unix_ms": None}
    cleared = dict.fromkeys(["draft", "due_play_ms", "finished_unix_ms", "empty_round_unix_ms"])
    queries.revise(connection, heading, round=kept, dead_end=False, **standing, **cleared)


def _unless_begun(table: Table, now_ms: int) -> list[Event]:
    if table.moves and (table.under_way or not table.outcome):  # a move that nobody came to answer began no game
        raise _has_begun()
    return boards.unless_over(table, now_ms)


def _has_begun() -> NotAllowed:
    return NotAllowed("a game in that round has begun, so it cannot be taken back", key="round_has_begun")


async def finish(club: Core, actor: Credential, tournament_id: str) -> None:
    def store(connection: Connection) -> list[Recording]:
        heading = access.run_by(connection, actor, tournament_id)
        if heading.status == "open":
            raise NotAllowed("the tournament has not started", key="tournament_not_started")
        if heading.status == "running":
            finish_within(club, connection, heading)
            staff.note(connection, actor, "tournament_finished", club.timekeeper.unix_ms(), group_id=heading.group_id)
        return []

    await boards.change(club, store)


def finish_within(club: Core, connection: Connection, heading: Heading) -> Heading:
    """An arena's games play on unscored. Any other's are aborted, and staff may still give them results."""
    if heading.rules.format == "arena":
        going = pairings.update().filter_by(tournament_id=heading.id).where(boards.AWAITED)
        connection.execute(going.values(scored=False))
    else:
        boards.abort(club, connection, queries.pairings(connection, heading.id, boards.AWAITED))
    return results.close(club, connection, heading)
