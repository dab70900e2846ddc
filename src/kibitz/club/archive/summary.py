"""What a list says about an archived game."""

from dataclasses import dataclass, replace

from pydantic import TypeAdapter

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


SUMMARY = TypeAdapter(GameSummary)


def with_names(stored: str, names: dict[str, str]) -> str:
    """A stored summary, with these names by id."""
    summary = SUMMARY.validate_json(stored)
    seats = [replace(player, name=names.get(player.id, player.name)) for player in summary.seats]
    return SUMMARY.dump_json(replace(summary, seats=seats)).decode()
