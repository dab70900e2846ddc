"""Moves as text: SAN out, with no marks of check, and in every spelling that chess reads."""

from kibitz.games.chess.bitboards import BIT
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import NO_PIECE, PAWN, PIECE_LETTERS, Move
from kibitz.games.chess.notation import _pattern
from kibitz.games.errors import AmbiguousMoveError, IllegalMoveError


def read_move(board: Board, legal: list[Move], text: str) -> Move:
    """The one move that the text describes, or a MoveError. Where there is no choice of piece, none need be named."""
    pattern = _pattern(text)
    matches = [
        move
        for move in legal
        if move.target == pattern.target
        and BIT[move.origin] & pattern.origins
        and pattern.kind in (NO_PIECE, board.kind_at(move.origin))
        and pattern.promotion in (NO_PIECE, move.promotion)
    ]
    if len(matches) == 1:
        return matches[0]
    if not matches:
        raise IllegalMoveError("{move} is not legal here", key="move_not_legal", move=text)
    spelt = [write_san(board, legal, move) for move in matches]
    if matches[0].promotion:
        raise IllegalMoveError(
            "{move} needs a piece to promote to: {moves}",
            key="promotion_needs_piece",
            move=text,
            moves=", ".join(spelt),
        )
    raise AmbiguousMoveError(
        "{move} is ambiguous: it could be {others} or {last}",
        key="move_is_ambiguous",
        move=text,
        others=", ".join(spelt[:-1]),
        last=spelt[-1],
    )


def write_san(board: Board, legal: list[Move], move: Move) -> str:
    kind, capture = board.kind_at(move.origin), "x" if board.is_capture(move) else ""
    if kind == PAWN:
        promotion = "=" + PIECE_LETTERS[move.promotion].upper() if move.promotion else ""
        return (move.from_square[0] if capture else "") + capture + move.to_square + promotion
    rivals = [
        other.from_square
        for other in legal
        if other.target == move.target and other is not move and board.kind_at(other.origin) == kind
    ]
    parts = "", *move.from_square
    origin = next((part for part in parts if not any(part in rival for rival in rivals)), move.from_square)
    return PIECE_LETTERS[kind].upper() + origin + capture + move.to_square
