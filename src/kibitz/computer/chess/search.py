"""Alpha-beta search, which looks deep along the likely lines and only briefly at the rest."""

from math import log
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.budget import Budget
from kibitz.computer.chess.exchange import exchange, gain
from kibitz.computer.chess.judge import Judge
from kibitz.computer.chess.ordering import KILLER, MAX_PLY, MoveQueue, Ordering
from kibitz.computer.chess.scores import DRAW, INFINITE, MATE, MATING
from kibitz.computer.chess.table import AT_LEAST, AT_MOST, NO_MOVE, Table, best_code, code_of, key_of, score_in, settles
from kibitz.games.chess.board import BLACK, WHITE, Board
from kibitz.games.chess.mating.material import lacks_material
from kibitz.games.chess.move import NULL_MOVE, Move
from kibitz.games.chess.pieces import legal_moves

FIFTY_MOVES: Final = 100
_LOGARITHMS: Final = vec[i64]([round(16 * log(max(number, 1))) for number in range(64)])  # in sixteenths


@final
class Search:
    """Chooses among `moves` on the last of `boards`. Those before it are the game so far, to tell repetitions by.

    Once the budget is exhausted every score returned is meaningless, and none is kept.
    """

    def __init__(
        self, boards: list[Board], moves: list[Move], budget: Budget, noise: i64, salt: i64, alert: bool
    ) -> None:
        self._root = boards[-1]
        self._root_index: i64 = len(boards) - 1
        self._path = vec[i64]([key_of(board) for board in boards] + [i64(0)] * MAX_PLY)
        self._budget = budget
        self._table = Table()
        self._ordering = Ordering()
        self._judge = Judge(budget, self._ordering, noise, salt, alert)
        queue = self._ordering.queue(self._root, moves.copy(), 0, NO_MOVE)
        self._moves = [queue.take() for _ in moves]
        self.score: i64 = self._judge.at_a_glance(self._root)

    def deepen(self, depth: i64) -> None:
        """Search to this depth, best move first, so that even a search cut short can only improve the choice."""
        self._table.grow_to(2 * self._budget.spent)
        alpha = -INFINITE
        for index in range(i64(len(self._moves))):
            move = self._moves[index]
            after = self._root.after(move)
            if index == 0:
                score = -self._search(after, move, depth - 1, 1, -INFINITE, INFINITE)
            else:
                is_late = depth >= 3 and index >= 4 and not gain(self._root, move) and not after.checkers()
                score = self._challenge(after, move, depth, i64(is_late), 0, alpha, INFINITE)
            if self._budget.exhausted:
                return
            if score > alpha:
                alpha = self.score = score
                self._moves.insert(0, self._moves.pop(index))

    def best_line(self, plies: i64) -> list[Move]:
        """The best move, and as much of the play expected after it as the table remembers."""
        line, board = [self._moves[0]], self._root
        while len(line) < plies:
            board = board.after(line[-1])
            code = best_code(self._table.get(key_of(board)))
            replies = [move for move in legal_moves(board) if code_of(move) == code]
            if not replies:
                break
            line += replies
        return line

    def _search(self, board: Board, last: Move, depth: i64, ply: i64, alpha: i64, beta: i64) -> i64:
        """The score if it is between alpha and beta, and otherwise a bound on it."""
        key = key_of(board)
        if ply >= MAX_PLY or self._is_drawn(board, key, ply):
            return DRAW
        in_check = board.checkers() != 0
        if in_check:
            depth += 1
        if depth <= 0:
            return self._judge.once_quiet(board, last, ply, alpha, beta, may_check=True)
        if not self._budget.spend():
            return DRAW
        if alpha >= MATE - ply - 1:
            return alpha  # a quicker mate is already known
        self._path[self._root_index + ply] = key
        entry = self._table.get(key)
        is_side_line = beta - alpha == 1
        # An entry does not know how near the fifty-move rule is.
        if is_side_line and settles(entry, depth, ply, beta) and board.quiet_plies < FIFTY_MOVES - 10:
            return score_in(entry, ply)
        standing = INFINITE
        if is_side_line and not in_check and -MATING < beta < MATING:
            standing = self._judge.at_a_glance(board)
            if standing >= beta and self._holds_without_moving(board, last, depth, ply, beta, standing - beta):
                return beta
        moves = legal_moves(board)
        if not moves:
            return ply - MATE if in_check else DRAW
        queue = self._ordering.queue(board, moves, ply, best_code(entry))
        return self._search_moves(board, queue, standing, depth, ply, alpha, beta)

    def _search_moves(
        self, board: Board, queue: MoveQueue, standing: i64, depth: i64, ply: i64, alpha: i64, beta: i64
    ) -> i64:
        """`standing` is the score at a glance, or INFINITE where no move may be skipped."""
        best, code, bound = -INFINITE, NO_MOVE, AT_MOST
        in_check = board.checkers() != 0
        while queue.left:
            move = queue.take()
            after = board.after(move)
            if queue.taken == 1:
                score = -self._search(after, move, depth - 1, ply + 1, -beta, -alpha)
            elif in_check or queue.rank >= KILLER or after.checkers():
                score = self._challenge(after, move, depth, 0, ply, alpha, beta)
            elif standing != INFINITE and best > -MATING and _is_futile(board, move, queue, depth, alpha - standing):
                best = max(best, min(standing, alpha))
                continue
            else:
                reduction = _reduction(queue, depth, beta - alpha > 1)
                score = self._challenge(after, move, depth, reduction, ply, alpha, beta)
            if self._budget.exhausted:
                return DRAW
            best = max(best, score)
            if score >= beta:
                code, bound = code_of(move), AT_LEAST
                if not gain(board, move):
                    self._ordering.learn(board, move, queue.passed_over(), depth, ply)
                break
            if score > alpha:
                alpha, code, bound = score, code_of(move), AT_LEAST | AT_MOST
        self._table.put(self._path[self._root_index + ply], depth, ply, best, bound, code)
        return best

    def _challenge(self, after: Board, move: Move, depth: i64, reduction: i64, ply: i64, alpha: i64, beta: i64) -> i64:
        """The score of a move that is not expected to beat alpha: it earns a full search only by seeming to."""
        score = -self._search(after, move, depth - 1 - reduction, ply + 1, -alpha - 1, -alpha)
        if score > alpha and reduction:
            score = -self._search(after, move, depth - 1, ply + 1, -alpha - 1, -alpha)
        if alpha < score < beta:
            score = -self._search(after, move, depth - 1, ply + 1, -beta, -alpha)
        return score

    def _holds_without_moving(self, board: Board, last: Move, depth: i64, ply: i64, beta: i64, lead: i64) -> bool:
        """Whether a lead over beta is too big to lose in this depth, or survives giving the opponent a free move."""
        if not board.ours & ~(board.pawns | board.kings):
            return False  # without pieces, having to move is often what loses
        if depth <= 5 and lead >= 100 * depth:
            return True
        if depth < 2 or last is NULL_MOVE:
            return False
        return -self._search(board.after_pass(), NULL_MOVE, depth - 3 - depth // 5, ply + 1, -beta, 1 - beta) >= beta

    def _is_drawn(self, board: Board, key: i64, ply: i64) -> bool:
        """One repetition counts, since whatever was worth repeating once is worth repeating again."""
        if board.quiet_plies >= FIFTY_MOVES:
            return not board.checkers() or len(legal_moves(board)) > 0
        index = self._root_index + ply
        for back in range(4, min(board.quiet_plies, index) + 1, 2):
            if self._path[index - back] == key:
                return True
        return not board.pawns and lacks_material(board, WHITE) and lacks_material(board, BLACK)


def _is_futile(board: Board, move: Move, queue: MoveQueue, depth: i64, deficit: i64) -> bool:
    """Whether an unpromising move comes too late, gains too little or loses too much to be worth a shallow search."""
    if depth > 3:
        return False
    if not gain(board, move) and (queue.taken > 7 + 3 * depth * depth or deficit >= 60 + 90 * depth):
        return True
    return exchange(board, move) < -110 * (depth - 1)


def _reduction(queue: MoveQueue, depth: i64, is_main_line: bool) -> i64:
    """How many plies less to search an unpromising move: more the later it comes and the worse its record."""
    if depth < 3 or queue.taken < 3:
        return 0
    plies = (_LOGARITHMS[min(depth, i64(63))] * _LOGARITHMS[min(queue.taken, i64(63))] + 350) // 620
    if is_main_line:
        plies -= 1
    if queue.rank > 1500:
        plies -= 1
    return max(min(plies, depth - 2), i64(0))
