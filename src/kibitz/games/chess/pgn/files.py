"""Opens a PGN file, plain or compressed, and yields its games."""

import codecs
import os
import re
from collections.abc import Callable, Iterator
from itertools import chain
from os import PathLike
from pathlib import Path
from reprlib import repr as brief
from typing import IO, BinaryIO, TextIO, TypeVar, cast

from kibitz.games.chess.pgn.decoding import UnpackedText
from kibitz.games.chess.pgn.reader import read_games
from kibitz.games.chess.pgn.record import Record
from kibitz.games.chess.pgn.skimming import skim_games
from kibitz.games.chess.pgn.unpacking import UnpackingError, pgn_members

_Source = str | PathLike[str] | IO[str] | IO[bytes]
_Game = TypeVar("_Game")

_PGN_TEXT = re.compile(r'\n|^\[\w+ "|^1\. ?[a-hN][1-8a-h]')
_MARKS = {codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16", codecs.BOM_UTF8: None}


def read(source: _Source, encoding: str | None = None) -> Iterator[Record]:
    """Each game at a path, or in a stream, which is left open.

    A bad game is a record with an `error`, and so is the place where a compressed file is cut or corrupt.
    """
    for name, game in _games(source, encoding, read_games):
        record = Record(error=str(game)) if isinstance(game, UnpackingError) else game
        if name:
            record.error = record.error and f"{name}: {record.error}"
            record.warnings = [f"{name}: {warning}" for warning in record.warnings]
        yield record


def scan(source: _Source, encoding: str | None = None) -> Iterator[dict[str, str]]:
    """The tags of each game that `read` would give. A ValueError where a compressed file is cut or corrupt."""
    for name, game in _games(source, encoding, skim_games):
        if isinstance(game, UnpackingError):
            raise ValueError(f"{name}: {game}" if name else str(game))
        yield game


def _games(
    source: _Source, encoding: str | None, parse: Callable[[TextIO], Iterator[_Game]]
) -> Iterator[tuple[str, _Game | UnpackingError]]:
    """Each with the name of its file, if that is in a zip."""
    if isinstance(source, str) and _PGN_TEXT.search(source) and not os.path.exists(source):  # noqa: PTH110 (a Path raises for a long name)
        raise FileNotFoundError(f"there is no file {brief(source)}: to read PGN text, wrap it in io.StringIO")
    if isinstance(source, str | PathLike):
        with Path(source).open("rb") as binary:
            yield from _games(binary, encoding, parse)
    elif not hasattr(source, "read"):
        raise TypeError(f"PGN is read from a path or a stream, not from {type(source).__name__}")
    elif not isinstance(source.read(0), str):
        for name, pieces in pgn_members(cast(BinaryIO, source)):
            yield from _member_games(name, pieces, encoding, parse)
    elif encoding:
        raise ValueError("a text stream is already decoded: name the encoding when you open it")
    else:
        yield from (("", game) for game in parse(cast(TextIO, source)))


def _member_games(
    name: str, pieces: Iterator[bytes], encoding: str | None, parse: Callable[[TextIO], Iterator[_Game]]
) -> Iterator[tuple[str, _Game | UnpackingError]]:
    """Leaves out a game that damage has cut in two, since it could pass for a whole one."""
    try:
        head = next(pieces, b"")
    except UnpackingError as fault:
        yield name, fault
        return
    if name:  # one encoding cannot be named for all of a zip
        encoding = next((marked for mark, marked in _MARKS.items() if head.startswith(mark)), encoding)
    text = UnpackedText(chain([head], pieces), encoding)
    last = None
    for game in parse(cast(TextIO, text)):
        if last is not None:
            yield name, last
        last = game
    if last is not None and not text.breaks_off_in_a_game():
        yield name, last
    if text.damage:
        yield name, UnpackingError(text.damage)
