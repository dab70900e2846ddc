"""Proves that a side cannot mate by visiting every position that can follow, within a budget of positions."""

from typing import Final, final

from mypy_extensions import i64

from kibitz.games.chess.board import BLACK, WHITE, Board
from kibitz.games.chess.mating.blockade import is_blockaded, is_open
from kibitz.games.chess.mating.material import lacks_material
from kibitz.games.chess.pieces import legal_moves


@final
class Budget:
    """How many positions a search may reach, and how many of them from open positions.

    On an open board only a forced line ends in a proof, and it is short. So the second number is small, and an
    ordinary position is given up at once.
    """

    def __init__(self, positions: i64, open_positions: i64) -> None:
        self.positions: Final = positions
        self.open_positions: Final = open_positions


THOROUGH: Final = Budget(50_000, 500)  # once a game
BRIEF: Final = Budget(1_000, 12)  # once a capture or pawn move
GLANCE: Final = Budget(24, 12)  # once a move

# What one test for a blockade is charged, in positions.
_BLOCKADE_COST: Final = 10


def cannot_mate(board: Board, side: i64, budget: Budget) -> bool:
    """True only if no sequence of legal moves, even an empty one, ends with `side` giving mate.

    A line is left only where it ends, repeats a position or is ruled out by a proof. The draw rules are ignored,
    which only allows more lines. The budget and the order of work decide whether a proof is found, never its truth.
    """
    left, open_left = budget.positions, budget.open_positions
    seen: set[object] = set()
    # A quiet move seldom changes what can be proved, so only `changed` positions are tested. They also go first,
    # which is the quickest way to open a live position.
    changed: list[Board] = [board]
    quiet: list[Board] = []
    while changed or quiet:
        is_changed = len(changed) > 0
        board = changed.pop() if is_changed else quiet.pop()
        moves = legal_moves(board)
        in_check = board.checkers() != 0
        if not moves and in_check and board.turn != side:
            return False
        if not moves or (is_changed and lacks_material(board, side)):
            continue
        if is_open(board):
            open_left -= len(moves)
        elif is_changed:
            if is_blockaded(board, side):
                continue
            left -= _BLOCKADE_COST
        left -= len(moves)
        if left < 0 or open_left < 0:
            return False
        for move in moves:
            after = board.after(move)
            known = len(seen)
            seen.add(after.identity())
            if len(seen) > known:
                (changed if in_check or board.passed >= 0 or not after.quiet_plies else quiet).append(after)
    return True


def is_dead(board: Board, move_count: i64, budget: Budget) -> bool:
    """True only if neither side can mate. The number of legal moves spares an ordinary position the search."""
    if move_count > budget.open_positions and is_open(board):
        return False
    return cannot_mate(board, WHITE, budget) and cannot_mate(board, BLACK, budget)
