"""The values that programs keep in comments, such as [%clk 0:04:58], to and from their text."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real

from kibitz.games.svg import mark_texts

_CLOCK = re.compile(r"(?:(\d{1,9}):)?(\d{1,9}):(\d{1,9}(?:\.\d*)?)")
_EVALUATION = re.compile(r"(?:#([-+]?\d{1,9})|([-+]?(?:\d{1,9}\.?\d*|\.\d+)))(?:\s*,\s*(\d{1,9}))?")
_SQUARE = "[a-h][1-8]"


@dataclass(frozen=True, slots=True)
class Evaluation:
    """For White: centipawns, or else the moves to mate, which are negative if Black gives it."""

    score_cp: int | None = None
    mate: int | None = None
    depth: int | None = None

    def __post_init__(self) -> None:
        if (self.score_cp is None) == (self.mate is None):
            raise ValueError("an evaluation has either score_cp or mate")
        if not all(isinstance(number, int | None) for number in (self.score_cp, self.mate, self.depth)):
            raise TypeError("an evaluation is in whole numbers: a pawn is score_cp=100")
        if self.depth is not None and self.depth < 0:
            raise ValueError(f"a depth cannot be {self.depth}")


def read_clock(text: str) -> float | None:
    clock = _CLOCK.fullmatch(text)
    return int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + float(clock[3]) if clock else None


def write_clock(seconds: float) -> str:
    if not isinstance(seconds, Real):
        raise TypeError(f"a clock is a number of seconds, not a {type(seconds).__name__}")
    if not 0 <= seconds < math.inf:
        raise ValueError(f"a clock cannot show {seconds} seconds")
    minutes, ms = divmod(round(seconds * 1000), 60_000)
    return f"{minutes // 60}:{minutes % 60:02}:{ms / 1000:06.3f}".rstrip("0").rstrip(".")


def read_evaluation(text: str) -> Evaluation | None:
    if not (match := _EVALUATION.fullmatch(text)):
        return None
    mate, pawns, depth = match.groups()
    return Evaluation(
        round(float(pawns) * 100) if pawns else None, int(mate) if mate else None, int(depth) if depth else None
    )


def write_evaluation(evaluation: Evaluation) -> str:
    score = f"#{evaluation.mate}" if evaluation.score_cp is None else f"{evaluation.score_cp / 100:.2f}"
    return score if evaluation.depth is None else f"{score},{evaluation.depth}"


def read_marks(texts: Iterable[str], squares: int) -> tuple[str, ...]:
    """Arrows, which have two squares, or circles, which have one."""
    marks = (mark.strip() for text in texts for mark in text.split(","))
    return tuple(mark for mark in marks if re.fullmatch("[RGYB]" + _SQUARE * squares, mark))


def write_marks(marks: Iterable[object] | None, squares: int) -> str:
    texts = []
    for mark in mark_texts(marks):
        if not (match := re.fullmatch(f"([RGYB]?)({_SQUARE * squares})[qrbn]?", mark)):
            example = "e2e4"[: 2 * squares]
            raise ValueError(f"cannot draw {mark!r}: write it like {example}, or R{example} with R, G, Y or B")
        texts.append((match[1] or "G") + match[2])
    return ",".join(texts)
