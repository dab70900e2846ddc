"""How good a position looks, without trying any move."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.chess.endings import convertible, force
from kibitz.computer.chess.geometry import AHEAD, BESIDE, KING_ZONE, own_view
from kibitz.computer.chess.pawns import pawn_cover, shelter, structure
from kibitz.computer.chess.placement import placed
from kibitz.computer.chess.scores import OPENING_PHASE, blend, phased
from kibitz.games.chess.attacks import KING_ATTACKS, KNIGHT_ATTACKS, bishop_attacks, rook_attacks
from kibitz.games.chess.bitboards import BIT, DARK_SQUARES, EVERYWHERE, FILES, count, lowest
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import BISHOP, KING, KNIGHT, QUEEN, ROOK

_TEMPO: Final[i64] = 12
_MOST: Final[i64] = 20_000  # however many queens there are, it is less than a mate

# Indexed by piece kind.
_USUAL_MOBILITY: Final = vec[i64]([0, 0, 4, 6, 6, 12])
_PER_SQUARE: Final = vec[i64]([0, 0, phased(6, 5), phased(5, 5), phased(3, 4), phased(1, 3)])
_MENACE: Final = vec[i64]([0, 0, 5, 4, 5, 7])


def evaluate(board: Board) -> i64:
    us, them = board.turn, board.turn ^ 1
    our_cover, their_cover = pawn_cover(board, us), pawn_cover(board, them)
    ours, our_reach, our_pressure, our_checks = _pieces(board, us, our_cover, their_cover)
    theirs, their_reach, their_pressure, their_checks = _pieces(board, them, their_cover, our_cover)
    ours += structure(board, us, our_cover, their_cover)
    theirs += structure(board, them, their_cover, our_cover)
    ours += _attack(board, us, our_reach, their_reach, our_pressure, our_checks)
    theirs += _attack(board, them, their_reach, our_reach, their_pressure, their_checks)
    phase = min(max(force(board, EVERYWHERE) - 10, i64(0)) * 2 // 3, OPENING_PHASE)
    score = blend(ours - theirs, phase) + _TEMPO
    if score >= 0:
        return min(convertible(board, us, score), _MOST)
    return -min(convertible(board, them, -score), _MOST)


def _pieces(board: Board, side: i64, cover: i64, enemy_cover: i64) -> tuple[i64, i64, i64, i64]:
    """The side's score for its pieces and king; what it attacks, king apart; its pressure on the other king; and
    the squares from which it could give check."""
    own, enemy = board.side(side), board.side(side ^ 1)
    king, enemy_king = lowest(board.kings & own), lowest(board.kings & enemy)
    open_squares = ~(own & (board.pawns | board.kings) | enemy_cover)
    score = placed(KING, side, king) + shelter(board, side, king)
    reach = cover
    pressure: i64 = 0
    checks: i64 = 0
    diagonal_checks, straight_checks = bishop_attacks(enemy_king, own | enemy), rook_attacks(enemy_king, own | enemy)
    rest = own & ~(board.pawns | board.kings)
    while rest:
        square = lowest(rest)
        rest ^= BIT[square]
        kind = board.kind_at(square)
        attacks: i64 = 0
        if kind == KNIGHT:
            attacks = KNIGHT_ATTACKS[square]
            checks |= attacks & KNIGHT_ATTACKS[enemy_king]
        elif kind == BISHOP:
            attacks = bishop_attacks(square, enemy | own & ~board.diagonal)
            checks |= attacks & diagonal_checks
        elif kind == ROOK:
            attacks = rook_attacks(square, enemy | own & ~board.straight)
            checks |= attacks & straight_checks
        else:
            attacks = bishop_attacks(square, own | enemy) | rook_attacks(square, own | enemy)
            checks |= attacks & (diagonal_checks | straight_checks)
        reach |= attacks
        score += placed(kind, side, square) + _post(board, side, kind, square, cover)
        score += (count(attacks & open_squares) - _USUAL_MOBILITY[kind]) * _PER_SQUARE[kind]
        score += _threat(board, kind, attacks & enemy)
        if near_king := attacks & KING_ZONE[enemy_king]:
            pressure += _MENACE[kind] + 2 * count(near_king)
    bishops = own & board.diagonal & ~board.straight
    if bishops & DARK_SQUARES and bishops & ~DARK_SQUARES:
        score += phased(28, 52)
    if threatened := cover & enemy & ~(board.pawns | board.kings):
        score += count(threatened) * phased(42, 32)
    return score, reach, pressure, checks


def _post(board: Board, side: i64, kind: i64, square: i64, cover: i64) -> i64:
    """How the pawns suit a piece: a rook likes an open file, a knight an outpost, and a bishop its colour clear."""
    own_pawns = board.pawns & board.side(side)
    if kind == ROOK and not own_pawns & FILES[square & 7]:
        return phased(12, 6) if board.pawns & FILES[square & 7] else phased(28, 8)
    if kind == BISHOP:
        colour = DARK_SQUARES if BIT[square] & DARK_SQUARES else ~DARK_SQUARES
        return (3 - count(own_pawns & colour)) * phased(2, 5)
    if kind == KNIGHT and BIT[square] & cover and own_view(side, square) >= 24:
        challengers = board.pawns & ~own_pawns & BESIDE[square & 7] & AHEAD[side * 64 + square]
        if not challengers:
            return phased(24, 14)
    return 0


def _threat(board: Board, kind: i64, victims: i64) -> i64:
    """A bonus for attacking a dearer piece."""
    if kind == ROOK:
        victims &= board.diagonal
    if kind != QUEEN and victims & board.straight:
        return phased(30, 22)
    return 0


def _attack(board: Board, side: i64, reach: i64, enemy_reach: i64, pressure: i64, checks: i64) -> i64:
    """The side's threats to loose men and to the king. Those to the king count for more than their sum."""
    own, enemy = board.side(side), board.side(side ^ 1)
    by_the_king = KING_ATTACKS[lowest(board.kings & enemy)]
    undefended = ~(enemy_reach | by_the_king)
    loose = count(reach & enemy & ~board.kings & undefended)
    danger = pressure + 3 * count(reach & by_the_king & ~enemy_reach) + 7 * count(checks & ~own & undefended)
    danger = min(danger * danger // 9, i64(600))
    if not own & board.diagonal & board.straight:
        danger //= 3
    return loose * phased(12, 14) + phased(danger, danger // 6)
