"""Enters people in a tournament, and changes or ends their part in it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, select

from kibitz.club.core import Core
from kibitz.club.members import lesson_mode, memberships, names, players, staff
from kibitz.club.members.access import Caller
from kibitz.club.members.scrubbing import Scrubber
from kibitz.club.members.tokens import Credential
from kibitz.club.ratings import queries as ratings
from kibitz.club.ratings.pools import pool_of
from kibitz.club.refusals import Forbidden, Malformed
from kibitz.club.tournaments import access, events, personal, queries, results
from kibitz.club.tournaments.stored import Heading, StoredEntrant
from kibitz.games.errors import InvalidValueError
from kibitz.storage.schema.groups import groups
from kibitz.storage.schema.groups import memberships as membership_rows
from kibitz.storage.schema.tournaments import entrants as rows
from kibitz.storage.schema.tournaments import pairings
from kibitz.tables import ids, seating
from kibitz.tables.refusals import NotAllowed, NotFound
from kibitz.tables.terms import Player, Terms
from kibitz.tournaments.tournament import Absence, Attendance


async def enter_oneself(club: Core, caller: Caller, tournament_id: str) -> StoredEntrant:
    """Whoever has entered already is `in` again."""
    player, asker = caller.as_player(), caller.credential

    def store(connection: Connection) -> StoredEntrant:
        heading = access.visible(connection, asker, tournament_id)
        entrant = _of_player(connection, heading, player.id)
        if not access.runs(connection, asker, heading):
            _require_may_come(club, connection, heading, player, entrant)
        entrant = _tick(
            connection, heading, entrant or _add_player(connection, heading, _active(connection, player.id))
        )
        return _shown(connection, asker, _seen(club, connection, heading, entrant))

    return await club.database.write(store)


async def enter(
    club: Core, actor: Credential, tournament_id: str, who: str, rating: int | None, team: str | None
) -> StoredEntrant:
    """`who` is a player's id or an account's name. A rating or a team replaces their own."""

    def store(connection: Connection) -> StoredEntrant:
        heading = access.run_by(connection, actor, tournament_id)
        entrant = _tick(connection, heading, _entered(connection, actor, heading, who))
        given = {name: value for name, value in (("rating", rating), ("team", team)) if value is not None}
        return _shown(connection, actor, _edit(connection, heading, entrant, given))

    return await club.database.write(store)


async def enter_by_name(
    club: Core, actor: Credential, tournament_id: str, name: str, rating: int | None, team: str | None
) -> StoredEntrant:
    """For someone with no account. The same name, rating and team again are the same person."""
    new = StoredEntrant(ids.random_id(8), 0, _checked_name(name), rating, _checked_team(team))

    def store(connection: Connection) -> StoredEntrant:
        heading = access.run_by(connection, actor, tournament_id)
        alike = rows.c.name == new.name, rows.c.rating == new.rating, rows.c.team == new.team
        if same := queries.entrants(connection, heading.id, *alike):
            return _tick(connection, heading, same[0])
        return _add(connection, heading, new)

    return await club.database.write(store)


async def call_roll(
    club: Core, actor: Credential, tournament_id: str, here: Sequence[str], away: Sequence[str]
) -> None:
    """Each is an entrant's id or a player's. Someone who is away and has not entered is left out."""

    def store(connection: Connection) -> None:
        heading = access.run_by(connection, actor, tournament_id)
        _require_unfinished(heading)
        entrants = queries.entrants(connection, heading.id)
        known = {each.id: each for each in entrants} | {each.player.id: each for each in entrants if each.player}
        come = [known.get(who) or _entered(connection, actor, heading, who) for who in dict.fromkeys(here)]
        gone = [known.get(who) or _of_player(connection, heading, _named(connection, who).player.id) for who in away]
        if {each.id for each in come} & {each.id for each in gone if each}:
            raise Malformed("nobody can be both here and away", key="here_and_away")
        for entrant in come:
            _tick(connection, heading, entrant)
        for absent in gone:
            if absent and absent.attendance == "in":
                _attend(connection, heading, absent, "paused")

    await club.database.write(store)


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
                raise _not_yours()
            entrant = _edit(connection, heading, entrant, details)
        if absences := changes.get("absences"):
            entrant = _excuse(connection, heading, entrant, absences, is_staff)
        if attendance := changes.get("attendance"):
            if attendance == "in" and not is_staff:
                _require_may_come(club, connection, heading, player, entrant)
            entrant = _attend(connection, heading, entrant, attendance)
            results.forfeit_the_withdrawn(club, connection, heading)
            if entrant.player and entrant.player.id == player.id:
                entrant = _seen(club, connection, heading, entrant)
        return _shown(connection, asker, entrant)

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
        is_needed = heading.status == "finished" or _has_fixed_field(heading) or _is_paired(connection, entrant)
        if not is_needed:
            _unnumber(connection, heading, entrant)
            connection.execute(rows.delete().filter_by(id=entrant.id))
            queries.revise(connection, heading, draft=None)
        elif erase:
            personal.blank(connection, heading, entrant)
        else:
            _attend(connection, heading, entrant, "withdrawn")
        results.forfeit_the_withdrawn(club, connection, heading)
        if erase:
            staff.note(connection, asker, "entrant_erased", club.timekeeper.unix_ms(), group_id=heading.group_id)
        if erase or not (is_needed or entrant.player):  # once the row has gone, nobody can ask for its erasure
            scrubber.owe(connection, ids.random_id(8))

    await club.database.write(store)
    if erase:
        await scrubber.scrub()


def _own_or_run(
    connection: Connection, heading: Heading, entrant_id: str, asker: Player, is_staff: bool
) -> StoredEntrant:
    found = queries.entrants(connection, heading.id, rows.c.id == entrant_id)
    if not found:
        raise NotFound("there is no such entrant", key="no_such_entrant")
    if not is_staff and not (found[0].player and found[0].player.id == asker.id):
        raise _not_yours()
    return found[0]


def _not_yours() -> Forbidden:
    return Forbidden("that is for those who run the tournament", key="not_your_tournament")


def _of_player(connection: Connection, heading: Heading, player_id: str) -> StoredEntrant | None:
    return next(iter(queries.entrants(connection, heading.id, rows.c.player_id == player_id)), None)


def _named(connection: Connection, who: str) -> players.Member:
    member = players.by_id_or_name(connection, who)
    if member is None or not member.player.is_member:
        raise NotFound("there is no such player", key="no_such_player")
    return member


def _active(connection: Connection, who: str) -> Player:
    member = _named(connection, who)
    if member.status != "active":
        raise NotAllowed("{name} has left the club", key="player_left", name=member.player.name)
    return member.player


def _entered(connection: Connection, actor: Credential, heading: Heading, who: str) -> StoredEntrant:
    """An open tournament is for everyone, so whoever runs it may enter anyone. A group's is closed to strangers."""
    player = _active(connection, who)
    if entrant := _of_player(connection, heading, player.id):
        return entrant
    if (heading.group_id or heading.private) and player.id != actor.player.id:
        staff.require_pupil(connection, actor, player.id)
    return _add_player(connection, heading, player)


