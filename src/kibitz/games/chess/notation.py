"""Moves as text: SAN out; SAN, UCI, long algebraic and their everyday misspellings in."""

import re
from collections.abc import Iterable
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
    NOWHERE,
    RANK_NAMES,
    RANKS,
    SQUARE_NAMES,
    lowest,
    several,
)
from kibitz.games.chess.board import WHITE, Board
from kibitz.games.chess.move import KING, NO_PIECE, PAWN, PIECE_LETTERS, Move, move_of
from kibitz.games.chess.pieces import has_legal_move, is_legal, legal_moves, movers_to, piece_of, promotes
from kibitz.games.errors import AmbiguousMoveError, IllegalMoveError, MoveError, UnreadableMoveError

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


# Real games use a few thousand spellings, and lru_cache would cost as much as the rest of reading one.
_PATTERNS: Final[dict[str, _Pattern]] = {}
_MAX_PATTERNS: Final = 16384


def _learn(text: str) -> _Pattern:
    if len(_PATTERNS) >= _MAX_PATTERNS:
        _PATTERNS.clear()
    pattern = _PATTERNS[text] = _pattern(text)
    return pattern


def _pattern(text: str) -> _Pattern:
    plain = text.strip().translate(_SPELLINGS) if len(text) <= _MAX_LENGTH else ""
    if castling := _CASTLING.fullmatch(plain):
        return _Pattern(KING, NOWHERE, NO_SQUARE, NO_PIECE, -1 if castling[1] else 1)
    match = _MOVE.fullmatch(plain)
    if not match:
        raise UnreadableMoveError(
            "cannot read {text} as a move: write it like Nf3 or g1f3", key="unreadable_chess_move", text=brief(text)
        )
    letter, file, rank, _, target, promotion = match.groups("")
    kind = PIECE_LETTERS.index(letter.lower()) if letter else NO_PIECE if file and rank else PAWN
    if kind == PAWN:
        file = file or target[0]
    origins: i64 = EVERYWHERE
    if file:
        origins &= FILES[FILE_NAMES.index(file)]
    if rank:
        origins &= RANKS[RANK_NAMES.index(rank)]
    square = SQUARE_NAMES.index(target)
    if kind == KING and origins == EVERYWHERE:
        origins = KING_ATTACKS[square]  # Kg1 is a step, never castling
    promoted = PIECE_LETTERS.index(promotion.lower()) if promotion else NO_PIECE
    return _Pattern(kind, origins, square, promoted, 0)


def read_move(board: Board, text: str) -> Move:
    """The one legal move that the text describes, or a MoveError."""
    pattern = _PATTERNS.get(text) or _learn(text)
    origins = pattern.origins
    if pattern.kind != NO_PIECE:
        origins &= piece_of(pattern.kind).squares(board)
    movers = movers_to(board, origins, pattern.target) if origins else NOWHERE
    if movers and not several(movers):
        origin = lowest(movers)
        if promotes(board, origin, pattern.target) == (pattern.promotion != NO_PIECE) and pattern.promotion != KING:
            return move_of(origin, pattern.target, pattern.promotion)
    if pattern.promotion == NO_PIECE and (castling := _castling(board, pattern)):
        return castling
    raise _refusal(board, text, movers, pattern.target)


def checked_move(board: Board, move: Move | str) -> Move:
    """A Move or its text as a legal move, or a MoveError."""
    if isinstance(move, Move):
        if not is_legal(board, move):
            raise IllegalMoveError("{move} is not legal here", key="move_not_legal", move=move.uci)
        return move
    if not isinstance(move, str):
        raise TypeError(f"a move is a kibitz Move or its text, not {brief(move)}")
    return read_move(board, move)


def _castling(board: Board, pattern: _Pattern) -> Move | None:
    """Castling written by its wing, or as the king taking its rook."""
    king = board.king()
    names_king = pattern.origins == BIT[king] and pattern.kind in (NO_PIECE, KING)
    for move in legal_moves(board, BIT[king]):
        rook = board.castling_rook(move)
        if rook != NO_SQUARE and ((rook - king) * pattern.wing > 0 or (names_king and rook == pattern.target)):
            return move
    return None


def _refusal(board: Board, text: str, movers: i64, target: i64) -> MoveError:
    near_misses = [write_san(board, move) for move in legal_moves(board, movers, BIT[target])] if movers else []
    if several(movers):
        ambiguity = AmbiguousMoveError(
            "{move} is ambiguous: it could be {others} or {last}",
            key="move_is_ambiguous",
            move=text,
            others=", ".join(near_misses[:-1]),
            last=near_misses[-1],
        )
        # Programs may rely on the message's "or" between every two moves, but a parameter holds no English.
        ambiguity.args = (str(ambiguity).replace(", ", " or "),)
        return ambiguity
    if len(near_misses) > 1:
        return IllegalMoveError(
            "{move} needs a piece to promote to: {moves}",
            key="promotion_needs_piece",
            move=text,
            moves=", ".join(near_misses),
        )
    if board.checkers():
        return IllegalMoveError(
            "{move} is not legal here: the king is in check", key="move_not_legal_in_check", move=text
        )
    return IllegalMoveError("{move} is not legal here", key="move_not_legal", move=text)


def write_san(board: Board, move: Move) -> str:
    """A legal move in Standard Algebraic Notation."""
    after = board.after(move)
    mark = "" if not after.checkers() else "+" if has_legal_move(after) else "#"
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


def write_line(board: Board, moves: Iterable[Move | str]) -> str:
    """Moves that follow one another, as numbered SAN, or a MoveError."""
    words: list[str] = []
    for given in moves:
        move = checked_move(board, given)
        if board.turn == WHITE:
            words.append(f"{board.move_number}.")
        elif not words:
            words.append(f"{board.move_number}...")
        words.append(write_san(board, move))
        board = board.after(move)
    return " ".join(words)


def _distinction(board: Board, move: Move, kind: i64) -> str:
    """As little of the origin as tells the move from a twin's to the same square."""
    twins = piece_of(kind).squares(board) ^ BIT[move.origin]
    rivals = movers_to(board, twins, move.target)
    name = SQUARE_NAMES[move.origin]
    if not rivals:
        return ""
    if not rivals & FILES[move.origin & 7]:
        return name[0]
    return name if rivals & RANKS[move.origin >> 3] else name[1]
