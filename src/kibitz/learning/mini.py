"""The mini-games as arrays, with chess's actions. Black's board is mirrored top to bottom."""

import numpy as np
from numpy.typing import NDArray

from kibitz.games.chess.bitboards import NO_SQUARE, members
from kibitz.games.chess.board import BLACK
from kibitz.games.mini import MiniGame
from kibitz.games.mini.notation import read_move
from kibitz.games.mini.rules import MOST_QUIET_PLIES, moves
from kibitz.learning.chess import ACTION_COUNT, ACTIONS
from kibitz.learning.encoding import Array, Encoding

_PASSED, _TO_MOVE, _CLOCK = 12, 13, 14


class MiniEncoding(Encoding[MiniGame]):
    def __init__(self, game: MiniGame) -> None:
        self.action_count = ACTION_COUNT
        self.ceiling = np.full((8, 8, _CLOCK + 1), [1] * _CLOCK + [MOST_QUIET_PLIES], np.uint8)

    def observe(self, game: MiniGame, seat: int) -> Array:
        board, planes = game._board, np.zeros(self.ceiling.shape, np.uint8)
        for square in members(board.ours | board.theirs):
            planes[square // 8, square % 8, 6 * (board.side_at(square) ^ seat) + board.kind_at(square) - 1] = 1
        if board.passed != NO_SQUARE:
            planes[board.passed // 8, board.passed % 8, _PASSED] = 1
        planes[..., _TO_MOVE] = seat == board.turn
        planes[..., _CLOCK] = board.quiet_plies
        return planes if seat == BLACK else planes[::-1].copy()

    def mask(self, game: MiniGame) -> NDArray[np.int8]:
        mask = np.zeros(self.action_count, np.int8)
        mask[[ACTIONS[game.turn][move] for move in moves(game._board, game._goal)]] = 1
        return mask

    def move(self, game: MiniGame, action: int) -> str:
        return next(move.uci for move in moves(game._board, game._goal) if ACTIONS[game.turn][move] == action)

    def action(self, game: MiniGame, move: str) -> int:
        board = game._board
        return ACTIONS[game.turn][read_move(board, moves(board, game._goal), move)]
