"""What a list says about an archived game."""

from dataclasses import dataclass

from kibitz.games import Outcome
from kibitz.tables.clocks import Clock
from kibitz.tables.terms import Player


@dataclass(frozen=True, slots=True)
class GameSummary:
    """Stored as it stands here, so a field may be added but never changed. `date` is as much of one as is known."""

    id: str
    game: str
    clock: Clock | None
    rated: bool
    seats: list[Player]
    outcome: Outcome
    plies: int
    date: str | None
    event: str | None = None
