"""What makes a puzzle in any game. A game in which more than a forced win can make one has a subclass."""

from collections.abc import Sequence
from pkgutil import resolve_name
from typing import cast

from kibitz.computer.analyser import Line
from kibitz.computer.arguments import descriptor_of
from kibitz.computer.reviewing.report import ReviewedMove
from kibitz.games import Game

MOST_MOVES = 4  # of the solver's, in a puzzle from a game
_LENGTHS = ("oneMove", "short", "long", "veryLong")


class Setter:
    """A `game` has the solver to move, unless it is said otherwise, and is left as it was."""

    def is_promising(self, made: ReviewedMove) -> bool:
        """Whether the position after a move is worth a search."""
        return made.judgement is not None and made.mate is not None and -MOST_MOVES <= made.mate < 0

    def wins_alone(self, best: Line, second: Line | None) -> bool:
        """Whether the best move wins, and the next best, if there is one, does not."""
        if not is_forced_win(best):
            return False
        return second is None or (not is_forced_win(second) and (second.exact or second.mate is not None))

    def has_gained(self, game: Game, answer: Sequence[str], sequel: Sequence[str]) -> bool:
        """Whether a puzzle may end after `answer`, though the game goes on as in `sequel`."""
        return False

    def themes(self, game: Game, answer: Sequence[str]) -> list[str]:
        """Only those that the board bears out."""
        moves = len(answer[::2])
        length = _LENGTHS[min(moves, len(_LENGTHS)) - 1]
        return [*self._winning_themes(moves), length] if winner_after(game, answer) == game.turn else [length]

    def _winning_themes(self, moves: int) -> list[str]:
        return [f"winIn{moves}"] if moves <= MOST_MOVES else []


def setter_of(game: Game) -> Setter:
    descriptor = descriptor_of(game)
    named = descriptor and descriptor.puzzle_setter
    return cast(Setter, resolve_name(named)()) if named else Setter()


def is_forced_win(line: Line) -> bool:
    return line.mate is not None and line.mate > 0


def winner_after(game: Game, line: Sequence[str]) -> int | None:
    for move in line[:-1]:
        game.replay(move)
    outcome = game.play(line[-1])
    game.undo(len(line))
    return outcome.winner if outcome else None
