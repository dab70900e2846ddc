"""Forsyth-Edwards Notation, with X-FEN and Shredder castling letters."""

from collections.abc import Mapping
from reprlib import repr as brief
from typing import Final

from mypy_extensions import i64

from kibitz.games.chess.bitboards import (
    BIT,
    FILE_NAMES,
    FILES,
    HOME_RANKS,
    NO_SQUARE,
    SQUARE_NAMES,
    count,
    lowest,
    members,
    several,
)
from kibitz.games.chess.board import BLACK, WHITE, Board, wing
from kibitz.games.chess.placement import LETTERS, Placement
from kibitz.games.chess.squares import square_named
from kibitz.games.errors import InvalidValueError

START_FEN: Final = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

_DEFAULT_FIELDS: Final = ["", "w", "-", "-", "0", "1"]
_MAX_LENGTH: Final = 200
_STALE_RIGHTS: Final = ["fen_castling_needs_chess960", "fen_castling_without_pieces", "fen_en_passant_without_pawn"]
_DIGITS: Final = list("012345678")


def write_fen(board: Board) -> str:
    return f"{write_fen_without_counters(board)} {board.quiet_plies} {board.move_number}"


def write_fen_without_counters(board: Board) -> str:
    passed = board.en_passant_square()
    return (
        f"{_write_placement(board)} {'wb'[board.turn]} {_write_castling(board)} "
        f"{'-' if passed == NO_SQUARE else SQUARE_NAMES[passed]}"
    )


def _write_placement(board: Board) -> str:
    symbols: list[str] = []
    empty: i64 = 0
    for index in range(i64(64)):
        square = index ^ 56  # the ranks run from the eighth down
        is_occupied = BIT[square] & (board.ours | board.theirs) != 0
        ends_rank = square & 7 == 7
        if not is_occupied:
            empty += 1
        if empty and (is_occupied or ends_rank):
            symbols.append(_DIGITS[empty])
            empty = 0
        if is_occupied:
            symbols.append(letter_at(board, square))
        if ends_rank and index != 63:
            symbols.append("/")
    return "".join(symbols)


def letter_at(board: Board, square: i64) -> str:
    """Upper case for White, lower for Black, and a dot for an empty square."""
    return LETTERS[board.side_at(square) * 7 + board.kind_at(square)]


def diagram(board: Board) -> list[str]:
    """Eight strings of eight letters, from the eighth rank down."""
    return ["".join([letter_at(board, rank * 8 + file) for file in range(8)]) for rank in range(7, -1, -1)]


def read_fen(fen: str, chess960: bool) -> Board:
    """Fields left off the end take their usual values. Raises a ValueError that names the fault."""
    if len(fen) > _MAX_LENGTH:
        raise InvalidValueError("bad FEN: it is longer than {most} characters", key="fen_too_long", most=_MAX_LENGTH)
    fields = fen.split()
    if not 1 <= len(fields) <= 6:
        raise InvalidValueError("bad FEN: it has {count} fields, not 6", key="fen_field_count", count=len(fields))
    return read_fields(fields + _DEFAULT_FIELDS[len(fields) :], chess960)


def read_fields(fields: list[str], chess960: bool) -> Board:
    placement, side, rights, passed, quiet_plies, move_number = fields
    if side not in ("w", "b"):
        raise InvalidValueError(
            "bad FEN: the side to move is w or b, not {text}", key="fen_side_to_move", text=brief(side)
        )
    turn = WHITE if side == "w" else BLACK
    return _legal_board(_read_placement(placement), turn, rights, passed, quiet_plies, move_number, chess960)


def read_piece_map(
    pieces: Mapping[str, str], turn: i64, rights: str, passed: str, quiet_plies: str, move_number: str, chess960: bool
) -> Board:
    """As `read_fen`, with a FEN letter for each occupied square in place of the first field."""
    men = Placement()
    for name, letter in pieces.items():
        if not men.put(square_named(name), letter):
            raise ValueError(f"{brief(letter)} on {name} is not a piece: White's are PNBRQK, and Black's pnbrqk")
    try:
        return _legal_board(men, turn, rights, passed, quiet_plies, move_number, chess960)
    except InvalidValueError as fault:
        fault.args = (str(fault).replace("bad FEN", "bad position", 1),)
        raise


