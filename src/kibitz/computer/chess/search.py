"""Ranks the moves of one position, a ply deeper at a time."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.budget import Budget
from kibitz.computer.chess.evaluator import Evaluator
from kibitz.computer.chess.exchange import gain
from kibitz.computer.chess.memory import Memory
from kibitz.computer.chess.move_queue import UNSOUND, MoveQueue
from kibitz.computer.chess.scores import INFINITE, MATE, MATING, MAX_PLY
from kibitz.computer.chess.transposition_table import best_code, key_of
from kibitz.computer.chess.tree import Tree
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import NULL_MOVE, Move


@final
class Search:
    """Chooses among `moves` on the last of a game's `boards`. `noise` and `salt` are an Evaluator's."""

    def __init__(
        self, boards: list[Board], moves: list[Move], budget: Budget, memory: Memory, noise: i64, salt: i64
    ) -> None:
        self._root = boards[-1]
        self._budget = budget
        self._table = memory.table
        self._table.age()
        evaluator, key = Evaluator(budget, memory, noise, salt), key_of(self._root)
        self._tree = Tree(boards, budget, memory, evaluator)
        queue = MoveQueue(memory.ordering, self._root, 0, best_code(self._table.get(key)), UNSOUND)
        self._moves: list[Move] = []
        while (move := queue.take()) is not NULL_MOVE:
            if move in moves:
                self._moves.append(move)
        self.score: i64 = evaluator.at_a_glance(self._root, key)
        self.line = self._moves[:1]  # the play that `score` comes from
        self._scores = vec[i64]([self.score] * len(moves))  # by rank

    def deepen(self, depth: i64, rank: i64 = 0) -> None:
        """Search to this depth, within a window about the last score that widens until it holds the new one.

        The best `rank` moves are left out, so that `score` and `line` become those of the next best.
        """
        self.score = self._scores[rank]
        if self.line[0] != self._moves[rank]:
            self.line = [self._moves[rank]]
        self._table.grow_to(2 * self._budget.spent)
        self._tree.root_depth = depth
        margin: i64 = 18 if depth >= 5 else 2 * INFINITE
        alpha, beta = self.score - margin, self.score + margin
        while not self._budget.exhausted:
            score = self._search_root(depth, rank, max(alpha, -INFINITE), min(beta, INFINITE))
            # A bound between real scores and mates would come back from the tree as a score.
            margin = 2 * margin if margin < 200 and -MATING < score < MATING else 2 * INFINITE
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
                score = -self._tree.search(after, move, depth - 1, 1, -beta, -alpha, False)
            else:
                is_late = depth >= 3 and index >= 3 and not gain(self._root, move) and not after.checkers()
                plies_less = i64(is_late) + i64(is_late and depth >= 7 and index >= 8)
                score = self._tree.challenge(after, move, depth, plies_less, 0, alpha, beta, False)
            if self._budget.exhausted:
                break
            best = max(best, score)
            if score > alpha:
                alpha = self.score = self._scores[rank] = score
                self._moves.insert(rank, self._moves.pop(rank + index))
                if score < beta:
                    self.line = [move, *self._tree.lines[1]]
                elif self.line[0] != move:
                    self.line = [move]
            if score >= beta:
                break
        return best
