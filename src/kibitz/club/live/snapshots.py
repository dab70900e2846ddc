"""Builds what clients are told about a table. docs/api.md describes each field."""

from typing import Literal, NamedTuple, get_args

from pydantic_core import to_json
from typing_extensions import TypedDict

from kibitz.games import Outcome, Reason, View
from kibitz.storage.bus import Message
from kibitz.tables import computer_seats, gifts, referee
from kibitz.tables.actions import RequestType
from kibitz.tables.clocks import Clock, ClubClock
from kibitz.tables.events import Entry, Event, OfferType
from kibitz.tables.table import Status, Table
from kibitz.tables.terms import Options, Player

_ANNOUNCED_FIELDS = {
    kind: [
        name
        for name in ("type", "seat", "move", "plies", "seconds", "offer", "winner", "reason")
        if name in kind.__slots__
    ]
    for kind in get_args(Event)
}


class Circumstances(NamedTuple):
    """What bears on a table and is not in its log."""

    now_ms: int
    paused_ms: int
    present: list[bool]
    away_ms: referee.Away


class Offer(TypedDict):
    type: OfferType
    seat: int


class Withdrawal(TypedDict):
    seat: int
    reason: Reason


class WithAClubClock(TypedDict, total=False):
    delay_ms: int
    moves_made: list[int]


class Pulse(WithAClubClock):
    """The part of a snapshot that changes even when nothing happens."""

    clocks_ms: list[int] | None
    running: int | None
    paused_ms: int
    expires_in_ms: int | None
    present: list[bool]
    claimable_in_ms: list[int | None]
    allowed: list[list[RequestType]]


class Pong(Pulse):
    type: Literal["pong"]
    seq: int


class State(Pulse):
    """The part of a snapshot that changes, and whose size does not grow with the game."""

    status: Status
    seats: list[Player | None]
    turn: int
    version: int
    view: View
    legal_moves: list[str]
    claiming_moves: list[str]
    offers: list[Offer]
    given_s: list[int]
    withdrawn: list[Withdrawal]
    outcome: Outcome | None
    score: list[float]
    rematch: str | None


class ForTheSeated(TypedDict, total=False):
    invitation: str


class Snapshot(State, ForTheSeated):
    id: str
    game: str
    options: Options
    clock: Clock | None
    rated: bool
    takebacks: bool
    invite_only: bool
    pass_and_play: bool
    computer: int | None
    matched: bool
    computer_seats: list[int]
    hints: bool
    most_given_s: int
    tournament: str | None
    no_show_forfeits: bool
    moves: list[str]
    movers: list[int]
    seq: int


class Summary(TypedDict):
    """A table as a list shows it."""

    id: str
    game: str
    options: Options
    clock: Clock | None
    rated: bool
    pass_and_play: bool
    status: Status
    seats: list[Player | None]
    turn: int


class SmallBoard(Summary):
    view: View


def small_board(table: Table) -> SmallBoard:
    return {**summary(table), "view": table.game.view()}


def summary(table: Table) -> Summary:
    return {
        "id": table.id,
        "game": table.terms.game,
        "options": table.terms.options,
        "clock": table.terms.clock,
        "rated": table.terms.rated,
        "pass_and_play": table.terms.pass_and_play,
        "status": table.status,
        "seats": list(table.seats),
        "turn": table.game.turn,
    }


def snapshot(table: Table, viewer: Player | None, now: Circumstances) -> Snapshot:
    terms = table.terms
    private: ForTheSeated = {}
    if terms.invitation and table.seat_of(viewer) is not None:
        private["invitation"] = terms.invitation
    return {
        "id": table.id,
        "game": terms.game,
        "options": terms.options,
        "clock": terms.clock,
        "rated": terms.rated,
        "takebacks": terms.takebacks,
        "invite_only": terms.invitation is not None,
        "pass_and_play": terms.pass_and_play,
        "computer": terms.computer,
        "matched": terms.matched,
        "computer_seats": computer_seats.seats(table),
        "hints": computer_seats.gives_hints(table),
        "most_given_s": gifts.most_s(terms),
        "tournament": terms.tournament_id,
        "no_show_forfeits": terms.no_show_ms is not None,
        "moves": table.game.history,
        "movers": table.game.movers,
        "seq": table.seq,
        **private,
        **state(table, now),
    }


def messages(entry: Entry, after: State) -> list[Message]:
    """One for each of the entry's events. Every watcher gets the same bytes."""
    announced = []
    for seq, event in enumerate(entry.events, entry.seq):
        own = {name: getattr(event, name) for name in _ANNOUNCED_FIELDS[type(event)]}
        announced.append(Message(seq, to_json({**own, "seq": seq, **after}).decode()))
    return announced


def pulse(table: Table, now: Circumstances) -> Pulse:
    seats, deadline_ms, running = range(table.game.seats), table.deadline_ms, table.running
    pulse: Pulse = {
        "clocks_ms": table.clocks_ms(now.now_ms) if table.terms.clock else None,
        "running": running,
        "paused_ms": now.paused_ms,
        "expires_in_ms": max(0, deadline_ms - now.now_ms) if deadline_ms is not None and running is None else None,
        "present": now.present,
        "claimable_in_ms": [referee.claimable_in_ms(table, seat, now.away_ms) for seat in seats],
        "allowed": [referee.allowed(table, seat, now.away_ms) for seat in seats],
    }
    if isinstance(table.terms.clock, ClubClock):
        pulse["delay_ms"], pulse["moves_made"] = table.delay_left_ms(now.now_ms), list(table.moves_made)
    return pulse


def state(table: Table, now: Circumstances) -> State:
    game, status = table.game, table.status
    return {
        "status": status,
        "seats": list(table.seats),
        "turn": game.turn,
        "version": table.version,
        "view": game.view(),
        "legal_moves": game.legal_moves() if status == "playing" else [],
        "claiming_moves": game.claiming_moves() if status == "playing" else [],
        "offers": [{"type": offered.offer, "seat": offered.seat} for offered in table.offers],
        "given_s": list(table.given_s),
        "withdrawn": [{"seat": seat, "reason": reason} for seat, reason in table.withdrawn.items()],
        "outcome": table.outcome,
        "score": table.score,
        "rematch": table.rematch,
        **pulse(table, now),
    }
