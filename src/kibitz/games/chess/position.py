"""A chess position as an immutable value that is always legal."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from kibitz.games.chess.bitboards import SQUARE_NAMES
from kibitz.games.chess.board import BLACK, WHITE, Board
from kibitz.games.chess.fen import START_FEN, diagram, letter_at, read_fen, write_fen
from kibitz.games.chess.mating.material import lacks_material
from kibitz.games.chess.mating.search import THOROUGH, Budget, cannot_mate, is_dead
from kibitz.games.chess.move import Move
from kibitz.games.chess.notation import read_move, write_san
from kibitz.games.chess.pieces import is_legal, legal_moves
from kibitz.games.errors import IllegalMoveError

_START: Final = read_fen(START_FEN, False)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Position:
    """`Position()` is the start. Two are equal when they count as a repetition: move counters are ignored."""

    def __init__(self, _board: Board = _START, /) -> None:
        self._board: Final = _board

    @staticmethod
    def from_fen(fen: str, chess960: bool = False) -> "Position":
        return Position(read_fen(fen, chess960))

    @property
    def turn(self) -> int:
        """0 when White is to move, 1 when Black is."""
        return self._board.turn

    @property
    def halfmove_clock(self) -> int:
        """Plies since the last capture or pawn move."""
        return self._board.quiet_plies

    @property
    def move_number(self) -> int:
        return self._board.move_number

    @property
    def chess960(self) -> bool:
        return self._board.chess960

    def fen(self) -> str:
        return write_fen(self._board)

    def piece_at(self, square: str) -> str | None:
        """The FEN letter of the piece on a square such as "e4"."""
        if square not in SQUARE_NAMES:
            raise ValueError(f"{square!r} is not a square: they run from a1 to h8")
        letter = letter_at(self._board, SQUARE_NAMES.index(square))
        return None if letter == "." else letter

    def is_check(self) -> bool:
        return self._board.checkers() != 0

    def legal_moves(self) -> list[Move]:
        """Every move the pieces allow, whatever the draw rules say."""
        return legal_moves(self._board)

    def parse(self, text: str) -> Move:
        """The legal move written in SAN or UCI, or a MoveError."""
        return read_move(self._board, text)

    def san(self, move: Move) -> str:
        self._require_legal(move)
        return write_san(self._board, move)

    def play(self, move: Move) -> "Position":
        self._require_legal(move)
        return Position(self._board.after(move))

    def play_unchecked(self, move: Move) -> "Position":
        """For a move that this position itself returned. Any other gives a meaningless position."""
        return Position(self._board.after(move))

    def is_insufficient_material(self) -> bool:
        """Whether the material alone rules out a mate by either side."""
        return lacks_material(self._board, WHITE) and lacks_material(self._board, BLACK)

    def can_mate(self, seat: int) -> bool:
        """False only when it is proved that no sequence of legal moves lets that seat mate."""
        if seat not in (WHITE, BLACK):
            raise ValueError(f"a seat is 0 or 1, not {seat}")
        return not cannot_mate(self._board, seat, THOROUGH)

    def _is_dead(self, move_count: int, budget: Budget) -> bool:
        return is_dead(self._board, move_count, budget)

    def _require_legal(self, move: Move) -> None:
        if not is_legal(self._board, move):
            raise IllegalMoveError("{move} is not legal here", key="move_not_legal", move=str(move))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._board.identity() == other._board.identity()

    def __hash__(self) -> int:
        return hash(self._board.identity())

    def __reduce__(self) -> tuple[object, ...]:
        return Position.from_fen, (self.fen(), self.chess960)

    def __repr__(self) -> str:
        return f"Position.from_fen({self.fen()!r}{', chess960=True' if self.chess960 else ''})"

    def __str__(self) -> str:
        ranks = [f"{8 - index} {' '.join(rank)}" for index, rank in enumerate(diagram(self._board))]
        return "\n".join([*ranks, "  a b c d e f g h"])
