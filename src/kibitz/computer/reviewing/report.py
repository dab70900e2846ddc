"""What a review gives. It is all plain data, and moves are spelt as in `legal_moves`."""

from dataclasses import dataclass

from kibitz.computer.reviewing.scoring import Judgement


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a move was a fault. `text` is English, and the client's catalogue has it as `reason.KEY` with `params`."""

    key: str
    params: dict[str, str | int]
    text: str


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    move: str
    seat: int
    judgement: Judgement | None
    best: str
    line: list[str]  # the best play, from `best` on
    refutation: list[str]  # the play expected after the move that was made
    lost: float  # points of the mover's chance of winning, out of 100
    # What the move that was made is worth to its mover, as in a Line: so a move that wins at once has a `mate` of 1.
    score_cp: int | None
    mate: int | None
    reason: Reason | None


@dataclass(frozen=True, slots=True)
class Report:
    moves: list[ReviewedMove]
    accuracy: list[float | None]  # by seat, from 0 to 100, or None for one that made no move
    chances: list[float]  # seat 0's chance of winning, from 0 to 100, before each move and after the last
