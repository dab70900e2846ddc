"""What each man is worth, and how much better it stands on one square than another."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.chess.geometry import own_view
from kibitz.computer.chess.scores import phased

# For each kind from pawn to king: its value, a bonus by file from the edge inwards, and one by rank from home.
_MIDDLEGAME: Final = [
    (64, [-6, -5, 0, 10], [0, 0, -7, 5, 21, 45, 83, 0]),
    (265, [-5, -1, 1, 6], [-11, -9, 1, 6, 13, 28, 22, 32]),
    (287, [5, 7, -5, -7], [-5, 5, 8, 1, -9, 16, -5, -41]),
    (337, [-4, -4, -2, 9], [-3, -11, 0, 0, 14, -5, 14, 19]),
    (740, [8, 0, -2, -6], [1, 9, 1, -3, -6, -1, -10, -24]),
    (0, [20, 16, -15, -20], [0, -38, -44, -82, -92, -72, -62, -62]),
]
_ENDGAME: Final = [
    (94, [-4, 1, 4, -1], [0, 0, -6, -6, -2, 11, 61, 0]),
    (386, [1, -4, 1, 3], [-12, -10, -8, 10, 22, 21, 16, 11]),
    (398, [-13, -3, 6, 9], [-12, -13, 1, 10, 14, 16, 15, -4]),
    (634, [4, -1, 2, -5], [-7, -8, -7, 8, 15, 23, 10, 21]),
    (1193, [-20, 1, 1, 18], [-28, -12, 13, 14, 12, 2, -5, -24]),
    (0, [-9, 3, 5, 2], [0, 21, 29, 41, 59, 77, 71, 56]),
]
# In the middlegame a pawn also gains this on the d and e files, by rank, and half of it on the c file.
_CENTRE_PAWN: Final = [0, -19, -16, -6, -10, -1, 26, 0]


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
