"""Forsyth-Edwards Notation, with X-FEN and Shredder castling letters."""

import re
from reprlib import repr as brief
from typing import Final

from mypy_extensions import i64

from kibitz.games.chess.bitboards import (
    BIT,
    FILE_NAMES,
    HOME_RANKS,
    NO_SQUARE,
    SQUARE_NAMES,
    lowest,
    members,
    set_of,
    several,
)
from kibitz.games.chess.board import BLACK, WHITE, Board
from kibitz.games.chess.move import PIECE_LETTERS
from kibitz.games.errors import InvalidValueError

START_FEN: Final = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

_DEFAULT_FIELDS: Final = ["", "w", "-", "-", "0", "1"]
_MAX_LENGTH: Final = 200
_COUNTER: Final = re.compile(r"[0-9]{1,9}")
_STALE_RIGHTS: Final = ["fen_castling_needs_chess960", "fen_castling_without_pieces", "fen_en_passant_without_pawn"]
_EMPTY_RUN: Final = re.compile(r"\.+")


def write_fen(board: Board) -> str:
    placement = _EMPTY_RUN.sub(lambda run: str(len(run[0])), "/".join(diagram(board)))
    passed = board.en_passant_square()
    return (
        f"{placement} {'wb'[board.turn]} {_write_castling(board)} "
        f"{'-' if passed == NO_SQUARE else SQUARE_NAMES[passed]} {board.quiet_plies} {board.move_number}"
    )


