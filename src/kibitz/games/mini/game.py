"""A mini-game: a stack of positions, and a goal."""

from kibitz.games.chess.bitboards import HOME_RANKS, SQUARE_NAMES, lowest
from kibitz.games.chess.board import BLACK, WHITE, Board
from kibitz.games.chess.move import Move
from kibitz.games.errors import InvalidValueError
from kibitz.games.game import Game, View
from kibitz.games.mini.fen import read_fen, write_fen
from kibitz.games.mini.notation import read_move, write_san
from kibitz.games.mini.rules import Goal, ending, moves
from kibitz.games.outcome import Outcome


class MiniGame(Game):
    def __init__(self, fen: str, goal: Goal) -> None:
        start = read_fen(fen)
        _require_a_contest(start, goal)
        super().__init__(seats=2, first_seat=start.turn)
        self._goal = goal
        self._fens = [write_fen(start)]  # text, which unlike a Board can be copied and pickled
        self._moves: list[Move] = []
        self._outcome = self._judge()

    @property
    def span(self) -> int:
        return 8

    @property
    def _board(self) -> Board:
        return read_fen(self._fens[-1])

    def _quick_copies(self) -> dict[str, object]:
        return super()._quick_copies() | {"_goal": self._goal, "_fens": self._fens.copy(), "_moves": self._moves.copy()}

    def _legal_moves(self) -> list[str]:
        return [move.uci for move in moves(self._board, self._goal)]

    def _push(self, move: str) -> str:
        board = self._board
        legal = moves(board, self._goal)
        parsed = read_move(board, legal, move)
        self._moves.append(parsed)
        self._fens.append(write_fen(board.after(parsed)))
        return write_san(board, legal, parsed)

    def _pop(self) -> None:
        self._moves.pop()
        self._fens.pop()

    def _judge(self) -> Outcome | None:
        return ending(self._board, self._moves[-1] if self._moves else None, self._goal)

    def _view(self, ply: int) -> View:
        """Chess's, so that its boards and pictures serve, and the goal."""
        last_move = self._moves[ply - 1].uci if ply else None
        return {"fen": self._fens[ply], "check": False, "last_move": last_move, "goal": self._goal.value}


def _require_a_contest(start: Board, goal: Goal) -> None:
    if not start.ours or not start.theirs:
        raise InvalidValueError("each side needs at least one piece or pawn", key="side_has_no_men")
    across = start.side(WHITE) & HOME_RANKS[BLACK] | start.side(BLACK) & HOME_RANKS[WHITE]
    if goal is Goal.ANY_ACROSS and across:
        raise InvalidValueError(
            "the piece on {square} is already on its far rank",
            key="already_across",
            square=SQUARE_NAMES[lowest(across)],
        )
