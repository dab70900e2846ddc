"""Takes results from screens and from staff, and sees to what follows: a replay, a break or the finish."""

from sqlalchemy import Connection, exists, select

from kibitz.club.core import Core
from kibitz.club.live.recording import Recording
from kibitz.club.members import staff
from kibitz.club.members.tokens import Credential
from kibitz.club.tournaments import access, boards, presence, queries, rating
from kibitz.club.tournaments.stored import Heading, StoredEntrant, StoredPairing
from kibitz.games import Reason
from kibitz.storage.database import lock
from kibitz.storage.schema.tournaments import entrants, pairings
from kibitz.tables.refusals import BadOptions, NotAllowed
from kibitz.tables.table import Table
from kibitz.tournaments import knockout
from kibitz.tournaments.rounds import planned
from kibitz.tournaments.tournament import Result

_BY_WINNER: dict[int | None, Result] = {0: "1-0", 1: "0-1", None: "1/2-1/2"}
_BY_FORFEITER: dict[int, Result] = {0: "-+", 1: "+-"}
_IS_SEATED = entrants.c.id.in_([pairings.c.first_id, pairings.c.second_id])
_DESERTED = (
    boards.AWAITED & pairings.c.table_id.is_(None) & exists().where(_IS_SEATED, entrants.c.attendance == "withdrawn")
)


def take_from_screens(club: Core, connection: Connection, tables: list[Table], unix_ms: int) -> None:
    """The `games_ended` hook."""
    by_tournament: dict[str, dict[str, Table]] = {}
    for table in tables:
        if tournament_id := table.terms.tournament_id:
            by_tournament.setdefault(tournament_id, {})[table.id] = table
    if by_tournament:
        lock(connection)
    for tournament_id, ended in by_tournament.items():
        if played := queries.pairings(connection, tournament_id, pairings.c.table_id.in_(ended)):
            heading = queries.heading(connection, tournament_id)
            for pairing in played:
                _take(connection, heading, pairing, ended[pairing.table_id or ""])
            if heading.rules.format == "arena":
                players = [each for pairing in played for each in pairing.seats if each]
                presence.note_within(connection, players, club.timekeeper.now_ms())
            if replays := follow(club, connection, heading):
                club.host.announce_within(connection, replays)


def _take(connection: Connection, heading: Heading, pairing: StoredPairing, table: Table) -> None:
    assert table.outcome
    if not table.has_result:
        queries.change_pairing(connection, pairing, table_id=None)
        return
    result = _BY_WINNER[table.outcome.winner]
    if table.outcome.reason == Reason.FORFEIT:
        [seat] = table.withdrawn
        result = _BY_FORFEITER[seat]
        if not table.moves_made[seat]:
            absentee = entrants.update().filter_by(id=pairing.seats[seat], attendance="in")
            connection.execute(absentee.values(attendance="no_show"))
    _store(connection, heading, pairing, result, table.last_entry[1])


def _store(
    connection: Connection, heading: Heading, pairing: StoredPairing, result: Result, play_ms: int
) -> StoredPairing:
    if pairing.result:
        return queries.change_pairing(connection, pairing, result=result, advances=None)
    due_ms = heading.due_play_ms
    is_late = heading.rules.format == "arena" and due_ms is not None and play_ms > due_ms
    settled, scored = boards.next_settled(connection, heading), pairing.scored and not is_late
    return queries.change_pairing(connection, pairing, result=result, advances=None, settled=settled, scored=scored)


async def enter(club: Core, actor: Credential, tournament_id: str, pairing_id: str, result: Result) -> None:
    """Sets or corrects any board's result. A game still going there is aborted; one that is over stays as played."""

    def store(connection: Connection) -> list[Recording]:
        heading = access.run_by(connection, actor, tournament_id)
        before = game_of(connection, heading, pairing_id)
        if before.result == result:
            return []
        heading = _reopened_if_played_out(connection, heading)
        was_complete = not _awaits_a_result(connection, heading)
        if not before.result:
            boards.abort(club, connection, [before])
        pairing = queries.pairing(connection, tournament_id, pairing_id)
        pairing = _store(connection, heading, pairing, result, club.timekeeper.now_ms())
        records = rating.settle(club, connection, heading, pairing, *seated_at(connection, heading, pairing))
        unix_ms = club.timekeeper.unix_ms()
        if before.result:
            heading = queries.revise(connection, heading, draft=None, dead_end=False)  # both rested on the wrong result
            staff.note(connection, actor, "tournament_correction", unix_ms, group_id=heading.group_id)
        else:
            staff.note(connection, actor, "tournament_result", unix_ms, group_id=heading.group_id)
        return records + follow(club, connection, heading, was_complete)

    await boards.change(club, store)


async def name_winner(club: Core, actor: Credential, tournament_id: str, pairing_id: str, entrant_id: str) -> None:
    """Says who goes through a knockout, whatever the games on that board have come to."""

    def store(connection: Connection) -> list[Recording]:
        heading = access.run_by(connection, actor, tournament_id)
        pairing = game_of(connection, heading, pairing_id)
        if heading.rules.format != "knockout":
            raise NotAllowed("only in a knockout does someone go through", key="not_a_knockout")
        if entrant_id not in pairing.seats:
            raise BadOptions("choose one of the two on that board", key="not_on_that_board")
        if pairing.advances == entrant_id:
            return []
        if pairing.round != heading.round:
            raise NotAllowed("the next round is already paired: take it back first", key="next_round_paired")
        heading = _reopened_if_played_out(connection, heading)
        its_board = pairings.update().filter_by(tournament_id=heading.id, round=pairing.round, board=pairing.board)
        connection.execute(its_board.values(advances_id=None))
        queries.change_pairing(connection, pairing, advances=entrant_id)
        boards.abort(club, connection, [] if pairing.result else [pairing])
        staff.note(connection, actor, "tournament_winner", club.timekeeper.unix_ms(), group_id=heading.group_id)
        return follow(club, connection, heading)

    await boards.change(club, store)


