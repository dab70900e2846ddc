"""Alpha-beta for the mini-games, which follows captures and pawns about to cross to their end."""

from collections.abc import Iterator, Sequence

from kibitz.computer.budget import Budget
from kibitz.computer.mini.evaluation import evaluate
from kibitz.computer.ranking import rankings
from kibitz.games.chess.bitboards import BIT, HOME_RANKS, RANKS
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import Move
from kibitz.games.mini.rules import MOST_QUIET_PLIES, Goal, crosses, en_passant_square, moves

WIN = 1_000_000  # less the plies that it takes
DECIDED = WIN - 1000
DEEPEST = 60

_NODE_COST = 16  # about how many of a compiled search's nodes one of these takes
_MOST_EXTENSION = 8
_MOST_ENTRIES = 300_000
_LAST_STEPS = RANKS[6], RANKS[1]


class Search:
    def __init__(self, board: Board, goal: Goal, budget: Budget) -> None:
        self._board, self._goal, self._budget = board, goal, budget
        # For a position: the depth searched, the least and the most that it is worth, and its best move.
        self._known: dict[tuple[int, ...], tuple[int, int, int, Move]] = {}
        self._cutoffs: dict[Move, int] = {}

    def rankings(self, among: Sequence[Move], count: int, deepest: int) -> Iterator[tuple[int, list[tuple[Move, int]]]]:
        """Ever deeper. A win on the spot is found whatever the budget."""
        board, goal = self._board, self._goal
        wins = [move for move in among if crosses(move, board.turn, goal) or not moves(board.after(move), goal)]
        if len(wins) >= count:
            return iter([(1, [(move, WIN - 1) for move in wins[:count]])])

        def score(move: Move, depth: int, floor: int) -> int:
            return self._after(board, move, depth, max(floor, -WIN), WIN, 0)

        return rankings(list(dict.fromkeys([*wins, *among])), count, range(1, deepest + 1), score, self._budget)

    def line(self, move: Move, plies: int) -> list[Move]:
        """The move, and as much of the play expected after it as is remembered."""
        board, line = self._board, [move]
        while len(line) < plies and not crosses(line[-1], board.turn, self._goal):
            board = board.after(line[-1])
            if board.quiet_plies >= MOST_QUIET_PLIES or not (known := self._known.get(_key(board))):
                break
            line.append(known[-1])
        return line

    def _after(self, board: Board, move: Move, depth: int, alpha: int, beta: int, ply: int) -> int:
        if crosses(move, board.turn, self._goal):
            return WIN - ply - 1
        return -self._score(board.after(move), depth - 1, -beta, -alpha, ply + 1)

    def _score(self, board: Board, depth: int, alpha: int, beta: int, ply: int) -> int:
        if not self._budget.spend(_NODE_COST):
            return 0
        legal = moves(board, self._goal)
        if not legal:
            return ply - WIN
        if board.quiet_plies >= MOST_QUIET_PLIES:
            return 0
        key, first = _key(board), None
        if known := self._known.get(key):
            searched, least, most, first = known
            least, most = _delayed(least, ply), _delayed(most, ply)
            if searched >= depth and (least >= beta or least == most):
                return least
            if searched >= depth and most <= alpha:
                return most
        best = -WIN
        if depth <= -_MOST_EXTENSION:
            return evaluate(board, self._goal)
        if depth <= 0 and not board.theirs & board.pawns & _LAST_STEPS[board.turn ^ 1]:
            best = evaluate(board, self._goal)
            if best >= beta:
                return best
            legal = [move for move in legal if self._is_sharp(board, move)]
        chosen = None
        for move in sorted(legal, key=lambda move: -WIN if move is first else -self._promise(board, move)):
            score = self._after(board, move, depth, max(alpha, best), beta, ply)
            if self._budget.exhausted:
                return 0
            if score > best:
                best, chosen = score, move
            if best >= beta:
                self._cutoffs[move] = self._cutoffs.get(move, 0) + max(depth, 0)
                break
        if chosen:
            if len(self._known) >= _MOST_ENTRIES:
                self._known.clear()
            kept = _delayed(best, -ply)
            self._known[key] = depth, kept if best > alpha else -2 * WIN, kept if best < beta else 2 * WIN, chosen
        return best

    def _is_sharp(self, board: Board, move: Move) -> bool:
        return board.is_capture(move) or move.promotion != 0 or crosses(move, board.turn, self._goal)

    def _promise(self, board: Board, move: Move) -> int:
        """Orders moves: crossings, then captures of the greatest by the least, then those that have done well."""
        if BIT[move.target] & HOME_RANKS[board.turn ^ 1] and (move.promotion or self._goal is Goal.ANY_ACROSS):
            return DECIDED + move.promotion
        if board.is_capture(move):
            return WIN // 2 + 8 * board.kind_at(move.target) - board.kind_at(move.origin)
        return self._cutoffs.get(move, 0)


def _key(board: Board) -> tuple[int, ...]:
    """The count of quiet plies is left out until a search could reach its limit."""
    quiet = board.quiet_plies if board.quiet_plies > MOST_QUIET_PLIES - 20 else 0
    men = board.ours, board.pawns, board.knights, board.diagonal, board.straight, board.kings
    return *men, board.turn, en_passant_square(board), quiet


def _delayed(score: int, plies: int) -> int:
    """A win or a loss as seen from so many plies before."""
    return score - plies if score > DECIDED else score + plies if score < -DECIDED else score
