"""How good a position looks, without trying any move: its material, corrected by a neural network.

Each side sees the position as if it were White, with its king on the right. Each feature so seen adds its weights to
a layer of neurons. A neuron's level is then held between 0 and 1 and squared, and counts by a weight that depends on
whose move it is and how many men are left. scripts/chess_weights.py fits the weights.
"""

from importlib.resources import files
from struct import unpack
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i32, i64

from kibitz.computer.chess.endings import convertible, force
from kibitz.computer.chess.features import SETS, SQUARE_SETS, Features
from kibitz.games.chess.bitboards import BIT, count, lowest
from kibitz.games.chess.board import Board

NEURONS: Final[i64] = 256
FEATURES: Final[i64] = 2 * SETS * 64  # the side's own, and then its opponent's
STAGES: Final[i64] = 8
ONE: Final[i64] = 255  # a level of 1
MOST_OUTPUT: Final[i64] = 127  # so that a level times its weight fits in 16 bits
POINTS_AN_OUTPUT: Final[i64] = 2

_MOST: Final[i64] = 20_000  # however many queens there are, it is less than a mate

# The file has a row of weights for each feature, and then two for each stage: the mover's and its opponent's.
_BLANK: Final[i64] = 1680  # a row of zeros after those. Were it not written out, the loops below would be slow.
_SIZE: Final[i64] = (_BLANK + 1) * NEURONS
_FILE: Final = files("kibitz.computer.chess").joinpath("weights.bin").read_bytes()
_WEIGHTS: Final = vec[i16](unpack(f"<{_SIZE}h", _FILE + bytes(2 * NEURONS)))


@final
class Network:
    """Quickest when each board is like the one before, as in a search. The score does not depend on that."""

    def __init__(self) -> None:
        self._features = Features()
        self._views = [_View(side, wing) for side in range(2) for wing in range(2)]

    def evaluate(self, board: Board) -> i64:
        self._features.read(board)
        outputs = FEATURES + 2 * stage(board)
        total = _fire(self._levels(board, board.turn), _WEIGHTS, outputs)
        total += _fire(self._levels(board, board.turn ^ 1), _WEIGHTS, outputs + 1)
        score = material(board) + total * POINTS_AN_OUTPUT // (ONE * ONE)
        if score >= 0:
            return min(convertible(board, board.turn, score), _MOST)
        return -min(convertible(board, board.turn ^ 1, -score), _MOST)

    def _levels(self, board: Board, side: i64) -> vec[i16]:
        wing = lowest(board.kings & board.side(side)) >> 2 & 1
        return self._views[2 * side + wing].levels_for(self._features.sets)


@final
class _View:
    """The neurons of one side while its king is on one wing. It adds up only what has changed since it last looked."""

    def __init__(self, side: i64, wing: i64) -> None:
        self._side = side
        self._turning = side * 56 + (1 - wing) * 7
        self._seen = vec[i64]([0] * (2 * SETS))
        self._levels = vec[i16]([0] * NEURONS)

    def levels_for(self, sets: vec[i64]) -> vec[i16]:
        seen = self._seen
        for index in range(2 * SETS):
            if sets[index] != seen[index]:
                self._update(index, seen[index] & ~sets[index], sets[index] & ~seen[index])
                seen[index] = sets[index]
        return self._levels

    def _update(self, index: i64, lost: i64, gained: i64) -> None:
        first = (index + self._side * SETS) % (2 * SETS) * 64
        turning = self._turning if index % SETS < SQUARE_SETS else i64(0)
        while lost | gained:
            old = new = _BLANK
            if lost:
                old, lost = first + (lowest(lost) ^ turning), lost ^ BIT[lowest(lost)]
            if gained:
                new, gained = first + (lowest(gained) ^ turning), gained ^ BIT[lowest(gained)]
            _swap(self._levels, _WEIGHTS, old, new)


def material(board: Board) -> i64:
    pawns = count(board.pawns & board.ours) - count(board.pawns & board.theirs)
    return 100 * (pawns + force(board, board.ours) - force(board, board.theirs))


def stage(board: Board) -> i64:
    return min((count(board.ours | board.theirs) - 1) >> 2, STAGES - 1)


# In these two, the first test lets the C compiler drop its check of each index and work on eight neurons at once.


def _swap(levels: vec[i16], weights: vec[i16], old: i64, new: i64) -> None:
    if len(levels) == NEURONS and len(weights) == _SIZE and 0 <= old <= _BLANK and 0 <= new <= _BLANK:
        for neuron in range(NEURONS):
            levels[neuron] = levels[neuron] - weights[old * NEURONS + neuron] + weights[new * NEURONS + neuron]


def _fire(levels: vec[i16], weights: vec[i16], row: i64) -> i64:
    total: i32 = 0
    if len(levels) == NEURONS and len(weights) == _SIZE and 0 <= row <= _BLANK:
        for neuron in range(NEURONS):
            level = min(max(levels[neuron], i16(0)), i16(ONE))
            total += i32(level * weights[row * NEURONS + neuron]) * i32(level)
    return i64(total)