def _require_may_come(
    club: Core, connection: Connection, heading: Heading, player: Player, entrant: StoredEntrant | None
) -> None:
    if entrant and entrant.attendance == "in":
        return
    if not heading.conduct.open_entry and (entrant is None or entrant.attendance == "withdrawn"):
        raise Forbidden("only those who run this tournament can enter players in it", key="entry_closed")
    if heading.group_id is None and entrant is None:  # it would be a way round a lesson with no lobby
        lesson_mode.require_on(connection, "lobby", club.timekeeper.unix_ms(), player)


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
    _require_unfinished(heading)
    if _has_fixed_field(heading):
        raise NotAllowed("a round robin or a knockout takes no entries once it has started", key="no_late_entries")
    field = select(func.count(), func.max(rows.c.number)).where(rows.c.tournament_id == heading.id)
    count, last = connection.execute(field).one()
    events.require_room(heading.rules.format, count + 1)
    is_seeded = not heading.conduct.imported and (heading.status == "open" or heading.rules.format == "swiss")
    entrant = replace(entrant, number=_make_place(connection, heading, entrant) if is_seeded else (last or 0) + 1)
    queries.add_entrants(connection, heading.id, [entrant])
    queries.revise(connection, heading)
    return entrant


def _make_place(connection: Connection, heading: Heading, entrant: StoredEntrant) -> int:
    """Frees the number that follows everyone else who is rated at least as high."""
    above = select(func.max(rows.c.number)).filter_by(tournament_id=heading.id).where(rows.c.id != entrant.id)
    if entrant.rating is not None:
        above = above.where(rows.c.rating >= entrant.rating)
    last: int = connection.scalar(above) or 0
    _shift(connection, heading, rows.c.number > last, 1)
    return last + 1


