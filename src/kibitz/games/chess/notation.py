"""Moves as text: SAN out; SAN, UCI, long algebraic and their everyday misspellings in."""

import re
from functools import lru_cache
from reprlib import repr as brief
from typing import Final, final

from mypy_extensions import i64

from kibitz.games.chess.attacks import KING_ATTACKS
from kibitz.games.chess.bitboards import (
    BIT,
    EVERYWHERE,
    FILE_NAMES,
    FILES,
    NO_SQUARE,
    RANK_NAMES,
    RANKS,
    SQUARE_NAMES,
    set_of,
)
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import KING, NO_PIECE, PAWN, PIECE_LETTERS, Move
from kibitz.games.chess.pieces import legal_moves, piece_of
from kibitz.games.errors import AmbiguousMoveError, IllegalMoveError, UnreadableMoveError

_MAX_LENGTH: Final = 24
_SPELLINGS: Final = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟\u2013\u2014\u2011\u00d7", "KQRBNPKQRBNP---x")
_SUFFIX: Final = r"(?: ?e\.?p\.?)?[+#]{0,2}[!?]{0,2}"
_CASTLING: Final = re.compile(r"[O0o]-?[O0o](-?[O0o])?" + _SUFFIX)
_MOVE: Final = re.compile(r"([PNBRQKnrqk])?([a-h])?([1-8])?([-x:])?([a-h][1-8])(?:[=/(]?([NBRQKnbrqk])\)?)?" + _SUFFIX)


@final
class _Pattern:
    """What a text says about a move, on any board. A `kind` of NO_PIECE stands for any piece, as in UCI."""

    def __init__(self, kind: i64, origins: i64, target: i64, promotion: i64, wing: i64) -> None:
        self.kind: Final = kind
        self.origins: Final = origins
        self.target: Final = target
        self.promotion: Final = promotion
        self.wing: Final = wing  # 1 for O-O, -1 for O-O-O, otherwise 0


@lru_cache(maxsize=16384)
def _pattern(text: str) -> _Pattern:
    plain = text.strip().translate(_SPELLINGS) if len(text) <= _MAX_LENGTH else ""
    if castling := _CASTLING.fullmatch(plain):
        return _Pattern(KING, EVERYWHERE, NO_SQUARE, NO_PIECE, -1 if castling[1] else 1)
    match = _MOVE.fullmatch(plain)
    if not match:
        raise UnreadableMoveError(f"cannot read {brief(text)} as a move: write it like Nf3 or g1f3")
    letter, file, rank, _, target, promotion = match.groups("")
    kind = PIECE_LETTERS.index(letter.lower()) if letter else NO_PIECE if file and rank else PAWN
    if kind == PAWN:
        file = file or target[0]
    origins: i64 = EVERYWHERE
    if file:
        origins &= FILES[FILE_NAMES.index(file)]
    if rank:
        origins &= RANKS[RANK_NAMES.index(rank)]
    promoted = PIECE_LETTERS.index(promotion.lower()) if promotion else NO_PIECE
    return _Pattern(kind, origins, SQUARE_NAMES.index(target), promoted, 0)


def read_move(board: Board, text: str) -> Move:
    """The one legal move that the text describes, or a MoveError."""
    pattern = _pattern(text)
    origins = pattern.origins
    if pattern.kind != NO_PIECE:
        origins &= piece_of(pattern.kind).squares(board)
    targets: i64 = 0 if pattern.wing else BIT[pattern.target]
    if pattern.kind == KING and pattern.origins == EVERYWHERE:
        targets &= KING_ATTACKS[board.king()] & ~board.ours  # Kg1 is a step, never castling
    moves = legal_moves(board, origins, targets)
    if len(moves) == 1 and moves[0].promotion == pattern.promotion:
        return moves[0]
    return _resolve(board, text, pattern, origins, moves)


def _resolve(board: Board, text: str, pattern: _Pattern, origins: i64, moves: list[Move]) -> Move:
    """The rarer cases: promotions, castling by wing or by king-takes-rook, and refusals."""
    matches = [move for move in moves if move.promotion == pattern.promotion]
    if not moves and pattern.promotion == NO_PIECE:
        for move in legal_moves(board, origins & board.kings):
            rook = board.castling_rook(move)
            takes_rook = pattern.origins != EVERYWHERE and rook == pattern.target
            if rook != NO_SQUARE and (takes_rook or (rook - move.origin) * pattern.wing > 0):
                return move
    if len(matches) == 1:
        return matches[0]
    if matches:
        choices = " or ".join([write_san(board, move) for move in matches])
        raise AmbiguousMoveError(f"{text} is ambiguous: it could be {choices}")
    if moves and moves[0].promotion:
        raise IllegalMoveError(f"{text} needs a piece to promote to, as in {write_san(board, moves[0])}")
    raise IllegalMoveError(f"{text} is not legal here{': the king is in check' if board.checkers() else ''}")


def write_san(board: Board, move: Move) -> str:
    """A legal move in Standard Algebraic Notation."""
    after = board.after(move)
    mark = "" if not after.checkers() else "+" if legal_moves(after) else "#"
    rook = board.castling_rook(move)
    if rook != NO_SQUARE:
        return ("O-O" if rook > move.origin else "O-O-O") + mark
    kind = board.kind_at(move.origin)
    capture = "x" if board.is_capture(move) else ""
    target = SQUARE_NAMES[move.target]
    if kind != PAWN:
        return PIECE_LETTERS[kind].upper() + _distinction(board, move, kind) + capture + target + mark
    file = FILE_NAMES[move.origin & 7] if capture else ""
    promotion = "=" + PIECE_LETTERS[move.promotion].upper() if move.promotion else ""
    return file + capture + target + promotion + mark


def _distinction(board: Board, move: Move, kind: i64) -> str:
    """As little of the origin as tells the move from a twin's to the same square."""
    twins = piece_of(kind).squares(board) ^ BIT[move.origin]
    rivals = set_of([rival.origin for rival in legal_moves(board, twins, BIT[move.target])])
    name = SQUARE_NAMES[move.origin]
    if not rivals:
        return ""
    if not rivals & FILES[move.origin & 7]:
        return name[0]
    return name if rivals & RANKS[move.origin >> 3] else name[1]
