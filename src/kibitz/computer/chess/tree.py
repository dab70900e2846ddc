"""Alpha-beta search below the root, which looks deep along the likely lines and only briefly at the rest."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.budget import Budget
from kibitz.computer.chess.evaluator import Evaluator
from kibitz.computer.chess.exchange import exchange, gain
from kibitz.computer.chess.memory import Memory
from kibitz.computer.chess.move_queue import CAPTURES, KILLER, UNSOUND, MoveQueue
from kibitz.computer.chess.pruning import PLY, is_futile, is_too_late, lateness
from kibitz.computer.chess.scores import DRAW, INFINITE, MATE, MATING, MAX_PLY
from kibitz.computer.chess.transposition_table import (
    AT_LEAST,
    AT_MOST,
    NO_MOVE,
    best_code,
    code_of,
    depth_of,
    is_bound,
    key_of,
    move_from,
    refined,
    score_in,
    settles,
)
from kibitz.games.chess.board import BLACK, WHITE, Board
from kibitz.games.chess.mating.material import lacks_material
from kibitz.games.chess.move import NULL_MOVE, Move
from kibitz.games.chess.pieces import has_legal_move

FIFTY_MOVES: Final = 100


@final
class Tree:
    """The lines from the last of `boards`. Those before it are the game so far, to tell repetitions by.

    Once the budget is exhausted every score returned is meaningless, and none is kept.
    """

    def __init__(self, boards: list[Board], budget: Budget, memory: Memory, evaluator: Evaluator) -> None:
        self._root_index: i64 = len(boards) - 1
        self._path = vec[i64]([key_of(board) for board in boards] + [i64(0)] * MAX_PLY)
        self._budget = budget
        self._table = memory.table
        self._ordering = memory.ordering
        self._impressions = memory.impressions
        self._evaluator = evaluator
        self._standings = vec[i64]([0] * MAX_PLY)  # the line's scores at a glance
        self._standings[0] = evaluator.at_a_glance(boards[-1], key_of(boards[-1]))
        self.lines: list[list[Move]] = [[] for _ in range(MAX_PLY + 1)]  # the best play from each ply of the main line
        self.root_depth: i64 = 0  # which bounds how far lines are extended

    def search(self, board: Board, last: Move, depth: i64, ply: i64, alpha: i64, beta: i64, cuts: bool) -> i64:
        """The score if it is between alpha and beta, and otherwise a bound on it. `cuts` is to expect beta."""
        is_side_line = beta - alpha == 1
        if not is_side_line:
            self.lines[ply] = []
        key = key_of(board)
        if ply >= MAX_PLY or self._is_drawn(board, key, ply):
            return DRAW
        self._ordering.follow(board, last, ply)
        in_check = board.checkers() != 0
        depth = max(depth, i64(0)) + i64(in_check)
        if depth == 0:
            return self._evaluator.once_quiet(board, key, ply, alpha, beta)
        if not self._budget.spend():
            return DRAW
        if alpha >= MATE - ply - 1:
            return alpha  # a quicker mate is already known
        self._path[self._root_index + ply] = key
        entry = self._table.get(key)
        # An entry does not know how near the fifty-move rule is.
        if is_side_line and settles(entry, depth, ply, beta) and board.quiet_plies < FIFTY_MOVES - 10:
            return score_in(entry, ply)
        standing = self._standings[ply] = -INFINITE if in_check else self._evaluator.at_a_glance(board, key)
        if is_side_line and not in_check and -MATING < beta < MATING:
            lead = refined(standing, entry, ply) - beta
            if lead >= 0 and self._holds_without_moving(board, last, depth, ply, beta, lead, cuts):
                return beta + min(lead, i64(400)) // 3
            if depth <= 3 and lead < -350 * depth and self._evaluator.once_quiet(board, key, ply, alpha, beta) < beta:
                return alpha
            if depth >= 5 and self._wins_by_a_capture(board, entry, depth, ply, beta + 180):
                return beta
        if depth >= 4 and best_code(entry) == NO_MOVE and (cuts or not is_side_line):
            depth -= 1  # a position that mattered would have been met before
        best, code = self._search_moves(board, entry, NULL_MOVE, depth, ply, alpha, beta, cuts)
        if best == -INFINITE:
            return ply - MATE if in_check else DRAW
        if not self._budget.exhausted:
            bound = (AT_LEAST if best > alpha else i64(0)) | (AT_MOST if best < beta else i64(0))
            self._table.put(key, depth, ply, best, bound, code)
            is_telling = bound & (AT_LEAST if best > standing else AT_MOST) != 0
            if is_telling and not in_check and (code == NO_MOVE or not gain(board, move_from(code))):
                self._impressions.correct(board, best - standing, depth)
        return best

    def _search_moves(
        self, board: Board, entry: i64, left_out: Move, depth: i64, ply: i64, alpha: i64, beta: i64, cuts: bool
    ) -> tuple[i64, i64]:
        """The score, which is -INFINITE if there is no move, and the `code_of` the best if any beats alpha."""
        best, code, tried, failures = -INFINITE, NO_MOVE, i64(0), list[Move]()
        standing, rising, is_main_line = self._standings[ply], self._is_rising(ply), beta - alpha > 1
        queue = MoveQueue(self._ordering, board, ply, best_code(entry), UNSOUND)
        while (move := queue.take()) is not NULL_MOVE:
            if move is left_out:
                continue
            tried += 1
            after = board.after(move)
            if tried == 1:
                more = self._extension(board, entry, depth, ply, alpha, beta, cuts) if left_out is NULL_MOVE else i64(0)
                score = -self.search(after, move, depth - 1 + more, ply + 1, -beta, -alpha, not (is_main_line or cuts))
            elif queue.group <= KILLER or board.is_en_passant(move):
                score = self.challenge(after, move, depth, i64(cuts and depth >= 3), ply, alpha, beta, cuts)
            else:
                gives_check, parts = after.checkers() != 0, lateness(queue, tried, depth, rising)
                if not is_main_line and standing != -INFINITE and best > -MATING and not gives_check:
                    if is_too_late(tried, depth, rising):
                        break
                    if is_futile(board, queue, move, depth, parts // PLY, alpha - standing):
                        best = max(best, min(standing, alpha))
                        continue
                parts += PLY * (i64(cuts) - i64(is_main_line) - i64(gives_check))
                plies_less = max(min(parts // PLY, depth - 2), i64(0))
                score = self.challenge(after, move, depth, plies_less, ply, alpha, beta, cuts)
            if self._budget.exhausted:
                break
            best = max(best, score)
            if score >= beta:
                self._ordering.learn(board, move, failures, depth, ply)
                return score, code_of(move)
            if score > alpha:
                alpha, code = score, code_of(move)
                self.lines[ply] = [move, *self.lines[ply + 1]]
            else:
                failures.append(move)
        return best, code

    def challenge(
        self, after: Board, move: Move, depth: i64, plies_less: i64, ply: i64, alpha: i64, beta: i64, cuts: bool
    ) -> i64:
        """The score of a move that is not expected to beat alpha: it earns a full search only by seeming to."""
        score = -self.search(
            after, move, depth - 1 - plies_less, ply + 1, -alpha - 1, -alpha, plies_less > 0 or not cuts
        )
        if score > alpha and plies_less:
            score = -self.search(after, move, depth - 1, ply + 1, -alpha - 1, -alpha, not cuts)
        if alpha < score < beta:
            score = -self.search(after, move, depth - 1, ply + 1, -beta, -alpha, False)
        return score

    def _holds_without_moving(
        self, board: Board, last: Move, depth: i64, ply: i64, beta: i64, lead: i64, cuts: bool
    ) -> bool:
        """Whether a lead over beta is too big to lose in this depth, or survives giving the opponent a free move."""
        if not board.ours & ~(board.pawns | board.kings):
            return False  # without pieces, having to move is often what loses
        if depth <= 7 and lead >= 90 * depth - 50 * i64(self._is_rising(ply)):
            return True
        if depth < 3 or last is NULL_MOVE:
            return False
        depth -= 4 + depth // 3 + min(lead // 200, i64(2))
        return -self.search(board.after_pass(), NULL_MOVE, depth, ply + 1, -beta, 1 - beta, not cuts) >= beta

    def _wins_by_a_capture(self, board: Board, entry: i64, depth: i64, ply: i64, bar: i64) -> bool:
        """Whether one reaches a bar well above beta in a much shallower search."""
        if is_bound(entry, AT_MOST) and depth_of(entry) >= depth - 3 and score_in(entry, ply) < bar:
            return False
        queue = MoveQueue(self._ordering, board, ply, NO_MOVE, CAPTURES)
        while (move := queue.take()) is not NULL_MOVE:
            after = board.after(move)
            if (
                self._standings[ply] + exchange(board, move) >= bar
                and -self.search(after, move, 0, ply + 1, -bar, 1 - bar, False) >= bar
                and -self.search(after, move, depth - 4, ply + 1, -bar, 1 - bar, False) >= bar
            ):
                return True
        return False

    def _extension(self, board: Board, entry: i64, depth: i64, ply: i64, alpha: i64, beta: i64, cuts: bool) -> i64:
        """Plies more for the entry's move if, in a search half as deep, every other falls well short of it.

        Plies less if another would do as well.
        """
        if depth < 6 or ply >= 2 * self.root_depth or not is_bound(entry, AT_LEAST) or depth_of(entry) < depth - 3:
            return 0
        bar = score_in(entry, ply) - 2 * depth
        if not -MATING < bar < MATING or best_code(entry) == NO_MOVE:
            return 0
        others, _ = self._search_moves(
            board, entry, move_from(best_code(entry)), (depth - 1) // 2, ply, bar - 1, bar, cuts
        )
        if others < bar:
            return 1 + i64(beta - alpha == 1 and others < bar - 20 and ply < self.root_depth)
        return -3 if others >= beta and beta - alpha == 1 else -i64(cuts or score_in(entry, ply) >= beta)

    def _is_rising(self, ply: i64) -> bool:
        return ply < 2 or self._standings[ply] > self._standings[ply - 2]

    def _is_drawn(self, board: Board, key: i64, ply: i64) -> bool:
        """One repetition counts, since whatever was worth repeating once is worth repeating again."""
        if board.quiet_plies >= FIFTY_MOVES:
            return not board.checkers() or has_legal_move(board)
        index = self._root_index + ply
        for back in range(4, min(board.quiet_plies, index) + 1, 2):
            if self._path[index - back] == key:
                return True
        return not board.pawns and lacks_material(board, WHITE) and lacks_material(board, BLACK)
