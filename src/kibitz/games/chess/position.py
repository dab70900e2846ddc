"""A chess position as an immutable value that is always legal."""

from collections.abc import Iterable, Mapping
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from kibitz.games.chess.bitboards import BIT, NO_SQUARE, SQUARE_NAMES, lowest
from kibitz.games.chess.board import BLACK, WHITE, Board, wing
from kibitz.games.chess.fen import START_FEN, diagram, letter_at, read_fen, read_piece_map, write_fen
from kibitz.games.chess.mating.material import lacks_material
from kibitz.games.chess.mating.search import THOROUGH, Budget, cannot_mate, is_dead
from kibitz.games.chess.move import Move
from kibitz.games.chess.notation import checked_move, read_move, write_line, write_san
from kibitz.games.chess.operations import Operand, read_epd, write_epd
from kibitz.games.chess.pieces import has_legal_move, legal_moves
from kibitz.games.chess.placement import piece_map
from kibitz.games.chess.squares import names_of, square_named
from kibitz.games.chess.zobrist import polyglot_hash
from kibitz.games.game import Marks

_START: Final = read_fen(START_FEN, False)


def _side(seat: int) -> i64:
    if seat != WHITE and seat != BLACK:
        raise ValueError(f"a seat is 0 or 1, not {seat!r}")
    return seat


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Position:
    """`Position()` is the start. Two are equal when they count as a repetition: move counters are ignored."""

    def __init__(self, _board: Board = _START, /) -> None:
        self._board: Final = _board

    @staticmethod
    def from_fen(fen: str, chess960: bool = False) -> "Position":
        return Position(read_fen(fen, chess960))

    @staticmethod
    def from_epd(epd: str, chess960: bool = False) -> "tuple[Position, dict[str, Any]]":
        """The position and its operations, whose values are text, numbers, moves, lists of moves or None."""
        board, operations = read_epd(epd, chess960)
        return Position(board), operations

    @staticmethod
    def from_piece_map(
        pieces: Mapping[str, str],
        *,
        turn: int = WHITE,
        castling: str = "-",
        en_passant: str | None = None,
        halfmove_clock: int = 0,
        move_number: int = 1,
        chess960: bool = False,
    ) -> "Position":
        """From pieces such as {"e1": "K", "e8": "k"}, with `castling` as in a FEN. A ValueError if it is not legal."""
        clock, number = str(halfmove_clock), str(move_number)
        return Position(read_piece_map(pieces, _side(turn), castling, en_passant or "-", clock, number, chess960))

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

    def epd(self, operations: Mapping[str, Operand] | None = None, **more: Operand) -> str:
        """A line of EPD. Operations are given as to `dict`: in a mapping, as keywords, or both."""
        return write_epd(self._board, {**operations, **more} if operations else more)

    def piece_at(self, square: str) -> str | None:
        """The FEN letter of the piece on a square such as "e4"."""
        letter = letter_at(self._board, square_named(square))
        return None if letter == "." else letter

    def piece_map(self) -> dict[str, str]:
        """A new dict of the occupied squares and their FEN letters."""
        return piece_map(self._board)

    def king(self, seat: int) -> str:
        return SQUARE_NAMES[lowest(self._board.kings & self._board.side(_side(seat)))]

    def checkers(self) -> frozenset[str]:
        return names_of(self._board.checkers())

    def attacks(self, square: str) -> frozenset[str]:
        """What the piece on a square attacks or defends, even if it is pinned. Nothing, for an empty square."""
        return names_of(self._board.attacks(square_named(square)))

    def attackers(self, seat: int, square: str) -> frozenset[str]:
        """The seat's pieces that attack or defend a square, even if they are pinned. En passant does not count."""
        board = self._board
        return names_of(board.attackers(_side(seat), square_named(square), board.ours | board.theirs))

    def is_pinned(self, square: str) -> bool:
        """Whether the piece on a square, of either side, is all that shields its own king from a slider."""
        board, number = self._board, square_named(square)
        side = board.side_at(number)
        friends = board.side(side)
        return board.pinned_to(lowest(board.kings & friends), friends, board.side(side ^ 1)) & BIT[number] != 0

    def has_kingside_castling_rights(self, seat: int) -> bool:
        """Whether the right remains, towards the h file. Castling need not be legal now."""
        return self._has_castling_rights(_side(seat), True)

    def has_queenside_castling_rights(self, seat: int) -> bool:
        return self._has_castling_rights(_side(seat), False)

    def is_check(self) -> bool:
        return self._board.checkers() != 0

    def is_checkmate(self) -> bool:
        return self.is_check() and not has_legal_move(self._board)

    def is_stalemate(self) -> bool:
        return not self.is_check() and not has_legal_move(self._board)

    def legal_moves(self) -> list[Move]:
        """Every move the pieces allow, whatever the draw rules say."""
        return legal_moves(self._board)

    def parse(self, text: str) -> Move:
        """The legal move written in SAN or UCI, or a MoveError."""
        return read_move(self._board, text)

    def san(self, move: Move | str) -> str:
        return write_san(self._board, checked_move(self._board, move))

    def variation_san(self, variation: Iterable[Move | str]) -> str:
        """Moves that follow one another from here, as in "1. e4 e5 2. Nf3". One text is split at its spaces."""
        return write_line(self._board, variation.split() if isinstance(variation, str) else variation)

    def is_capture(self, move: Move | str) -> bool:
        return self._board.is_capture(checked_move(self._board, move))

    def is_castling(self, move: Move | str) -> bool:
        return self._board.castling_rook(checked_move(self._board, move)) != NO_SQUARE

    def is_en_passant(self, move: Move | str) -> bool:
        return self._board.is_en_passant(checked_move(self._board, move))

    def gives_check(self, move: Move | str) -> bool:
        return self._board.after(checked_move(self._board, move)).checkers() != 0

    def play(self, move: Move | str) -> "Position":
        return Position(self._board.after(checked_move(self._board, move)))

    def play_unchecked(self, move: Move | str) -> "Position":
        """For a Move that this position itself returned. Any other gives a meaningless position. Text is checked."""
        return Position(self._board.after(move if isinstance(move, Move) else checked_move(self._board, move)))

    def mirror(self) -> "Position":
        """The same position for the other side: upside down, with the colours and the turn swapped."""
        return Position(self._board.mirrored())

    def zobrist_hash(self) -> int:
        """The key that Polyglot books use."""
        return polyglot_hash(self._board)

    def svg(
        self,
        *,
        last_move: Move | str | None = None,
        arrows: Marks = (),
        squares: Marks = (),
        flipped: bool = False,
        size: int | None = None,
        title: str | None = None,
    ) -> str:
        """The board as SVG. `last_move`, a Move or UCI, is the move that led here. The rest are as in `Game.svg`."""
        from kibitz.games.chess.picture import picture  # which most programs never need

        view = {"fen": self.fen(), "check": self.is_check()}
        uci = None if last_move is None else str(last_move)
        return picture(view, last_move=uci, arrows=arrows, squares=squares, flipped=flipped, size=size, title=title)

    def _repr_svg_(self) -> str:
        return self.svg()

    def is_insufficient_material(self) -> bool:
        """Whether the material alone rules out a mate by either side."""
        return lacks_material(self._board, WHITE) and lacks_material(self._board, BLACK)

    def can_mate(self, seat: int) -> bool:
        """False only when it is proved that no sequence of legal moves lets that seat mate."""
        return not cannot_mate(self._board, _side(seat), THOROUGH)

    def _is_dead(self, move_count: int, budget: Budget) -> bool:
        return is_dead(self._board, move_count, budget)

    def _has_castling_rights(self, side: i64, is_kingside: bool) -> bool:
        pieces = self._board.side(side)
        return self._board.castling & pieces & wing(lowest(self._board.kings & pieces), is_kingside) != 0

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
