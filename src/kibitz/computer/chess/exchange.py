"""What a move wins in material, judged without a search."""

from mypy_extensions import i64

from kibitz.computer.chess.scores import WORTH
from kibitz.games.chess.bitboards import BIT, lowest
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import PAWN, Move


def gain(board: Board, move: Move) -> i64:
    """What the move takes and promotes to, before any reply. It is 0 for a quiet move."""
    won: i64 = 0
    if BIT[move.target] & board.theirs:
        won = WORTH[board.kind_at(move.target)]
    elif board.is_capture(move):
        won = WORTH[PAWN]
    return won + WORTH[move.promotion] - WORTH[PAWN] if move.promotion else won


def exchange(board: Board, move: Move) -> i64:
    """The gain that is left once both sides have taken on the target for as long as it pays. Pins are ignored."""
    occupied = (board.ours | board.theirs) ^ BIT[move.origin]
    exposed = WORTH[move.promotion or board.kind_at(move.origin)]
    return gain(board, move) - _recapture(board, board.turn ^ 1, move.target, occupied, exposed)


def loses_material(board: Board, move: Move) -> bool:
    is_covered = not move.promotion and gain(board, move) >= WORTH[board.kind_at(move.origin)]
    return not is_covered and exchange(board, move) < 0


def _recapture(board: Board, side: i64, square: i64, occupied: i64, exposed: i64) -> i64:
    attackers = board.attackers(side, square, occupied) & occupied
    if not attackers:
        return 0
    origin = lowest(_cheapest(board, attackers))
    won = exposed - _recapture(board, side ^ 1, square, occupied ^ BIT[origin], WORTH[board.kind_at(origin)])
    if won < 0:
        return 0
    return won


def _cheapest(board: Board, men: i64) -> i64:
    return (
        men & board.pawns
        or men & (board.knights | board.diagonal & ~board.straight)
        or men & board.straight & ~board.diagonal
        or men & board.straight
        or men
    )
