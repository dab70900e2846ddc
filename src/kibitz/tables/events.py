"""What a table records. Events are stored as they stand here, so a field may be added but never changed."""

from dataclasses import dataclass
from typing import Literal

from kibitz.games import Reason
from kibitz.tables.terms import Player, Terms

OfferType = Literal["draw"]


@dataclass(frozen=True, slots=True)
class Opened:
    terms: Terms
    unix_ms: int
    type: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Joined:
    seat: int
    player: Player
    type: Literal["joined"] = "joined"


@dataclass(frozen=True, slots=True)
class Moved:
    """`move` is in the game's notation, `sent` is as the player wrote it, and `clock_ms` is what they have left."""

    seat: int
    move: str
    sent: str
    clock_ms: int | None
    type: Literal["moved"] = "moved"


@dataclass(frozen=True, slots=True)
class Offered:
    seat: int
    offer: OfferType
    type: Literal["offered"] = "offered"


@dataclass(frozen=True, slots=True)
class Declined:
    seat: int
    offer: OfferType
    type: Literal["declined"] = "declined"


@dataclass(frozen=True, slots=True)
class Withdrew:
    seat: int
    reason: Reason
    type: Literal["withdrew"] = "withdrew"


@dataclass(frozen=True, slots=True)
class Ended:
    winner: int | None
    reason: Reason
    type: Literal["ended"] = "ended"


Event = Opened | Joined | Moved | Offered | Declined | Withdrew | Ended


@dataclass(frozen=True, slots=True)
class Entry:
    """One action's events, numbered on from `seq`: a row of a table's log."""

    seq: int
    at_ms: int
    events: list[Event]
