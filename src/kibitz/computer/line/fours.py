"""Wins by continuous fours, for two players: each move threatens to win, so each reply is forced."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.budget import Budget
from kibitz.computer.line.board import NO_CELL, Board

_MOST_REMEMBERED: Final = 200_000


@final
class Fours:
    def __init__(self, board: Board, budget: Budget) -> None:
        self._board = board
        self._budget = budget
        self._failed_within: dict[int, int] = {}
        self._until_share = 1.0
        self._gave_up = False

    def find(self, attacker: i64, most: i64, until_share: float) -> i64:
        """The start of a win in up to `most` fours, trying short ones first, until that share of the budget is gone."""
        self._until_share = until_share
        cell = NO_CELL
        fours: i64 = 0
        while cell == NO_CELL and fours < most and not self._gave_up:
            fours = min(most, fours + 1 + fours // 3)
            cell = self.win_within(attacker, fours)
        self._until_share, self._gave_up = 1.0, False
        return cell

    def win_within(self, attacker: i64, fours: i64) -> i64:
        """The start of such a win for the player to move, or NO_CELL. A win that it gives is certain."""
        board = self._board
        win = board.winning_cell(attacker)
        if win != NO_CELL or fours == 0:
            return win
        block = board.winning_cell(1 - attacker)
        cells = board.forcing_cells(attacker, fours == 1) if block == NO_CELL else vec[i64]([block])
        if len(cells) == 0:
            return NO_CELL
        key = board.key ^ attacker
        if self._failed_within.get(key, 0) >= fours:
            return NO_CELL
        for cell in cells:
            if not self._budget.spend(2) or (fours > 3 and self._budget.share_used() > self._until_share):
                self._gave_up = True
                return NO_CELL
            if board.makes_four(cell, attacker) and self._wins_by(cell, attacker, fours):
                return cell
        if not self._gave_up:
            if len(self._failed_within) >= _MOST_REMEMBERED:
                self._failed_within.clear()
            self._failed_within[key] = fours
        return NO_CELL

    def _wins_by(self, cell: i64, attacker: i64, fours: i64) -> bool:
        board, wins = self._board, False
        board.place(cell, attacker)
        reply = board.winning_cell(attacker)
        if reply != NO_CELL and board.winning_cell(1 - attacker) == NO_CELL:
            board.place(reply, 1 - attacker)
            wins = self.win_within(attacker, fours - 1) != NO_CELL
            board.remove(reply)
        board.remove(cell)
        return wins
