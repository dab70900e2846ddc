"""What the club may do to a table over the heads of its players. Like the referee, it changes nothing."""

from typing import Literal

from kibitz.games import Reason
from kibitz.games.errors import GameOverError
from kibitz.tables import referee
from kibitz.tables.events import Ended, Event
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.table import Table

Verdict = Literal["abort", "draw"] | int  # or the seat that wins


def adjudicate(table: Table, verdict: Verdict) -> list[Event]:
    if table.outcome:
        raise GameOverError
    if verdict == "abort":
        return [Ended(None, Reason.ABORTED)]
    if table.status == "waiting":
        raise NotAllowed("a game that has not started can only be aborted", key="unstarted_only_aborted")
    if verdict == "draw":
        return [Ended(None, Reason.ADJUDICATED)]
    if verdict not in table.game.active_seats:
        raise NotAllowed("seat {seat} is not playing", key="seat_not_playing", seat=verdict)
    return [Ended(verdict, Reason.ADJUDICATED)]


def cancel(table: Table, player_id: str) -> list[Event]:
    """The opener of a vacant table calls it off, although they have no seat."""
    if not table.opened.vacancy or table.opened.vacancy.opener_id != player_id:
        raise NotAllowed("only the player who made a challenge can cancel it", key="not_challenger")
    if objection := referee.objection_to_aborting(table):
        raise objection
    return adjudicate(table, "abort")


def forfeit(table: Table, player_id: str) -> list[Event]:
    """The player has lost their account. Where nobody was playing them yet, nobody wins."""
    seats = [seat for seat in table.game.active_seats if (player := table.seats[seat]) and player.id == player_id]
    if table.outcome or not seats:
        return []
    if table.status == "waiting" or table.terms.pass_and_play:
        return [Ended(None, Reason.ABORTED)]
    return referee.withdraw(table, seats[0], Reason.FORFEIT)
