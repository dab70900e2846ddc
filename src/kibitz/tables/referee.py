"""Decides what an action, or the passing of time, does to a table. Nothing here changes the table."""

from collections.abc import Mapping, Sequence
from typing import get_args

from kibitz.games import Reason
from kibitz.games.errors import GameOverError, NoClaimError
from kibitz.tables import gifts, offers
from kibitz.tables.actions import Action, GiveTime, Move, Request, RequestType
from kibitz.tables.events import Ended, Event, Moved, OfferType, Withdrew
from kibitz.tables.refusals import NotAllowed, NotSeated, NotYourTurn, StaleVersion
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

# For each seat whose player has left, how long ago.
Away = Mapping[int, int]

_REQUEST_TYPES: tuple[RequestType, ...] = get_args(RequestType)
_OFFER_TALK: dict[str, tuple[str, OfferType]] = {
    f"{verb}_{offer}": (verb, offer) for verb in ("offer", "accept", "decline") for offer in get_args(OfferType)
}


def expire(table: Table, now_ms: int, player: Player | None = None, action: Action | None = None) -> list[Event]:
    """What follows if time is up. Apply this first, with the action that is about to be judged.

    The deadline allows for a move still on its way. Once the player is heard from, only their real lag is allowed.
    """
    deadline_ms, running = table.deadline_ms, table.running
    is_late = deadline_ms is not None and now_ms >= deadline_ms
    if running is not None and running == table.seat_of(player) and not _is_resend(table, running, action):
        is_late |= not table.remaining_ms(running, now_ms - _lag_ms(table, action, now_ms))
    if not is_late:
        return []
    if is_no_show(table, now_ms):
        return withdraw(table, table.game.turn, Reason.FORFEIT)
    if not table.under_way:
        return [Ended(None, Reason.ABORTED)]
    return withdraw(table, table.game.turn, Reason.TIMEOUT if table.terms.clock else Reason.ABANDONED)


def is_no_show(table: Table, now_ms: int) -> bool:
    """Whether the seat to move is due to forfeit for making no first move."""
    if table.terms.no_show_ms is None or table.under_way or table.deadline_ms is None:
        return False
    return now_ms >= table.deadline_ms


def judge(table: Table, player: Player, action: Action, now_ms: int, away_ms: Away) -> list[Event]:
    """The events that the action causes. Raises a Refusal or a MoveError if it may not be taken."""
    seat = seat_of(table, player)
    if _is_resend(table, seat, action):
        return []
    if not _is_closed_to(table, action.type) and action.version not in (None, table.version):
        raise StaleVersion("the position has changed", key="position_changed")
    if objection := _objection(table, seat, action.type, away_ms):
        raise objection
    if isinstance(action, Move):
        return _move(table, action, now_ms)
    if isinstance(action, GiveTime):
        return gifts.give(table, seat, action.total_s)
    return _grant(table, seat, action, away_ms)


def seat_of(table: Table, player: Player) -> int:
    seat = table.seat_of(player)
    if seat is None:
        raise NotSeated("you are not playing at this table", key="not_seated")
    return seat


def require_turn(table: Table, seat: int) -> None:
    """Raises what a move by the seat would meet, whatever the move."""
    if objection := _objection(table, seat, "move", {}):
        raise objection


def allowed(table: Table, seat: int, away_ms: Away) -> list[RequestType]:
    """Every message lists these, so it pays to pass over the requests that nothing has given cause for."""
    terms = table.terms
    requests: Sequence[RequestType]
    if table.offers or away_ms or table.game.claimable_draw():
        requests = _REQUEST_TYPES
    elif table.outcome:
        requests = "offer_takeback", "offer_rematch"
    elif table.status == "waiting" or table.proposals or table.withdrawn or terms.takebacks or terms.house_rules:
        requests = "resign", "abort", "offer_draw", "offer_takeback"
    else:
        return ["resign", "offer_draw" if table.under_way else "abort"]
    return [request for request in requests if not _objection(table, seat, request, away_ms)]


def claimable_in_ms(table: Table, seat: int, away_ms: Away) -> int | None:
    """How long until the others may claim that the seat has abandoned the game."""
    if seat not in away_ms or seat in table.withdrawn or table.running is None or "no_claim" in table.terms.house_rules:
        return None
    absence_ms = table.terms.clock.absence_ms if table.terms.clock else None
    return None if absence_ms is None else max(0, absence_ms - away_ms[seat])


def objection_to_aborting(table: Table) -> NotAllowed | None:
    if table.under_way:
        return NotAllowed("everyone has moved, so the game cannot be aborted", key="too_late_to_abort")
    return None