def _legal_board(
    men: Placement, turn: i64, rights: str, passed: str, quiet_plies: str, move_number: str, chess960: bool
) -> Board:
    _require_kings(men)
    castling = _read_castling(rights, men)
    unorthodox = _needs_chess960(castling, men)
    # File letters declare Chess960. Plain KQkq beside a displaced king is more often a slip.
    if unorthodox and not chess960 and set(rights) <= set("KQkq"):
        raise InvalidValueError(
            "bad FEN: castling rights {rights} need the king and rook at home, unless this is Chess960",
            key="fen_castling_needs_chess960",
            rights=rights,
        )
    board = Board(
        men.pawns,
        men.knights,
        men.diagonal,
        men.straight,
        men.kings,
        men.side(turn),
        men.side(turn ^ 1),
        turn,
        castling,
        _read_passed(passed, men, turn),
        _read_halfmove_clock(quiet_plies),
        _read_move_number(move_number),
        chess960 or unorthodox,
    )
    if board.pawns & (HOME_RANKS[WHITE] | HOME_RANKS[BLACK]):
        raise InvalidValueError("bad FEN: a pawn stands on the first or last rank", key="fen_pawn_on_end_rank")
    if board.attackers(turn, lowest(board.kings & board.theirs), board.ours | board.theirs):
        if turn == WHITE:
            raise InvalidValueError("bad FEN: Black is in check, but it is White's move", key="fen_black_in_check")
        raise InvalidValueError("bad FEN: White is in check, but it is Black's move", key="fen_white_in_check")
    return board


def without_stale_rights(fen: str, chess960: bool) -> str:
    """Drops the castling and en passant rights that the board rules out, which editors leave in. Other faults stay."""
    if not _has_stale_right(fen, chess960):
        return fen
    placement, side, rights, *rest = fen.split()
    kept = "".join([right for right in rights if not _has_stale_right(f"{placement} {side} {right}", chess960)])
    if rest and _has_stale_right(f"{placement} {side} - {rest[0]}", chess960):
        rest[0] = "-"
    return " ".join([placement, side, kept or "-", *rest])


def _has_stale_right(fen: str, chess960: bool) -> bool:
    try:
        read_fen(fen, chess960)
    except InvalidValueError as fault:
        return fault.key in _STALE_RIGHTS
    return False


def _read_placement(placement: str) -> Placement:
    ranks = placement.split("/")
    if len(ranks) != 8:
        raise InvalidValueError("bad FEN: the board has {count} ranks, not 8", key="fen_rank_count", count=len(ranks))
    men = Placement()
    for rank in range(i64(8)):
        file: i64 = 0
        for symbol in ranks[7 - rank]:
            run: i64 = ord(symbol) - ord("0")
            if 1 <= run <= 8:
                file += run
            elif men.put(rank * 8 + (file & 7), symbol):  # a rank that is too long wraps, until it is refused below
                file += 1
            else:
                raise InvalidValueError(
                    "bad FEN: {text} on rank {rank} is not a piece",
                    key="fen_unknown_piece",
                    text=repr(symbol),
                    rank=rank + 1,
                )
        if file != 8:
            raise InvalidValueError(
                "bad FEN: rank {rank} has {count} squares, not 8", key="fen_square_count", rank=rank + 1, count=file
            )
    return men


def _require_kings(men: Placement) -> None:
    white, black = count(men.kings & men.white), count(men.kings & men.black)
    if white != 1:
        raise InvalidValueError("bad FEN: White has {count} kings, not one", key="fen_white_king_count", count=white)
    if black != 1:
        raise InvalidValueError("bad FEN: Black has {count} kings, not one", key="fen_black_king_count", count=black)


