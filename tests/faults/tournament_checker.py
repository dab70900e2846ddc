"""Holds the organiser's minutes against the tournaments that are stored. Each check yields what is wrong."""

from collections import Counter, defaultdict
from itertools import pairwise

from sqlalchemy import func, select

from kibitz.club.tournaments import queries
from kibitz.storage import log, schema
from kibitz.tables.events import Ended
from tests.faults.checker import RESTART_MS, SLACK_MS

_RESULTS = {0: "1-0", 1: "0-1", None: "1/2-1/2"}


def tournament_findings(connection, all_minutes):
    wholes = [queries.whole(connection, minutes.id) for minutes in all_minutes]
    found = list(_check_for_stray_tables(connection, wholes))
    for minutes, whole in zip(all_minutes, wholes, strict=True):
        checks = [*_check_minutes(whole, minutes)]
        checks += _check_rounds(whole) if whole.heading.rules.has_rounds else _check_arena(connection, whole)
        for pairing in whole.pairings.values():
            checks += _check_board(connection, pairing)
        found += [f"{minutes.id}: {finding}" for finding in checks]
    return found


def _check_minutes(whole, minutes):
    if whole.heading.round != minutes.rounds:
        yield f"{minutes.rounds} rounds were asked for, and it has {whole.heading.round}"
    if lost := minutes.seen - {(each.id, each.round, each.seats, each.table_id) for each in whole.pairings.values()}:
        yield f"pairings were shown that are not stored: {lost}"
    stored = {each.id: each.result for each in whole.pairings.values()}
    if lost := minutes.results.items() - stored.items():
        yield f"acknowledged results are not stored: {lost}"


def _check_rounds(whole):
    places = Counter((each.round, seat) for each in whole.pairings.values() for seat in each.seats if seat)
    if places != Counter((n, entrant) for n in range(1, whole.heading.round + 1) for entrant in whole.entrants):
        yield "not everyone is paired exactly once in each round"


def _check_arena(connection, whole):
    games = defaultdict(list)  # when each of an entrant's began and ended
    for pairing in whole.pairings.values():
        if not (entries := log.entries(connection, pairing.table_id)):
            yield f"pairing {pairing.id} has no table"
            continue
        for seat in pairing.seats:
            games[seat].append((entries[0].at_ms, entries[-1].at_ms if pairing.result else float("inf")))
    slack_ms = SLACK_MS + RESTART_MS * (connection.dialect.name == "sqlite")
    if any(one[1] > following[0] + slack_ms for own in games.values() for one, following in pairwise(own)):
        yield "someone was in two games at once"


def _check_board(connection, pairing):
    table_id = pairing.table_id or pairing.record_id
    last = table_id and log.entries(connection, table_id)[-1].events[-1]
    at_table = _RESULTS[last.winner] if isinstance(last, Ended) else None
    played = pairing.result if pairing.result in _RESULTS.values() else None
    if at_table != played:
        yield f"pairing {pairing.id} has {pairing.result}, and its table {at_table}"
    changes = connection.scalar(select(func.count()).where(schema.ratings.rating_changes.c.table_id == table_id))
    if changes != 2 * bool(played):
        yield f"pairing {pairing.id} changed {changes} ratings"


def _check_for_stray_tables(connection, wholes):
    """The entrants play nowhere else, so one would be a game opened twice, or a corrected result still rated."""
    player_ids = {entrant.player.id for whole in wholes for entrant in whole.entrants.values()}
    seats = schema.live.seats.c
    sat_at = set(connection.scalars(select(seats.table_id).where(seats.player_id.in_(player_ids))))
    if stray := sat_at - {each.table_id or each.record_id for whole in wholes for each in whole.pairings.values()}:
        yield f"tables belong to no pairing: {sorted(stray)}"