def withdraw(table: Table, seat: int, reason: Reason) -> list[Event]:
    outcome = table.game.outcome_without(seat, reason)
    withdrew = Withdrew(seat, reason)
    return [withdrew, Ended(outcome.winner, outcome.reason)] if outcome else [withdrew]


def _is_resend(table: Table, seat: int, action: Action | None) -> bool:
    if not isinstance(action, Move) or not 0 <= action.version < table.version:
        return False
    accepted = table.changes[action.version]
    return (
        isinstance(accepted, Moved)
        and table.seats[accepted.seat] == table.seats[seat]
        and action.move in (accepted.sent, accepted.move)
    )


def _is_closed_to(table: Table, action: str) -> bool:
    """A finished table still arranges a rematch, and people who share a device may undo their way back into it."""
    if not table.outcome or action.endswith("_rematch"):
        return False
    may_reopen = table.terms.pass_and_play and not table.rematch and table.outcome.reason != Reason.ABORTED
    return not (may_reopen and action == "offer_takeback")


def _objection(table: Table, seat: int, action: str, away_ms: Away) -> Exception | None:
    """Why the seat may not take that type of action now."""
    if _is_closed_to(table, action):
        return GameOverError()
    if seat in table.withdrawn and not table.outcome:
        return NotAllowed("you are out of this game", key="out_of_game")
    if action == "abort" and "no_abort" in table.terms.house_rules:
        return NotAllowed("this table was opened without the right to abort", key="no_abort")
    if action == "abort":
        return objection_to_aborting(table)
    if action in _OFFER_TALK:
        return offers.objection(table, seat, *_OFFER_TALK[action])
    if table.status == "waiting":
        return NotAllowed("the game has not started", key="not_started")
    if action == "claim_abandoned" and seat in away_ms:
        return NotAllowed("you have left the table too", key="claimant_away")
    if action == "claim_abandoned" and _deserter(table, away_ms) is None:
        return NotAllowed("nobody has been away for long enough", key="nobody_away")
    if action == "claim_draw" and not table.game.claimable_draw():
        return NoClaimError("there is no draw to claim in this position", key="no_claim")
    if action in ("move", "claim_draw") and seat != table.game.turn:
        return NotYourTurn("it is not your turn", key="not_your_turn")
    return None


def _deserter(table: Table, away_ms: Away) -> int | None:
    return next((seat for seat in away_ms if claimable_in_ms(table, seat, away_ms) == 0), None)


def _lag_ms(table: Table, action: Action | None, now_ms: int) -> int:
    """How much of the running seat's turn to refund. The client's word is taken, within the quota."""
    if not isinstance(action, Move) or action.think_ms is None or table.running is None:
        return 0
    lag_ms = max(0, table.waited_ms(now_ms) - round(action.think_ms))
    return min(lag_ms, table.charged_ms(now_ms), table.lag_quotas_ms[table.running])


def _move(table: Table, action: Move, now_ms: int) -> list[Event]:
    game, clock, seat = table.game, table.terms.clock, table.game.turn
    # The move is tried and taken back: only events change a table.
    outcome = game.play(action.move)
    notation = game.last_move
    assert notation
    claim = game.claimable_draw() if action.claim_draw else None
    game.undo()

    lag_ms = _lag_ms(table, action, now_ms)
    left_ms = table.remaining_ms(seat, now_ms - lag_ms)
    if clock and table.under_way:
        left_ms = clock.after_move_ms(left_ms, table.waited_ms(now_ms - lag_ms), table.moves_made[seat] + 1)
    moved = Moved(seat, notation, action.move, left_ms if clock else None, lag_ms)
    if outcome:
        return [moved, Ended(outcome.winner, outcome.reason)]
    return [moved, Ended(None, claim)] if claim else [moved]


def _grant(table: Table, seat: int, request: Request, away_ms: Away) -> list[Event]:
    match request.type:
        case "resign":
            return withdraw(table, seat, Reason.RESIGNATION)
        case "abort":
            return [Ended(None, Reason.ABORTED)]
        case "claim_draw":
            claim = table.game.claimable_draw()
            assert claim
            return [Ended(None, claim)]
        case "claim_abandoned":
            deserter = _deserter(table, away_ms)
            assert deserter is not None
            if request.as_draw and len(table.game.active_seats) == 2:
                return [Ended(None, Reason.ABANDONED)]
            return withdraw(table, deserter, Reason.ABANDONED)
    return [offers.grant(table, seat, *_OFFER_TALK[request.type])]
