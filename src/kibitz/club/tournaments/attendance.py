"""Says who may take part, and keeps who is in, away or excused from a round."""

from collections.abc import Mapping

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.members import lesson_mode, players
from kibitz.club.refusals import Forbidden, Malformed
from kibitz.club.tournaments import access, events, queries
from kibitz.club.tournaments.stored import Heading, StoredEntrant
from kibitz.storage.schema.tournaments import pairings
from kibitz.tables.refusals import NotAllowed, NotFound
from kibitz.tables.terms import Player
from kibitz.tournaments.tournament import Absence, Attendance


def member_named(connection: Connection, who: str) -> players.Member:
    member = players.by_id_or_name(connection, who)
    if member is None or not member.player.is_member:
        raise NotFound("there is no such player", key="no_such_player")
    return member


def active_player(connection: Connection, who: str) -> Player:
    member = member_named(connection, who)
    if member.status != "active":
        raise NotAllowed("{name} has left the club", key="player_left", name=member.player.name)
    return member.player


def require_may_come(
    club: Core, connection: Connection, heading: Heading, player: Player, entrant: StoredEntrant | None
) -> None:
    if entrant and entrant.attendance == "in":
        return
    if not heading.conduct.open_entry and (entrant is None or entrant.attendance == "withdrawn"):
        raise Forbidden("only those who run this tournament can enter players in it", key="entry_closed")
    if heading.group_id is None and entrant is None:  # it would be a way round a lesson with no lobby
        lesson_mode.require_on(connection, "lobby", club.timekeeper.unix_ms(), player)


def tick(connection: Connection, heading: Heading, entrant: StoredEntrant) -> StoredEntrant:
    return mark(connection, heading, entrant, "in")


def mark(connection: Connection, heading: Heading, entrant: StoredEntrant, attendance: Attendance) -> StoredEntrant:
    if attendance == entrant.attendance:
        return entrant
    access.require_unfinished(heading)
    if attendance != "withdrawn" and entrant.player:
        active_player(connection, entrant.player.id)
    return queries.revise_entrant(connection, heading, entrant, attendance=attendance)


def note_seen(club: Core, connection: Connection, heading: Heading, entrant: StoredEntrant) -> StoredEntrant:
    if heading.rules.format != "arena":
        return entrant
    return queries.change_entrant(connection, entrant, seen_play_ms=club.timekeeper.now_ms())


def excuse(
    connection: Connection,
    heading: Heading,
    entrant: StoredEntrant,
    asked: Mapping[int, Absence | None],
    is_staff: bool,
) -> StoredEntrant:
    """None takes an absence back. Staff may also say what a round that was missed is worth."""
    for round, absence in asked.items():
        if absence == entrant.absences.get(round):
            continue
        if heading.rules.format != "swiss":
            raise NotAllowed("only a Swiss has absences for a round", key="absences_need_swiss")
        if not 1 <= round <= (last := heading.rules.rounds or events.MOST_ROUNDS):
            raise Malformed("an absence is for a round from 1 to {last}", key="absence_round", last=last)
        if queries.is_paired(connection, entrant, pairings.c.round == round):
            raise NotAllowed(
                "{name} has been paired in round {round}", key="absence_when_paired", name=entrant.name, round=round
            )
        if not is_staff and (round <= heading.round or {absence, entrant.absences.get(round)} != {"zero", None}):
            raise Forbidden("a player can ask only to miss a coming round, for no points", key="absence_for_staff")
    absences = {round: absence for round, absence in sorted({**entrant.absences, **asked}.items()) if absence}
    return queries.revise_entrant(connection, heading, entrant, absences=absences)
