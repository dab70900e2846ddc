"""FEN for a board with any number of kings. Nobody castles, so that field is ignored."""

from reprlib import repr as brief

from kibitz.games.chess import fen as chess
from kibitz.games.chess.bitboards import HOME_RANKS, NO_SQUARE, SQUARE_NAMES
from kibitz.games.chess.board import BLACK, WHITE, Board
from kibitz.games.errors import InvalidValueError
from kibitz.games.mini.rules import en_passant_square


def read_fen(fen: str) -> Board:
    """Fields left off the end take their usual values. Raises a ValueError that names the fault."""
    if len(fen) > chess._MAX_LENGTH:
        raise InvalidValueError(
            "bad FEN: it is longer than {most} characters", key="fen_too_long", most=chess._MAX_LENGTH
        )
    fields = fen.split()
    if not 1 <= len(fields) <= 6:
        raise InvalidValueError("bad FEN: it has {count} fields, not 6", key="fen_field_count", count=len(fields))
    placement, side, _, passed, quiet_plies, move_number = fields + chess._DEFAULT_FIELDS[len(fields) :]
    if side not in ("w", "b"):
        raise InvalidValueError(
            "bad FEN: the side to move is w or b, not {text}", key="fen_side_to_move", text=brief(side)
        )
    men, turn = chess._read_placement(placement), WHITE if side == "w" else BLACK
    if men.pawns & (HOME_RANKS[WHITE] | HOME_RANKS[BLACK]):
        raise InvalidValueError("bad FEN: a pawn stands on the first or last rank", key="fen_pawn_on_end_rank")
    return Board(
        men.pawns,
        men.knights,
        men.diagonal,
        men.straight,
        men.kings,
        men.side(turn),
        men.side(turn ^ 1),
        turn,
        0,
        chess._read_passed(passed, men, turn),
        chess._read_halfmove_clock(quiet_plies),
        chess._read_move_number(move_number),
        False,
    )


def write_fen(board: Board) -> str:
    passed = en_passant_square(board)
    return (
        f"{chess._write_placement(board)} {'wb'[board.turn]} - {'-' if passed == NO_SQUARE else SQUARE_NAMES[passed]} "
        f"{board.quiet_plies} {board.move_number}"
    )
