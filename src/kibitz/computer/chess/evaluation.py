"""How good a position looks, without trying any move: its material, corrected by a small neural network.

Each feature of the position adds its weights to one layer of neurons. A neuron's level is then held between 0 and 1
and squared, and counts by a weight that depends on how many men are left. scripts/chess_weights.py fits the weights.
"""

from importlib.resources import files
from struct import iter_unpack
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.chess.endings import convertible, force
from kibitz.computer.chess.features import FEATURES, Features
from kibitz.games.chess.bitboards import count
from kibitz.games.chess.board import Board

NEURONS: Final[i64] = 32
STAGES: Final[i64] = 4
ONE: Final[i64] = 256  # a level of 1

_MOST: Final[i64] = 20_000  # however many queens there are, it is less than a mate

# The file has a row of 16-bit weights for each feature, and then one for each stage. Four weights are packed into a
# word, so that one addition serves four neurons. Levels start at _ZERO, so that none borrows from the next.
_FILE: Final = files("kibitz.computer.chess").joinpath("weights.bin").read_bytes()
_SPLIT: Final = 2 * FEATURES * NEURONS
_INPUTS: Final = vec[i64]([a + (b << 16) + (c << 32) + (d << 48) for a, b, c, d in iter_unpack("<4h", _FILE[:_SPLIT])])
_OUTPUTS: Final = vec[i64]([weight for (weight,) in iter_unpack("<h", _FILE[_SPLIT:])])
_ZERO: Final[i64] = 0x4000
_ZEROS: Final[i64] = 0x4000_4000_4000_4000


def evaluate(board: Board, features: Features) -> i64:
    """`features` is only room to work in."""
    features.read(board)
    correction: i64 = 0
    for first in range(0, NEURONS, 16):
        correction += _sixteen_neurons(features, first, stage(board) * NEURONS + first)
    score = material(board) + correction // (ONE * ONE)
    if score >= 0:
        return min(convertible(board, board.turn, score), _MOST)
    return -min(convertible(board, board.turn ^ 1, -score), _MOST)


def material(board: Board) -> i64:
    pawns = count(board.pawns & board.ours) - count(board.pawns & board.theirs)
    return 100 * (pawns + force(board, board.ours) - force(board, board.theirs))


def stage(board: Board) -> i64:
    return min((count(board.ours | board.theirs) - 1) >> 3, STAGES - 1)


def _sixteen_neurons(features: Features, first: i64, output: i64) -> i64:
    found, inputs = features.found, _INPUTS
    a = b = c = d = _ZEROS
    for index in range(features.count):
        word = (found[index] * NEURONS + first) >> 2
        a += inputs[word]
        b += inputs[word + 1]
        c += inputs[word + 2]
        d += inputs[word + 3]
    return _fire(a, output) + _fire(b, output + 4) + _fire(c, output + 8) + _fire(d, output + 12)


def _fire(levels: i64, output: i64) -> i64:
    total: i64 = 0
    for lane in range(i64(4)):
        level = min(max((levels >> 16 * lane & 0xFFFF) - _ZERO, i64(0)), ONE)
        total += level * level * _OUTPUTS[output + lane]
    return total
