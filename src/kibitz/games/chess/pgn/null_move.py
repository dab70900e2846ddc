"""Passing the turn, which annotators do to show a threat. It is legal nowhere but in PGN."""

from kibitz.games.chess.move import NULL_MOVE, Move
from kibitz.games.chess.position import Position
from kibitz.games.errors import IllegalMoveError


def play_or_pass(position: Position, move: Move) -> Position:
    return pass_turn(position) if move is NULL_MOVE else position.play(move)


def pass_turn(position: Position) -> Position:
    if position.is_check():
        raise IllegalMoveError("a null move is not legal here: the king is in check")
    return Position(position._board.after_pass())
