"""Decides what an action, or the passing of time, does to a table. Nothing here changes the table."""

from typing import assert_never, get_args

from kibitz.games import Reason
from kibitz.games.errors import GameOverError, NoClaimError
from kibitz.tables.actions import Action, Move, RequestType
from kibitz.tables.events import Declined, Ended, Event, Moved, Offered, Withdrew
from kibitz.tables.refusals import NotAllowed, NotSeated, NotYourTurn, StaleVersion
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

MOVES_BETWEEN_DRAW_OFFERS = 5

_REQUEST_TYPES: tuple[RequestType, ...] = get_args(RequestType)


def expire(table: Table, now_ms: int) -> list[Event]:
    """What follows if the table's deadline has passed. Apply this before judging an action at the same time."""
    if table.deadline_ms is None or now_ms < table.deadline_ms:
        return []
    if not table.under_way:
        return [Ended(None, Reason.ABORTED)]
    return _withdraw(table, table.game.turn, Reason.TIMEOUT if table.terms.clock else Reason.ABANDONED)


def judge(table: Table, player: Player, action: Action, now_ms: int) -> list[Event]:
    """The events that the action causes. Raises a Refusal or a MoveError if it may not be taken."""
    seat = table.seat_of(player)
    if seat is None:
        raise NotSeated("you are not playing at this table")
    if isinstance(action, Move) and _is_resend(table, seat, action):
        return []
    if not table.outcome and action.version not in (None, table.version):
        raise StaleVersion("the position has changed")
    if objection := _objection(table, seat, action.type):
        raise objection
    if isinstance(action, Move):
        return _move(table, action, now_ms)
    return _grant(table, seat, action.type)


def allowed(table: Table, seat: int) -> list[RequestType]:
    return [request for request in _REQUEST_TYPES if not _objection(table, seat, request)]


def _is_resend(table: Table, seat: int, action: Move) -> bool:
    if not 0 <= action.version < table.version:
        return False
    accepted = table.changes[action.version]
    return accepted.seat == seat and action.move in (accepted.sent, accepted.move)


def _objection(table: Table, seat: int, action: str) -> Exception | None:
    """Why the seat may not take that type of action now."""
    if table.outcome:
        return GameOverError("the game has ended")
    if seat in table.withdrawn:
        return NotAllowed("you are out of this game")
    if action == "abort":
        return NotAllowed("everyone has moved, so the game cannot be aborted") if table.under_way else None
    if table.status == "waiting":
        return NotAllowed("the game has not started")
    if action == "claim_draw" and not table.game.claimable_draw():
        return NoClaimError("there is no draw to claim in this position")
    if action in ("move", "claim_draw") and seat != table.game.turn:
        return NotYourTurn("it is not your turn")
    if action in ("offer_draw", "accept_draw", "decline_draw"):
        return _objection_to_draw_talk(table, seat, action)
    return None


def _objection_to_draw_talk(table: Table, seat: int, action: str) -> Exception | None:
    if Offered(seat, "draw") in table.offers:
        return NotAllowed("your draw offer stands until it is answered")
    if table.offers:
        return None
    if action != "offer_draw":
        return NotAllowed("no draw has been offered")
    if not table.under_way:
        return NotAllowed("a draw can be offered once everyone has moved")
    last_offer = table.draw_offered_on_move.get(seat)
    if last_offer is not None and table.moves_made[seat] < last_offer + MOVES_BETWEEN_DRAW_OFFERS:
        return NotAllowed(f"make {MOVES_BETWEEN_DRAW_OFFERS} moves between draw offers")
    return None


def _move(table: Table, action: Move, now_ms: int) -> list[Event]:
    game, clock, seat = table.game, table.terms.clock, table.game.turn
    # The move is tried and taken back: only events change a table.
    outcome = game.play(action.move)
    notation = game.last_move
    assert notation
    claim = game.claimable_draw() if action.claim_draw else None
    game.undo()

    clock_ms = table.remaining_ms(seat, now_ms) + (clock.increment_ms if table.under_way else 0) if clock else None
    moved = Moved(seat, notation, action.move, clock_ms)
    if outcome:
        return [moved, Ended(outcome.winner, outcome.reason)]
    return [moved, Ended(None, claim)] if claim else [moved]


def _grant(table: Table, seat: int, request: RequestType) -> list[Event]:
    match request:
        case "resign":
            return _withdraw(table, seat, Reason.RESIGNATION)
        case "abort":
            return [Ended(None, Reason.ABORTED)]
        case "offer_draw" | "accept_draw":
            everyone_agrees = len(table.offers) + 1 == len(table.game.active_seats)
            return [Ended(None, Reason.AGREEMENT) if everyone_agrees else Offered(seat, "draw")]
        case "decline_draw":
            return [Declined(seat, "draw")]
        case "claim_draw":
            claim = table.game.claimable_draw()
            assert claim
            return [Ended(None, claim)]
        case _:
            assert_never(request)


def _withdraw(table: Table, seat: int, reason: Reason) -> list[Event]:
    outcome = table.game.outcome_without(seat, reason)
    withdrew = Withdrew(seat, reason)
    return [withdrew, Ended(outcome.winner, outcome.reason)] if outcome else [withdrew]
