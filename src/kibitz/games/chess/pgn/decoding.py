"""Turns a file's bytes into text, and notices when that took a guess."""

import codecs
import io
import re
from collections.abc import Iterator
from contextvars import ContextVar
from typing import BinaryIO, TextIO

from kibitz.games.chess.pgn.unpacking import UnpackingError

_GUESSING = "kibitz.cp1252"
_MARKED = re.compile("[\udc80-\udcff][\udc80-\udcff]*")  # searched for far faster than with a +
_REST_OF_WORD = re.compile(r'[^\s"{}]{0,20}')
_ENDS_IN_RESULT = re.compile(r"\s(?:1-0|0-1|1/2-1/2|\*)\s*\Z")

# An error handler is not told its stream. So while a Source reads, the handler marks bytes and leaves them to it.
_is_marking = ContextVar("is_marking", default=False)


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    odd = error.object[error.start : error.end]
    return odd.decode("ascii", "surrogateescape") if _is_marking.get() else odd.decode("cp1252", "replace"), error.end


# Collections are joined from many sources, so one file may hold both encodings, and no guess for a whole file is right.
codecs.register_error(_GUESSING, _as_windows_1252)


def decode(binary: BinaryIO, encoding: str | None = None) -> TextIO:
    """A binary stream as text: in the named encoding, or else in UTF-8 and Windows-1252.

    The text stream owns `binary`, and closes it when closed or dropped, unless you `detach()` it first.
    """
    return io.TextIOWrapper(binary, encoding or "utf-8", "strict" if encoding else _GUESSING)


class UnpackedText:
    """Bytes decoded as `decode` would. Where they cannot be unpacked the text ends, and `damage` says why."""

    def __init__(self, pieces: Iterator[bytes], encoding: str | None) -> None:
        model = decode(io.BytesIO(), encoding)
        self.errors = model.errors or "strict"
        self.damage: str | None = None
        self._pieces = codecs.iterdecode(pieces, model.encoding, self.errors)
        self._tail = ""

    def read(self, size: int) -> str:
        """About that much."""
        texts = []
        try:
            while size > 0 and (text := next(self._pieces, "")):
                texts.append(text)
                size -= len(text)
        except UnpackingError as fault:
            self.damage = str(fault)
        text = "".join(texts)
        self._tail = (self._tail + text[-50:])[-50:]
        return text

    def breaks_off_in_a_game(self) -> bool:
        return self.damage is not None and not _ENDS_IN_RESULT.search(self._tail)


class Source:
    """A text stream. If it came from `decode`, there is one warning, for the first line that was not UTF-8."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._is_watched = getattr(stream, "errors", None) == _GUESSING
        self._line = 1
        self._warning: str | None = None

    def read(self, size: int) -> str:
        if not self._is_watched or self._warning is not None:
            return self._stream.read(size)
        before = _is_marking.set(True)
        try:
            marked = self._stream.read(size)
        finally:
            _is_marking.reset(before)
        guess = _first_mark(marked)
        text = marked if guess is None else _MARKED.sub(_unmarked, marked)
        self._look_for_guess(text, guess)
        return text

    def take_warning(self, up_to_line: int) -> str | None:
        if not self._warning or self._line > up_to_line:
            return None
        warning, self._warning = self._warning, ""
        return warning

    def _look_for_guess(self, text: str, guess: int | None) -> None:
        self._line += text.count("\n", 0, guess)
        if guess is not None:
            self._warning = (
                f"line {self._line}: the file is not UTF-8, so it was read as Windows-1252, giving "
                f"{_word_at(text, guess)!r}: if that is wrong, name its encoding"
            )


def _first_mark(marked: str) -> int | None:
    """Marks are the only characters that cannot be encoded, and trying is much quicker than a search."""
    try:
        marked.encode()
    except UnicodeEncodeError as error:
        return error.start
    return None


def _unmarked(run: re.Match[str]) -> str:
    return run[0].encode("ascii", "surrogateescape").decode("cp1252", "replace")


def _word_at(text: str, offset: int) -> str:
    before, after = _REST_OF_WORD.match(text[:offset][::-1]), _REST_OF_WORD.match(text, offset)
    assert before
    assert after
    return before[0][::-1] + after[0]
