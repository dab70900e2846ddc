"""Chess as arrays, with AlphaZero's actions: 73 ways to leave each square. Black's board is mirrored top to bottom."""

from itertools import product
from random import Random
from struct import Struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kibitz.games.chess.bitboards import BIT, EVERYWHERE, NO_SQUARE, NOWHERE
from kibitz.games.chess.board import BLACK, WHITE
from kibitz.games.chess.chess960 import START_COUNT
from kibitz.games.chess.descriptors import CHESS960
from kibitz.games.chess.game import ChessGame
from kibitz.games.chess.move import KNIGHT, PLAIN_MOVES, PROMOTIONS, QUEEN, Move
from kibitz.games.descriptor import Descriptor
from kibitz.learning.encoding import Array, Encoding

# Steps of (files, ranks), in the order that gives each move the number it has in PettingZoo's own chess.
_DIRECTIONS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]
_SLIDES = [(files * length, ranks * length) for length in range(1, 8) for files, ranks in _DIRECTIONS]
_JUMPS = [(files, ranks) for files, ranks in product(range(-2, 3), repeat=2) if abs(files * ranks) == 2]
_WAY_OF_STEP = {step: way for way, step in enumerate(_SLIDES + _JUMPS)}
_WAYS = len(_WAY_OF_STEP) + 9  # and three underpromotions in each of three directions
ACTION_COUNT = 64 * _WAYS

_BITBOARDS = 16
_CLOCK, _OCCURRENCES = _BITBOARDS, _BITBOARDS + 1
_MOST_CLOCK, _MOST_OCCURRENCES = 150, 5
_pack = Struct(f"<{_BITBOARDS}q16x").pack  # with room for the two planes that hold counts


def _number(move: Move, side: int) -> int | None:
    """None if no piece of that side moves so."""
    mirror = 56 * side
    (rank, file), (to_rank, to_file) = divmod(move.origin ^ mirror, 8), divmod(move.target ^ mirror, 8)
    way = _WAY_OF_STEP.get((to_file - file, to_rank - rank))
    if way is None or (move.promotion and (to_rank != 7 or abs(to_file - file) > 1)):
        return None
    if move.promotion and move.promotion != QUEEN:
        way = len(_WAY_OF_STEP) + 3 * (to_file - file + 1) + move.promotion - KNIGHT
    return (8 * file + rank) * _WAYS + way


_MOVES = PLAIN_MOVES + [move for promotions in PROMOTIONS for move in promotions]
ACTIONS = [{move: n for move in _MOVES if (n := _number(move, side)) is not None} for side in (WHITE, BLACK)]


class ChessEncoding(Encoding[ChessGame]):
    def __init__(self, game: ChessGame) -> None:
        self.action_count = ACTION_COUNT
        self.ceiling = np.full((8, 8, _BITBOARDS + 2), [1] * _BITBOARDS + [_MOST_CLOCK, _MOST_OCCURRENCES], np.uint8)

    def settle(self, descriptor: Descriptor, options: dict[str, Any], rng: Random) -> dict[str, Any]:
        if descriptor is CHESS960 and not descriptor.chooses_start(options):
            return options | {"number": rng.randrange(START_COUNT)}
        return options

    def observe(self, game: ChessGame, seat: int) -> Array:
        position = game.position
        board = position._board
        diagonal, straight, passed = board.diagonal, board.straight, board.en_passant_square()
        kinds = board.pawns, board.knights, diagonal & ~straight, straight & ~diagonal, diagonal & straight, board.kings
        packed = _pack(
            *[kind & pieces for pieces in (board.side(seat), board.side(seat ^ 1)) for kind in kinds],
            board.castling,
            NOWHERE if passed == NO_SQUARE else BIT[passed],
            EVERYWHERE if seat == BLACK else NOWHERE,
            EVERYWHERE if seat == board.turn else NOWHERE,
        )
        planes = np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little").reshape(-1, 8, 8)
        planes[_CLOCK] = board.quiet_plies
        planes[_OCCURRENCES] = game._occurrences[position]
        return (planes if seat == BLACK else planes[:, ::-1]).transpose(1, 2, 0).copy()

    def mask(self, game: ChessGame) -> NDArray[np.int8]:
        actions, mask = ACTIONS[game.turn], bytearray(self.action_count)
        for move in game.position.legal_moves():
            mask[actions[move]] = 1
        return np.frombuffer(mask, np.int8)

    def move(self, game: ChessGame, action: int) -> str:
        actions = ACTIONS[game.turn]
        return next(move.uci for move in game.position.legal_moves() if actions[move] == action)

    def action(self, game: ChessGame, move: str) -> int:
        return ACTIONS[game.turn][game.position.parse(move)]
