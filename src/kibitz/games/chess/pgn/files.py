"""Opens a PGN file, and yields its games."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import TextIO

from kibitz.games.chess.pgn.decoding import decode
from kibitz.games.chess.pgn.reader import read_games
from kibitz.games.chess.pgn.record import Record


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
