import json

import pytest

from kibitz.club.club import Club
from kibitz.club.members.tokens import Credential
from kibitz.club.ratings import class_results, progress, pupils, queries
from kibitz.club.ratings.holding import HOLDING
from kibitz.storage.schema.groups import groups, memberships

pytestmark = pytest.mark.anyio


async def test_a_person_is_exported_and_erased_alone_and_their_opponent_keeps_what_they_won(database, players):
    ada, bob = players

    def enrol(connection):
        connection.execute(groups.insert(), {"id": "7c", "name": "7C", "created_unix_ms": 0})
        rows = [{"group_id": "7c", "player_id": each.id, "teaches": False} for each in players]
        connection.execute(memberships.insert(), rows)

    await database.write(enrol)
    club = Club(database)
    organiser = Credential(bob, is_organiser=True, is_teacher=False, token_id="t", is_session=True, scopes=())
    assert HOLDING in club.hooks.holdings
    await pupils.start_at(club, organiser, "7c", ada.id, "gomoku", 1400)
    table_id = await class_results.enter(club, organiser, "7c", "gomoku", (ada.id, bob.id), "0-1", "key")

    files = json.loads(json.dumps(await database.read(HOLDING.export, ada.id)))
    [rating], [change] = files["ratings.json"], files["rating_changes.json"]
    assert (change["table_id"], change["rating_before"], change["rating_after"]) == (table_id, 1400, rating["rating"])

    def report(connection):
        return progress.report(connection, organiser, "7c", None, progress.Period(0, 2**50)).pupils

    _, before = await database.read(report)
    await database.write(HOLDING.erase, ada.id)
    erased, after = await database.read(report)
    assert erased.rating is None
    assert after == before and after.change > 0
    assert list(await database.read(queries.changes_at, table_id)) == [bob.id]
