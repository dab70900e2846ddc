"""Line games as arrays: a plane for each seat, and an action for each cell or, with gravity, each column."""

import numpy as np
from numpy.typing import NDArray

from kibitz.games.line.game import LineGame
from kibitz.games.line.grid import stone_of
from kibitz.learning.encoding import Array, Encoding


class LineEncoding(Encoding[LineGame]):
    def __init__(self, game: LineGame) -> None:
        view, seats = game.view(), game.seats
        self._rows: int = view["rows"]
        self._cols: int = view["cols"]
        self._gravity: bool = view["gravity"]
        self.action_count = self._cols if self._gravity else self._rows * self._cols
        self.ceiling = np.ones((self._rows, self._cols, seats), np.int8)
        # For each observer, the planes of each byte that a cell can hold.
        self._planes = np.zeros((seats, 256, seats), np.int8)
        for observer, owner in np.ndindex(seats, seats):
            self._planes[observer, stone_of(owner), (owner - observer) % seats] = 1

    def observe(self, game: LineGame, seat: int) -> Array:
        cells = np.frombuffer("".join(game._grid.lines()).encode(), np.uint8)
        planes: Array = self._planes[seat].take(cells, axis=0)
        return planes.reshape(self.ceiling.shape)

    def mask(self, game: LineGame) -> NDArray[np.int8]:
        """A column is open while its top cell is, and the top row comes first."""
        return np.frombuffer(game._grid.vacancies(), np.int8, self.action_count)

    def move(self, game: LineGame, action: int) -> str:
        return game._name(*divmod(action, self._cols))

    def action(self, game: LineGame, move: str) -> int:
        row, col = game._read(move)
        return col if self._gravity else row * self._cols + col
