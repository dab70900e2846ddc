"""Answers those who follow tournaments, wherever no standings are needed."""

from sqlalchemy import ColumnElement, Connection, case, false, func, select

from kibitz.club.core import Core
from kibitz.club.live import snapshots
from kibitz.club.members import memberships, players
from kibitz.club.members.tokens import Credential
from kibitz.club.tournaments import access, boards, presence, queries, views
from kibitz.club.tournaments.stored import Heading
from kibitz.storage.database import hold_still
from kibitz.storage.paging import page_of
from kibitz.storage.schema.live import tables
from kibitz.storage.schema.tournaments import entrants, pairings, tournaments
from kibitz.tables.refusals import NotFound
from kibitz.tournaments.rounds import planned

LIVE_BOARDS = 12


def listed(
    connection: Connection, viewer: Credential | None, group_id: str | None, player: str | None, page: int
) -> tuple[list[views.ListedTournament], bool]:
    """Those that are running, then those that are open, then the rest, each the newest first."""
    is_entered = _has_entrant(viewer.player.id) if viewer else false()
    size = select(func.count()).where(entrants.c.tournament_id == tournaments.c.id).scalar_subquery()
    query = select(tournaments.c.id, size.label("size"), is_entered.label("entered"))
    query = query.where(is_entered | _is_shown_to(connection, viewer))
    if group_id is not None:
        memberships.require_visible(connection, viewer, group_id)
        query = query.where(tournaments.c.group_id == group_id)
    if player is not None:
        if (member := players.by_id_or_name(connection, player)) is None:
            raise NotFound("there is no such player", key="no_such_player")
        query = query.where(_has_entrant(member.player.id))
    urgency = case({"running": 0, "open": 1}, value=tournaments.c.status, else_=2)
    hold_still(connection)
    rows, more = page_of(connection, query.order_by(urgency, tournaments.c.created_unix_ms.desc(), "id"), page)
    return [{**_summary(connection, row.id, row.size), "entered": bool(row.entered)} for row in rows], more


async def pulse(club: Core, viewer: Credential | None, tournament_id: str) -> views.TournamentPulse:
    def read(connection: Connection) -> tuple[Heading, bool]:
        heading = access.visible(connection, viewer, tournament_id)
        return heading, access.runs(connection, viewer, heading)

    heading, runs = await club.database.look_up(read)
    await presence.note(club, heading, viewer.player if viewer else None)
    left_ms = present = busy = None
    if heading.status == "running" and heading.due_play_ms is not None:
        left_ms = max(0, heading.due_play_ms - club.timekeeper.now_ms())
    if runs:
        everyone = await club.database.read(queries.entrants, tournament_id)
        present = sorted(presence.present(club, everyone, heading.conduct.over_the_board))
        busy = sorted(await presence.busy(club, tournament_id))
    return {"version": heading.version, "left_ms": left_ms, "present": present, "busy": busy}


def pairings_of(
    connection: Connection, viewer: Credential | None, tournament_id: str, round: int | None, entrant_id: str | None
) -> list[views.PairingView]:
    """Those who run it may also ask for the round that is a draft."""
    hold_still(connection)
    heading = access.visible(connection, viewer, tournament_id)
    if round == heading.round + 1 and access.runs(connection, viewer, heading):
        draft = boards.drafted(queries.whole(connection, tournament_id))
        return [views.pairing_view(each) for each in draft if entrant_id is None or entrant_id in each.seats]
    conditions = [] if round is None else [pairings.c.round == round]
    if entrant_id is not None:
        conditions.append(queries.seats(entrant_id))
    return [views.pairing_view(each) for each in queries.pairings(connection, tournament_id, *conditions)]


async def live_boards(club: Core, viewer: Credential | None, tournament_id: str) -> list[snapshots.SmallBoard]:
    def read(connection: Connection) -> list[str]:
        access.visible(connection, viewer, tournament_id)
        query = select(tables.c.id).join(pairings, pairings.c.table_id == tables.c.id)
        query = query.where(pairings.c.tournament_id == tournament_id, tables.c.deadline_ms.is_not(None))
        return list(connection.scalars(query.order_by(pairings.c.round, pairings.c.board).limit(LIVE_BOARDS)))

    return [snapshots.small_board(await club.host.table(table_id)) for table_id in await club.database.read(read)]


def _has_entrant(player_id: str) -> ColumnElement[bool]:
    return tournaments.c.id.in_(select(entrants.c.tournament_id).filter_by(player_id=player_id))


def _is_shown_to(connection: Connection, viewer: Credential | None) -> ColumnElement[bool]:
    """As `access.visible` has it, for someone who has not entered."""
    has_no_group = tournaments.c.group_id.is_(None)
    shown = (has_no_group & ~tournaments.c.private) | tournaments.c.group_id.in_(
        memberships.visible_to(connection, viewer)
    )
    if viewer and viewer.is_session and viewer.is_staff:
        shown |= has_no_group if viewer.is_organiser else has_no_group & (tournaments.c.creator_id == viewer.player.id)
    return shown


def _summary(connection: Connection, tournament_id: str, size: int) -> views.TournamentSummary:
    heading = queries.heading(connection, tournament_id)
    rounds = heading.rules.rounds
    if rounds is None and heading.rules.has_rounds:
        rounds = planned(queries.whole(connection, tournament_id).tournament)
    return views.summary(heading, rounds, size)
