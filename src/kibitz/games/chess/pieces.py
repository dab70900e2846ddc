"""The six piece types. Each is one shared, stateless object that owns its moves."""

from typing import Final, final

from mypy_extensions import i64

from kibitz.games.chess.attacks import (
    KING_ATTACKS,
    KNIGHT_ATTACKS,
    between,
    bishop_attacks,
    line_through,
    pawn_attacks,
    rook_attacks,
)
from kibitz.games.chess.bitboards import BIT, EVERYWHERE, HOME_RANKS, NOWHERE, lowest, several
from kibitz.games.chess.board import WHITE, Board, castled_king, castled_rook
from kibitz.games.chess.move import NO_PIECE, PLAIN_MOVES, PROMOTIONS, Move


class Piece:
    def squares(self, board: Board) -> i64:
        """Where the pieces of this type stand, of either side."""
        raise NotImplementedError

    def targets(self, board: Board, origin: i64, safe: i64) -> i64:
        """Where the mover's piece may legally go. `safe` is where its pin and any check allow."""
        raise NotImplementedError

    def add_moves(self, origin: i64, targets: i64, moves: list[Move]) -> None:
        while targets:
            target = lowest(targets)
            targets ^= BIT[target]
            moves.append(PLAIN_MOVES[origin * 64 + target])


@final
class Pawn(Piece):
    def squares(self, board: Board) -> i64:
        return board.pawns

    def targets(self, board: Board, origin: i64, safe: i64) -> i64:
        empty = ~(board.ours | board.theirs)
        step: i64 = 8 if board.turn == WHITE else -8
        pushes = BIT[origin + step] & empty
        if pushes and BIT[origin - step] & HOME_RANKS[board.turn]:
            pushes |= BIT[origin + 2 * step] & empty
        targets = (pushes | pawn_attacks(board.turn, origin) & board.theirs) & safe
        # En passant empties two squares, so `safe` cannot judge it.
        if board.passed >= 0 and BIT[origin] & board.en_passant_capturers():
            targets |= BIT[board.passed]
        return targets

    def add_moves(self, origin: i64, targets: i64, moves: list[Move]) -> None:
        while targets:
            target = lowest(targets)
            targets ^= BIT[target]
            if 8 <= target < 56:
                moves.append(PLAIN_MOVES[origin * 64 + target])
            else:
                moves.extend(PROMOTIONS[origin * 64 + target])


@final
class Knight(Piece):
    def squares(self, board: Board) -> i64:
        return board.knights

    def targets(self, board: Board, origin: i64, safe: i64) -> i64:
        return KNIGHT_ATTACKS[origin] & safe


@final
class Bishop(Piece):
    def squares(self, board: Board) -> i64:
        return board.diagonal & ~board.straight

    def targets(self, board: Board, origin: i64, safe: i64) -> i64:
        return bishop_attacks(origin, board.ours | board.theirs) & safe


@final
class Rook(Piece):
    def squares(self, board: Board) -> i64:
        return board.straight & ~board.diagonal

    def targets(self, board: Board, origin: i64, safe: i64) -> i64:
        return rook_attacks(origin, board.ours | board.theirs) & safe


@final
class Queen(Piece):
    def squares(self, board: Board) -> i64:
        return board.diagonal & board.straight

    def targets(self, board: Board, origin: i64, safe: i64) -> i64:
        occupied = board.ours | board.theirs
        return (bishop_attacks(origin, occupied) | rook_attacks(origin, occupied)) & safe


@final
class King(Piece):
    def squares(self, board: Board) -> i64:
        return board.kings

    def targets(self, board: Board, origin: i64, safe: i64) -> i64:
        """A king ignores `safe`: it looks at each square for itself."""
        occupied = (board.ours | board.theirs) ^ BIT[origin]
        steps = KING_ATTACKS[origin] & ~board.ours
        targets: i64 = 0
        while steps:
            step = lowest(steps)
            steps ^= BIT[step]
            if not board.attackers(board.turn ^ 1, step, occupied):
                targets |= BIT[step]
        rooks = board.castling & board.ours
        while rooks:
            rook = lowest(rooks)
            rooks ^= BIT[rook]
            if not between(origin, rook) & occupied and _may_castle(board, origin, rook):
                targets |= BIT[rook if board.chess960 else castled_king(origin, rook)]
        return targets


def _may_castle(board: Board, king: i64, rook: i64) -> bool:
    king_target, rook_target = castled_king(king, rook), castled_rook(king, rook)
    others = (board.ours | board.theirs) ^ BIT[king] ^ BIT[rook]
    walk = between(king, king_target) | BIT[king_target]
    if others & (walk | between(rook, rook_target) | BIT[rook_target]):
        return False
    # The rook is off the board for this test: in Chess960 it may be all that shields the king's new square.
    walk |= BIT[king]
    while walk:
        square = lowest(walk)
        walk ^= BIT[square]
        if board.attackers(board.turn ^ 1, square, others):
            return False
    return True


_PIECES: Final[list[Piece]] = [Pawn(), Knight(), Bishop(), Rook(), Queen(), King()]


def piece_of(kind: i64) -> Piece:
    return _PIECES[kind - 1]


def legal_moves(board: Board, origins: i64 = EVERYWHERE, targets: i64 = EVERYWHERE) -> list[Move]:
    """The legal moves from any of `origins` to any of `targets`."""
    king, pinned = board.king(), board.pinned()
    safe = _safe_squares(board, king)
    moves: list[Move] = []
    for piece in _PIECES:
        movers = piece.squares(board) & board.ours & origins
        while movers:
            origin = lowest(movers)
            movers ^= BIT[origin]
            allowed = safe & line_through(king, origin) if BIT[origin] & pinned else safe
            if reached := piece.targets(board, origin, allowed) & targets:
                piece.add_moves(origin, reached, moves)
    return moves


def movers_to(board: Board, origins: i64, target: i64) -> i64:
    """Those of `origins` that have a legal move to the target. Much cheaper than listing the moves."""
    king = board.king()
    safe = _safe_squares(board, king)
    movers: i64 = 0
    origins &= board.ours
    while origins:
        origin = lowest(origins)
        origins ^= BIT[origin]
        line = line_through(king, origin)
        allowed = safe & line if line and BIT[origin] & board.pinned() else safe
        if piece_of(board.kind_at(origin)).targets(board, origin, allowed) & BIT[target]:
            movers |= BIT[origin]
    return movers


def has_legal_move(board: Board) -> bool:
    """Stops at the first that it finds."""
    king, pinned = board.king(), board.pinned()
    safe = _safe_squares(board, king)
    movers = board.ours
    while movers:
        origin = lowest(movers)
        movers ^= BIT[origin]
        allowed = safe & line_through(king, origin) if BIT[origin] & pinned else safe
        if piece_of(board.kind_at(origin)).targets(board, origin, allowed):
            return True
    return False


def promotes(board: Board, origin: i64, target: i64) -> bool:
    return BIT[origin] & board.pawns != 0 and not 8 <= target < 56


def is_legal(board: Board, move: Move) -> bool:
    if promotes(board, move.origin, move.target) != (move.promotion != NO_PIECE):
        return False
    return movers_to(board, BIT[move.origin], move.target) != 0


def _safe_squares(board: Board, king: i64) -> i64:
    """Where a piece other than the king may land: out of check anywhere, in check only so as to end it."""
    checkers = board.checkers()
    if not checkers:
        return ~board.ours
    return NOWHERE if several(checkers) else checkers | between(king, lowest(checkers))
