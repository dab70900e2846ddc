"""Holds what the players were told against what is stored. Each check yields what is wrong."""

from collections import defaultdict
from itertools import pairwise

from pytest import approx
from sqlalchemy import select

from kibitz.club.live.timekeeper import STALL_AFTER_MS
from kibitz.storage import log, schema
from kibitz.tables.events import Ended, Moved
from tests.faults.scene import HURRIED_S

SLACK_MS = 500  # for a kill to take hold, and for nodes' readings of the time to differ
RESTART_MS = 1_000  # play time goes back to the last heartbeat that was stored, and on SQLite not all are


def game_findings(connection, records):
    by_table = defaultdict(list)
    for notes in records.notes:
        by_table[notes.table_id].append(notes)
    found = list(_check_rating_histories(connection))
    for turn in records.hurried:
        checks = _check_hurried(log.entries(connection, turn.table_id), turn, records)
        found += [f"{turn.table_id}: through {turn.fault}, {finding}" for finding in checks]
    for table_id, both in by_table.items():
        entries = log.entries(connection, table_id)
        checks = [*_check_log(entries), *_check_notes(entries, both), *_check_clocks(entries, both, records)]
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


def _check_clocks(entries, both, records):
    """A turn lasted at most from when the move before it was sent until its own was seen."""
    sent_s = both[0].first_sent_s | both[1].first_sent_s
    for version, ((began_ms, _), (ended_ms, _)) in enumerate(pairwise(_events(entries, Moved)), 1):
        start_s = sent_s[version - 1]
        end_s = min(notes.first_seen_s.get(version, float("inf")) for notes in both)
        for finding in _check_charge(ended_ms - began_ms, start_s, end_s, records):
            yield f"move {version} {finding}"


def _check_hurried(entries, turn, records):
    """Its flag may fall fairly on a busy machine, if the service was up for long enough."""
    (began_ms, _), [(ended_ms, ended)] = _events(entries, Moved)[-1], _events(entries, Ended)
    is_flagged = ended.reason == "timeout"
    charged_ms = max(ended_ms - began_ms, 1000 * HURRIED_S) if is_flagged else ended_ms - began_ms
    for finding in _check_charge(charged_ms, turn.start_s, turn.end_s, records):
        yield f"someone was flagged, and {finding}" if is_flagged else f"a turn {finding}"


def _check_charge(charged_ms, start_s, end_s, records):
    """The server takes up to STALL_AFTER_MS to notice an outage or a jump."""
    down_ms = [1000 * (min(end_s, up_s) - max(start_s, down_s)) for down_s, up_s in records.outages_s]
    chargeable_ms = 1000 * (end_s - start_s) - sum(max(0, each - STALL_AFTER_MS) for each in down_ms)
    chargeable_ms += STALL_AFTER_MS * sum(start_s - 1 < each < end_s for each in records.jumps_s)
    if not -RESTART_MS - STALL_AFTER_MS - SLACK_MS <= charged_ms <= chargeable_ms + SLACK_MS:
        yield f"was charged {charged_ms} ms, with the service up for {chargeable_ms:.0f}"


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
