"""Makes puzzles of the players' own faults, with no search. It takes only those where no good move would be refused."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from kibitz.computer.puzzles.finder import Found
from kibitz.computer.puzzles.puzzle import Puzzle
from kibitz.computer.puzzles.setter import setter_of, winner_after
from kibitz.computer.reviewing.report import Report, ReviewedMove
from kibitz.games import Game
from kibitz.games.catalogue import new_game

Fault = Literal["missed", "allowed"]


@dataclass(frozen=True, slots=True)
class Lesson:
    """`played` is in notation. The puzzle is the move that the seat missed, or the reply that it allowed."""

    seat: int
    fault: Fault
    played: str
    puzzle: Puzzle


def lessons_in(game: str, options: dict[str, Any], report: Report, found: list[Found]) -> Iterator[Lesson]:
    """At most one for each move. `options` are settled."""
    position, moves = new_game(game, **options), [made.move for made in report.moves]
    after = {each.ply: each.puzzle(game, options) for each in found}
    for ply, made in enumerate(report.moves):
        missed = after.get(ply - 1)
        if not made.judgement or (missed and missed.answer[0] == made.move):
            missed = None
        if made.judgement and not missed and _has_plain_answer(position, made):
            missed = Puzzle(game, options, moves[:ply], [made.best], setter_of(position).themes(position, [made.best]))
            missed = _led_into(missed)
        position.replay(made.move)
        if puzzle := missed or after.get(ply):
            yield Lesson(made.seat, "missed" if missed else "allowed", position.last_move or made.move, puzzle)


def _has_plain_answer(position: Game, made: ReviewedMove) -> bool:
    """Whether the best move wins at once, when any that does is accepted, or alone stops a threat to do so."""
    if winner_after(position, [made.best]) == made.seat:
        return True
    if position.seats > 2 or not made.refutation:
        return False
    others = (move for move in position.legal_moves() if move != made.best)
    return all(_loses_to(position, move, made.refutation[0]) for move in others)


def _loses_to(position: Game, move: str, threat: str) -> bool:
    is_over = position.play(move) is not None
    loses = not is_over and threat in position.legal_moves() and winner_after(position, [threat]) == position.turn
    position.undo()
    return loses


def _led_into(puzzle: Puzzle) -> Puzzle:
    """With the opponent's last move, if there is one, as the start of its solution."""
    if not puzzle.moves:
        return replace(puzzle, solver_starts=True)
    return replace(puzzle, moves=puzzle.moves[:-1], solution=[puzzle.moves[-1], *puzzle.solution])
