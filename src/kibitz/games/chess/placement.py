"""Men being set out on an empty board."""

from typing import Final, final

from mypy_extensions import i64

from kibitz.games.chess.bitboards import BIT
from kibitz.games.chess.board import WHITE
from kibitz.games.chess.move import BISHOP, KING, KNIGHT, PAWN, PIECE_LETTERS, QUEEN, ROOK

# Indexed by side * 7 + kind.
LETTERS: Final = list(PIECE_LETTERS.upper() + PIECE_LETTERS)
_INDEXES: Final = {letter: index for index, letter in enumerate(LETTERS) if letter != "."}


@final
class Placement:
    """Its sets are those of a Board. It need not be legal."""

    def __init__(self) -> None:
        self.pawns: i64 = 0
        self.knights: i64 = 0
        self.diagonal: i64 = 0
        self.straight: i64 = 0
        self.kings: i64 = 0
        self.white: i64 = 0
        self.black: i64 = 0

    def side(self, side: i64) -> i64:
        return self.white if side == WHITE else self.black

    def put(self, square: i64, letter: str) -> bool:
        """Puts a man on an empty square, or returns False if the letter names none."""
        found = _INDEXES.get(letter)
        if found is None:
            return False
        index: i64 = found
        bit, kind = BIT[square], index % 7
        if index < 7:
            self.white |= bit
        else:
            self.black |= bit
        if kind == PAWN:
            self.pawns |= bit
        if kind == KNIGHT:
            self.knights |= bit
        if kind == BISHOP or kind == QUEEN:
            self.diagonal |= bit
        if kind == ROOK or kind == QUEEN:
            self.straight |= bit
        if kind == KING:
            self.kings |= bit
        return True
