"""What clients are told about a table. docs/api.md describes each field."""

from pydantic_core import to_json
from typing_extensions import TypedDict

from kibitz.club.timekeeper import Timekeeper
from kibitz.games import Outcome, Reason, View
from kibitz.storage.bus import Message
from kibitz.tables import referee
from kibitz.tables.actions import RequestType
from kibitz.tables.events import Entry, OfferType
from kibitz.tables.table import Status, Table
from kibitz.tables.terms import Options, Player, TimeControl

_ANNOUNCED_FIELDS = ("type", "seat", "move", "offer", "winner", "reason")


class Offer(TypedDict):
    type: OfferType
    seat: int


class Withdrawal(TypedDict):
    seat: int
    reason: Reason


class State(TypedDict):
    """The part of a snapshot that changes, and whose size does not grow with the game."""

    status: Status
    seats: list[Player | None]
    turn: int
    version: int
    view: View
    legal_moves: list[str]
    claiming_moves: list[str]
    allowed: list[list[RequestType]]
    clocks_ms: list[int] | None
    running: int | None
    paused_ms: int
    expires_in_ms: int | None
    offers: list[Offer]
    withdrawn: list[Withdrawal]
    outcome: Outcome | None


class ForTheSeated(TypedDict, total=False):
    invitation: str


class Snapshot(State, ForTheSeated):
    id: str
    game: str
    options: Options
    clock: TimeControl | None
    rated: bool
    takebacks: bool
    invite_only: bool
    moves: list[str]
    movers: list[int]
    seq: int


def snapshot(table: Table, viewer: Player | None, time: Timekeeper) -> Snapshot:
    terms = table.terms
    private: ForTheSeated = {}
    if terms.invitation and table.seat_of(viewer) is not None:
        private["invitation"] = terms.invitation
    return {
        "id": table.id,
        "game": terms.game,
        "options": terms.options,
        "clock": terms.clock,
        "rated": False,
        "takebacks": terms.takebacks,
        "invite_only": terms.invitation is not None,
        "moves": table.game.history,
        "movers": table.game.movers,
        "seq": table.seq,
        **private,
        **_state(table, time),
    }


def messages(table: Table, entry: Entry, time: Timekeeper) -> list[Message]:
    """One for each event of an entry that has just been applied. Every watcher gets the same bytes."""
    state = _state(table, time)
    announced = []
    for seq, event in enumerate(entry.events, entry.seq):
        own = {name: getattr(event, name) for name in _ANNOUNCED_FIELDS if hasattr(event, name)}
        announced.append(Message(seq, to_json({**own, "seq": seq, **state}).decode()))
    return announced


def _state(table: Table, time: Timekeeper) -> State:
    game, status, deadline_ms, running = table.game, table.status, table.deadline_ms, table.running
    seats, now_ms = range(game.seats), time.now_ms()
    return {
        "status": status,
        "seats": table.seats.copy(),
        "turn": game.turn,
        "version": table.version,
        "view": game.view(),
        "legal_moves": game.legal_moves() if status == "playing" else [],
        "claiming_moves": game.claiming_moves() if status == "playing" else [],
        "allowed": [referee.allowed(table, seat) for seat in seats],
        "clocks_ms": [table.remaining_ms(seat, now_ms) for seat in seats] if table.terms.clock else None,
        "running": running,
        "paused_ms": time.paused_ms(),
        "expires_in_ms": max(0, deadline_ms - now_ms) if deadline_ms is not None and running is None else None,
        "offers": [{"type": offered.offer, "seat": offered.seat} for offered in table.offers],
        "withdrawn": [{"seat": seat, "reason": reason} for seat, reason in table.withdrawn.items()],
        "outcome": table.outcome,
    }