def letter_at(board: Board, square: i64) -> str:
    """Upper case for White, lower for Black, and a dot for an empty square."""
    letter = PIECE_LETTERS[board.kind_at(square)]
    return letter.upper() if BIT[square] & board.side(WHITE) else letter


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
    placement, side, rights, passed, quiet_plies, move_number = fields + _DEFAULT_FIELDS[len(fields) :]
    if side not in ("w", "b"):
        raise InvalidValueError(
            "bad FEN: the side to move is w or b, not {text}", key="fen_side_to_move", text=brief(side)
        )
    letters = _read_placement(placement)
    turn = WHITE if side == "w" else BLACK
    sides = [_squares_of(letters, "PNBRQK"), _squares_of(letters, "pnbrqk")]
    castling = _read_castling(rights, letters)
    unorthodox = _needs_chess960(castling, letters)
    # File letters declare Chess960. Plain KQkq beside a displaced king is more often a slip.
    if unorthodox and not chess960 and set(rights) <= set("KQkq"):
        raise InvalidValueError(
            "bad FEN: castling rights {rights} need the king and rook at home, unless this is Chess960",
            key="fen_castling_needs_chess960",
            rights=rights,
        )
    board = Board(
        _squares_of(letters, "Pp"),
        _squares_of(letters, "Nn"),
        _squares_of(letters, "BbQq"),
        _squares_of(letters, "RrQq"),
        _squares_of(letters, "Kk"),
        sides[turn],
        sides[turn ^ 1],
        turn,
        castling,
        _read_passed(passed, letters, turn),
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


def _read_placement(placement: str) -> str:
    """A letter or a dot for each square, from a1 to h8."""
    ranks = placement.split("/")
    if len(ranks) != 8:
        raise InvalidValueError("bad FEN: the board has {count} ranks, not 8", key="fen_rank_count", count=len(ranks))
    letters = ""
    for number, rank in enumerate(reversed(ranks), 1):
        for symbol in rank:
            if symbol not in "12345678PNBRQKpnbrqk":
                raise InvalidValueError(
                    "bad FEN: {text} on rank {rank} is not a piece",
                    key="fen_unknown_piece",
                    text=repr(symbol),
                    rank=number,
                )
            letters += "." * int(symbol) if symbol.isdigit() else symbol
        if len(letters) != 8 * number:
            raise InvalidValueError(
                "bad FEN: rank {rank} has {count} squares, not 8",
                key="fen_square_count",
                rank=number,
                count=len(letters) - 8 * (number - 1),
            )
    if letters.count("K") != 1:
        raise InvalidValueError(
            "bad FEN: White has {count} kings, not one", key="fen_white_king_count", count=letters.count("K")
        )
    if letters.count("k") != 1:
        raise InvalidValueError(
            "bad FEN: Black has {count} kings, not one", key="fen_black_king_count", count=letters.count("k")
        )
    return letters


def _squares_of(letters: str, wanted: str) -> i64:
    return set_of([square for square, letter in enumerate(letters) if letter in wanted])


def _read_castling(rights: str, letters: str) -> i64:
    castling: i64 = 0
    for right in "" if rights == "-" else rights:
        if right not in "KQABCDEFGHkqabcdefgh":
            raise InvalidValueError(
                "bad FEN: {text} is not a castling right", key="fen_unknown_castling_right", text=repr(right)
            )
        side = WHITE if right.isupper() else BLACK
        king = letters.index("Kk"[side])
        rooks = members(_squares_of(letters, "Rr"[side]) & HOME_RANKS[side])
        if right in "Kk":
            rooks = [rook for rook in rooks if rook > king][-1:]
        elif right in "Qq":
            rooks = [rook for rook in rooks if rook < king][:1]
        else:
            rooks = [rook for rook in rooks if FILE_NAMES[rook % 8] == right.lower()]
        if not rooks or not BIT[king] & HOME_RANKS[side]:
            raise InvalidValueError(
                "bad FEN: castling right {right} has no king and rook to go with it",
                key="fen_castling_without_pieces",
                right=right,
            )
        castling |= BIT[rooks[0]]
        if several(castling & _wing(king, rooks[0])):
            if side == WHITE:
                raise InvalidValueError(
                    "bad FEN: White has two castling rights on one side of the king", key="fen_white_castles_twice"
                )
            raise InvalidValueError(
                "bad FEN: Black has two castling rights on one side of the king", key="fen_black_castles_twice"
            )
    return castling


def _wing(king: int, rook: int) -> i64:
    """The squares of the king's rank that lie on the rook's side of it."""
    first = king - king % 8
    return set_of(range(king + 1, first + 8) if rook > king else range(first, king))


def _needs_chess960(castling: i64, letters: str) -> bool:
    return any(rook % 8 not in (0, 7) or letters[rook & 56 | 4] != "Kk"[rook // 56] for rook in members(castling))


def _write_castling(board: Board) -> str:
    """X-FEN: K or Q for the outermost rook on a wing, and its file for any other."""
    rights = ""
    for side in (WHITE, BLACK):
        pieces = board.side(side)
        king = lowest(board.kings & pieces)
        for rook in reversed(members(board.castling & pieces)):
            rooks = members(board.straight & ~board.diagonal & pieces & _wing(king, rook))
            outermost, letter = (rooks[-1], "k") if rook > king else (rooks[0], "q")
            letter = letter if rook == outermost else FILE_NAMES[rook % 8]
            rights += letter.upper() if side == WHITE else letter
    return rights or "-"


def _read_passed(name: str, letters: str, turn: int) -> i64:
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
    square = SQUARE_NAMES.index(name)
    pawn = square ^ 8
    if letters[pawn] + letters[square] + letters[pawn ^ 16] != "pP"[turn] + "..":
        raise InvalidValueError(
            "bad FEN: no pawn has just passed the en passant square {square}",
            key="fen_en_passant_without_pawn",
            square=name,
        )
    return square


def _read_halfmove_clock(text: str) -> int:
    if not _COUNTER.fullmatch(text):
        raise InvalidValueError(
            "bad FEN: the halfmove clock is a whole number, not {text}", key="fen_halfmove_clock", text=brief(text)
        )
    return int(text)


def _read_move_number(text: str) -> int:
    if not _COUNTER.fullmatch(text):
        raise InvalidValueError(
            "bad FEN: the move number is a whole number, not {text}", key="fen_move_number", text=brief(text)
        )
    return max(1, int(text))
