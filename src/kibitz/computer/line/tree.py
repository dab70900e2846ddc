"""A best-first search for three or more players, each of whom plays for themselves. Player 0 is the computer.

Each walk follows the moves that have done best for their own players, or been tried least, to a position not met
before. It shares one win among the players there, and credits each move on the way with its player's share.
"""

from math import sqrt
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kibitz.computer.budget import Budget
from kibitz.computer.line.board import NO_CELL, Board

_WIDTH: Final[i64] = 6
_MOST_WALKS: Final = 100_000  # which bounds the tree at about 25 MB
_CURIOSITY: Final = 0.12  # the pull of a move that has been tried little
_DOUBT: Final = 0.3  # how much of that pull each later choice lacks
_SLIP: Final = 0.05  # the chance that a rival misses a block
_BASE_STRENGTH: Final[i64] = 100  # so that a player with no lines still has a share
_ROOT: Final[i64] = 0


@final
class Tree:
    """A node is a move, and an index into the vectors. Those that may follow it lie side by side."""

    def __init__(self, board: Board, budget: Budget) -> None:
        self._board = board
        self._budget = budget
        self._cells = vec[i64]([NO_CELL])
        self._firsts = vec[i64]([0])
        self._ends = vec[i64]([0])
        self._visits = vec[float]([1.0])
        self._points = vec[float]([0.0])
        self._shares = vec[float]([0.0] * board.players)  # as the latest walk ended

    def best(self, cells: list[int]) -> int:
        """The best of some cells, given in order of promise."""
        self._branch(_ROOT, vec[i64](cells))
        while len(cells) > 1 and self._visits[_ROOT] < _MOST_WALKS and self._budget.spend():
            self._walk(_ROOT, 0)
            self._visits[_ROOT] += 1
        best = self._firsts[_ROOT]
        for node in range(best, self._ends[_ROOT]):
            if self._visits[node] + self._points[node] > self._visits[best] + self._points[best]:
                best = node
        return self._cells[best]

    def _walk(self, node: i64, player: i64) -> None:
        """From the position after a node, with `player` to move."""
        board, following = self._board, (player + 1) % self._board.players
        self._budget.spend()
        if board.winning_cell(player) != NO_CELL:
            self._award(player, 1)
            return
        block = board.winning_cell(following)
        if self._ends[node] == 0:
            if block != NO_CELL:
                self._branch(node, vec[i64]([block]))
            elif self._visits[node] > 0:
                self._branch(node, board.best_cells(player, _WIDTH))
        if self._firsts[node] == self._ends[node]:
            self._share_by_strength()
            return
        chosen = self._most_hopeful(node)
        board.place(self._cells[chosen], player)
        self._walk(chosen, following)
        board.remove(self._cells[chosen])
        if block != NO_CELL and player != 0:
            self._award(following, _SLIP)
        self._visits[chosen] += 1
        self._points[chosen] += self._shares[player]

    def _branch(self, node: i64, cells: vec[i64]) -> None:
        self._firsts[node] = len(self._cells)
        for cell in cells:
            self._cells = append(self._cells, cell)
            self._firsts = append(self._firsts, 0)
            self._ends = append(self._ends, 0)
            self._visits = append(self._visits, 0.0)
            self._points = append(self._points, 0.0)
        self._ends[node] = len(self._cells)

    def _most_hopeful(self, parent: i64) -> i64:
        even_share, pull = 1 / float(self._board.players), _CURIOSITY * sqrt(self._visits[parent])
        best = first = self._firsts[parent]
        most = 0.0
        for node in range(first, self._ends[parent]):
            credit = even_share + pull / (1 + _DOUBT * float(node - first))
            hope = (self._points[node] + credit) / (self._visits[node] + 1)
            if hope > most:
                best, most = node, hope
        return best

    def _share_by_strength(self) -> None:
        board = self._board
        total: i64 = 0
        for player in range(board.players):
            total += board.strength(player) + _BASE_STRENGTH
        for player in range(board.players):
            self._shares[player] = float(board.strength(player) + _BASE_STRENGTH) / float(total)

    def _award(self, winner: i64, chance: float) -> None:
        for player in range(self._board.players):
            self._shares[player] *= 1 - chance
        self._shares[winner] += chance
