"""How a weak level plays like a person: it errs by not looking at the reply, and has a reason for each move."""

from collections.abc import Sequence
from math import tanh
from random import Random
from statistics import median

from kibitz.computer.chess.endings import force
from kibitz.computer.chess.evaluation import Network, material
from kibitz.computer.chess.exchange import exchange, gain
from kibitz.games.chess import Move, Position
from kibitz.games.chess.bitboards import BIT, EVERYWHERE, several
from kibitz.games.chess.board import Board
from kibitz.games.chess.pieces import legal_moves

_MOST_HOPE = 60  # what the threats and the promise of a move can count for, in hundredths of a pawn
_WHIM = 15  # the spread of its liking for a move
_MUCH = 300  # what a queen must not be lost by


def is_mopping_up(position: Position) -> bool:
    """Whether all that is left of the game is to queen a pawn or give mate, which even a beginner attends to."""
    board = position._board
    return not several(board.theirs) or material(board) >= 300 + 200 * force(board, board.theirs)


def hasty_move(
    positions: Sequence[Position], moves: Sequence[Move], is_rash: bool, minds_queen: bool, rng: Random
) -> Move:
    """The move that would look best if the opponent did not reply. It never puts its queen in danger itself.

    If it `is_rash`, it does not ask whether the man moved can be taken. Unless it `minds_queen`, it may overlook that
    she is in danger already.
    """
    position = positions[-1]
    board, network = position._board, Network()
    is_forgotten = not minds_queen and not position.is_check() and _queens_loss(board.after_pass()) >= _MUCH
    hopes = {move: int(network.evaluate(board.after(move).after_pass()) - gain(board, move)) for move in moves}
    usual = median(hopes.values())

    def appeal(move: Move) -> tuple[bool, bool, bool, float]:
        after, won = position.play_unchecked(move), gain(board, move)
        stays = not BIT[move.origin] & board.diagonal & board.straight
        keeps_queen = (is_forgotten and stays) or _queens_loss(after._board) - won < _MUCH
        kept = won if is_rash else exchange(board, move)
        looks = int(kept) + _MOST_HOPE * tanh((hopes[move] - usual) / 100) + rng.gauss(0, _WHIM)
        return after.is_checkmate(), keeps_queen and not after.is_stalemate(), not _is_shuffle(positions, move), looks

    return max(moves, key=appeal)


def _queens_loss(board: Board) -> int:
    """The most that the mover wins by taking a queen."""
    captures = legal_moves(board, EVERYWHERE, board.theirs & board.diagonal & board.straight)
    return max((exchange(board, move) for move in captures), default=0)


def _is_shuffle(positions: Sequence[Position], move: Move) -> bool:
    """Whether it puts the man last moved back where it was, though nothing attacks it or the king."""
    board = positions[-1]._board
    if len(positions) < 3 or board.quiet_plies < 2 or board.checkers():
        return False
    is_return = board.ours ^ positions[-3]._board.ours == BIT[move.origin] | BIT[move.target]
    return is_return and not board.attackers(board.turn ^ 1, move.origin, board.ours | board.theirs)
