"""Makes a puzzle of a line that somebody wrote down. Its moves must be legal, but are trusted to be good."""

from collections.abc import Sequence
from typing import Any

from kibitz.computer.puzzles.puzzle import Puzzle
from kibitz.computer.puzzles.setter import setter_of
from kibitz.computer.spelling import spelt
from kibitz.games.catalogue import new_game, settled_options
from kibitz.games.errors import InvalidValueError

MOST_PLIES = 40


def from_line(
    game: str, options: dict[str, Any], moves: Sequence[str], line: Sequence[str], solver: int | None = None
) -> Puzzle:
    """`line` is played after `moves`, both in any spelling. A ValueError, with a key, says why it makes no puzzle.

    The solver is the seat that wins by the line's last move, or else `solver`, or else the one that starts the line.
    A last move by the opponent is left off.
    """
    if len(line) > MOST_PLIES:
        raise InvalidValueError("a puzzle has at most {most} moves", key="puzzle_too_long", most=MOST_PLIES)
    options = settled_options(game, options)
    position = new_game(game, **options)
    if position.seats > 2 and len(line) > 1:
        raise InvalidValueError("a puzzle for more than two players has only one move", key="puzzle_for_many")
    played = []
    for move in [*moves, *line]:
        played.append(spelt(position, move))
        position.play(move)
    if position.outcome and position.outcome.winner is not None:
        solver = position.outcome.winner
    movers = position.movers
    own = [
        ply
        for ply in range(len(moves), len(played))
        if movers[ply] == (movers[len(moves)] if solver is None else solver)
    ]
    if not own:
        raise InvalidValueError("a puzzle needs a move to find", key="puzzle_without_moves")
    first, end = own[0], own[-1] + 1
    position.undo(len(played) - first)
    themes = setter_of(position).themes(position, played[first:end])
    start = max(first - 1, 0)
    return Puzzle(game, options, played[:start], played[start:end], themes, solver_starts=first == 0)
