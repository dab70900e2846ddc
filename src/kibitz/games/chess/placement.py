"""Which man stands where, by FEN letter."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.games.chess.bitboards import BIT, SQUARE_NAMES, lowest
from kibitz.games.chess.board import WHITE, Board
from kibitz.games.chess.move import BISHOP, KING, KNIGHT, PAWN, PIECE_LETTERS, QUEEN, ROOK
from kibitz.games.chess.pieces import piece_of

# Indexed by side * 7 + kind.
LETTERS: Final = list(PIECE_LETTERS.upper() + PIECE_LETTERS)
_INDEX_BY_CODE: Final = vec[i64]([LETTERS.index(chr(code)) if chr(code) in LETTERS else 0 for code in range(128)])


def piece_map(board: Board) -> dict[str, str]:
    pieces: dict[str, str] = {}
    for side in range(i64(2)):
        for kind in range(i64(KING), i64(0), -1):
            letter = LETTERS[side * 7 + kind]
            squares = piece_of(kind).squares(board) & board.side(side)
            while squares:
                square = lowest(squares)
                squares ^= BIT[square]
                pieces[SQUARE_NAMES[square]] = letter
    return pieces


@final
class Placement:
    """Men being set out on an empty board, in the sets of a Board. It need not be legal."""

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
        if len(letter) != 1:
            return False
        code: i64 = ord(letter[0])
        if code >= 128 or not (index := _INDEX_BY_CODE[code]):
            return False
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
