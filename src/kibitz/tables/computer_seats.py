"""The computer as a player, and what a table is waiting for it to do."""

from kibitz.tables import referee
from kibitz.tables.actions import Request, RequestType
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

_ANSWERS: tuple[RequestType, ...] = ("accept_takeback", "accept_rematch", "decline_draw")


def seats(table: Table) -> list[int]:
    return [seat for seat, player in enumerate(table.seats) if player and player.is_computer]


def mover(table: Table) -> Player | None:
    """The computer player whose turn it is."""
    player = table.seats[table.game.turn]
    return player if table.status == "playing" and player and player.is_computer else None


def answer(table: Table) -> tuple[Player, Request] | None:
    """A computer player that owes an offer an answer, and the answer. It obliges in all but a draw."""
    for seat, player in enumerate(table.seats if table.offers else []):
        if player and player.is_computer:
            for request in referee.allowed(table, seat, {}):
                if request in _ANSWERS:
                    return player, Request(request)
    return None


def is_awaited(table: Table) -> bool:
    return table.terms.computer is not None and bool(mover(table) or answer(table))


def gives_hints(table: Table) -> bool:
    """Only to someone whose opponents are all the computer."""
    return len(seats(table)) == table.game.seats - 1
