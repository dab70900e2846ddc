"""Reads a teacher's file of puzzles, in PGN or Lichess's CSV, plain or compressed."""

import codecs
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import BinaryIO

from kibitz.computer.puzzles.composing import from_line
from kibitz.computer.puzzles.lichess_csv import read_rows, separator_of
from kibitz.computer.puzzles.puzzle import Fault, Puzzle
from kibitz.games.chess.pgn import Record, decode
from kibitz.games.chess.pgn.decoding import Source
from kibitz.games.chess.pgn.reader import at_first_game, read_game
from kibitz.games.chess.pgn.unpacking import UnpackingError, members_named

MOST_PUZZLES = 2_000  # faulty ones included
MOST_BYTES = 4_000_000  # once unpacked

_NAME = re.compile(r"\.(?:pgn|csv|tsv|txt)\Z", re.IGNORECASE)
_NONE_NAMED = "this is a workbook, or a zip with no .pgn or .csv file in it: save the puzzles as CSV or PGN"
_TAG = re.compile(r'^\s?\[ *\w+ +"', re.MULTILINE)
_SPACE = re.compile(r"\s*")
_PLACED = re.compile(r"line (\d+): (.*)", re.DOTALL)
_HEAD = 20_000  # characters, which show the format
_WINNERS = {"1-0": 0, "0-1": 1}


def read_file(binary: BinaryIO) -> Iterator[Puzzle | Fault]:
    """Each puzzle, or what is wrong with it. There is always something, and a limit ends it with a fault."""
    count = 0
    for count, entry in enumerate(_entries(binary), 1):
        if count > MOST_PUZZLES:
            yield Fault(None, f"only the first {MOST_PUZZLES:,} puzzles of a file are read: put the rest in another")
            return
        yield entry
    if not count:
        yield Fault(None, "the file holds no puzzles")


def _entries(binary: BinaryIO) -> Iterator[Puzzle | Fault]:
    room = MOST_BYTES
    for name, pieces in members_named(binary, _NAME, _NONE_NAMED):
        data, cut = _unpacked(pieces, room)
        room -= len(data)
        for entry in _read(_text(data), cut):
            yield replace(entry, file=name) if isinstance(entry, Fault) else entry
        if room < 0:
            return


def _unpacked(pieces: Iterator[bytes], room: int) -> tuple[bytes, str | None]:
    """With the reason, if that is not all of the file."""
    data = bytearray()
    try:
        for piece in pieces:
            data += piece
            if len(data) > room:
                return bytes(
                    data
                ), f"only the first {MOST_BYTES // 10**6} MB of a file are read: put the rest in another"
    except UnpackingError as fault:
        return bytes(data), str(fault)
    return bytes(data), None


def _text(data: bytes) -> str:
    """Nothing that a puzzle needs is outside ASCII, so a wrong guess at the encoding does no harm."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = io.TextIOWrapper(io.BytesIO(data), "utf-16", "replace") if is_utf16 else decode(io.BytesIO(data))
    return text.read().replace("\ufeff", "").rstrip("\x1a")


def _read(text: str, cut: str | None) -> Iterator[Puzzle | Fault]:
    """A puzzle that may have been cut in two is left out, since it could pass for a shorter one."""
    head = text[:_HEAD]
    if "\0" in head:
        yield Fault(None, 'this is not plain text: save it as PGN, or as "CSV UTF-8"')
    elif _TAG.search(head):
        games = _read_games(text)
        yield from (game for game, _ in pairwise(games)) if cut else games
    elif separator := separator_of(head):
        yield from read_rows(text[: text.rfind("\n") + 1] if cut else text, separator)
    elif text.strip() and not cut:
        yield Fault(None, "this is neither PGN with FEN tags, nor CSV with the columns FEN and Moves")
    if cut:
        yield Fault(None, cut)


def _read_games(text: str) -> Iterator[Puzzle | Fault]:
    scanner = at_first_game(Source(io.StringIO(text)))
    while scanner:
        scanner.refill()
        gap = _SPACE.match(scanner.text, scanner.end)
        assert gap
        line = scanner.line_at(gap.end())
        if (record := read_game(scanner)) is None:
            return
        try:
            yield _puzzle(record)
        except ValueError as fault:
            placed = _PLACED.fullmatch(str(fault))
            yield Fault(int(placed[1]), placed[2]) if placed else Fault(line, str(fault))


def _puzzle(record: Record) -> Puzzle:
    if record.error:
        raise ValueError(record.error)
    if not record.tags.get("FEN"):
        raise ValueError("this is a game, not a puzzle: it has no FEN tag to start from")
    start, moves = record.start(), [move.uci for move in record.mainline()]
    # When each side has as many moves, only the result can tell a lead-in from a last reply.
    solver = None if len(moves) % 2 else _WINNERS.get(record.tags["Result"])
    return from_line("chess960" if start.chess960 else "chess", {"fen": start.fen()}, [], moves, solver)
