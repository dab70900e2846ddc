"""How a game ended."""

from dataclasses import dataclass
from enum import StrEnum


class Reason(StrEnum):
    CHECKMATE = "checkmate"
    STALEMATE = "stalemate"
    DEAD_POSITION = "dead_position"
    THREEFOLD_REPETITION = "threefold_repetition"
    FIVEFOLD_REPETITION = "fivefold_repetition"
    FIFTY_MOVES = "fifty_moves"
    SEVENTY_FIVE_MOVES = "seventy_five_moves"
    LINE = "line"
    BOARD_FULL = "board_full"
    RESIGNATION = "resignation"
    TIMEOUT = "timeout"
    ABANDONED = "abandoned"
    FORFEIT = "forfeit"
    ADJUDICATED = "adjudicated"
    AGREEMENT = "agreement"
    ABORTED = "aborted"


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None
    reason: Reason
