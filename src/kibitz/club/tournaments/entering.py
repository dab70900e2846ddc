"""Enters people in a tournament."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection, func, select

from kibitz.club.core import Core
from kibitz.club.members import staff
from kibitz.club.members.access import Caller
from kibitz.club.members.tokens import Credential
from kibitz.club.ratings import queries as ratings
from kibitz.club.ratings.pools import pool_of
from kibitz.club.refusals import Malformed
from kibitz.club.tournaments import access, attendance, entrants, events, numbering, queries
from kibitz.club.tournaments.stored import Heading, StoredEntrant
from kibitz.storage.schema.groups import groups
from kibitz.storage.schema.groups import memberships as membership_rows
from kibitz.storage.schema.tournaments import entrants as rows
from kibitz.tables import ids, seating
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.terms import Player, Terms


async def enter_oneself(club: Core, caller: Caller, tournament_id: str) -> StoredEntrant:
    """Whoever has entered already is `in` again."""
    player, asker = caller.as_player(), caller.credential

    def store(connection: Connection) -> StoredEntrant:
        heading = access.visible(connection, asker, tournament_id)
        entrant = _of_player(connection, heading, player.id)
        if not access.runs(connection, asker, heading):
            attendance.require_may_come(club, connection, heading, player, entrant)
        entrant = entrant or _add_player(connection, heading, attendance.active_player(connection, player.id))
        entrant = attendance.tick(connection, heading, entrant)
        return entrants.shown(connection, asker, attendance.note_seen(club, connection, heading, entrant))

    return await club.database.write(store)


async def enter(
    club: Core, actor: Credential, tournament_id: str, who: str, rating: int | None, team: str | None
) -> StoredEntrant:
    """`who` is a player's id or an account's name. A rating or a team replaces their own."""

    def store(connection: Connection) -> StoredEntrant:
        heading = access.run_by(connection, actor, tournament_id)
        entrant = attendance.tick(connection, heading, _entered(connection, actor, heading, who))
        given = {name: value for name, value in (("rating", rating), ("team", team)) if value is not None}
        return entrants.shown(connection, actor, entrants.edit(connection, heading, entrant, given))

    return await club.database.write(store)


async def enter_by_name(
    club: Core, actor: Credential, tournament_id: str, name: str, rating: int | None, team: str | None
) -> StoredEntrant:
    """For someone with no account. The same name, rating and team again are the same person."""
    new = StoredEntrant(ids.random_id(8), 0, entrants.checked_name(name), rating, entrants.checked_team(team))

    def store(connection: Connection) -> StoredEntrant:
        heading = access.run_by(connection, actor, tournament_id)
        alike = rows.c.name == new.name, rows.c.rating == new.rating, rows.c.team == new.team
        if same := queries.entrants(connection, heading.id, *alike):
            return attendance.tick(connection, heading, same[0])
        return _add(connection, heading, new)

    return await club.database.write(store)


async def call_roll(
    club: Core, actor: Credential, tournament_id: str, here: Sequence[str], away: Sequence[str]
) -> None:
    """Each is an entrant's id or a player's. Someone who is away and has not entered is left out."""

    def store(connection: Connection) -> None:
        heading = access.run_by(connection, actor, tournament_id)
        access.require_unfinished(heading)
        field = queries.entrants(connection, heading.id)
        known = {each.id: each for each in field} | {each.player.id: each for each in field if each.player}
        come = [known.get(who) or _entered(connection, actor, heading, who) for who in dict.fromkeys(here)]
        gone = [
            known.get(who) or _of_player(connection, heading, attendance.member_named(connection, who).player.id)
            for who in away
        ]
        if {each.id for each in come} & {each.id for each in gone if each}:
            raise Malformed("nobody can be both here and away", key="here_and_away")
        for entrant in come:
            attendance.tick(connection, heading, entrant)
        for absent in gone:
            if absent and absent.attendance == "in":
                attendance.mark(connection, heading, absent, "paused")

    await club.database.write(store)


def _of_player(connection: Connection, heading: Heading, player_id: str) -> StoredEntrant | None:
    return next(iter(queries.entrants(connection, heading.id, rows.c.player_id == player_id)), None)


def _entered(connection: Connection, actor: Credential, heading: Heading, who: str) -> StoredEntrant:
    """An open tournament is for everyone, so whoever runs it may enter anyone. A group's is closed to strangers."""
    player = attendance.active_player(connection, who)
    if entrant := _of_player(connection, heading, player.id):
        return entrant
    if (heading.group_id or heading.private) and player.id != actor.player.id:
        staff.require_pupil(connection, actor, player.id)
    return _add_player(connection, heading, player)


def _add_player(connection: Connection, heading: Heading, player: Player) -> StoredEntrant:
    conduct = heading.conduct
    terms = Terms(conduct.game, conduct.options, conduct.clock, rated=conduct.rated)
    seating.require_eligible(terms, player)
    rating = round(ratings.current(connection, player.id, pool_of(terms)).rating) if player.has_account else None
    query = select(groups.c.id, groups.c.name).join(membership_rows).filter_by(player_id=player.id, teaches=False)
    # The tournament's own group is everyone's, so any other makes a better team.
    group = connection.execute(query.order_by(groups.c.id == (heading.group_id or ""), groups.c.name)).first()
    group_id, team = group or (None, None)
    new = StoredEntrant(ids.random_id(8), 0, player.name, rating, team, player=player, group_id=group_id)
    return _add(connection, heading, new)


def _add(connection: Connection, heading: Heading, entrant: StoredEntrant) -> StoredEntrant:
    access.require_unfinished(heading)
    if heading.has_fixed_field:
        raise NotAllowed("a round robin or a knockout takes no entries once it has started", key="no_late_entries")
    field = select(func.count(), func.max(rows.c.number)).where(rows.c.tournament_id == heading.id)
    count, last = connection.execute(field).one()
    events.require_room(heading.rules.format, count + 1)
    is_seeded = not heading.conduct.imported and (heading.status == "open" or heading.rules.format == "swiss")
    number = numbering.make_place(connection, heading, entrant) if is_seeded else (last or 0) + 1
    entrant = replace(entrant, number=number)
    queries.add_entrants(connection, heading.id, [entrant])
    queries.revise(connection, heading)
    return entrant
