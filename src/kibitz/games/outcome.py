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
    FAR_RANK = "far_rank"
    ALL_CAPTURED = "all_captured"
    BLOCKADE = "blockade"  # the loser has men, but no move
    RESIGNATION = "resignation"
    TIMEOUT = "timeout"
    ABANDONED = "abandoned"
    FORFEIT = "forfeit"
    ADJUDICATED = "adjudicated"
    AGREEMENT = "agreement"
    ABORTED = "aborted"
    RECORDED = "recorded"  # an imported game whose record gives the result, but not its cause
    UNFINISHED = "unfinished"  # an imported game whose record gives no result


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None
    reason: Reason
