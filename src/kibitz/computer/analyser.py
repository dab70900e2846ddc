"""The interface of an analyser, which scores the moves of one kind of game, and the lines that it gives."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar, cast

from kibitz.computer.budget import Budget
from kibitz.games import Game

_Kept = TypeVar("_Kept")


@dataclass(frozen=True, slots=True)
class Line:
    """A move, the play expected after it, and what it is worth to the mover. One of `score_cp` and `mate` is None."""

    moves: list[str]  # spelt as in `legal_moves`
    score_cp: int | None  # in hundredths of a pawn, or in other games what gives as good a chance of winning
    mate: int | None  # the mover's moves to a forced win, or less than 0, the winner's to a forced loss
    depth: int = 0  # how many plies ahead the search looked
    exact: bool = False  # whether it is proved to be what best play gives: this draw, or a win no sooner or later


def merit(line: Line) -> tuple[int, int]:
    """Sorts lines from the worst to the best: the winner hurries, and the loser holds out."""
    if line.mate is None:
        return 0, line.score_cp or 0
    return 1 if line.mate > 0 else -1, -line.mate


class Recall:
    """What analysers learn in one position of a game that would help in the next. It is for one game only."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, Any] = {}

    @property
    def is_empty(self) -> bool:
        return not self._kept

    def of(self, make: Callable[[], _Kept]) -> _Kept:
        """What `make` gave when it was first asked for."""
        if make not in self._kept:
            self._kept[make] = make()
        return cast(_Kept, self._kept[make])


class Analyser(Protocol):
    def __call__(self, game: Game, among: Sequence[str], count: int, budget: Budget, recall: Recall, /) -> list[Line]:
        """The lines of an unfinished game's best `count` moves, in any order, however small the budget.

        It chooses `among` some of the legal moves, or if that is empty among all. The game is left as it was.
        """
