"""Stores pairings, and opens and aborts their tables."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, select

from kibitz.club.core import Core
from kibitz.club.live import capacity
from kibitz.club.live.host import Ruling
from kibitz.club.live.recording import Recording
from kibitz.club.lobby import challenges
from kibitz.club.tournaments import queries
from kibitz.club.tournaments.queries import Whole
from kibitz.club.tournaments.stored import Heading, StoredEntrant, StoredPairing
from kibitz.storage import plain
from kibitz.storage.database import Conflict, Unavailable
from kibitz.storage.schema import lobby
from kibitz.storage.schema.tournaments import pairings
from kibitz.tables import adjudication, ids, seating
from kibitz.tables.clocks import MINUTE_MS, DaysPerMove
from kibitz.tables.events import Event
from kibitz.tables.table import Table
from kibitz.tables.terms import FIRST_MOVE_WHEN_PAIRED_MS, Origin, Terms
from kibitz.tournaments.rounds import bye_result
from kibitz.tournaments.tournament import Result, Seats

# A pairing that has yet to be decided, by a result or by the staff's word.
AWAITED = pairings.c.result.is_(None) & pairings.c.advances_id.is_(None)

SLICE = 10  # tables made before other games get a turn
_FIRST_MOVE_IN_A_ROUND_MS = 3 * MINUTE_MS
_FORFEIT_BY_PRESENCE: dict[tuple[bool, ...], Result] = {(True, False): "+-", (False, True): "-+", (False, False): "--"}


class Board(NamedTuple):
    """A pairing that is not yet stored, with its table if it has one."""

    pairing: StoredPairing
    opening: Recording | None


def add(
    club: Core, connection: Connection, whole: Whole, round: int, numbered: Iterable[tuple[int, Seats]]
) -> list[Recording]:
    """The caller revises the heading, and after the commit calls `announce`."""
    laid = [lay(club, whole, round, number, seats, opened=True, wooden=False) for number, seats in numbered]
    openings = store(club, connection, whole.heading, laid)
    require_room(club, connection, openings)
    return openings


def lay(club: Core, whole: Whole, round: int, number: int, seats: Seats, opened: bool, wooden: bool) -> Board:
    """It touches no database, so that a large round can be laid before its write."""
    heading = whole.heading
    pairing = StoredPairing(ids.random_id(8), round, number, seats)
    if pairing.is_bye:
        return Board(replace(pairing, result=bye_result(heading.rules)), None)
    if forfeit := forfeit_of(whole, pairing):
        return Board(replace(pairing, result=forfeit), None)
    if wooden or heading.conduct.over_the_board or not all(each.player for each in seated(whole.entrants, pairing)):
        return Board(replace(pairing, wooden=True), None)
    if not opened:
        return Board(pairing, None)
    opening = table_for(club, heading, seated(whole.entrants, pairing))
    return Board(replace(pairing, table_id=opening.table.id), opening)


def drafted(whole: Whole) -> list[StoredPairing]:
    """The draft as it is shown. None of these is stored."""
    heading, round, shown = whole.heading, whole.heading.round + 1, []
    for board, seats in enumerate(heading.draft or (), 1):
        is_bye, players = seats[1] is None, [whole.entrants[each].player for each in seats if each]
        wooden = not is_bye and (heading.conduct.over_the_board or None in players)
        result = bye_result(heading.rules) if is_bye else None
        shown.append(StoredPairing(f"draft-{round}-{board}", round, board, seats, result, wooden=wooden))
    return shown


def store(club: Core, connection: Connection, heading: Heading, laid: Sequence[Board]) -> list[Recording]:
    if openings := [each.opening for each in laid if each.opening]:
        club.host.open_all_within(connection, openings)
    settled = next_settled(connection, heading) if any(each.pairing.result for each in laid) else None
    new = [replace(pairing, settled=settled) if pairing.result else pairing for pairing, _ in laid]
    queries.add_pairings(connection, heading.id, new)
    return openings


def require_room(club: Core, connection: Connection, stored: list[Recording]) -> None:
    """Only the server's limit applies. One player's must not stop a round."""
    capacity.require_room(connection, club.limits, (), at_new_table=bool(stored))


def forfeit_of(whole: Whole, pairing: StoredPairing) -> Result | None:
    """The result of a game that is not to be waited for. One that can be played on any day waits for all who remain."""
    rules, both = whole.heading.rules, seated(whole.entrants, pairing)
    if rules.any_order:
        return _FORFEIT_BY_PRESENCE.get(tuple(each.attendance != "withdrawn" for each in both))
    if rules.format == "round_robin":
        return _FORFEIT_BY_PRESENCE.get(tuple(each.is_available(pairing.round) for each in both))
    return None


def seated(entrants: Mapping[str, StoredEntrant], pairing: StoredPairing) -> list[StoredEntrant]:
    return [entrants[each] for each in pairing.seats if each]


def next_settled(connection: Connection, heading: Heading) -> int:
    [(last,)] = plain.run(connection, "SELECT max(settled) FROM pairings WHERE tournament_id = ?", heading.id)
    return 1 + int(last or 0)


def table_for(club: Core, heading: Heading, both: list[StoredEntrant], by_a_player: bool = False) -> Recording:
    """A game that one of its players starts merely lapses if nobody moves, since the other may well be away."""
    conduct, (first, second) = heading.conduct, (each.player for each in both)
    assert first and second
    is_called = not by_a_player or isinstance(conduct.clock, DaysPerMove)
    terms = Terms(
        conduct.game,
        conduct.options,
        conduct.clock,
        rated=conduct.rated and first.has_account and second.has_account,
        house_rules=("no_abort", "no_rematch"),
        origin=Origin("tournament", heading.id),
        no_show_ms=_first_move_ms(heading) if is_called else None,
    )
    return club.host.opening(ids.table_id(), seating.open_pairing(terms, first, second, club.timekeeper.unix_ms()))


def _first_move_ms(heading: Heading) -> int:
    conduct = heading.conduct
    if conduct.first_move_s is not None:
        return 1000 * conduct.first_move_s
    if isinstance(conduct.clock, DaysPerMove):
        return conduct.clock.initial_ms
    return FIRST_MOVE_WHEN_PAIRED_MS if heading.rules.format == "arena" else _FIRST_MOVE_IN_A_ROUND_MS


async def announce(club: Core, recordings: Sequence[Recording]) -> None:
    """Tells the players, and calls off their seeks."""
    for each in recordings:
        club.host.announce(each)
        await asyncio.sleep(0)
    playing = {
        player.id: player for each in recordings if not each.table.outcome for player in each.table.seats if player
    }
    if not playing:
        return
    with suppress(Unavailable):  # the games are stored, so whoever asked for them must not be told otherwise
        seeking = [playing[each] for each in await club.database.read(_making_offers) if each in playing]
        for start in range(0, len(seeking), SLICE):
            await challenges.call_off(club, seeking[start : start + SLICE])


def _making_offers(connection: Connection) -> Sequence[str]:
    return connection.scalars(select(lobby.challenges.c.challenger_id).filter_by(status="open").distinct()).all()


async def change(club: Core, write: Callable[[Connection], list[Recording]]) -> None:
    """Makes a write that may abort tables, and announces those that it opens."""
    while True:
        with suppress(Conflict):  # another node has just moved at one
            return await announce(club, await club.change(write))


def abort_unfinished(club: Core, connection: Connection, whole: Whole) -> None:
    abort(club, connection, [each for each in whole.pairings.values() if not each.result])


def abort(club: Core, connection: Connection, some: Iterable[StoredPairing], ruling: Ruling | None = None) -> None:
    """Parts the pairings from their tables, and aborts those still going. It is for a write made by `change`."""
    if table_ids := [each.table_id for each in some if each.table_id]:
        connection.execute(pairings.update().where(pairings.c.table_id.in_(table_ids)).values(table_id=None))
        club.host.overrule_all_within(connection, table_ids, ruling or unless_over)


def unless_over(table: Table, _: int) -> list[Event]:
    return [] if table.outcome else adjudication.adjudicate(table, "abort")


def drop(connection: Connection, some: Iterable[StoredPairing]) -> None:
    connection.execute(pairings.delete().where(pairings.c.id.in_([each.id for each in some])))
