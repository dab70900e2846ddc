"""What a table records. Events are stored as they stand here, so a field may be added but never changed."""

from dataclasses import dataclass, field
from typing import Literal

from kibitz.games import Reason
from kibitz.tables.terms import Player, Terms, Vacancy

OfferType = Literal["draw", "takeback", "rematch"]


@dataclass(frozen=True, slots=True)
class Opened:
    """In a rematch, `score` is what each seat's player has won so far."""

    terms: Terms
    unix_ms: int
    score: list[float] = field(default_factory=list)
    vacancy: Vacancy | None = None
    type: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Joined:
    seat: int
    player: Player
    type: Literal["joined"] = "joined"


@dataclass(frozen=True, slots=True)
class Moved:
    """`move` is in the game's notation and `sent` as it came. `clock_ms` is left after a refund of `lag_ms`."""

    seat: int
    move: str
    sent: str
    clock_ms: int | None
    lag_ms: int = 0
    type: Literal["moved"] = "moved"


@dataclass(frozen=True, slots=True)
class TookBack:
    plies: int
    type: Literal["took_back"] = "took_back"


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
class Lapsed:
    """Nobody answered in time, or one who had agreed has left."""

    offer: OfferType
    type: Literal["lapsed"] = "lapsed"


@dataclass(frozen=True, slots=True)
class GaveTime:
    """The seat adds this to the clock of every other that is still playing."""

    seat: int
    seconds: int
    type: Literal["gave_time"] = "gave_time"


@dataclass(frozen=True, slots=True)
class Withdrew:
    seat: int
    reason: Reason
    type: Literal["withdrew"] = "withdrew"


@dataclass(frozen=True, slots=True)
class Excused:
    """The wait for the seat's first move begins again, since its player was finishing another game."""

    seat: int
    type: Literal["excused"] = "excused"


@dataclass(frozen=True, slots=True)
class Ended:
    winner: int | None
    reason: Reason
    type: Literal["ended"] = "ended"


@dataclass(frozen=True, slots=True)
class Rematched:
    table_id: str
    type: Literal["rematched"] = "rematched"


@dataclass(frozen=True, slots=True)
class Imported:
    """A whole game from a record, whose `text` is kept. With an `importer_id`, that and `players` may be private."""

    moves: str
    text: str
    players: list[Player]
    importer_id: str | None
    type: Literal["imported"] = "imported"


Event = (
    Opened
    | Joined
    | Moved
    | TookBack
    | Offered
    | Declined
    | Lapsed
    | GaveTime
    | Withdrew
    | Excused
    | Ended
    | Rematched
    | Imported
)


@dataclass(frozen=True, slots=True)
class Entry:
    """One action's events, numbered on from `seq`: a row of a table's log."""

    seq: int
    at_ms: int
    events: list[Event]
