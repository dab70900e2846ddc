"""Says who may see a tournament and who runs it. Call these inside the read or write that they guard."""

from collections.abc import Container, Iterable
from dataclasses import replace

from sqlalchemy import Connection

from kibitz.club.members import memberships
from kibitz.club.members.tokens import Credential
from kibitz.club.refusals import Forbidden
from kibitz.club.tournaments import queries
from kibitz.club.tournaments.stored import Heading, StoredEntrant
from kibitz.storage.schema.tournaments import entrants
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.terms import Player


def visible(connection: Connection, viewer: Credential | None, tournament_id: str) -> Heading:
    """A group's tournament is for the group, its staff and its entrants. An outsider cannot tell it from none."""
    heading = queries.heading(connection, tournament_id)
    if heading.group_id is None:
        if not heading.private or runs(connection, viewer, heading):
            return heading
    elif heading.group_id in memberships.visible_to(connection, viewer):
        return heading
    if viewer and queries.entrants(connection, tournament_id, entrants.c.player_id == viewer.player.id):
        return heading
    raise queries.no_such_tournament()


def runs(connection: Connection, viewer: Credential | None, heading: Heading) -> bool:
    """Organisers run every tournament, and teachers those of their groups, and open ones that they made."""
    if viewer is None or not (viewer.is_session and viewer.is_staff):
        return False
    if viewer.is_organiser:
        return True
    if heading.group_id is None:
        return viewer.player.id == heading.creator_id
    return any(each.id == viewer.player.id for each in memberships.people(connection, heading.group_id, teaches=True))


def run_by(connection: Connection, actor: Credential, tournament_id: str) -> Heading:
    heading = visible(connection, actor, tournament_id)
    if not runs(connection, actor, heading):
        raise not_yours()
    return heading


def require_among(player: Player, some: Iterable[StoredEntrant]) -> None:
    if not any(each.player and each.player.id == player.id for each in some):
        raise not_yours()


def not_yours() -> Forbidden:
    return Forbidden("that is for those who run the tournament", key="not_your_tournament")


def require_unfinished(heading: Heading) -> None:
    if heading.status == "finished":
        raise NotAllowed("the tournament has finished", key="tournament_finished")


def as_shown(entrant: StoredEntrant, group_ids: Container[str]) -> StoredEntrant:
    return entrant if shows_team(entrant, group_ids) else replace(entrant, team=None)


def shows_team(entrant: StoredEntrant, group_ids: Container[str]) -> bool:
    """To a viewer who may see those groups. A team that is named after any other is left out."""
    return entrant.group_id is None or entrant.group_id in group_ids
