"""The facts about a position that the network weighs. After any change here, the weights must be fitted again.

Each side has the same few sets of 64 facts, so that what a move changes is found by comparing words.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.chess.geometry import AHEAD, BESIDE, KING_ZONE
from kibitz.games.chess.attacks import KING_ATTACKS, KNIGHT_ATTACKS, bishop_attacks, pawn_attacks, rook_attacks
from kibitz.games.chess.bitboards import BIT, DARK_SQUARES, FILES, count, lowest, several
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK
from kibitz.games.chess.pieces import piece_of

# Sets of squares. The first six hold the men of each kind, from the pawns to the king.
KING_SET: Final[i64] = 5
_PASSERS: Final[i64] = 6
_WEAK_PAWNS: Final[i64] = 7  # isolated or doubled
_HELD: Final[i64] = 8  # men that a pawn defends
_ON_OPEN_FILES: Final[i64] = 9  # rooks and the king, on files without a pawn of their own
_SIEGE: Final[i64] = 10  # squares by the other king that the side attacks
SQUARE_SETS: Final[i64] = 11
# Sets of facts that are the same from whichever side the board is seen.
_THREATS: Final[i64] = 11
_MOBILITY: Final[i64] = 12
SETS: Final[i64] = 13

_ANY: Final[i64] = 0  # in place of a kind: any man but the king


@final
class Features:
    """After `read`, `sets` holds White's sets and then Black's."""

    def __init__(self) -> None:
        self.sets = vec[i64]([0] * (2 * SETS))
        self._attacks = vec[i64]([0] * 16)  # the squares attacked, by side * 8 + kind
        self._pawn_files = vec[i64]([0] * 2)

    def read(self, board: Board) -> None:
        if self.sets[0] != board.pawns & board.side(0) or self.sets[SETS] != board.pawns & board.side(1):
            self._pawns(board, 0)
            self._pawns(board, 1)
        self._men(board, 0)
        self._men(board, 1)
        self._threats(board, 0)
        self._threats(board, 1)

    def _pawns(self, board: Board, side: i64) -> None:
        own = rest = board.pawns & board.side(side)
        covered = files = passers = weak = i64(0)
        while rest:
            square = lowest(rest)
            rest ^= BIT[square]
            ahead, file, beside = AHEAD[side * 64 + square], FILES[square & 7], BESIDE[square & 7]
            covered |= pawn_attacks(side, square)
            files |= file
            if not board.pawns & ahead & (file | beside & ~own):
                passers |= BIT[square]
            if not own & beside or own & file & ahead:
                weak |= BIT[square]
        sets, first = self.sets, side * SETS
        sets[first], sets[first + _PASSERS], sets[first + _WEAK_PAWNS] = own, passers, weak
        self._attacks[side * 8 + PAWN], self._pawn_files[side] = covered, files

    def _men(self, board: Board, side: i64) -> None:
        sets, attacks, own = self.sets, self._attacks, board.side(side)
        open_squares = ~(own & (board.pawns | board.kings) | attacks[(side ^ 1) * 8 + PAWN])
        attacked, mobility = attacks[side * 8 + PAWN], i64(0)
        for kind in range(i64(KNIGHT), KING):
            rest = sets[side * SETS + kind - PAWN] = own & piece_of(kind).squares(board)
            reach: i64 = 0
            while rest:
                square = lowest(rest)
                rest ^= BIT[square]
                reach |= board.attacks(square)
            attacks[side * 8 + kind] = reach
            attacked |= reach
            mobility |= BIT[(kind - KNIGHT) * 16 + min(count(reach & open_squares) + 1 >> 1, i64(15))]
        attacks[side * 8 + _ANY] = attacked
        attacks[side * 8 + KING] = KING_ATTACKS[lowest(own & board.kings)]
        first, heavy = side * SETS, board.straight & ~board.diagonal | board.kings
        sets[first + KING_SET] = own & board.kings
        sets[first + _HELD] = own & attacks[side * 8 + PAWN]
        sets[first + _ON_OPEN_FILES] = own & heavy & ~self._pawn_files[side]
        sets[first + _SIEGE] = attacked & KING_ZONE[lowest(board.kings & ~own)]
        sets[first + _MOBILITY] = mobility

    def _threats(self, board: Board, side: i64) -> None:
        """Which kinds it attacks with cheaper men or finds undefended, which can check safely, and its bishops."""
        attacks, ours, theirs = self._attacks, side * 8, (side ^ 1) * 8
        own, occupied = board.side(side), board.ours | board.theirs
        enemy, unguarded = occupied ^ own, ~(attacks[theirs + _ANY] | attacks[theirs + KING])
        minors, majors = board.knights | board.diagonal & ~board.straight, board.straight
        queens = board.straight & board.diagonal
        by_pawns, by_minors = enemy & attacks[ours + PAWN], enemy & (attacks[ours + KNIGHT] | attacks[ours + BISHOP])
        loose = enemy & unguarded & (attacks[ours + _ANY] | attacks[ours + KING])
        king, safe = lowest(board.kings & enemy), unguarded & ~own
        diagonal, straight = bishop_attacks(king, occupied) & safe, rook_attacks(king, occupied) & safe
        bishops, other_bishops = own & minors & ~board.knights, enemy & minors & ~board.knights
        facts = _noting(0, by_pawns & minors)
        facts = _noting(facts, by_pawns & majors)
        facts = _noting(facts, by_minors & minors)
        facts = _noting(facts, by_minors & majors & ~queens)
        facts = _noting(facts, (by_minors | enemy & attacks[ours + ROOK]) & queens)
        facts = _noting(facts, loose & board.pawns)
        facts = _noting(facts, loose & (minors | majors))
        facts = _noting(facts, i64(several(loose)))
        facts = _noting(facts, attacks[ours + KNIGHT] & KNIGHT_ATTACKS[king] & safe)
        facts = _noting(facts, attacks[ours + BISHOP] & diagonal)
        facts = _noting(facts, attacks[ours + ROOK] & straight)
        facts = _noting(facts, attacks[ours + QUEEN] & (diagonal | straight))
        facts = _noting(facts, attacks[ours + _ANY] & attacks[theirs + KING] & ~attacks[theirs + _ANY])
        facts = _noting(facts, i64(several(bishops)))
        on_dark, other_on_dark = bishops & DARK_SQUARES != 0, other_bishops & DARK_SQUARES != 0
        is_lone_pair = bishops != 0 and other_bishops != 0 and not several(bishops) and not several(other_bishops)
        facts = _noting(facts, i64(is_lone_pair and on_dark != other_on_dark))
        self.sets[side * SETS + _THREATS] = facts


def _noting(facts: i64, squares: i64) -> i64:
    """With one more fact: whether there are any of these squares."""
    return facts * 2 + i64(squares != 0)
