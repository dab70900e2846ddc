"""A puzzle as plain data, and how an attempt at it is judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from kibitz.games import Game
from kibitz.games.catalogue import new_game


@dataclass(frozen=True, slots=True)
class Puzzle:
    """`options` and `moves` lead to where `solution` begins. It ends on the solver's move.

    It begins with the opponent's move, unless `solver_starts`. Its moves are spelt as in `legal_moves`.
    """

    game: str
    options: dict[str, Any]
    moves: list[str]
    solution: list[str]
    themes: list[str]
    solver_starts: bool = False
    stated_rating: int | None = None  # by the file that it came from

    @property
    def lead_in(self) -> str | None:
        """The opponent's move, which is shown before the solver is asked."""
        return None if self.solver_starts else self.solution[0]

    @property
    def answer(self) -> list[str]:
        """The part to keep from the solver: their moves, with the replies between."""
        return self.solution if self.solver_starts else self.solution[1:]

    def position(self) -> Game:
        """A new game, with the solver to make their first move."""
        game = new_game(self.game, **self.options)
        for move in self.moves if self.solver_starts else [*self.moves, self.solution[0]]:
            game.replay(move)
        return game


@dataclass(frozen=True, slots=True)
class Fault:
    """Why part of a file gave no puzzle, in English."""

    line: int | None  # None for a fault of the whole file
    message: str
    file: str = ""  # its name within a zip

    def __str__(self) -> str:
        return ": ".join(filter(None, [self.file, f"line {self.line}" if self.line else "", self.message]))


@dataclass(frozen=True, slots=True)
class Verdict:
    result: Literal["wrong", "go_on", "solved"]
    reply: str | None = None  # the opponent's answer to the last move tried, when the solver is to go on


def judge(puzzle: Puzzle, tried: Sequence[str]) -> Verdict:
    """`tried` is the solver's own moves so far, without the replies, in any spelling. An illegal one is a MoveError.

    A move that wins at once is always right. Moves after a wrong or a solving one are not looked at.
    """
    game, answer, reply = puzzle.position(), puzzle.answer, None
    solver = game.turn
    for move, expected, reply in zip(tried, answer[::2], [*answer[1::2], None], strict=False):
        outcome, written = game.play(move), game.last_move
        if outcome and outcome.winner == solver:
            return Verdict("solved")
        game.undo()
        game.replay(expected)
        if game.last_move != written:
            return Verdict("wrong")
        if reply is None:
            return Verdict("solved")
        game.replay(reply)
    return Verdict("go_on", reply)
