"""How the men move and how a game ends. It uses chess's Board, but never asks it about check."""

from enum import StrEnum

from kibitz.games.chess.attacks import pawn_attacks
from kibitz.games.chess.bitboards import BIT, EVERYWHERE, HOME_RANKS, NO_SQUARE, RANKS, members
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import PLAIN_MOVES, PROMOTIONS, Move
from kibitz.games.outcome import Outcome, Reason

MOST_QUIET_PLIES = 100

_PAWN_RANKS = RANKS[1], RANKS[6]
_STEPS = 8, -8


class Goal(StrEnum):
    """Whatever the goal, a side with no men or no move has lost."""

    PAWN_ACROSS = "pawn_across"
    ANY_ACROSS = "any_across"
    CAPTURE_ALL = "capture_all"


def moves(board: Board, goal: Goal, onto: int = EVERYWHERE) -> list[Move]:
    """Those that land `onto` some squares. A pawn that wins by promoting has no choice to make, and is a queen."""
    found: list[Move] = []
    ours, pawns, onto = board.ours, board.pawns, onto & ~board.ours
    for origin in members(ours & ~pawns):
        found += [PLAIN_MOVES[origin * 64 + target] for target in members(board.attacks(origin) & onto)]
    turn, occupied = board.turn, ours | board.theirs
    prey = board.theirs if board.passed == NO_SQUARE else board.theirs | BIT[board.passed]
    step, choices = _STEPS[turn], 4 if goal is Goal.CAPTURE_ALL else 1
    for origin in members(ours & pawns):
        targets = pawn_attacks(turn, origin) & prey
        if ahead := BIT[origin + step] & ~occupied:
            targets |= ahead
            if BIT[origin] & _PAWN_RANKS[turn]:
                targets |= BIT[origin + 2 * step] & ~occupied
        for target in members(targets & onto):
            if 8 <= target < 56:
                found.append(PLAIN_MOVES[origin * 64 + target])
            else:
                found += PROMOTIONS[origin * 64 + target][:choices]
    return found


def crosses(move: Move, side: int, goal: Goal) -> bool:
    """Whether that side's move wins by reaching the far rank."""
    if goal is Goal.ANY_ACROSS:
        return BIT[move.target] & HOME_RANKS[side ^ 1] != 0
    return goal is Goal.PAWN_ACROSS and move.promotion != 0


def ending(board: Board, last_move: Move | None, goal: Goal) -> Outcome | None:
    mover = board.turn ^ 1
    if last_move and crosses(last_move, mover, goal):
        return Outcome(mover, Reason.FAR_RANK)
    if not moves(board, goal):
        return Outcome(mover, Reason.BLOCKADE if board.ours else Reason.ALL_CAPTURED)
    return Outcome(None, Reason.FIFTY_MOVES) if board.quiet_plies >= MOST_QUIET_PLIES else None


def en_passant_square(board: Board) -> int:
    """Where a pawn can now take in passing, or NO_SQUARE."""
    is_open = board.passed != NO_SQUARE and pawn_attacks(board.turn ^ 1, board.passed) & board.pawns & board.ours
    return board.passed if is_open else NO_SQUARE
