"""Which squares are attacked from where, as tables built at import."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.games.chess.bitboards import BIT, set_of

Step = tuple[int, int]

_AXES: Final[list[Step]] = [(1, 0), (0, 1), (1, 1), (1, -1)]
_RANK: Final = 0
_FILE: Final = 1
_DIAGONAL: Final = 2
_ANTIDIAGONAL: Final = 3


def _ray(square: int, step: Step) -> list[int]:
    """The squares from `square`, exclusive, to the edge."""
    file, rank = square % 8 + step[0], square // 8 + step[1]
    if not (0 <= file < 8 and 0 <= rank < 8):
        return []
    return [rank * 8 + file, *_ray(rank * 8 + file, step)]


def _both_ways(steps: list[Step]) -> list[Step]:
    return steps + [(-files, -ranks) for files, ranks in steps]


def _leaps(steps: list[Step]) -> list[i64]:
    return [set_of([to for step in steps for to in _ray(square, step)[:1]]) for square in range(64)]


KING_ATTACKS: Final = vec[i64](_leaps(_both_ways(_AXES)))
KNIGHT_ATTACKS: Final = vec[i64](_leaps(_both_ways([(1, 2), (2, 1), (2, -1), (1, -2)])))
_PAWN_ATTACKS: Final = vec[i64](_leaps([(-1, 1), (1, 1)]) + _leaps([(-1, -1), (1, -1)]))

# Sliding: the six inner squares of a line are gathered by one multiply into an index of that line's attacks.
_INNER: Final = vec[i64]([0 for _ in range(4 * 64)])
_GATHER: Final = vec[i64]([0 for _ in range(4 * 64)])
_SLIDES: Final = vec[i64]([0 for _ in range(4 * 64 * 64)])
_BETWEEN: Final = vec[i64]([0 for _ in range(64 * 64)])
_LINE: Final = vec[i64]([0 for _ in range(64 * 64)])


def _slot(line: i64, occupied: i64) -> i64:
    return line * 64 + (((occupied & _INNER[line]) * _GATHER[line] >> 58) & 63)


def _stops(ray: list[int]) -> list[tuple[i64, i64]]:
    """Each way to occupy a ray's inner squares, with the squares that a slider then attacks."""
    if len(ray) < 2:
        return [(0, set_of(ray))]
    near, beyond = BIT[ray[0]], _stops(ray[1:])
    return [(far, near | seen) for far, seen in beyond] + [(near | far, near) for far, _ in beyond]


def _tabulate(axis: int, square: int) -> None:
    forward, backward = [_ray(square, step) for step in _both_ways([_AXES[axis]])]
    line = axis * 64 + square
    _INNER[line] = set_of(forward[:-1] + backward[:-1])
    _GATHER[line] = 0x0080402010080400 >> square % 8 if axis == _FILE else 0x0202020202020202
    behind = _stops(backward)
    for blockers, seen in _stops(forward):
        for blockers_behind, seen_behind in behind:
            _SLIDES[_slot(line, blockers | blockers_behind)] = seen | seen_behind
    whole = set_of([square, *forward, *backward])
    for ray in (forward, backward):
        for distance, other in enumerate(ray):
            _BETWEEN[square * 64 + other] = set_of(ray[:distance])
            _LINE[square * 64 + other] = whole


for _line in range(4 * 64):
    _tabulate(_line // 64, _line % 64)


def pawn_attacks(side: i64, square: i64) -> i64:
    return _PAWN_ATTACKS[side * 64 + square]


def rook_attacks(square: i64, occupied: i64) -> i64:
    return _SLIDES[_slot(_RANK * 64 + square, occupied)] | _SLIDES[_slot(_FILE * 64 + square, occupied)]


def bishop_attacks(square: i64, occupied: i64) -> i64:
    rising = _SLIDES[_slot(_DIAGONAL * 64 + square, occupied)]
    return rising | _SLIDES[_slot(_ANTIDIAGONAL * 64 + square, occupied)]


# What a slider attacks on an empty board: a cheap first test of whether it could matter.
STRAIGHT_RAYS: Final = vec[i64]([rook_attacks(square, 0) for square in range(64)])
DIAGONAL_RAYS: Final = vec[i64]([bishop_attacks(square, 0) for square in range(64)])


def between(one: i64, other: i64) -> i64:
    """The squares strictly between two on a line; none if they share no line."""
    return _BETWEEN[one * 64 + other]


def line_through(one: i64, other: i64) -> i64:
    """The whole line through two squares; none if they share no line."""
    return _LINE[one * 64 + other]
