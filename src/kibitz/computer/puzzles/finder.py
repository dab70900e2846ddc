"""Finds the puzzles in a reviewed game, in short steps: a glance at each mistake, then a closer look at the best."""

from copy import copy
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from kibitz.computer.analyser import Line, Recall
from kibitz.computer.analysis import analyse, analyse_within
from kibitz.computer.budget import Budget
from kibitz.computer.puzzles.puzzle import Puzzle
from kibitz.computer.puzzles.setter import MOST_MOVES, Setter, setter_of, winner_after
from kibitz.computer.reviewing.report import Report
from kibitz.games import Game

if TYPE_CHECKING:
    from kibitz.computer.uci_client import UciEngine

_GLANCE_NODES = 40_000
_CLOSE_NODES = 200_000
_NODES_A_GAME = 1_300_000  # after which no more mistakes are looked at


@dataclass(frozen=True, slots=True)
class Found:
    """`report.moves[ply]` is the mistake, which `solution` begins with. `moves` are those before it."""

    ply: int
    moves: list[str]
    solution: list[str]
    themes: list[str]

    def puzzle(self, game: str, options: dict[str, Any]) -> Puzzle:
        """Given the name and the settled options that the game was started with."""
        return Puzzle(game, options, self.moves, self.solution, self.themes)


def find(game: Game, report: Report, engine: "UciEngine | None" = None) -> list[Found]:
    """In the order of play. The game is left as it was, and the result is repeatable."""
    finder = Finder(game, report)
    while not finder.is_done:
        finder.step(engine)
    return finder.found()


class Finder:
    """A search for puzzles under way. Call `step` until `is_done`, then `found`. It may be pickled between steps."""

    def __init__(self, game: Game, report: Report) -> None:
        self._game = copy(game)
        self._moves = [made.move for made in report.moves]
        self._setter: Setter = setter_of(game)
        promising = [ply for ply, made in enumerate(report.moves) if self._setter.is_promising(made)]
        self._next = sorted(promising, key=lambda ply: -report.moves[ply].lost)
        self._spent = 0
        self._found: list[Found] = []

    @property
    def is_done(self) -> bool:
        return not self._next or self._spent >= _NODES_A_GAME

    def step(self, engine: "UciEngine | None" = None) -> None:
        """Looks at one mistake. If the engine fails, the step may be taken again with another or with none."""
        ply = self._next[0]
        position, recall = copy(self._game), Recall()
        position.undo(position.ply - ply)
        # Moves alone could not lead back to a position that a seat has withdrawn from.
        if not position.play(self._moves[ply]) and len(position.active_seats) == position.seats:
            draft = self._answer(position, _GLANCE_NODES, engine, recall)
            is_certain = len(draft) == 1 and winner_after(position, draft) is not None
            answer = (
                self._answer(position, _CLOSE_NODES, engine, recall)
                if self._is_new(draft) and not is_certain
                else draft
            )
            if self._is_new(answer):
                themes = self._setter.themes(position, answer)
                self._found.append(Found(ply, self._moves[:ply], [self._moves[ply], *answer], themes))
        del self._next[0]

    def found(self) -> list[Found]:
        return sorted(self._found, key=lambda found: found.ply)

    def _is_new(self, answer: list[str]) -> bool:
        """A chance that both players overlook comes up move after move."""
        return bool(answer) and all(found.solution[1] != answer[0] for found in self._found)

    def _answer(self, start: Game, nodes: int, engine: "UciEngine | None", recall: Recall) -> list[str]:
        """The solver's moves and the replies, or nothing if this is no puzzle."""
        game, answer = copy(start), list[str]()
        if len(game.legal_moves()) == 1:
            return []
        for moves_left in range(MOST_MOVES, 0, -1):
            best, *others = self._search(game, nodes, engine, recall)
            move, *sequel = best.moves
            answer.append(move)
            if outcome := game.play(move):
                return answer if outcome.winner == start.turn else []
            is_too_long = best.mate is not None and best.mate > moves_left
            # Between more than two seats nothing further off can be proved.
            if game.seats > 2 or is_too_long or not self._setter.wins_alone(best, others[0] if others else None):
                return []
            if best.mate is None and self._setter.has_gained(start, answer, sequel):
                return answer
            answer.append(sequel[0] if sequel else self._search(game, _GLANCE_NODES, engine, recall)[0].moves[0])
            if game.play(answer[-1]):
                return []
        return []

    def _search(self, game: Game, nodes: int, engine: "UciEngine | None", recall: Recall) -> list[Line]:
        """The best two lines. Kibitz stands in for an engine that can give only one."""
        if engine and len(lines := analyse(game, 2, nodes=nodes, engine=engine)) == 2:
            self._spent += nodes
            return lines
        budget = Budget(nodes)
        lines = analyse_within(game, 2, budget, recall=recall)
        self._spent += budget.spent
        return lines
