"""A chess puzzle's themes, under Lichess's names. Each is read from the board as the answer is played out."""

from collections.abc import Iterator, Sequence

from kibitz.computer.chess.exchange import exchange, gain
from kibitz.computer.chess.scores import WORTH
from kibitz.computer.chess.tactics import path_of, prizes
from kibitz.games.chess import Move, Position
from kibitz.games.chess.move import PAWN, QUEEN

_TACTICS = ("fork", "pin", "skewer")
_LEAST_SACRIFICE_CP = 150
_MOST_PIECES_IN_ENDGAME = 6  # of both sides, not counting kings and pawns
_LEAST_PIECES_IN_OPENING = 11
_LAST_MOVE_OF_OPENING = 12
_LEAST_PAWNS_AT_HOME_IN_OPENING = 10


def themes_of(position: Position, answer: Sequence[str]) -> list[str]:
    """The solver is to move, and makes the last move of `answer` too."""
    path = path_of(position, answer)
    found = [*_of_gain(path, answer), *_of_moves(path, answer), *_of_mate(path[-1]), _phase(position)]
    return list(dict.fromkeys(found))


def in_hand(position: Position, line: Sequence[str]) -> float:
    """The pawns' worth that the last mover has gained by the line, less what can be taken back at once."""
    *path, end = path_of(position, line)
    gained = 0
    for before, move in zip(path, line, strict=True):
        gained = gain(before._board, before.parse(move)) - gained
    taken_back = max([0, *(exchange(end._board, move) for move in end.legal_moves())])
    return int(gained - taken_back) / int(WORTH[PAWN])


def _of_gain(path: list[Position], answer: Sequence[str]) -> Iterator[str]:
    if path[-1].is_checkmate():
        return
    for ply in range(0, len(answer), 2):
        for prize in prizes(path[ply], answer[ply:]):
            if prize.means in _TACTICS:
                yield prize.means
            elif prize.means == "undefended" and prize.worth > 1 and ply == 0:
                yield "hangingPiece"


def _of_moves(path: list[Position], answer: Sequence[str]) -> Iterator[str]:
    moves = [before.parse(move) for before, move in zip(path, answer, strict=False)]
    for ply in range(0, len(moves), 2):
        before, move, after = path[ply], moves[ply], path[ply + 1]
        sequel = moves[ply + 2] if ply + 2 < len(moves) else None
        if move.promotion:
            yield "promotion"
            if move.promotion != QUEEN:
                yield "underPromotion"
        if before.is_en_passant(move):
            yield "enPassant"
        if len(after.checkers()) > 1:
            yield "doubleCheck"
        if _discovers(before, move, after, sequel):
            yield "discoveredAttack"
        if sequel and moves[ply + 1].target == move.target and exchange(before._board, move) <= -_LEAST_SACRIFICE_CP:
            yield "sacrifice"
        if sequel and not (before.is_check() or after.is_check() or gain(before._board, move)):
            yield "quietMove"


def _discovers(before: Position, move: Move, after: Position, sequel: Move | None) -> bool:
    """Whether it opens another piece's line, to the king or to what that piece takes next."""
    if before.is_castling(move):
        return False
    if after.checkers() - {move.to_square}:
        return True
    if sequel is None or move.to_square in (sequel.from_square, sequel.to_square):
        return False
    opened = after.attacks(sequel.from_square) - before.attacks(sequel.from_square)
    return sequel.to_square in opened and after.piece_at(sequel.to_square) is not None


def _of_mate(end: Position) -> Iterator[str]:
    if not end.is_checkmate():
        return
    king = end.king(end.turn)
    own = {square for square, piece in end.piece_map().items() if piece.islower() == end.turn}
    is_at_home = king[1] == "18"[end.turn]
    is_walled_in = {square for square in end.attacks(king) if square[1] != king[1]} <= own
    if is_at_home and is_walled_in and any(square[1] == king[1] for square in end.checkers()):
        yield "backRankMate"
    if end.attacks(king) <= own:
        yield "smotheredMate"


def _phase(position: Position) -> str:
    pieces = sum(piece.lower() in "nbrq" for piece in position.piece_map().values())
    if pieces <= _MOST_PIECES_IN_ENDGAME:
        return "endgame"
    # A diagram's move number is often 1, whatever the game's was, so the pawns must be at home too.
    at_home = sum(square[1] + piece in ("2P", "7p") for square, piece in position.piece_map().items())
    is_early = position.move_number <= _LAST_MOVE_OF_OPENING and at_home >= _LEAST_PAWNS_AT_HOME_IN_OPENING
    return "opening" if is_early and pieces >= _LEAST_PIECES_IN_OPENING else "middlegame"
