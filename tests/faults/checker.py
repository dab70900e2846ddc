"""Holds what the players were told against what is stored. Each check yields what is wrong."""

from collections import defaultdict
from itertools import pairwise

from pytest import approx
from sqlalchemy import select

from kibitz.club.live.timekeeper import STALL_AFTER_MS
from kibitz.storage import log, schema
from kibitz.tables.events import Ended, Moved

SLACK_MS = 500  # for a kill to take hold, and for nodes' readings of the time to differ


def findings(connection, all_notes, hurried_ids, outages_s):
    by_table = defaultdict(list)
    for notes in all_notes:
        by_table[notes.table_id].append(notes)
    found = list(_check_rating_histories(connection))
    for table_id in hurried_ids:
        found += [f"{table_id}: {finding}" for finding in _check_log(log.entries(connection, table_id))]
    for table_id, both in by_table.items():
        entries = log.entries(connection, table_id)
        checks = [*_check_log(entries), *_check_notes(entries, both), *_check_clocks(entries, both, outages_s)]
        checks += _check_rated_once(connection, table_id, entries)
        found += [f"{table_id}: {finding}" for finding in checks]
    return found


def _events(entries, kind):
    return [(entry.at_ms, event) for entry in entries for event in entry.events if isinstance(event, kind)]


def _check_log(entries):
    if any(later.seq != entry.seq + len(entry.events) for entry, later in pairwise(entries)):
        yield "the log has a gap"
    if len(endings := _events(entries, Ended)) != 1:
        yield f"it has {len(endings)} results"
    if any(ended.reason == "timeout" for _, ended in endings):
        yield "someone was flagged"


def _check_notes(entries, both):
    moves = [moved for _, moved in _events(entries, Moved)]
    results = {(ended.winner, ended.reason) for _, ended in _events(entries, Ended)}
    for notes in both:
        if lost := notes.acknowledged - set(enumerate(moved.sent for moved in moves)):
            yield f"acknowledged moves are not in the log: {sorted(lost)}"
        if notes.seen != set(enumerate(moved.move for moved in moves)):
            yield "a player saw other moves than the log has"
        if notes.outcomes != results:
            yield f"a player saw {notes.outcomes}, and the log has {results}"


def _check_clocks(entries, both, outages_s):
    """A turn lasted at most from when the move before it was sent until its own was seen."""
    sent_s = both[0].first_sent_s | both[1].first_sent_s
    for version, ((began_ms, _), (ended_ms, _)) in enumerate(pairwise(_events(entries, Moved)), 1):
        start_s = sent_s[version - 1]
        end_s = min(notes.first_seen_s.get(version, float("inf")) for notes in both)
        down_ms = [1000 * (min(end_s, up_s) - max(start_s, down_s)) for down_s, up_s in outages_s]
        chargeable_ms = 1000 * (end_s - start_s) - sum(max(0, each - STALL_AFTER_MS) for each in down_ms)
        if ended_ms - began_ms > chargeable_ms + SLACK_MS:
            yield f"move {version} was charged {ended_ms - began_ms} ms, with the service up for {chargeable_ms:.0f}"


def _check_rated_once(connection, table_id, entries):
    is_decided = any(ended.reason != "aborted" for _, ended in _events(entries, Ended))
    changes = connection.execute(select(schema.ratings.rating_changes).filter_by(table_id=table_id)).all()
    if len(changes) != 2 * is_decided:
        yield f"it changed {len(changes)} ratings"


def _check_rating_histories(connection):
    for now in connection.execute(select(schema.ratings.ratings)).all():
        query = (
            select(schema.ratings.rating_changes).filter_by(player_id=now.player_id, pool=now.pool).order_by("games")
        )
        changes = connection.execute(query).all()
        befores, afters = [each.rating_before for each in changes], [each.rating_after for each in changes]
        if [1500, *afters] != approx([*befores, now.rating]) or now.games != len(changes):
            yield f"the rating of {now.player_id} in {now.pool} is not the sum of its games"