def forfeit_the_withdrawn(club: Core, connection: Connection, heading: Heading) -> None:
    """Where games are played in any order, whoever has withdrawn forfeits all that are not under way."""
    if heading.rules.any_order and heading.status == "running":
        whole = queries.whole(connection, heading.id)
        deserted = queries.pairings(connection, heading.id, _DESERTED)
        for pairing in deserted:
            if forfeit := boards.forfeit_of(whole, pairing):
                _store(connection, heading, pairing, forfeit, club.timekeeper.now_ms())
        if deserted:
            follow(club, connection, heading)


async def sweep_up_forfeits(club: Core) -> None:
    """A chore, for those who withdraw by a ban or an erasure, or whose game lapses after they have gone."""

    def owing(connection: Connection) -> list[str]:
        in_any_order = [each.id for each in queries.running(connection) if each.rules.any_order]
        query = select(pairings.c.tournament_id).where(pairings.c.tournament_id.in_(in_any_order), _DESERTED)
        return list(connection.scalars(query.distinct())) if in_any_order else []

    def store(connection: Connection) -> None:
        for tournament_id in owing(connection):
            forfeit_the_withdrawn(club, connection, queries.heading(connection, tournament_id))

    if await club.database.read(owing):
        await club.database.write(store)


def game_of(connection: Connection, heading: Heading, pairing_id: str) -> StoredPairing:
    pairing = queries.pairing(connection, heading.id, pairing_id)
    if pairing.is_bye:
        raise NotAllowed("a bye has no game", key="bye_has_no_game")
    return pairing


def seated_at(connection: Connection, heading: Heading, pairing: StoredPairing) -> list[StoredEntrant]:
    both = queries.entrants(connection, heading.id, entrants.c.id.in_(pairing.seats))
    return boards.seated({each.id: each for each in both}, pairing)


def follow(club: Core, connection: Connection, heading: Heading, was_complete: bool = False) -> list[Recording]:
    """Revises the tournament after its pairings have changed, and returns the tables of any replays.

    Only the change that completes a round starts a break.
    """
    heading = queries.revise(connection, heading)
    if heading.status != "running" or not heading.rules.has_rounds:
        return []
    replays = _arrange_replays(club, connection, heading) if heading.rules.format == "knockout" else []
    if _awaits_a_result(connection, heading):
        if heading.due_play_ms is not None:
            queries.revise(connection, heading, due_play_ms=None)
    elif _is_last_round(connection, heading):
        close(club, connection, heading)
    elif (break_s := heading.conduct.break_s) is not None and not (was_complete or heading.draft):
        queries.revise(connection, heading, due_play_ms=club.timekeeper.now_ms() + 1000 * break_s)
    return replays


def close(club: Core, connection: Connection, heading: Heading) -> Heading:
    nothing_to_come = {"draft": None, "dead_end": False, "due_play_ms": None}
    unix_ms = club.timekeeper.unix_ms()
    return queries.revise(connection, heading, status="finished", finished_unix_ms=unix_ms, **nothing_to_come)


def _awaits_a_result(connection: Connection, heading: Heading) -> bool:
    awaited = select(pairings.c.id).filter_by(tournament_id=heading.id).where(boards.AWAITED)
    return connection.scalar(awaited.limit(1)) is not None


def _is_last_round(connection: Connection, heading: Heading) -> bool:
    if heading.rules.format == "swiss" and heading.rules.rounds:  # which spares reading a large field
        return heading.round >= heading.rules.rounds
    return heading.round >= (planned(queries.whole(connection, heading.id).tournament) or 0)


def _reopened_if_played_out(connection: Connection, heading: Heading) -> Heading:
    """A correction may leave a knockout with more to play. If it does not, `follow` finishes it again."""
    if heading.status == "finished" and heading.rules.format == "knockout":
        tournament = queries.whole(connection, heading.id).tournament
        if heading.round >= knockout.planned(tournament) and not knockout.undecided_boards(tournament):
            return queries.revise(connection, heading, status="running", finished_unix_ms=None)
    return heading


def _arrange_replays(club: Core, connection: Connection, heading: Heading) -> list[Recording]:
    """Opens those that are owed, and drops any that a correction or the staff's word has made needless."""
    whole = queries.whole(connection, heading.id)
    undecided = knockout.undecided_boards(whole.tournament)
    current = [each for each in whole.pairings.values() if each.round == heading.round]
    if needless := [each for each in current if not (each.result or each.advances or each.board in undecided)]:
        boards.abort(club, connection, needless)
        boards.drop(connection, needless)
    is_wooden = {each.board: each.wooden for each in current}
    owed = knockout.owed_replays(whole.tournament)
    laid = [boards.lay(club, whole, heading.round, board, seats, True, is_wooden[board]) for board, seats in owed]
    if laid and heading.draft:
        queries.revise(connection, heading, draft=None)
    return boards.store(club, connection, heading, laid)
