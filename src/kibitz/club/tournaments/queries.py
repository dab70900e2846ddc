"""Reads and writes tournaments. A write that changes one calls `revise`, which is how pages and caches learn of it."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from kibitz.club.tournaments.stored import Conduct, Heading, StoredEntrant, StoredPairing
from kibitz.storage import plain
from kibitz.storage.schema import tournaments as schema
from kibitz.storage.schema.members import players
from kibitz.tables.refusals import NotFound
from kibitz.tables.terms import Player
from kibitz.tournaments.tournament import Absence, Rules, Seats, Tournament

_RULES = TypeAdapter(Rules)
_CONDUCT = TypeAdapter(Conduct)
_DRAFT = TypeAdapter(tuple[Seats, ...])
_ABSENCES = TypeAdapter(dict[int, Absence])
_HEADING_COLUMNS = schema.tournaments.columns.keys()
_HEADING = ", ".join(_HEADING_COLUMNS)
# Building a statement takes longer than running it, and moves wait while a result is stored.
_ENTRANTS = (
    select(*schema.entrants.c["id", "number", "name", "rating", "team", "attendance", "absences", "details"])
    .add_columns(*schema.entrants.c["group_id", "seen_play_ms", "player_id"], players.c.name, players.c.kind)
    .outerjoin(players)
    .where(schema.entrants.c.tournament_id == bindparam("tournament"))
    .order_by(schema.entrants.c.number)
)
_PAIRINGS = (
    select(*schema.pairings.c["id", "round", "board", "first_id", "second_id", "result", "settled", "advances_id"])
    .add_columns(*schema.pairings.c["scored", "wooden", "table_id", "record_id"])
    .filter_by(tournament_id=bindparam("tournament"))
    .order_by(schema.pairings.c.number)
)
_CHANGE_ENTRANT = schema.entrants.update().filter_by(id=bindparam("changed"))
_CHANGE_PAIRING = schema.pairings.update().filter_by(id=bindparam("changed"))


@dataclass(frozen=True, slots=True)
class Whole:
    heading: Heading
    entrants: dict[str, StoredEntrant]  # by id, in order of number
    pairings: dict[str, StoredPairing]  # by id, in the order made

    @property
    def tournament(self) -> Tournament:
        heading = self.heading
        return Tournament(heading.rules, tuple(self.entrants.values()), tuple(self.pairings.values()), heading.round)


def whole(connection: Connection, tournament_id: str) -> Whole:
    return Whole(
        heading(connection, tournament_id),
        {each.id: each for each in entrants(connection, tournament_id)},
        {each.id: each for each in pairings(connection, tournament_id)},
    )


def heading(connection: Connection, tournament_id: str) -> Heading:
    for row in plain.run(connection, f"SELECT {_HEADING} FROM tournaments WHERE id = ?", tournament_id):
        return heading_of(row)
    raise no_such_tournament()


def running(connection: Connection) -> list[Heading]:
    rows = plain.run(connection, f"SELECT {_HEADING} FROM tournaments WHERE status = 'running'")
    return [heading_of(row) for row in rows]


def no_such_tournament() -> NotFound:
    return NotFound("there is no such tournament", key="no_such_tournament")


def heading_of(row: Iterable[Any]) -> Heading:
    """From all of a row's columns, in the schema's order."""
    stored = dict(zip(_HEADING_COLUMNS, row, strict=True))
    decoded: dict[str, Any] = {
        "rules": _RULES.validate_json(stored["rules"]),
        "conduct": _CONDUCT.validate_json(stored["conduct"]),
        "draft": stored["draft"] and _DRAFT.validate_json(stored["draft"]),
        "private": bool(stored["private"]),
        "dead_end": bool(stored["dead_end"]),
    }
    return Heading(**stored | decoded)


def add(connection: Connection, heading: Heading) -> None:
    connection.execute(
        schema.tournaments.insert(), _encoded({name: getattr(heading, name) for name in heading.__slots__})
    )


def revise(connection: Connection, heading: Heading, **changes: Any) -> Heading:
    """Stores those changes and no others, so `heading` may be from earlier in the same write."""
    settings = "".join(f", {name} = ?" for name in changes)
    statement = f"UPDATE tournaments SET version = version + 1{settings} WHERE id = ? RETURNING {_HEADING}"
    [row] = plain.run(connection, statement, *_encoded(changes).values(), heading.id)
    return heading_of(row)


def _encoded(fields: dict[str, Any]) -> dict[str, Any]:
    adapters: dict[str, TypeAdapter[Any]] = {"rules": _RULES, "conduct": _CONDUCT, "draft": _DRAFT}
    return {
        name: adapters[name].dump_json(value).decode() if name in adapters and value is not None else value
        for name, value in fields.items()
    }


def entrants(connection: Connection, tournament_id: str, *conditions: ColumnElement[bool]) -> list[StoredEntrant]:
    rows = connection.execute(_ENTRANTS.where(*conditions), {"tournament": tournament_id}).all()
    return list(map(_entrant_of, rows))


def _entrant_of(row: Iterable[Any]) -> StoredEntrant:
    id, number, name, rating, team, attendance, absences, details, group_id, seen_play_ms, *who = row
    player = Player(*who) if who[0] else None
    return StoredEntrant(
        id,
        number,
        player.name if player else name,
        rating,
        team,
        attendance,
        _ABSENCES.validate_json(absences),
        player=player,
        group_id=group_id,
        details=json.loads(details) if details else {},
        seen_play_ms=seen_play_ms,
    )


def entrant(connection: Connection, tournament_id: str, entrant_id: str) -> StoredEntrant:
    if found := entrants(connection, tournament_id, schema.entrants.c.id == entrant_id):
        return found[0]
    raise NotFound("there is no such entrant", key="no_such_entrant")


def add_entrants(connection: Connection, tournament_id: str, new: Iterable[StoredEntrant]) -> None:
    if rows := [_entrant_row(each) | {"tournament_id": tournament_id} for each in new]:
        connection.execute(schema.entrants.insert(), rows)


def change_entrant(connection: Connection, entrant: StoredEntrant, **changes: Any) -> StoredEntrant:
    entrant = replace(entrant, **changes)
    connection.execute(_CHANGE_ENTRANT, _entrant_row(entrant) | {"changed": entrant.id})
    return entrant


def revise_entrant(connection: Connection, heading: Heading, entrant: StoredEntrant, **changes: Any) -> StoredEntrant:
    """Leaves the number as it is stored, since an entry earlier in the same write may have moved it."""
    if replace(entrant, **changes) == entrant:
        return entrant
    revise(connection, heading)
    [stored] = entrants(connection, heading.id, schema.entrants.c.id == entrant.id)
    return change_entrant(connection, stored, **changes)


def _entrant_row(entrant: StoredEntrant) -> dict[str, object]:
    return {
        "id": entrant.id,
        "player_id": entrant.player and entrant.player.id,
        "name": None if entrant.player else entrant.name,
        "number": entrant.number,
        "rating": entrant.rating,
        "team": entrant.team,
        "group_id": entrant.group_id,
        "attendance": entrant.attendance,
        "absences": json.dumps(entrant.absences),
        "details": json.dumps(entrant.details, ensure_ascii=False) if entrant.details else None,
        "seen_play_ms": entrant.seen_play_ms,
    }


def pairings(connection: Connection, tournament_id: str, *conditions: ColumnElement[bool]) -> list[StoredPairing]:
    rows = connection.execute(_PAIRINGS.where(*conditions), {"tournament": tournament_id}).all()
    return [
        StoredPairing(id, round, board, (first, second), *outcome, wooden=wooden, table_id=table, record_id=record)
        for id, round, board, first, second, *outcome, wooden, table, record in rows
    ]


def pairing(connection: Connection, tournament_id: str, pairing_id: str) -> StoredPairing:
    if found := pairings(connection, tournament_id, schema.pairings.c.id == pairing_id):
        return found[0]
    raise NotFound("there is no such pairing", key="no_such_pairing")


def seats(entrant_id: str) -> ColumnElement[bool]:
    """The condition that a pairing has them in either seat."""
    return (schema.pairings.c.first_id == entrant_id) | (schema.pairings.c.second_id == entrant_id)


def is_paired(connection: Connection, entrant: StoredEntrant, *conditions: ColumnElement[bool]) -> bool:
    return connection.scalar(select(schema.pairings.c.id).where(seats(entrant.id), *conditions).limit(1)) is not None


def add_pairings(connection: Connection, tournament_id: str, new: Sequence[StoredPairing]) -> None:
    last = connection.scalar(select(func.max(schema.pairings.c.number)).filter_by(tournament_id=tournament_id)) or 0
    if rows := [
        _pairing_row(each) | {"tournament_id": tournament_id, "number": n} for n, each in enumerate(new, last + 1)
    ]:
        connection.execute(schema.pairings.insert(), rows)


def change_pairing(connection: Connection, pairing: StoredPairing, **changes: Any) -> StoredPairing:
    pairing = replace(pairing, **changes)
    connection.execute(_CHANGE_PAIRING, _pairing_row(pairing) | {"changed": pairing.id})
    return pairing


def _pairing_row(pairing: StoredPairing) -> dict[str, object]:
    return {
        "id": pairing.id,
        "round": pairing.round,
        "board": pairing.board,
        "first_id": pairing.seats[0],
        "second_id": pairing.seats[1],
        "result": pairing.result,
        "settled": pairing.settled,
        "advances_id": pairing.advances,
        "scored": pairing.scored,
        "wooden": pairing.wooden,
        "table_id": pairing.table_id,
        "record_id": pairing.record_id,
    }
