"""Opens and decodes a PGN file, and yields its games."""

import codecs
import io
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import BinaryIO, TextIO

from kibitz.games.chess.pgn.reader import read_games
from kibitz.games.chess.pgn.record import Record


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


# Collections are joined from many sources, so one file may hold both encodings, and no guess for a whole file is right.
codecs.register_error("kibitz.cp1252", _as_windows_1252)


def decode(binary: BinaryIO, encoding: str | None = None) -> TextIO:
    """A binary stream as text: in the named encoding, or else in UTF-8 and Windows-1252.

    The text stream owns `binary`, and closes it when closed or dropped, unless you `detach()` it first.
    """
    return io.TextIOWrapper(binary, encoding or "utf-8", "strict" if encoding else "kibitz.cp1252")


def read(source: str | PathLike[str] | TextIO, encoding: str | None = None) -> Iterator[Record]:
    """Each game at a path, or in a text stream, which is left open. A bad game is a record with an `error`."""
    if isinstance(source, str | PathLike):
        with Path(source).open("rb") as binary, decode(binary, encoding) as text:
            yield from read_games(text)
    elif not hasattr(source, "read") or not isinstance(source.read(0), str):
        raise TypeError("read takes a path or a text stream: for a binary stream, use read(decode(stream))")
    elif encoding:
        raise ValueError("a text stream is already decoded: name the encoding when you open it")
    else:
        yield from read_games(source)
