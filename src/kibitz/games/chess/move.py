"""A move as UCI sees it. Every move that can exist is built once and shared."""

from typing import Final, final

from mypy_extensions import i64

from kibitz.games.chess.bitboards import SQUARE_NAMES

# Piece kinds index PIECE_LETTERS. They are plain numbers because an Enum is too slow in compiled loops.
NO_PIECE: Final = 0
PAWN: Final = 1
KNIGHT: Final = 2
BISHOP: Final = 3
ROOK: Final = 4
QUEEN: Final = 5
KING: Final = 6
PIECE_LETTERS: Final = ".pnbrqk"


@final
class Move:
    """Comes from a Position, and prints as UCI. In Chess960 a castling king's `to_square` is its rook's square."""

    def __init__(self, origin: i64, target: i64, promotion: i64) -> None:
        self.origin: Final = origin
        self.target: Final = target
        self.promotion: Final = promotion
        self.from_square: Final = SQUARE_NAMES[origin]
        self.to_square: Final = SQUARE_NAMES[target]
        suffix = PIECE_LETTERS[promotion] if promotion else ""
        self.uci: Final = self.from_square + self.to_square + suffix if origin != target else "0000"

    def __str__(self) -> str:
        return self.uci

    def __repr__(self) -> str:
        return f"<Move {self.uci}>"

    def __reduce__(self) -> tuple[object, ...]:
        """A copy is the shared instance again, so moves compare and hash by identity."""
        return move_of, (self.origin, self.target, self.promotion)


def _promotions(origin: int, target: int) -> list[Move]:
    if (origin // 8, target // 8) not in ((6, 7), (1, 0)):
        return []
    return [Move(origin, target, kind) for kind in (QUEEN, ROOK, BISHOP, KNIGHT)]


# Both are indexed by origin * 64 + target.
PLAIN_MOVES: Final = [Move(origin, target, NO_PIECE) for origin in range(64) for target in range(64)]
PROMOTIONS: Final = [_promotions(origin, target) for origin in range(64) for target in range(64)]

NULL_MOVE: Final = PLAIN_MOVES[0]  # passing the turn, which is never legal


def move_of(origin: i64, target: i64, promotion: i64) -> Move:
    index = origin * 64 + target
    return PROMOTIONS[index][QUEEN - promotion] if promotion else PLAIN_MOVES[index]
