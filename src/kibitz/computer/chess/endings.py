"""Endings in which counting material misleads: those that cannot be won, and those won by cornering the king."""

from mypy_extensions import i64

from kibitz.computer.chess.geometry import rook_steps
from kibitz.games.chess.bitboards import DARK_SQUARES, count, lowest, several
from kibitz.games.chess.board import Board


def force(board: Board, men: i64) -> i64:
    """The pieces among these men, in pawns: 3 for a knight or bishop, 5 for a rook and 9 for a queen."""
    queens = count(men & board.diagonal & board.straight)
    return 3 * count(men & (board.knights | board.diagonal)) + 5 * count(men & board.straight) + queens


def convertible(board: Board, leader: i64, lead: i64) -> i64:
    """What a lead is really worth to the side that has it."""
    own, enemy = board.side(leader), board.side(leader ^ 1)
    if not own & board.pawns or not enemy & board.pawns:
        margin = force(board, own) - force(board, enemy)
        has_two_knights_at_most = not own & (board.diagonal | board.straight) and count(own & board.knights) <= 2
        if not own & board.pawns and (margin < 4 or has_two_knights_at_most):
            return lead // 8
        if not board.pawns and not several(enemy):
            return 140 * margin + _mop_up(board, own, enemy)  # all else would only distract from the mate
        if not enemy & board.pawns and margin >= 4:
            return lead + _mop_up(board, own, enemy)
    return lead


def _mop_up(board: Board, own: i64, enemy: i64) -> i64:
    """Rewards driving the king to a corner where it can be mated, and bringing ours up to help."""
    king = lowest(board.kings & enemy)
    from_dark = min(rook_steps(king, 0), rook_steps(king, 63))
    from_light = min(rook_steps(king, 7), rook_steps(king, 56))
    closeness = 14 - rook_steps(king, lowest(board.kings & own))
    bishops = own & board.diagonal
    if own & (board.straight | board.pawns) or not bishops or several(bishops):
        return 20 * (7 - min(from_dark, from_light)) + 12 * closeness
    return 50 * (7 - (from_dark if bishops & DARK_SQUARES else from_light)) + 12 * closeness