def _read_castling(rights: str, men: Placement) -> i64:
    castling: i64 = 0
    for right in "" if rights == "-" else rights:
        if right not in "KQABCDEFGHkqabcdefgh":
            raise InvalidValueError(
                "bad FEN: {text} is not a castling right", key="fen_unknown_castling_right", text=repr(right)
            )
        side = WHITE if right in "KQABCDEFGH" else BLACK
        king = lowest(men.kings & men.side(side))
        rooks = men.straight & ~men.diagonal & men.side(side) & HOME_RANKS[side]
        if right in "KkQq":
            rook = _outermost(king, rooks & wing(king, right in "Kk"))
        else:
            rook = _outermost(king, rooks & FILES[FILE_NAMES.index(right.lower())])
        if rook == NO_SQUARE or not BIT[king] & HOME_RANKS[side]:
            raise InvalidValueError(
                "bad FEN: castling right {right} has no king and rook to go with it",
                key="fen_castling_without_pieces",
                right=right,
            )
        castling |= BIT[rook]
        if several(castling & wing(king, rook > king)):
            if side == WHITE:
                raise InvalidValueError(
                    "bad FEN: White has two castling rights on one side of the king", key="fen_white_castles_twice"
                )
            raise InvalidValueError(
                "bad FEN: Black has two castling rights on one side of the king", key="fen_black_castles_twice"
            )
    return castling


def _outermost(king: i64, rooks: i64) -> i64:
    """Of rooks on one wing, the farthest from the king, or NO_SQUARE."""
    outermost: i64 = NO_SQUARE
    while rooks:
        rook = lowest(rooks)
        rooks ^= BIT[rook]
        if outermost == NO_SQUARE or rook > king:
            outermost = rook
    return outermost


def _needs_chess960(castling: i64, men: Placement) -> bool:
    for side in range(i64(2)):
        rooks = castling & HOME_RANKS[side]
        if rooks and (rooks & ~(FILES[0] | FILES[7]) or not men.kings & men.side(side) & FILES[4]):
            return True
    return False


def _write_castling(board: Board) -> str:
    """X-FEN: K or Q for the outermost rook on a wing, and its file for any other."""
    rights = ""
    for side in range(i64(2)):
        pieces = board.side(side)
        king = lowest(board.kings & pieces)
        for rook in reversed(members(board.castling & pieces)):
            is_kingside = rook > king
            if rook == _outermost(king, board.straight & ~board.diagonal & pieces & wing(king, is_kingside)):
                rights += ("Kk" if is_kingside else "Qq")[side]
            else:
                rights += FILE_NAMES[rook % 8].upper() if side == WHITE else FILE_NAMES[rook % 8]
    return rights or "-"


def _read_passed(name: str, men: Placement, turn: i64) -> i64:
    if name == "-":
        return NO_SQUARE
    if name not in SQUARE_NAMES or name[1] != "63"[turn]:
        if turn == WHITE:
            raise InvalidValueError(
                "bad FEN: {text} is not an en passant square with White to move",
                key="fen_en_passant_for_white",
                text=brief(name),
            )
        raise InvalidValueError(
            "bad FEN: {text} is not an en passant square with Black to move",
            key="fen_en_passant_for_black",
            text=brief(name),
        )
    square = square_named(name)
    pawn = square ^ 8
    if not BIT[pawn] & men.pawns & men.side(turn ^ 1) or (BIT[square] | BIT[pawn ^ 16]) & (men.white | men.black):
        raise InvalidValueError(
            "bad FEN: no pawn has just passed the en passant square {square}",
            key="fen_en_passant_without_pawn",
            square=name,
        )
    return square


def _is_counter(text: str) -> bool:
    return len(text) <= 9 and text.isascii() and text.isdigit()


def _read_halfmove_clock(text: str) -> int:
    if not _is_counter(text):
        raise InvalidValueError(
            "bad FEN: the halfmove clock is a whole number, not {text}", key="fen_halfmove_clock", text=brief(text)
        )
    return int(text)


def _read_move_number(text: str) -> int:
    if not _is_counter(text):
        raise InvalidValueError(
            "bad FEN: the move number is a whole number, not {text}", key="fen_move_number", text=brief(text)
        )
    return max(1, int(text))
