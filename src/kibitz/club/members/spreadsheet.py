"""Turns what a spreadsheet saves, or a teacher pastes, into rows of cells."""

import codecs
import csv
import io
import re
import unicodedata

from kibitz.club.members.name_columns import Cells, find_header, is_words
from kibitz.club.members.names import JOINERS
from kibitz.games.errors import InvalidValueError

MAX_COLUMNS = 1000
ASSUMED_ENCODING = "windows-1252"

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
# Windows-1252 hardly ever has such a run; the code pages of other alphabets are full of them.
_OTHER_ALPHABET = re.compile(rb"[\xc0-\xff]{4}")
_NOT_TEXT = re.compile("[\0\ud800-\udfff\ufffd]")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_AS_TYPED = str.maketrans("\u2018\u2019\u2010\u2011\u2013", "''---")  # a word processor's apostrophes and hyphens


def unicode_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-8, which a file shows for itself. Any other encoding would be a guess."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    try:
        data.decode()
    except UnicodeError:
        return None
    return "utf-8"


def text_of(data: bytes, encoding: str | None) -> str:
    """In the encoding if one is known, and otherwise in the assumed one."""
    if data.startswith(_WORKBOOKS):
        raise InvalidValueError(
            'this is a workbook or document, not plain text: save it as "CSV UTF-8", or copy the names and paste them',
            key="list_is_workbook",
        )
    tried = encoding or ASSUMED_ENCODING
    try:
        text = io.TextIOWrapper(io.BytesIO(data), tried).read()
    except LookupError:
        raise InvalidValueError("there is no encoding {name!r}", key="list_no_such_encoding", name=tried) from None
    except UnicodeError:
        text = None
    if text is None or _NOT_TEXT.search(text) or (not encoding and _OTHER_ALPHABET.search(data)):
        raise InvalidValueError(
            'the list is damaged, or is not text in {encoding}: choose its encoding, or save it as "CSV UTF-8"',
            key="list_not_text",
            encoding=encoding or "utf-8",
        )
    # Pasted text brings direction marks and soft hyphens, which a teacher can neither see nor remove.
    unseen = [letter for letter in set(text) if unicodedata.category(letter) == "Cf" and letter not in JOINERS]
    return text.translate(dict.fromkeys(map(ord, unseen)) | _AS_TYPED)


def records(text: str) -> dict[int, Cells]:
    """Each row that is not blank, by the line on which it starts. A row ends at its last cell that holds anything."""
    stated = _SEPARATOR_LINE.match(text)
    if stated:
        text = "\n" + text[stated.end() :]
    unquoted = re.sub(r'"[^"]*"', "", text)
    separator = stated[1] if stated else _separator(unquoted)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = {}, 1
    try:
        for cells in reader:
            if tidy := _tidy(cells, line):
                rows[line] = tidy
            line = reader.line_num + 1
    except csv.Error:
        raise InvalidValueError(
            "line {line} has a stray quotation mark, or is far too long", key="list_stray_quote", line=line
        ) from None
    if separator == "," and not stated and _is_one_column(unquoted, list(rows.values())):
        return {line: [", ".join(filter(None, cells))] for line, cells in rows.items()}
    return rows


def _tidy(cells: Cells, line: int) -> Cells:
    while cells and not cells[-1].strip():
        cells.pop()
    if len(cells) > MAX_COLUMNS:
        raise InvalidValueError(
            "line {line} has more than {most:,} columns: put one person on each line",
            key="list_too_wide",
            line=line,
            most=MAX_COLUMNS,
        )
    return [" ".join(cell.split()) for cell in cells]


def _separator(unquoted: str) -> str:
    """Commas come last, since names hold them too."""
    counts = {mark: sum(mark in line for line in unquoted.split("\n")) for mark in "\t;,"}
    return next((mark for mark, count in counts.items() if 2 * count > max(counts.values())), ",")


def _is_one_column(unquoted: str, rows: list[Cells]) -> bool:
    """Whether the commas are those of "Lovelace, Ada", which a pasted column leaves unquoted."""
    header = find_header(rows)
    if header is not None:
        return len(rows[header]) == 1
    return not re.search(r",\S", unquoted) and all(is_words(cell) for cells in rows for cell in cells[1:] if cell)
