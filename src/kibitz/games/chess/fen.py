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

START_FEN: Final = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
SIDE_NAMES: Final = ["White", "Black"]

_DEFAULT_FIELDS: Final = ["", "w", "-", "-", "0", "1"]
_MAX_LENGTH: Final = 200
_COUNTER: Final = re.compile(r"[0-9]{1,9}")
_EMPTY_RUN: Final = re.compile(r"\.+")


def read_fen(fen: str, chess960: bool) -> Board:
    """Fields left off the end take their usual values. Raises a ValueError that names the fault."""
    try:
        return _read(fen, chess960)
    except ValueError as fault:
        raise ValueError(f"bad FEN: {fault}") from None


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


def _read(fen: str, chess960: bool) -> Board:
    if len(fen) > _MAX_LENGTH:
        raise ValueError(f"it is longer than {_MAX_LENGTH} characters")
    fields = fen.split()
    if not 1 <= len(fields) <= 6:
        raise ValueError(f"it has {len(fields)} fields, not 6")
    placement, side, rights, passed, quiet_plies, move_number = fields + _DEFAULT_FIELDS[len(fields) :]
    if side not in ("w", "b"):
        raise ValueError(f"the side to move is w or b, not {brief(side)}")
    letters = _read_placement(placement)
    turn = WHITE if side == "w" else BLACK
    sides = [_squares_of(letters, "PNBRQK"), _squares_of(letters, "pnbrqk")]
    castling = _read_castling(rights, letters)
    unorthodox = _needs_chess960(castling, letters)
    # File letters declare Chess960. Plain KQkq beside a displaced king is more often a slip.
    if unorthodox and not chess960 and set(rights) <= set("KQkq"):
        raise ValueError(f"castling rights {rights} need the king and rook at home, unless this is Chess960")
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
        _read_counter(quiet_plies, "halfmove clock"),
        max(1, _read_counter(move_number, "move number")),
        chess960 or unorthodox,
    )
    if board.pawns & (HOME_RANKS[WHITE] | HOME_RANKS[BLACK]):
        raise ValueError("a pawn stands on the first or last rank")
    if board.attackers(turn, lowest(board.kings & board.theirs), board.ours | board.theirs):
        raise ValueError(f"{SIDE_NAMES[turn ^ 1]} is in check, but it is {SIDE_NAMES[turn]}'s move")
    return board


def _read_placement(placement: str) -> str:
    """A letter or a dot for each square, from a1 to h8."""
    ranks = placement.split("/")
    if len(ranks) != 8:
        raise ValueError(f"the board has {len(ranks)} ranks, not 8")
    letters = ""
    for number, rank in enumerate(reversed(ranks), 1):
        for symbol in rank:
            if symbol not in "12345678PNBRQKpnbrqk":
                raise ValueError(f"{symbol!r} on rank {number} is not a piece")
            letters += "." * int(symbol) if symbol.isdigit() else symbol
        if len(letters) != 8 * number:
            raise ValueError(f"rank {number} has {len(letters) - 8 * (number - 1)} squares, not 8")
    for side, king in enumerate("Kk"):
        if letters.count(king) != 1:
            raise ValueError(f"{SIDE_NAMES[side]} has {letters.count(king)} kings, not one")
    return letters


def _squares_of(letters: str, wanted: str) -> i64:
    return set_of([square for square, letter in enumerate(letters) if letter in wanted])


def _read_castling(rights: str, letters: str) -> i64:
    castling: i64 = 0
    for right in "" if rights == "-" else rights:
        if right not in "KQABCDEFGHkqabcdefgh":
            raise ValueError(f"{right!r} is not a castling right")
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
            raise ValueError(f"castling right {right} has no king and rook to go with it")
        castling |= BIT[rooks[0]]
        if several(castling & _wing(king, rooks[0])):
            raise ValueError(f"{SIDE_NAMES[side]} has two castling rights on one side of the king")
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
        raise ValueError(f"{brief(name)} is not an en passant square with {SIDE_NAMES[turn]} to move")
    square = SQUARE_NAMES.index(name)
    pawn = square ^ 8
    if letters[pawn] + letters[square] + letters[pawn ^ 16] != "pP"[turn] + "..":
        raise ValueError(f"no pawn has just passed the en passant square {name}")
    return square


def _read_counter(text: str, name: str) -> int:
    if not _COUNTER.fullmatch(text):
        raise ValueError(f"the {name} is a whole number, not {brief(text)}")
    return int(text)
