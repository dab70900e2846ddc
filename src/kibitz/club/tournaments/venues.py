"""Moves a pairing's game to a screen or a wooden board, or holds it."""

from typing import Literal

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.live.recording import Recording
from kibitz.club.members import lesson_mode, staff
from kibitz.club.members.access import Caller
from kibitz.club.tournaments import access, boards, queries, results
from kibitz.club.tournaments.stored import Heading, StoredEntrant, StoredPairing
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.terms import Player

Venue = Literal["screen", "wood", "hold"]


async def move(club: Core, caller: Caller, tournament_id: str, pairing_id: str, venue: Venue) -> None:
    """It is for staff, but players start the games that no round calls them to."""
    player, actor = caller.as_player(), caller.credential
    assert actor

    def store(connection: Connection) -> list[Recording]:
        heading = access.visible(connection, actor, tournament_id)
        pairing = results.game_of(connection, heading, pairing_id)
        both = results.seated_at(connection, heading, pairing)
        by_a_player = venue == "screen" and _may_start(heading, pairing, both, player)
        if not by_a_player:
            access.run_by(connection, actor, tournament_id)
        if venue == _venue_of(pairing) or (venue == "hold" and pairing.wooden):
            return []
        if pairing.result or pairing.advances:
            raise NotAllowed("that game already has a result", key="already_has_result")
        if by_a_player and not access.runs(connection, actor, heading):
            lesson_mode.require_on(connection, "lobby", club.timekeeper.unix_ms(), player, *(e.player for e in both))
        openings = [_open(club, connection, heading, both, by_a_player)] if venue == "screen" else []
        if pairing.table_id:
            boards.abort(club, connection, [pairing])
            staff.note(connection, actor, "game_ended", club.timekeeper.unix_ms(), table_id=pairing.table_id)
        table_id = openings[0].table.id if openings else None
        queries.change_pairing(connection, pairing, wooden=venue == "wood", table_id=table_id)
        queries.revise(connection, heading)
        return openings

    await boards.change(club, store)


def _venue_of(pairing: StoredPairing) -> Venue:
    return "wood" if pairing.wooden else "screen" if pairing.table_id else "hold"


def _may_start(heading: Heading, pairing: StoredPairing, both: list[StoredEntrant], player: Player) -> bool:
    """Either player of a game in any order, or a ladder's defender, unless it is to be played on wood."""
    starters = both if heading.rules.any_order else both[1:] if heading.rules.format == "ladder" else []
    return not pairing.wooden and any(each.player and each.player.id == player.id for each in starters)


def _open(
    club: Core, connection: Connection, heading: Heading, both: list[StoredEntrant], by_a_player: bool
) -> Recording:
    access.require_unfinished(heading)
    for each in both:
        if not each.player:
            raise NotAllowed("{name} has no account, and plays only on wood", key="only_on_wood", name=each.name)
    opening = boards.table_for(club, heading, both, by_a_player)
    club.host.open_all_within(connection, [opening])
    boards.require_room(club, connection, [opening])
    return opening
