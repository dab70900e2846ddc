"""Pawn structure, passed pawns and the king's shelter, as `phased` scores for one side."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.chess.geometry import AHEAD, BESIDE, distance, own_view
from kibitz.computer.chess.placement import placed
from kibitz.computer.chess.scores import by_phase, phased
from kibitz.games.chess.attacks import pawn_attacks
from kibitz.games.chess.bitboards import BIT, FILES, RANKS, lowest
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import PAWN

# By rank from home.
_LINKED: Final = by_phase([0, 3, 16, 10, 6, 35, 64], [0, 3, 8, 9, 22, 47, 103])
_PASSED: Final = by_phase([0, -17, -17, 0, 18, 36, 95], [0, 18, 10, 32, 58, 129, 150])
_URGENCY: Final = vec[i64]([0, 0, 0, 2, 4, 7, 10, 0])


def pawn_cover(board: Board, side: i64) -> i64:
    """The squares that the side's pawns attack."""
    pawns = board.pawns & board.side(side)
    covered: i64 = 0
    while pawns:
        square = lowest(pawns)
        pawns ^= BIT[square]
        covered |= pawn_attacks(side, square)
    return covered


def structure(board: Board, side: i64, cover: i64, enemy_cover: i64) -> i64:
    own = board.pawns & board.side(side)
    enemy = board.pawns ^ own
    score: i64 = 0
    rest = own
    while rest:
        square = lowest(rest)
        rest ^= BIT[square]
        ahead, file, beside = AHEAD[side * 64 + square], FILES[square & 7], BESIDE[square & 7]
        score += placed(PAWN, side, square)
        if BIT[square] & cover or own & beside & RANKS[square >> 3]:
            score += _LINKED[own_view(side, square) >> 3]
        elif not own & beside:
            score -= phased(8, 7)
        elif not own & beside & ~ahead and BIT[square + 8 - 16 * side] & enemy_cover:
            score -= phased(5, 8)  # left behind, and unable to catch up
        if own & file & ahead:
            score -= phased(2, 10)
        elif not enemy & (file | beside) & ahead:
            score += _passed(board, side, square)
    return score


def _passed(board: Board, side: i64, square: i64) -> i64:
    own, enemy = board.side(side), board.side(side ^ 1)
    rank, step = own_view(side, square) >> 3, square + 8 - 16 * side
    path = AHEAD[side * 64 + square] & FILES[square & 7]
    enemy_king = lowest(board.kings & enemy)
    escort = 12 * distance(enemy_king, step) - 10 * distance(lowest(board.kings & own), step) - 15
    score = _PASSED[rank] + phased(0, escort * _URGENCY[rank] // 4)
    if BIT[step] & enemy:
        return score - _URGENCY[rank] * phased(4, 4)
    if path & (own | enemy):
        return score
    head_start = distance(enemy_king, own_view(side, 56 + (square & 7))) - (7 - rank) - (side ^ board.turn)
    if head_start > 0 and not enemy & ~(board.pawns | board.kings):
        return score + phased(0, 300 + 30 * rank)  # nothing can catch it
    if board.attackers(side ^ 1, step, own | enemy):
        return score + _URGENCY[rank] * phased(0, -3)
    return score + _URGENCY[rank] * phased(-4, 5)


def shelter(board: Board, side: i64, king: i64) -> i64:
    """A penalty for each of the three files about the king on which no pawn stands close in front of it."""
    own = board.pawns & board.side(side)
    step = own_view(side, min(own_view(side, king) + 8, 56 + (king & 7)))
    far = AHEAD[side * 64 + step]
    in_front = own & (AHEAD[side * 64 + king] | RANKS[king >> 3])
    middle = min(max(king & 7, i64(1)), i64(6))
    penalty: i64 = 0
    for file in range(middle - 1, middle + 2):
        shield = in_front & FILES[file]
        if not shield:
            penalty += phased(25, -6)
            if not board.pawns & ~own & FILES[file]:
                penalty += phased(-5, 8)
        elif not shield & ~far:
            penalty += phased(5, -1)
    return -penalty
