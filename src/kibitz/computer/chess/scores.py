"""The scale of the engine's scores: hundredths of a pawn, for the side to move.

A mate is MATE less the plies until it is given.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

DRAW: Final[i64] = 0
MATE: Final[i64] = 30_000
MATING: Final[i64] = 29_000  # any score above this is a forced mate
INFINITE: Final[i64] = 31_000

MAX_PLY: Final[i64] = 96  # the longest line that a search follows

# Indexed by piece kind. These rough values are for weighing exchanges.
WORTH: Final = vec[i64]([0, 100, 330, 330, 520, 1000, 10_000])
