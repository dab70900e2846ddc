"""Opens the games that a teacher sets. Who is free is settled inside the write, so asking twice makes one game each."""

from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.lessons import classroom, pairs, queries
from kibitz.club.live import snapshots
from kibitz.club.live.recording import Recording
from kibitz.club.lobby import challenges
from kibitz.club.members import staff
from kibitz.club.members.tokens import Credential
from kibitz.club.ratings import queries as ratings
from kibitz.club.ratings.pools import pool_of
from kibitz.games import new_game
from kibitz.tables import ids, seating
from kibitz.tables.clocks import DAY_MS
from kibitz.tables.events import Event
from kibitz.tables.refusals import BadOptions, NotAllowed, NotFound
from kibitz.tables.table import Table
from kibitz.tables.terms import Origin, Player, Terms

_RECENT_MS = 28 * DAY_MS
_RNG = SystemRandom()

_Pair = tuple[Player, Player | None]  # None is the computer
_Choose = Callable[[Connection, dict[str, Player], set[str]], list[_Pair]]  # given the pupils, and who is busy


async def pair_two(
    club: Core, actor: Credential, group_id: str, terms: Terms, pupil_ids: tuple[str, str], seat: int | None = None
) -> list[snapshots.Summary]:
    """They need not be here, and only a game that a teacher has set stands in the way. `seat` is the first one's."""
    if pupil_ids[0] == pupil_ids[1]:
        raise BadOptions("choose two different pupils", key="same_pupil_twice")

    def choose(_: Connection, pupils: dict[str, Player], busy: set[str]) -> list[_Pair]:
        for each in pupil_ids:
            if each not in pupils:
                raise NotFound("that pupil is not in this group", key="pupil_not_in_group")
            if each in busy:
                raise NotAllowed("{name} already has a game", key="pupil_already_paired", name=pupils[each].name)
        return [(pupils[pupil_ids[0]], pupils[pupil_ids[1]])]

    tables = await classroom.unfinished_tables(club, actor, group_id)
    passed_over = {table.id for table in tables if not classroom.is_set_for_now(club, table)}
    return await _open(club, actor, group_id, terms, lambda table_id, _: table_id not in passed_over, choose, seat)


async def pair_everyone(club: Core, actor: Credential, group_id: str, terms: Terms) -> list[snapshots.Summary]:
    """All who are here and not playing."""

    def choose(connection: Connection, pupils: dict[str, Player], busy: set[str]) -> list[_Pair]:
        met = queries.opponents_since(connection, group_id, club.timekeeper.unix_ms() - _RECENT_MS)
        free = [
            pairs.Pupil(each, ratings.current(connection, each, pool_of(terms)).rating, met.get(each, []))
            for each in pupils
            if each in here and each not in busy
        ]
        _RNG.shuffle(free)  # or equals would meet in the order of the register
        return [(pupils[one], pupils[other] if other else None) for one, other in pairs.choose(free)]

    tables = await classroom.unfinished_tables(club, actor, group_id)
    here = {player.id for player in club.host.presence.online()}
    idle = {
        (table.id, each.id) for table in tables for each in _people(table) if not classroom.occupies(club, table, each)
    }
    return await _open(
        club, actor, group_id, terms, lambda table_id, pupil_id: (table_id, pupil_id) not in idle, choose
    )


async def _open(
    club: Core,
    actor: Credential,
    group_id: str,
    terms: Terms,
    is_busy_at: Callable[[str, str], bool],
    choose: _Choose,
    seat: int | None = None,
) -> list[snapshots.Summary]:
    """`is_busy_at` takes a table's id and a pupil's. It must be true of a table that has opened since it was made."""
    terms = replace(terms, origin=Origin("lesson", group_id))
    if seat is None:
        seating.require_equal_times(terms)
    seating.open_table(terms, actor.player, seat, 0, _RNG)
    if new_game(terms.game, **terms.options).seats != 2:
        raise BadOptions("a lesson's game has two seats", key="lesson_needs_two_seats")

    def store(connection: Connection) -> list[Recording]:
        staff.require_group(connection, actor, group_id)
        unix_ms, openings = club.timekeeper.unix_ms(), []
        pupils = {pupil.id: pupil for pupil in queries.pupils(connection, group_id)}
        busy = {seat[1] for seat in queries.unfinished_seats(connection, group_id) if is_busy_at(*seat)}
        for pair in choose(connection, pupils, busy):
            table_id = ids.table_id()
            openings.append(
                club.host.open_within(connection, table_id, _events(connection, terms, pair, seat, unix_ms))
            )
            for pupil in filter(None, pair):
                staff.note(
                    connection, actor, "paired", unix_ms, player_id=pupil.id, group_id=group_id, table_id=table_id
                )
        return openings

    openings = await club.database.write(store)
    for opening in openings:
        club.host.announce(opening)
    await challenges.call_off(club, [pupil for opening in openings for pupil in _people(opening.table)])
    return [snapshots.summary(opening.table) for opening in openings]


def _events(connection: Connection, terms: Terms, pair: _Pair, seat: int | None, unix_ms: int) -> list[Event]:
    one, other = pair
    if other is None:
        level = pairs.level_for(ratings.current(connection, one.id, pool_of(terms)).rating)
        return seating.open_table(replace(terms, computer=level, rated=False), one, None, unix_ms, _RNG)
    if seat is None:
        seat = _RNG.randrange(2)
    first, second = (one, other) if seat == 0 else (other, one)
    return seating.open_pairing(terms, first, second, unix_ms)


def _people(table: Table) -> list[Player]:
    return [player for player in table.seats if player and player.is_member]
