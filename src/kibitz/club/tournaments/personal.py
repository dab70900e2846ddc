"""Keeps tournaments in step with the people in them, as they are renamed, banned, exported or erased."""

from sqlalchemy import ColumnElement, Connection, select

from kibitz.club.hooks import Holding, Hooks
from kibitz.club.members import names, players
from kibitz.club.tournaments import queries, views
from kibitz.club.tournaments.stored import Heading, StoredEntrant
from kibitz.storage.schema.members import players as player_rows
from kibitz.storage.schema.tournaments import entrants, pairings, tournaments
from kibitz.tables.terms import Player


def register(hooks: Hooks) -> None:
    hooks.holdings.append(Holding((tournaments, entrants, pairings), _export, _erase, _rename))
    hooks.group_renamed.append(_rename_team)
    hooks.access_changed.append(_follow_access)
    hooks.guests_shut_out.append(_withdraw_guests)


def blank(connection: Connection, heading: Heading, entrant: StoredEntrant) -> None:
    """Leaves only what others' scores depend on: a number, absences and results."""
    attendance = entrant.attendance if heading.status == "finished" else "withdrawn"
    nothing = dict.fromkeys(("rating", "team", "group_id", "seen_play_ms"))
    queries.change_entrant(connection, entrant, name=names.ERASED, attendance=attendance, details={}, **nothing)
    queries.revise(connection, heading)


def _entries(connection: Connection, whose: ColumnElement[bool]) -> list[tuple[Heading, StoredEntrant]]:
    query = tournaments.select().where(tournaments.c.id.in_(select(entrants.c.tournament_id).where(whose)))
    found = connection.execute(query.order_by(tournaments.c.created_unix_ms, tournaments.c.id)).all()
    return [(queries.heading_of(row), each) for row in found for each in queries.entrants(connection, row.id, whose)]


def _export(connection: Connection, player_id: str) -> dict[str, object]:
    def entry(heading: Heading, entrant: StoredEntrant) -> dict[str, object]:
        theirs = queries.seats(entrant.id)
        return {
            "id": heading.id,
            "name": heading.name,
            "entrant": views.entrant_view(entrant),
            "pairings": [views.pairing_view(each) for each in queries.pairings(connection, heading.id, theirs)],
        }

    entered = [entry(*each) for each in _entries(connection, entrants.c.player_id == player_id)]
    made = connection.execute(select(tournaments.c.id, tournaments.c.name).filter_by(creator_id=player_id))
    return {"tournaments.json": {"entered": entered, "made": [row._asdict() for row in made]}}


def _erase(connection: Connection, player_id: str) -> None:
    for heading, entrant in _entries(connection, entrants.c.player_id == player_id):
        blank(connection, heading, entrant)
    connection.execute(tournaments.update().filter_by(creator_id=player_id).values(creator_id=None))


def _rename(connection: Connection, player: Player) -> None:
    """The name is not copied here, but pages and caches hold it."""
    for heading, _ in _entries(connection, entrants.c.player_id == player.id):
        queries.revise(connection, heading)


def _rename_team(connection: Connection, group_id: str, name: str) -> None:
    """Or those who enter later would make a second team."""
    renaming = entrants.update().filter_by(group_id=group_id).values(team=name)
    for tournament_id in set(connection.scalars(renaming.returning(entrants.c.tournament_id))):
        queries.revise(connection, queries.heading(connection, tournament_id))


def _follow_access(connection: Connection, player_id: str, _unix_ms: int) -> None:
    member = players.by_id(connection, player_id)
    if member and member.status == "active":
        _rename(connection, member.player)  # as a guest is, who signs up
    else:
        _withdraw(connection, entrants.c.player_id == player_id)


def _withdraw_guests(connection: Connection, _unix_ms: int) -> None:
    guests = select(player_rows.c.id).filter_by(kind="guest").correlate(None)
    _withdraw(connection, entrants.c.player_id.in_(guests))


def _withdraw(connection: Connection, whose: ColumnElement[bool]) -> None:
    for heading, entrant in _entries(connection, whose):
        if heading.status != "finished" and entrant.attendance != "withdrawn":
            queries.change_entrant(connection, entrant, attendance="withdrawn")
            queries.revise(connection, heading)
