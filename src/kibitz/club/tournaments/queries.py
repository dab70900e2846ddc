"""Reads and writes tournaments. A write that changes one calls `revise`, which is how pages and caches learn of it."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, func, select

from kibitz.club.tournaments.stored import Conduct, Heading, StoredEntrant, StoredPairing
from kibitz.storage import plain
from kibitz.storage.schema import tournaments as schema
from kibitz.storage.schema.members import players
from kibitz.tables.refusals import NotFound
from kibitz.tables.terms import Player
from kibitz.tournaments.tournament import Rules, Seats, Tournament

_RULES = TypeAdapter(Rules)
_CONDUCT = TypeAdapter(Conduct)
_DRAFT = TypeAdapter(tuple[Seats, ...])
_HEADING_COLUMNS = schema.tournaments.columns.keys()
_HEADINGS = f"SELECT {', '.join(_HEADING_COLUMNS)} FROM tournaments"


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
    for row in plain.run(connection, f"{_HEADINGS} WHERE id = ?", tournament_id):
        return heading_of(row)
    raise no_such_tournament()


def running(connection: Connection) -> list[Heading]:
    return [heading_of(row) for row in plain.run(connection, f"{_HEADINGS} WHERE status = 'running'")]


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
    update = schema.tournaments.update().filter_by(id=heading.id)
    update = update.values(version=schema.tournaments.c.version + 1, **_encoded(changes))
    return heading_of(connection.execute(update.returning(schema.tournaments)).one())


def _encoded(fields: dict[str, Any]) -> dict[str, Any]:
    adapters: dict[str, TypeAdapter[Any]] = {"rules": _RULES, "conduct": _CONDUCT, "draft": _DRAFT}
    return {
        name: adapters[name].dump_json(value).decode() if name in adapters and value is not None else value
        for name, value in fields.items()
    }


def entrants(connection: Connection, tournament_id: str, *conditions: ColumnElement[bool]) -> list[StoredEntrant]:
    query = select(schema.entrants, players.c.name.label("player_name"), players.c.kind).outerjoin(players)
    query = query.where(schema.entrants.c.tournament_id == tournament_id, *conditions)
    return [
        StoredEntrant(
            row.id,
            row.number,
            row.player_name or row.name,
            row.rating,
            row.team,
            row.attendance,
            {int(round): absence for round, absence in json.loads(row.absences).items()},
            player=row.player_id and Player(row.player_id, row.player_name, row.kind),
            group_id=row.group_id,
            details=json.loads(row.details) if row.details else {},
            seen_play_ms=row.seen_play_ms,
        )
        for row in connection.execute(query.order_by(schema.entrants.c.number))
    ]


def entrant(connection: Connection, tournament_id: str, entrant_id: str) -> StoredEntrant:
    if found := entrants(connection, tournament_id, schema.entrants.c.id == entrant_id):
        return found[0]
    raise NotFound("there is no such entrant", key="no_such_entrant")


def add_entrants(connection: Connection, tournament_id: str, new: Iterable[StoredEntrant]) -> None:
    if rows := [_entrant_row(each) | {"tournament_id": tournament_id} for each in new]:
        connection.execute(schema.entrants.insert(), rows)


def change_entrant(connection: Connection, entrant: StoredEntrant, **changes: Any) -> StoredEntrant:
    entrant = replace(entrant, **changes)
    connection.execute(schema.entrants.update().filter_by(id=entrant.id).values(_entrant_row(entrant)))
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
    query = schema.pairings.select().filter_by(tournament_id=tournament_id).where(*conditions)
    return [
        StoredPairing(
            row.id,
            row.round,
            row.board,
            (row.first_id, row.second_id),
            row.result,
            row.settled,
            row.advances_id,
            row.scored,
            wooden=row.wooden,
            table_id=row.table_id,
            record_id=row.record_id,
        )
        for row in connection.execute(query.order_by(schema.pairings.c.number))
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
    connection.execute(schema.pairings.update().filter_by(id=pairing.id).values(_pairing_row(pairing)))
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
