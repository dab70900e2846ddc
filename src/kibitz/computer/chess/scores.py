"""Scores are in hundredths of a pawn, for the side to move. A mate is MATE less the plies until it is given."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

DRAW: Final[i64] = 0
MATE: Final[i64] = 30_000
MATING: Final[i64] = 29_000  # any score above this is a forced mate
INFINITE: Final[i64] = 31_000

# Indexed by piece kind. These rough values are for weighing exchanges: evaluation.py has finer ones.
WORTH: Final = vec[i64]([0, 100, 330, 330, 520, 1000, 10_000])

OPENING_PHASE: Final[i64] = 32


def phased(middlegame: i64, endgame: i64) -> i64:
    """Two scores in one number, which can be added to others and multiplied."""
    return endgame * 0x100000 + middlegame


def by_phase(middlegame: list[i64], endgame: list[i64]) -> vec[i64]:
    """A table of `phased` scores."""
    return vec[i64]([phased(early, late) for early, late in zip(middlegame, endgame, strict=True)])


def blend(both: i64, phase: i64) -> i64:
    """One score from a `phased` pair, at a phase from 0 (only pawns are left) to OPENING_PHASE."""
    endgame = (both + 0x80000) >> 20
    middlegame = both - endgame * 0x100000
    return (middlegame * phase + endgame * (OPENING_PHASE - phase)) // OPENING_PHASE
