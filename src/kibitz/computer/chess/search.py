"""Alpha-beta search, which looks deep along the likely lines and only briefly at the rest."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.budget import Budget
from kibitz.computer.chess.evaluator import Evaluator
from kibitz.computer.chess.exchange import gain
from kibitz.computer.chess.ordering import KILLER, MAX_PLY, MoveQueue, Ordering
from kibitz.computer.chess.pruning import is_futile, is_too_late, reduction
from kibitz.computer.chess.scores import DRAW, INFINITE, MATE, MATING
from kibitz.computer.chess.transposition_table import (
    AT_LEAST,
    AT_MOST,
    NO_MOVE,
    TranspositionTable,
    best_code,
    code_of,
    depth_of,
    is_bound,
    key_of,
    refined,
    score_in,
    settles,
)
from kibitz.games.chess.board import BLACK, WHITE, Board
from kibitz.games.chess.mating.material import lacks_material
from kibitz.games.chess.move import NULL_MOVE, Move
from kibitz.games.chess.pieces import legal_moves

FIFTY_MOVES: Final = 100


@final
class Memory:
    """What one search learns that would help the next in the same game. Its table grows to `megabytes` at most."""

    def __init__(self, megabytes: int = 16) -> None:
        self.table = TranspositionTable(megabytes)
        self.ordering = Ordering()


@final
class Search:
    """Chooses among `moves` on the last of `boards`. Those before it are the game so far, to tell repetitions by.

    Once the budget is exhausted every score returned is meaningless, and none is kept.
    """

    def __init__(
        self, boards: list[Board], moves: list[Move], budget: Budget, memory: Memory, noise: i64, salt: i64, alert: bool
    ) -> None:
        self._root = boards[-1]
        self._root_index: i64 = len(boards) - 1
        self._path = vec[i64]([key_of(board) for board in boards] + [i64(0)] * MAX_PLY)
        self._budget = budget
        self._table = memory.table
        self._ordering = memory.ordering
        self._standings = vec[i64]([0] * MAX_PLY)  # the line's scores at a glance
        self._lines: list[list[Move]] = [[] for _ in range(MAX_PLY + 1)]  # the best play from each ply of the main line
        self._depth: i64 = 0
        self._evaluator = Evaluator(budget, self._ordering, noise, salt, alert)
        key = key_of(self._root)
        queue = self._ordering.queue(self._root, moves.copy(), 0, best_code(self._table.get(key)))
        self._moves = [queue.take() for _ in moves]
        self.score: i64 = self._evaluator.at_a_glance(self._root, key)
        self.line = self._moves[:1]  # the play that `score` comes from
        self._scores = vec[i64]([self.score] * len(moves))  # by rank
        self._standings[0] = self.score

    def deepen(self, depth: i64, rank: i64 = 0) -> None:
        """Search to this depth, within a window about the last score that widens until it holds the new one.

        The best `rank` moves are left out, so that `score` and `line` become those of the next best.
        """
        self.score = self._scores[rank]
        if self.line[0] != self._moves[rank]:
            self.line = [self._moves[rank]]
        self._table.grow_to(2 * self._budget.spent)
        self._depth = depth
        margin: i64 = 25 if depth >= 5 else 2 * INFINITE
        alpha, beta = self.score - margin, self.score + margin
        while not self._budget.exhausted:
            score = self._search_root(depth, rank, max(alpha, -INFINITE), min(beta, INFINITE))
            margin *= 2
            if score <= alpha:
                alpha = score - margin
            elif score >= beta:
                beta = score + margin
            else:
                return

    def finds_mate(self, moves: i64, rank: i64) -> bool:
        """Whether any but the best `rank` moves mates within so many, which is then the `score` and the `line`.

        It overlooks nothing, since nothing is pruned at such a depth and score, and no line outlasts the mate.
        What it leaves in the table would mislead `deepen`.
        """
        self._table.grow_to(2 * self._budget.spent)
        slowest = MATE - 2 * moves
        return self._search_root(MAX_PLY // 2, rank, slowest, INFINITE) > slowest and not self._budget.exhausted

    def _search_root(self, depth: i64, rank: i64, alpha: i64, beta: i64) -> i64:
        """Best move first, so that even a search cut short can only improve the choice."""
        best = -INFINITE
        for index in range(i64(len(self._moves)) - rank):
            move = self._moves[rank + index]
            after = self._root.after(move)
            if index == 0:
                score = -self._search(after, move, depth - 1, 1, -beta, -alpha)
            else:
                is_late = depth >= 3 and index >= 3 and not gain(self._root, move) and not after.checkers()
                plies_less = i64(is_late) + i64(is_late and depth >= 7 and index >= 8)
                score = self._challenge(after, move, depth, plies_less, 0, alpha, beta)
            if self._budget.exhausted:
                break
            best = max(best, score)
            if score > alpha:
                alpha = self.score = self._scores[rank] = score
                self._moves.insert(rank, self._moves.pop(rank + index))
                if score < beta:
                    self.line = [move, *self._lines[1]]
                elif self.line[0] != move:
                    self.line = [move]
            if score >= beta:
                break
        return best

    def _search(self, board: Board, last: Move, depth: i64, ply: i64, alpha: i64, beta: i64) -> i64:
        """The score if it is between alpha and beta, and otherwise a bound on it."""
        is_side_line = beta - alpha == 1
        if not is_side_line:
            self._lines[ply] = []
        key = key_of(board)
        if ply >= MAX_PLY or self._is_drawn(board, key, ply):
            return DRAW
        self._ordering.follow(board, last, ply)
        in_check = board.checkers() != 0
        depth = max(depth, i64(0)) + i64(in_check)
        if depth == 0:
            return self._evaluator.once_quiet(board, last, ply, alpha, beta, may_check=True)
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
            if lead >= 0 and self._holds_without_moving(board, last, depth, ply, beta, lead):
                return beta
        moves = legal_moves(board)
        if not moves:
            return ply - MATE if in_check else DRAW
        if depth >= 4 and best_code(entry) == NO_MOVE:
            depth -= 1  # a position that mattered would have been met before
        extension = i64(self._has_one_good_move(board, entry, depth, ply))
        queue = self._ordering.queue(board, moves, ply, best_code(entry))
        best, code = self._search_moves(board, queue, depth, extension, ply, alpha, beta)
        if not self._budget.exhausted:
            bound = (AT_LEAST if best > alpha else i64(0)) | (AT_MOST if best < beta else i64(0))
            self._table.put(key, depth, ply, best, bound, code)
        return best

    def _search_moves(
        self, board: Board, queue: MoveQueue, depth: i64, extension: i64, ply: i64, alpha: i64, beta: i64
    ) -> tuple[i64, i64]:
        """The score, and the `code_of` the best move if any beats alpha. The first is searched `extension` deeper."""
        best, code = -INFINITE, NO_MOVE
        standing, rising, is_main_line = self._standings[ply], self._is_rising(ply), beta - alpha > 1
        may_skip = not is_main_line and standing != -INFINITE
        while queue.left:
            move = queue.take()
            after = board.after(move)
            if best == -INFINITE:
                score = -self._search(after, move, depth - 1 + extension, ply + 1, -beta, -alpha)
            elif queue.rank >= KILLER:
                score = self._challenge(after, move, depth, 0, ply, alpha, beta)
            else:
                gives_check = after.checkers() != 0
                if may_skip and best > -MATING and not gives_check:
                    if is_too_late(queue, depth, rising):
                        break
                    if is_futile(board, move, depth, alpha - standing):
                        best = max(best, min(standing, alpha))
                        continue
                plies_less = reduction(queue, depth, is_main_line, rising, gives_check)
                score = self._challenge(after, move, depth, plies_less, ply, alpha, beta)
            if self._budget.exhausted:
                break
            best = max(best, score)
            if score > alpha:
                alpha, code = score, code_of(move)
                if score < beta:
                    self._lines[ply] = [move, *self._lines[ply + 1]]
            if score >= beta:
                if not gain(board, move):
                    self._ordering.learn(board, move, queue.passed_over(), depth, ply)
                break
        return best, code

    def _challenge(self, after: Board, move: Move, depth: i64, plies_less: i64, ply: i64, alpha: i64, beta: i64) -> i64:
        """The score of a move that is not expected to beat alpha: it earns a full search only by seeming to."""
        score = -self._search(after, move, depth - 1 - plies_less, ply + 1, -alpha - 1, -alpha)
        if score > alpha and plies_less:
            score = -self._search(after, move, depth - 1, ply + 1, -alpha - 1, -alpha)
        if alpha < score < beta:
            score = -self._search(after, move, depth - 1, ply + 1, -beta, -alpha)
        return score

    def _holds_without_moving(self, board: Board, last: Move, depth: i64, ply: i64, beta: i64, lead: i64) -> bool:
        """Whether a lead over beta is too big to lose in this depth, or survives giving the opponent a free move."""
        if not board.ours & ~(board.pawns | board.kings):
            return False  # without pieces, having to move is often what loses
        if depth <= 7 and lead >= 85 * depth - 50 * i64(self._is_rising(ply)):
            return True
        if depth < 2 or last is NULL_MOVE:
            return False
        depth -= 4 + depth // 4 + min(lead // 200, i64(2))
        return -self._search(board.after_pass(), NULL_MOVE, depth, ply + 1, -beta, 1 - beta) >= beta

    def _has_one_good_move(self, board: Board, entry: i64, depth: i64, ply: i64) -> bool:
        """Whether, in a search half as deep, every other move falls well short of the entry's."""
        if depth < 7 or ply >= 2 * self._depth or not is_bound(entry, AT_LEAST) or depth_of(entry) < depth - 3:
            return False
        bar = score_in(entry, ply) - 3 * depth
        if not -MATING < bar < MATING:
            return False
        others = [move for move in legal_moves(board) if code_of(move) != best_code(entry)]
        queue = self._ordering.queue(board, others, ply, NO_MOVE)
        return self._search_moves(board, queue, (depth - 1) // 2, 0, ply, bar - 1, bar)[0] < bar

    def _is_rising(self, ply: i64) -> bool:
        return ply < 2 or self._standings[ply] > self._standings[ply - 2]

    def _is_drawn(self, board: Board, key: i64, ply: i64) -> bool:
        """One repetition counts, since whatever was worth repeating once is worth repeating again."""
        if board.quiet_plies >= FIFTY_MOVES:
            return not board.checkers() or len(legal_moves(board)) > 0
        index = self._root_index + ply
        for back in range(4, min(board.quiet_plies, index) + 1, 2):
            if self._path[index - back] == key:
                return True
        return not board.pawns and lacks_material(board, WHITE) and lacks_material(board, BLACK)
