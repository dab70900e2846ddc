"""One line of Extended Position Description: the start of a FEN, then operations such as `bm Qg6; id "WAC.001";`."""

import re
from collections.abc import Iterable, Mapping
from math import isfinite
from reprlib import repr as brief
from typing import Any, Final

from kibitz.games.chess.board import Board
from kibitz.games.chess.fen import read_fields, write_fen_without_counters
from kibitz.games.chess.move import Move
from kibitz.games.chess.notation import checked_move, read_move, write_san
from kibitz.games.errors import MoveError

Operand = str | int | float | Move | Iterable[Move | str] | None

MAX_LENGTH: Final = 65_536

_ONE_MOVE: Final = frozenset(["pm", "sm"])
_CHOICES: Final = frozenset(["am", "bm"])
_LINES: Final = frozenset(["pv", "sv"])
_MOVES: Final = _ONE_MOVE | _CHOICES | _LINES

_FIELDS: Final = re.compile(r"\s*+((?:[^\s;]++\s++){3}[^\s;]++)(?:\s++([0-9]++)(?:\s++([0-9]++))?(?![^\s;]))?[\s;]*+")
_OPCODE: Final = re.compile(r'[A-Za-z][^\s;"“]*+')
_OPERATION: Final = re.compile(
    rf'({_OPCODE.pattern})\s*+(?:"((?:[^"\\]++|\\.)*+)"|“([^”]*+)”|([^;"“]*+)(?![^;]))[\s;]*+', re.DOTALL
)
_NUMBER: Final = re.compile(r"[-+]?(?:([0-9]{1,100})|(?:[0-9]++\.[0-9]*+|\.?[0-9]++)(?:[eE][-+]?[0-9]++)?)")
_WORDY_OPCODE: Final = re.compile(r"id|eco|nic|[cv][0-9]")
_BETWEEN_MOVES: Final = re.compile(r",|(?<!\S)(?:[0-9]++\.++|e\.p\.)")
_ESCAPE: Final = re.compile(r'\\[\\"nrt]')
_ESCAPED: Final = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_UNESCAPED: Final = {escape: character for character, escape in _ESCAPED.items()}


def read_epd(epd: str, chess960: bool) -> tuple[Board, dict[str, Any]]:
    """The counters come from `hmvc` and `fmvn`, or else from a whole FEN. Raises a ValueError that names the fault."""
    if len(epd) > MAX_LENGTH:
        raise ValueError(f"bad EPD: it is longer than {MAX_LENGTH} characters")
    fields = _FIELDS.match(epd)
    if not fields:
        raise ValueError(f"bad EPD: {brief(epd.strip())} does not begin with the first four fields of a FEN")
    texts, quoted = _split(epd, fields.end())
    fen, quiet_plies, move_number = fields.groups("")
    counters = [texts.get("hmvc") or quiet_plies or "0", texts.get("fmvn") or move_number or "1"]
    board = read_fields(fen.split() + counters, chess960)
    operations: dict[str, Any] = {}
    for opcode, text in texts.items():
        if opcode in _MOVES:
            operations[opcode] = _read_moves(board, opcode, text)
        else:
            operations[opcode] = text if opcode in quoted else _read_unquoted(board, opcode, text)
    return board, operations


def _split(epd: str, start: int) -> tuple[dict[str, str], set[str]]:
    """The text of each opcode's operand, and the opcodes whose operand was in quotes."""
    texts: dict[str, str] = {}
    quoted: set[str] = set()
    while start < len(epd):
        operation = _OPERATION.match(epd, start)
        if not operation:
            raise ValueError(
                f"bad EPD: cannot read {brief(epd[start:].strip())} as an operation: "
                'write it like bm Nf3; or id "a name"; with its quotes and semicolon'
            )
        opcode, string, curly, bare = operation.groups()
        if bare is None:
            texts[opcode] = curly if string is None else _unescape(string)
            quoted.add(opcode)
        else:
            texts[opcode] = bare.strip()
            quoted.discard(opcode)
        start = operation.end()
    return texts, quoted


def _unescape(string: str) -> str:
    return _ESCAPE.sub(lambda escape: _UNESCAPED[escape[0]], string) if "\\" in string else string


def _read_unquoted(board: Board, opcode: str, text: str) -> object:
    if not text:
        return None
    if number := _NUMBER.fullmatch(text):
        return int(text) if number[1] else float(text)
    if _WORDY_OPCODE.fullmatch(opcode):
        return text
    try:
        return read_move(board, text)
    except MoveError:
        return text


def _read_moves(board: Board, opcode: str, text: str) -> object:
    moves = _checked_moves(board, opcode, _words(text))
    if opcode not in _ONE_MOVE:
        return moves
    return moves[0] if moves else None


def _words(moves: str) -> list[str]:
    return (_BETWEEN_MOVES.sub(" ", moves) if "," in moves or "." in moves else moves).split()


def _checked_moves(board: Board, opcode: str, given: Iterable[Move | str]) -> list[Move]:
    moves: list[Move] = []
    for each in given:
        try:
            move = checked_move(board, each)
        except MoveError as error:
            raise ValueError(f"bad EPD: in {opcode}, {error}") from error
        moves.append(move)
        if opcode in _LINES:
            board = board.after(move)
    if opcode in _ONE_MOVE and len(moves) > 1:
        raise ValueError(f"bad EPD: {opcode} takes one move, not {len(moves)}")
    return moves


def write_epd(board: Board, operations: Mapping[str, Operand]) -> str:
    epd = write_fen_without_counters(board)
    for opcode, operand in operations.items():
        if not _OPCODE.fullmatch(opcode):
            raise ValueError(f"bad EPD: {brief(opcode)} is not an opcode, which is one word that begins with a letter")
        text = _write_operand(board, opcode, operand)
        epd += f" {opcode} {text};" if text else f" {opcode};"
    return epd


def _write_operand(board: Board, opcode: str, operand: object) -> str:
    if operand is None:
        return ""
    if isinstance(operand, Move):
        return _write_moves(board, opcode, [operand])
    if opcode in _MOVES:
        if not isinstance(operand, Iterable):
            raise ValueError(f"bad EPD: {opcode} takes moves, not {brief(operand)}")
        return _write_moves(board, opcode, _words(operand) if isinstance(operand, str) else operand)
    if isinstance(operand, str):
        for character, escape in _ESCAPED.items():
            operand = operand.replace(character, escape)
        return f'"{operand}"'
    if isinstance(operand, int):
        return str(int(operand))
    if isinstance(operand, float) and isfinite(operand):
        return str(operand)
    raise ValueError(f"bad EPD: {opcode} takes text, a finite number, a move or None, not {brief(operand)}")


def _write_moves(board: Board, opcode: str, moves: Iterable[Move | str]) -> str:
    sans: list[str] = []
    for move in _checked_moves(board, opcode, moves):
        sans.append(write_san(board, move))
        if opcode in _LINES:
            board = board.after(move)
    if opcode in _CHOICES:
        sans.sort()
    return " ".join(sans)