def _unnumber(connection: Connection, heading: Heading, entrant: StoredEntrant) -> None:
    _shift(connection, heading, rows.c.number > entrant.number, -1)


def _shift(connection: Connection, heading: Heading, which: ColumnElement[bool], by: int) -> None:
    connection.execute(rows.update().filter_by(tournament_id=heading.id).where(which).values(number=rows.c.number + by))


def _store(connection: Connection, heading: Heading, entrant: StoredEntrant, **changes: Any) -> StoredEntrant:
    """Leaves the number as it is stored, since an entry earlier in the same write may have moved it."""
    if replace(entrant, **changes) == entrant:
        return entrant
    queries.revise(connection, heading)
    [stored] = queries.entrants(connection, heading.id, rows.c.id == entrant.id)
    return queries.change_entrant(connection, stored, **changes)


def _tick(connection: Connection, heading: Heading, entrant: StoredEntrant) -> StoredEntrant:
    return _attend(connection, heading, entrant, "in")


def _attend(connection: Connection, heading: Heading, entrant: StoredEntrant, attendance: Attendance) -> StoredEntrant:
    if attendance == entrant.attendance:
        return entrant
    _require_unfinished(heading)
    if attendance != "withdrawn" and entrant.player:
        _active(connection, entrant.player.id)
    return _store(connection, heading, entrant, attendance=attendance)


def _seen(club: Core, connection: Connection, heading: Heading, entrant: StoredEntrant) -> StoredEntrant:
    if heading.rules.format != "arena":
        return entrant
    return queries.change_entrant(connection, entrant, seen_play_ms=club.timekeeper.now_ms())


def _edit(connection: Connection, heading: Heading, entrant: StoredEntrant, given: Mapping[str, Any]) -> StoredEntrant:
    changes = dict(given)
    if given.get("name", entrant.name) != entrant.name:
        if entrant.player:
            raise NotAllowed("a member plays under their own name", key="entrant_has_own_name")
        changes["name"] = _checked_name(given["name"])
    if "team" in given:
        changes |= {"team": _checked_team(given["team"]), "group_id": None}
    is_seeding = heading.status == "open" and not heading.conduct.imported
    if is_seeding and given.get("rating", entrant.rating) != entrant.rating:
        _unnumber(connection, heading, entrant)
        changes["number"] = _make_place(connection, heading, replace(entrant, rating=given["rating"]))
    return _store(connection, heading, entrant, **changes)


def _excuse(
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
        if _is_paired(connection, entrant, pairings.c.round == round):
            raise NotAllowed(
                "{name} has been paired in round {round}", key="absence_when_paired", name=entrant.name, round=round
            )
        if not is_staff and (round <= heading.round or {absence, entrant.absences.get(round)} != {"zero", None}):
            raise Forbidden("a player can ask only to miss a coming round, for no points", key="absence_for_staff")
    absences = {round: absence for round, absence in sorted({**entrant.absences, **asked}.items()) if absence}
    return _store(connection, heading, entrant, absences=absences)


def _is_paired(connection: Connection, entrant: StoredEntrant, *conditions: ColumnElement[bool]) -> bool:
    theirs = (pairings.c.first_id == entrant.id) | (pairings.c.second_id == entrant.id)
    return connection.scalar(select(pairings.c.id).where(theirs, *conditions).limit(1)) is not None


def _has_fixed_field(heading: Heading) -> bool:
    return heading.status != "open" and heading.rules.format in ("round_robin", "knockout")


def _require_unfinished(heading: Heading) -> None:
    if heading.status == "finished":
        raise NotAllowed("the tournament has finished", key="tournament_finished")


def _shown(connection: Connection, viewer: Credential | None, entrant: StoredEntrant) -> StoredEntrant:
    return access.as_shown(entrant, memberships.visible_to(connection, viewer))


def _checked_name(text: str) -> str:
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


def _checked_team(text: str | None) -> str | None:
    return _checked_name(text) if text and text.strip() else None
