"""A ladder's challenges. One is a pairing with no result, and each entrant has at most one."""

from functools import partial

from sqlalchemy import ColumnElement, Connection, exists, func, select

from kibitz.club.core import Core
from kibitz.club.hooks import Chore
from kibitz.club.live import topics
from kibitz.club.members import lesson_mode
from kibitz.club.members.tokens import Credential
from kibitz.club.tournaments import access, queries
from kibitz.club.tournaments.queries import Whole
from kibitz.club.tournaments.stored import Heading, StoredEntrant, StoredPairing
from kibitz.storage.schema.live import tables
from kibitz.storage.schema.tournaments import entrants, pairings, tournaments
from kibitz.tables import ids
from kibitz.tables.clocks import DAY_MS
from kibitz.tables.refusals import NotAllowed
from kibitz.tournaments import ladder

LIFE_MS = 14 * DAY_MS

_UNDER_WAY = exists().where(tables.c.id == pairings.c.table_id, tables.c.deadline_ms.is_not(None))


def register(club: Core) -> None:
    club.hooks.chores.append(Chore(partial(drop_stale, club), rest_s=60))


async def challenge(
    club: Core, actor: Credential, tournament_id: str, defender_id: str, challenger_id: str | None
) -> StoredPairing:
    """The same one again if it is already open. Those who run the ladder may name any challenger."""
    await club.limits.spend_on_game(actor.player)

    def look(connection: Connection) -> tuple[str, list[str]]:
        """Outside the write, since it replays the ladder's whole history."""
        whole = queries.whole(connection, _running_ladder(connection, actor, tournament_id).id)
        climber = challenger_id or _own_entrant(whole, actor)
        return climber, ladder.within_reach(whole.tournament, climber)

    def store(connection: Connection, climber: str, in_reach: list[str]) -> tuple[StoredPairing, list[StoredEntrant]]:
        heading, unix_ms = _running_ladder(connection, actor, tournament_id), club.timekeeper.unix_ms()
        challenger, defender = (queries.entrant(connection, tournament_id, each) for each in (climber, defender_id))
        if not access.runs(connection, actor, heading):
            access.require_among(actor.player, [challenger])
            lesson_mode.require_on(connection, "lobby", unix_ms, actor.player, defender.player)
        _drop_stale(connection, tournament_id, unix_ms)
        unplayed = queries.pairings(connection, tournament_id, pairings.c.result.is_(None))
        if same := next((each for each in unplayed if each.seats == (challenger.id, defender.id)), None):
            return same, []
        for each in challenger, defender:
            _require_free(each, unplayed)
        if defender.id not in in_reach:
            raise NotAllowed(
                "a challenge goes up the ladder, by {most} at most", key="rung_out_of_reach", most=heading.rules.reach
            )
        board = connection.scalar(select(func.max(pairings.c.board)).filter_by(tournament_id=tournament_id)) or 0
        wooden = heading.conduct.over_the_board or not (challenger.player and defender.player)
        made = StoredPairing(ids.random_id(8), 1, board + 1, (challenger.id, defender.id), wooden=wooden)
        queries.add_pairings(connection, tournament_id, [made])
        connection.execute(pairings.update().filter_by(id=made.id).values(lapses_unix_ms=unix_ms + LIFE_MS))
        queries.revise(connection, heading)
        return made, [defender]

    made, concerned = await club.database.write(store, *await club.database.read(look))
    _tell(club, concerned)
    return made


async def call_off(club: Core, actor: Credential, tournament_id: str, pairing_id: str) -> None:
    """Either side may, at no cost, until the game begins. One that has gone already is left at that."""

    def store(connection: Connection) -> list[StoredEntrant]:
        heading = _running_ladder(connection, actor, tournament_id)
        found = queries.pairings(connection, tournament_id, pairings.c.id == pairing_id)
        if not found:
            return []
        parties = queries.entrants(connection, tournament_id, entrants.c.id.in_(found[0].seats))
        if not access.runs(connection, actor, heading):
            access.require_among(actor.player, parties)
        unplayed = pairings.delete().filter_by(id=pairing_id, result=None).where(~_UNDER_WAY)
        if not connection.execute(unplayed).rowcount:
            raise NotAllowed("that challenge's game has begun", key="rung_game_begun")
        queries.revise(connection, heading)
        return parties

    _tell(club, await club.database.write(store))


async def drop_stale(club: Core) -> None:
    unix_ms = club.timekeeper.unix_ms()
    query = select(pairings.c.tournament_id).where(_is_stale(unix_ms)).distinct()
    query = query.where(pairings.c.tournament_id.in_(select(tournaments.c.id).filter_by(status="running")))
    for tournament_id in await club.database.read(lambda connection: connection.scalars(query).all()):
        await club.database.write(_drop_stale, tournament_id, unix_ms)


def _drop_stale(connection: Connection, tournament_id: str, unix_ms: int) -> None:
    if connection.execute(pairings.delete().filter_by(tournament_id=tournament_id).where(_is_stale(unix_ms))).rowcount:
        queries.revise(connection, queries.heading(connection, tournament_id))


def _is_stale(unix_ms: int) -> ColumnElement[bool]:
    """A challenge that nobody has taken up in time, or that one side has withdrawn from."""
    is_party = entrants.c.id.in_([pairings.c.first_id, pairings.c.second_id])
    is_deserted = exists().where(is_party, entrants.c.attendance == "withdrawn")
    is_open = pairings.c.lapses_unix_ms.is_not(None) & pairings.c.result.is_(None)
    return is_open & ~_UNDER_WAY & ((pairings.c.lapses_unix_ms <= unix_ms) | is_deserted)


def _running_ladder(connection: Connection, actor: Credential, tournament_id: str) -> Heading:
    heading = access.visible(connection, actor, tournament_id)
    if heading.rules.format != "ladder" or heading.status != "running":
        raise NotAllowed("challenges are for a ladder that is under way", key="ladder_not_running")
    return heading


def _own_entrant(whole: Whole, actor: Credential) -> str:
    for each in whole.entrants.values():
        if each.player and each.player.id == actor.player.id:
            return each.id
    raise NotAllowed("join the ladder first", key="not_on_ladder")


def _require_free(entrant: StoredEntrant, unplayed: list[StoredPairing]) -> None:
    if entrant.attendance != "in":
        raise NotAllowed("{name} is not playing on the ladder just now", key="off_the_ladder", name=entrant.name)
    if any(entrant.id in each.seats for each in unplayed):
        raise NotAllowed("{name} already has a challenge to play", key="rung_already_challenged", name=entrant.name)


def _tell(club: Core, concerned: list[StoredEntrant]) -> None:
    for each in concerned:
        if each.player:
            club.bus.publish(topics.news(each.player.id))
