"""What each man is worth, and how much better it stands on one square than another."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.chess.geometry import own_view
from kibitz.computer.chess.scores import phased

# For each kind from pawn to king: its value, a bonus by file from the edge inwards, and one by rank from home.
_MIDDLEGAME: Final = [
    (82, [-8, -2, 0, 4], [0, 0, 0, 2, 6, 16, 30, 0]),
    (335, [-26, -6, 4, 9], [-20, -7, 3, 10, 18, 20, 4, -35]),
    (345, [-8, 4, 1, 2], [-12, 3, 6, 6, 6, 6, -4, -14]),
    (465, [-5, -3, 3, 8], [0, -8, -7, -6, 0, 5, 18, 10]),
    (1010, [-5, -2, 1, 2], [0, 3, 1, -1, -2, 0, -2, 0]),
    (0, [16, 30, -2, -16], [8, -10, -38, -60, -72, -80, -80, -80]),
]
_ENDGAME: Final = [
    (108, [2, 1, -2, -3], [0, 0, -2, 1, 8, 20, 32, 0]),
    (320, [-20, -7, 4, 9], [-20, -8, 2, 10, 11, 4, -6, -18]),
    (335, [-8, -2, 2, 5], [-9, -4, 2, 5, 6, 3, -1, -7]),
    (570, [-1, 0, 1, 0], [-3, -4, -3, 1, 4, 5, 11, 6]),
    (1040, [-12, -3, 5, 9], [-20, -12, 0, 9, 13, 12, 10, 3]),
    (0, [-27, -3, 9, 14], [-34, -9, 4, 14, 21, 21, 7, -20]),
]
# In the middlegame a pawn also gains this on the d and e files, by rank, and half of it on the c file.
_CENTRE_PAWN: Final = [0, -12, 2, 17, 17, 8, 0, 0]


def _worth(kind: int, square: int) -> i64:
    file, rank = square % 8, square // 8
    middlegame, endgame = [
        value + by_file[min(file, 7 - file)] + by_rank[rank]
        for value, by_file, by_rank in (_MIDDLEGAME[kind], _ENDGAME[kind])
    ]
    if kind == 0 and 2 <= file <= 4:
        middlegame += _CENTRE_PAWN[rank] // (2 if file == 2 else 1)
    return phased(middlegame, endgame)


_WORTHS: Final = vec[i64]([_worth(index // 64, index % 64) for index in range(6 * 64)])


def placed(kind: i64, side: i64, square: i64) -> i64:
    """A `phased` score."""
    return _WORTHS[(kind - 1) * 64 + own_view(side, square)]
