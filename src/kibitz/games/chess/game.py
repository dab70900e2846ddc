"""A game of chess: a stack of positions, and FIDE's ways for it to end."""

from collections import Counter
from typing import TYPE_CHECKING

from kibitz.games.chess.mating.search import BRIEF, GLANCE, Budget
from kibitz.games.chess.move import Move
from kibitz.games.chess.position import Position
from kibitz.games.game import Game, View
from kibitz.games.outcome import Outcome, Reason

_FIFTY_MOVES = 100
_SEVENTY_FIVE_MOVES = 150


class ChessGame(Game):
    def __init__(self, start: Position) -> None:
        if not isinstance(start, Position):
            raise TypeError(
                f"a game starts from a Position, such as Position.from_fen(fen), not {type(start).__name__}"
            )
        super().__init__(seats=2, first_seat=start.turn)
        self._positions = [start]
        self._moves: list[Move] = []
        self._occurrences = Counter(self._positions)
        self._outcome = self._judge()

    @property
    def span(self) -> int:
        return 8

    @property
    def position(self) -> Position:
        return self._positions[-1]

    def position_at(self, ply: int) -> Position:
        """The position after that many plies."""
        return self._positions[self._played(ply)]

    if TYPE_CHECKING:  # only the type is wider, and a real override would cost every move a call

        def play(self, move: str | Move) -> Outcome | None: ...

    def claimable_draw(self) -> Reason | None:
        return None if self._outcome else _ground(self.position, self._occurrences[self.position])

    def claiming_moves(self) -> list[str]:
        position = self.position
        # A third occurrence is at least eight quiet plies after the first.
        if self._outcome or position.halfmove_clock < 7:
            return []
        reached = {move: position.play_unchecked(move) for move in position.legal_moves()}
        return [str(move) for move, after in reached.items() if _is_claimable(after, self._occurrences[after] + 1)]

    def __str__(self) -> str:
        return str(self.position)

    def _as_text(self, move: object) -> str:
        return move.uci if isinstance(move, Move) else super()._as_text(move)

    def _quick_copies(self) -> dict[str, object]:
        return super()._quick_copies() | {
            "_positions": self._positions.copy(),
            "_moves": self._moves.copy(),
            "_occurrences": self._occurrences.copy(),
        }

    def _legal_moves(self) -> list[str]:
        return [move.uci for move in self.position.legal_moves()]

    def _push(self, move: str) -> str:
        before = self.position
        parsed = before.parse(move)
        after = before.play_unchecked(parsed)
        self._moves.append(parsed)
        self._positions.append(after)
        self._occurrences[after] += 1
        return before.san(parsed)

    def _pop(self) -> None:
        self._moves.pop()
        position = self._positions.pop()
        self._occurrences[position] -= 1
        if not self._occurrences[position]:
            del self._occurrences[position]

    def _judge(self) -> Outcome | None:
        position = self.position
        # A quiet move can nearly always be taken back, so it leaves a live game live unless it forces the reply.
        is_new = not self._moves or not position.halfmove_clock
        return _ending(position, self._occurrences[position], BRIEF if is_new else GLANCE)

    def _can_win(self, seat: int) -> bool:
        return self.position.can_mate(seat)

    def _view(self, ply: int) -> View:
        position = self._positions[ply]
        last_move = self._moves[ply - 1].uci if ply else None
        return {"fen": position.fen(), "check": position.is_check(), "last_move": last_move}


def _ending(position: Position, occurrences: int, budget: Budget) -> Outcome | None:
    """The ending that needs no claim. Where two coincide, the earlier one here is named."""
    if position.is_insufficient_material():
        return Outcome(None, Reason.DEAD_POSITION)
    move_count = len(position.legal_moves())
    if not move_count:
        return Outcome(1 - position.turn, Reason.CHECKMATE) if position.is_check() else Outcome(None, Reason.STALEMATE)
    if position._is_dead(move_count, budget):
        return Outcome(None, Reason.DEAD_POSITION)
    if position.halfmove_clock >= _SEVENTY_FIVE_MOVES:
        return Outcome(None, Reason.SEVENTY_FIVE_MOVES)
    return Outcome(None, Reason.FIVEFOLD_REPETITION) if occurrences >= 5 else None


def _is_claimable(position: Position, occurrences: int) -> bool:
    return _ground(position, occurrences) is not None and _ending(position, occurrences, GLANCE) is None


def _ground(position: Position, occurrences: int) -> Reason | None:
    if occurrences >= 3:
        return Reason.THREEFOLD_REPETITION
    return Reason.FIFTY_MOVES if position.halfmove_clock >= _FIFTY_MOVES else None
