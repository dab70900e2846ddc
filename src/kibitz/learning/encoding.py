"""What an environment needs to know about one kind of game."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from kibitz.games import Game
from kibitz.games.descriptor import Descriptor

Array = NDArray[np.integer[Any]]
G = TypeVar("G", bound=Game)


class Encoding(ABC, Generic[G]):
    """Made from one game, and good for any with the same board and seats. Every array it returns is new."""

    action_count: int
    ceiling: Array  # the most that each cell of an observation can hold, which also gives its shape and type

    @abstractmethod
    def __init__(self, game: G) -> None: ...

    def settle(self, descriptor: Descriptor, options: dict[str, Any], rng: Random) -> dict[str, Any]:
        """The options, with whatever they leave to chance drawn from `rng`."""
        return options

    @abstractmethod
    def observe(self, game: G, seat: int) -> Array:
        """Rows from the top, by columns, by planes."""

    @abstractmethod
    def mask(self, game: G) -> NDArray[np.int8]:
        """1 for each legal action of an unfinished game."""

    @abstractmethod
    def move(self, game: G, action: int) -> str:
        """A legal action's move, as `legal_moves` writes it."""

    @abstractmethod
    def action(self, game: G, move: str) -> int:
        """The action for a move in any notation that the game reads, or a MoveError."""
