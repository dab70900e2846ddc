"""Files of Extended Position Description: a position and its operations on each line."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any, TextIO

from kibitz.games.chess.operations import MAX_LENGTH
from kibitz.games.chess.pgn.decoding import decode
from kibitz.games.chess.position import Position

__all__ = ["read"]

_COMMENT_MARKS = ("#", "%", ";", "//")
_UNSEEN = str.maketrans("", "", "\ufeff\u200b\x1a")  # byte order marks, zero-width spaces and DOS's end of file


def read(
    source: str | PathLike[str] | TextIO, encoding: str | None = None, *, chess960: bool = False
) -> Iterator[tuple[Position, dict[str, Any]]]:
    """`Position.from_epd` of each line at a path, or in a text stream, which is left open.

    Empty lines and comments are skipped. A bad line raises a ValueError that gives its number.
    """
    if isinstance(source, str | PathLike):
        with Path(source).open("rb") as binary, decode(binary, encoding) as text:
            yield from _read_lines(text, chess960)
    elif not hasattr(source, "read") or not isinstance(source.read(0), str):
        raise TypeError("read takes a path or a text stream")
    elif encoding:
        raise ValueError("a text stream is already decoded: name the encoding when you open it")
    else:
        yield from _read_lines(source, chess960)


def _read_lines(text: TextIO, chess960: bool) -> Iterator[tuple[Position, dict[str, Any]]]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_LENGTH + 1), ""), 1):
        try:
            if "\0" in line:
                raise ValueError("this is not plain text: unpack it, or name its encoding, such as utf-16")
            if len(line) > MAX_LENGTH:
                raise ValueError(f"it is longer than {MAX_LENGTH} characters")
            epd = line.translate(_UNSEEN).strip()
            if epd and not epd.startswith(_COMMENT_MARKS):
                yield Position.from_epd(epd, chess960)
        except ValueError as fault:
            raise ValueError(f"line {number}: {fault}") from fault
