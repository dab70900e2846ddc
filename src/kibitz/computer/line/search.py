"""Alpha-beta over the most appealing cells. Player 0 is the computer, and supposes that the rest are in league."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.budget import Budget
from kibitz.computer.line.board import NO_CELL, Board
from kibitz.computer.line.fours import Fours

_WIN: Final[i64] = 1 << 40
_PLY: Final[i64] = 1 << 20  # what a win loses by each ply of delay: more than any bias
_DECIDED: Final[i64] = _WIN // 2
_MOST_PLIES: Final[i64] = 80
_WIDTH: Final[i64] = 12
_MOST_REMEMBERED: Final = 200_000


@final
class Search:
    def __init__(self, board: Board, budget: Budget, fours: Fours, fours_at_leaves: i64) -> None:
        self._board = board
        self._budget = budget
        self._fours = fours
        self._fours_at_leaves = fours_at_leaves
        self._best_before: dict[int, int] = {}

    def best(self, biases: dict[int, int], most_depth: i64) -> int:
        """The best of some cells, given in order of promise, each with a bias to add to its score."""
        cells = list(biases)
        for depth in range(1, min(most_depth, self._board.free) + 1):
            alpha = -2 * _WIN
            for cell in cells.copy():
                bias: i64 = biases[cell]
                score = alpha + 1
                if cell != cells[0]:
                    score = self._after(cell, 0, depth - 1, 0, alpha - bias, alpha - bias + 1) + bias
                if score > alpha:
                    score = self._after(cell, 0, depth - 1, 0, alpha - bias, 2 * _WIN) + bias
                if self._budget.exhausted:
                    return cells[0]
                if score > alpha:
                    alpha = score
                    cells.remove(cell)
                    cells.insert(0, cell)
            if abs(alpha) > _DECIDED or len(cells) == 1:
                break
        return cells[0]

    def score(self, cell: i64, depth: i64, floor: int) -> int:
        """A move's worth, `depth` plies on. Only a score above `floor`, with budget to spare, is accurate."""
        return self._after(cell, 0, depth, 0, max(floor, -2 * _WIN), 2 * _WIN)

    def expected(self) -> int:
        """The cell that was best when the search last met the board as it is now, or NO_CELL."""
        return self._best_before.get(self._board.key, NO_CELL)

    def _after(self, cell: i64, player: i64, depth: i64, ply: i64, alpha: i64, beta: i64) -> i64:
        """The score of a move for the side that makes it."""
        board = self._board
        following = (player + 1) % board.players
        board.place(cell, player)
        if player == 0 or following == 0:
            score = -self._score(following, depth, ply + 1, -beta, -alpha)
        else:
            score = self._score(following, depth, ply + 1, alpha, beta)
        board.remove(cell)
        return score

    def _score(self, player: i64, depth: i64, ply: i64, alpha: i64, beta: i64) -> i64:
        board = self._board
        if not self._budget.spend() or board.free == 0 or ply >= _MOST_PLIES:
            return 0
        if board.winning_cell(player) != NO_CELL:
            return _WIN - ply * _PLY
        block = board.winning_cell((player + 1) % board.players)
        if block != NO_CELL:
            return self._after(block, player, depth, ply, alpha, beta)
        fours = self._fours_at_leaves
        if fours and self._fours.win_within(player, fours) != NO_CELL:
            return _WIN - (ply + 2 * fours) * _PLY
        if depth <= 0:
            return self._judge(player)
        return self._score_choices(player, depth, ply, alpha, beta)

    def _score_choices(self, player: i64, depth: i64, ply: i64, alpha: i64, beta: i64) -> i64:
        board = self._board
        cells = self._choices(player)
        if len(cells) == 0:  # the rest of a region's columns are walled off
            return 0
        best, best_cell = -2 * _WIN, cells[0]
        for index in range(len(cells)):
            cell, score = cells[index], alpha + 1
            if index > 0:
                # A late choice gets a shallower look first, unless the end of the game is near enough to be seen.
                reduction = i64(index > 2 and depth > 2 and board.free > _WIDTH)
                score = self._after(cell, player, depth - 1 - 2 * reduction, ply, alpha, alpha + 1)
                if score > alpha and beta == alpha + 1 and not reduction:
                    best, best_cell = score, cell
                    break
            if score > alpha:
                score = self._after(cell, player, depth - 1, ply, alpha, beta)
            if score > best:
                best, best_cell = score, cell
                alpha = max(alpha, score)
            if alpha >= beta or self._budget.exhausted:
                break
        if len(self._best_before) >= _MOST_REMEMBERED:
            self._best_before.clear()
        self._best_before[board.key] = best_cell
        return best

    def _choices(self, player: i64) -> vec[i64]:
        """Against an open three, only a block or a four will do. What was best here before comes first."""
        board = self._board
        pressed = board.players == 2 and not board.gravity and self._fours.win_within(1 - player, 1) != NO_CELL
        cells = board.best_cells(player, _WIDTH, pressed)
        favourite: i64 = self._best_before.get(board.key, -1)
        for index in range(len(cells) - 1, 0, -1):
            if cells[index] == favourite:
                cells[index], cells[index - 1] = cells[index - 1], favourite
        return cells

    def _judge(self, player: i64) -> i64:
        """The computer's lines against its strongest rival's. Lines count for more with the move."""
        board = self._board
        rival: i64 = 0
        for other in range(1, board.players):
            rival = max(rival, board.strength(other))
        if player == 0:
            return board.strength(0) * 5 // 4 - rival
        return rival * 5 // 4 - board.strength(0)
