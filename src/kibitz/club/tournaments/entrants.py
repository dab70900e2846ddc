"""Changes an entrant, or ends their part in a tournament."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.members import memberships, names, staff
from kibitz.club.members.access import Caller
from kibitz.club.members.scrubbing import Scrubber
from kibitz.club.members.tokens import Credential
from kibitz.club.refusals import Malformed
from kibitz.club.tournaments import access, attendance, numbering, personal, queries, results
from kibitz.club.tournaments.stored import Heading, StoredEntrant
from kibitz.games.errors import InvalidValueError
from kibitz.storage.schema.tournaments import entrants as rows
from kibitz.tables import ids
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.terms import Player


async def change(
    club: Core, caller: Caller, tournament_id: str, entrant_id: str, changes: Mapping[str, Any]
) -> StoredEntrant:
    """Players may change their own `attendance` and ask for `absences` of no points. The rest is for staff."""
    player, asker = caller.as_player(), caller.credential

    def store(connection: Connection) -> StoredEntrant:
        heading = access.visible(connection, asker, tournament_id)
        is_staff = access.runs(connection, asker, heading)
        entrant = _own_or_run(connection, heading, entrant_id, player, is_staff)
        if details := {name: changes[name] for name in ("name", "rating", "team") if name in changes}:
            if not is_staff:
                raise access.not_yours()
            entrant = edit(connection, heading, entrant, details)
        if absences := changes.get("absences"):
            entrant = attendance.excuse(connection, heading, entrant, absences, is_staff)
        if wanted := changes.get("attendance"):
            if wanted == "in" and not is_staff:
                attendance.require_may_come(club, connection, heading, player, entrant)
            entrant = attendance.mark(connection, heading, entrant, wanted)
            results.forfeit_the_withdrawn(club, connection, heading)
            if entrant.player and entrant.player.id == player.id:
                entrant = attendance.note_seen(club, connection, heading, entrant)
        return shown(connection, asker, entrant)

    return await club.database.write(store)


async def remove(
    club: Core, scrubber: Scrubber, caller: Caller, tournament_id: str, entrant_id: str, erase: bool
) -> None:
    """Whoever has a place in the pairings is only withdrawn, since others' scores depend on theirs."""
    player, asker = caller.as_player(), caller.credential

    def store(connection: Connection) -> None:
        heading = access.visible(connection, asker, tournament_id)
        entrant = _own_or_run(connection, heading, entrant_id, player, access.runs(connection, asker, heading))
        if erase and entrant.player:
            raise NotAllowed("a member is erased from the whole club, by its organiser", key="entrant_is_member")
        is_needed = heading.status == "finished" or heading.has_fixed_field or queries.is_paired(connection, entrant)
        if not is_needed:
            numbering.close_gap(connection, heading, entrant)
            connection.execute(rows.delete().filter_by(id=entrant.id))
            queries.revise(connection, heading, draft=None)
        elif erase:
            personal.blank(connection, heading, entrant)
        else:
            attendance.mark(connection, heading, entrant, "withdrawn")
        results.forfeit_the_withdrawn(club, connection, heading)
        if erase:
            staff.note(connection, asker, "entrant_erased", club.timekeeper.unix_ms(), group_id=heading.group_id)
        if erase or not (is_needed or entrant.player):  # once the row has gone, nobody can ask for its erasure
            scrubber.owe(connection, ids.random_id(8))

    await club.database.write(store)
    if erase:
        await scrubber.scrub()


def edit(connection: Connection, heading: Heading, entrant: StoredEntrant, given: Mapping[str, Any]) -> StoredEntrant:
    changes = dict(given)
    if given.get("name", entrant.name) != entrant.name:
        if entrant.player:
            raise NotAllowed("a member plays under their own name", key="entrant_has_own_name")
        changes["name"] = checked_name(given["name"])
    if "team" in given:
        changes |= {"team": checked_team(given["team"]), "group_id": None}
    is_seeding = heading.status == "open" and not heading.conduct.imported
    if is_seeding and given.get("rating", entrant.rating) != entrant.rating:
        numbering.close_gap(connection, heading, entrant)
        changes["number"] = numbering.make_place(connection, heading, replace(entrant, rating=given["rating"]))
    return queries.revise_entrant(connection, heading, entrant, **changes)


def shown(connection: Connection, viewer: Credential | None, entrant: StoredEntrant) -> StoredEntrant:
    return access.as_shown(entrant, memberships.visible_to(connection, viewer))


def checked_name(text: str) -> str:
    try:
        name = names.label(text)
    except InvalidValueError:
        raise Malformed(
            "the name of an entrant or a team has 1 to {most} characters, and no control characters",
            key="entrant_name",
            most=names.MAX_LABEL_LENGTH,
        ) from None
    if name.casefold() == names.ERASED.casefold():
        raise Malformed("the name {name} is reserved", key="name_reserved", name=name)
    return name


def checked_team(text: str | None) -> str | None:
    return checked_name(text) if text and text.strip() else None


def _own_or_run(
    connection: Connection, heading: Heading, entrant_id: str, asker: Player, is_staff: bool
) -> StoredEntrant:
    entrant = queries.entrant(connection, heading.id, entrant_id)
    if not is_staff:
        access.require_among(asker, [entrant])
    return entrant
