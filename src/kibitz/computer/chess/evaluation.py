"""How good a position looks, without trying any move.

The weights here, in pawns.py and in placement.py were fitted together, so one may look odd when read alone.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.chess.endings import convertible, force
from kibitz.computer.chess.geometry import AHEAD, BESIDE, KING_ZONE, distance, own_view
from kibitz.computer.chess.pawns import pawn_cover, shelter, structure
from kibitz.computer.chess.placement import placed
from kibitz.computer.chess.scores import OPENING_PHASE, blend, by_phase, phased
from kibitz.games.chess.attacks import KING_ATTACKS, KNIGHT_ATTACKS, bishop_attacks, rook_attacks
from kibitz.games.chess.bitboards import BIT, DARK_SQUARES, EVERYWHERE, FILES, count, lowest
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import BISHOP, KING, KNIGHT, QUEEN, ROOK

_MOST: Final[i64] = 20_000  # however many queens there are, it is less than a mate

# Indexed by piece kind. A piece gains for each square it has over the usual number, and loses for each one short.
_USUAL_MOBILITY: Final = vec[i64]([0, 0, 4, 6, 6, 12])
_PER_SQUARE: Final = by_phase([0, 0, 5, 3, 2, 2], [0, 0, 4, 0, 4, 1])
_PER_SQUARE_SHORT: Final = by_phase([0, 0, 9, 6, 0, 2], [0, 0, 12, 8, 9, 3])
_PER_STEP_FROM_KING: Final = by_phase([0, 0, 3, -1, 0, 4], [0, 0, 5, 1, 0, -6])
_PER_PAWN: Final = by_phase([0, 0, 23, 23, 27, 31], [0, 0, 14, 12, 17, 31])  # pawns count for more as they thin out
_MENACE: Final = vec[i64]([0, 0, 25, 14, 27, 7])  # for bearing on the squares about the other king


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
    score = blend(ours - theirs + phased(18, 16), phase)  # having the move is worth a little
    if score >= 0:
        return min(convertible(board, us, score), _MOST)
    return -min(convertible(board, them, -score), _MOST)


def _pieces(board: Board, side: i64, cover: i64, enemy_cover: i64) -> tuple[i64, i64, i64, i64]:
    """The score for a side's pieces and king, and then what `_attack` needs: its reach, pressure and checks."""
    own, enemy = board.side(side), board.side(side ^ 1)
    king, enemy_king = lowest(board.kings & own), lowest(board.kings & enemy)
    open_squares = ~(own & (board.pawns | board.kings) | enemy_cover)
    score = placed(KING, side, king) + shelter(board, side, king)
    extra_pawns = count(board.pawns) - 10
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
        spare = count(attacks & open_squares) - _USUAL_MOBILITY[kind]
        score += spare * (_PER_SQUARE[kind] if spare > 0 else _PER_SQUARE_SHORT[kind])
        score += extra_pawns * _PER_PAWN[kind] - (distance(square, king) - 3) * _PER_STEP_FROM_KING[kind]
        score += _threat(board, kind, attacks & enemy)
        if near_king := attacks & KING_ZONE[enemy_king]:
            pressure += _MENACE[kind] + 7 * count(near_king)
    bishops = own & board.diagonal & ~board.straight
    if bishops & DARK_SQUARES and bishops & ~DARK_SQUARES:
        score += phased(24, 60)
    if threatened := cover & enemy & ~(board.pawns | board.kings):
        score += count(threatened) * phased(45, 29)
    return score, reach, pressure, checks


def _post(board: Board, side: i64, kind: i64, square: i64, cover: i64) -> i64:
    """How the pawns suit a piece: a rook likes an open file, a knight an outpost, and a bishop its colour clear."""
    own_pawns = board.pawns & board.side(side)
    if kind == ROOK and not own_pawns & FILES[square & 7]:
        return phased(11, 13) if board.pawns & FILES[square & 7] else phased(25, 5)
    if kind == BISHOP:
        colour = DARK_SQUARES if BIT[square] & DARK_SQUARES else ~DARK_SQUARES
        return (3 - count(own_pawns & colour)) * phased(3, 5)
    if kind == KNIGHT and BIT[square] & cover and own_view(side, square) >= 24:
        challengers = board.pawns & ~own_pawns & BESIDE[square & 7] & AHEAD[side * 64 + square]
        if not challengers:
            return phased(16, 8)
    return 0


def _threat(board: Board, kind: i64, victims: i64) -> i64:
    """A bonus for attacking a piece, and more for a dearer one."""
    if kind == ROOK:
        victims &= board.diagonal
    if kind != QUEEN and victims & board.straight:
        return phased(43, 0)
    if kind != QUEEN and victims & (board.knights | board.diagonal):
        return phased(24, 12)
    return 0


def _attack(board: Board, side: i64, reach: i64, enemy_reach: i64, pressure: i64, checks: i64) -> i64:
    """The side's hold on the far half and its threats. Those to the king count for more than their sum.

    `reach` is what its men other than the king attack, and `checks` is where its pieces could go to give check.
    """
    own, enemy = board.side(side), board.side(side ^ 1)
    by_the_king = KING_ATTACKS[lowest(board.kings & enemy)]
    undefended = ~(enemy_reach | by_the_king)
    loose = count(reach & enemy & ~board.kings & undefended)
    danger = pressure + 13 * count(reach & by_the_king & ~enemy_reach) + 26 * count(checks & ~own & undefended)
    danger += 12 * count(checks & ~own) + 19 - 15 * count(by_the_king & enemy)
    if not own & board.diagonal & board.straight:
        danger -= 26
    danger = min(max(danger, i64(0)) * danger // 144, i64(600))
    space = count(reach & ~enemy_reach & AHEAD[side * 64 + own_view(side, 24)])
    return loose * phased(4, 30) + space * phased(3, -2) + phased(danger, 0)
