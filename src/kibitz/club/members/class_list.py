"""Reads the names in a class list, as a spreadsheet saves it or a teacher pastes it. It does not judge them."""

import codecs
import csv
import io
import re
import unicodedata
from dataclasses import dataclass

from kibitz.club.members.name_columns import find_header, is_words, under_header, without_header
from kibitz.club.members.names import JOINERS
from kibitz.games.chess.pgn import decode
from kibitz.games.errors import InvalidValueError

MAX_NAMES = 500

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
# UTF-8 has no such run, and Windows-1252 hardly ever; the code pages of other alphabets are full of them.
_OTHER_ALPHABET = re.compile(rb"[\xc0-\xff]{4}")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_LIST_MARKER = re.compile(r"^(\d+[.)](?!\d) ?|[-*•] )")
_AS_TYPED = str.maketrans("\u2018\u2019\u2010\u2011\u2013", "''---")  # a word processor's apostrophes and hyphens


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    name: str


def read(data: bytes) -> list[Row]:
    """A row that has other cells but no name is kept, nameless. Raises ValueError if the list cannot be used."""
    records = _records(_text(data))
    lines, rows = list(records), list(records.values())
    header = find_header(rows)
    if header is None:
        names = dict(zip(lines, without_header(rows), strict=True))
    else:
        below = {line: records[line] for line in lines[header + 1 :] if records[line] != rows[header]}
        names = {line: under_header(rows[header], cells) for line, cells in below.items()}
    if not any(names.values()):
        raise InvalidValueError("the list has no names: put one on each line", key="list_empty")
    if len(names) > MAX_NAMES:
        raise InvalidValueError(
            "the list has {count:,} names: split it into lists of at most {most}",
            key="list_too_long",
            count=len(names),
            most=MAX_NAMES,
        )
    return [Row(line, _as_spoken(name)) for line, name in names.items()]


def _text(data: bytes) -> str:
    if data.startswith(_WORKBOOKS):
        raise InvalidValueError(
            'this is a workbook or document, not plain text: save it as "CSV UTF-8", or copy the names and paste them',
            key="list_is_workbook",
        )
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = decode(io.BytesIO(data), "utf-16" if wide else None).read()
    except UnicodeError:
        raise InvalidValueError(
            'the list is damaged: save it as "CSV UTF-8", or copy the names and paste them', key="list_damaged"
        ) from None
    if "\0" in text or "\ufffd" in text or (not wide and _OTHER_ALPHABET.search(data)):
        raise InvalidValueError(
            "the list is not text in UTF-8, UTF-16 or Windows-1252: "
            'save it as "CSV UTF-8", or copy the names and paste them',
            key="list_not_text",
        )
    # Pasted text brings direction marks and soft hyphens, which a teacher can neither see nor remove.
    unseen = [letter for letter in set(text) if unicodedata.category(letter) == "Cf" and letter not in JOINERS]
    return text.translate(dict.fromkeys(map(ord, unseen)) | _AS_TYPED)


def _records(text: str) -> dict[int, list[str]]:
    """The cells of each row that is not blank, by the line on which it starts."""
    stated = _SEPARATOR_LINE.match(text)
    if stated:
        text = "\n" + text[stated.end() :]
    unquoted = re.sub(r'"[^"]*"', "", text)
    separator = stated[1] if stated else _separator(unquoted)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    records, line = {}, 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                records[line] = [" ".join(cell.split()) for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        raise InvalidValueError(
            "line {line} has a stray quotation mark, or is far too long", key="list_stray_quote", line=line
        ) from None
    if separator == "," and not stated and _is_one_column(unquoted, list(records.values())):
        return {line: [", ".join(filter(None, cells))] for line, cells in records.items()}
    return records


def _separator(unquoted: str) -> str:
    """Commas come last, since names hold them too."""
    counts = {mark: sum(mark in line for line in unquoted.split("\n")) for mark in "\t;,"}
    return next((mark for mark, count in counts.items() if 2 * count > max(counts.values())), ",")


def _is_one_column(unquoted: str, rows: list[list[str]]) -> bool:
    """Whether the commas are those of "Lovelace, Ada", which a pasted column leaves unquoted."""
    header = find_header(rows)
    if header is not None:
        return len(rows[header]) == 1
    return not re.search(r",\S", unquoted) and all(is_words(cell) for cells in rows for cell in cells[1:] if cell)


def _as_spoken(name: str) -> str:
    name = _LIST_MARKER.sub("", name)
    if name.count(",") != 1:
        return name
    last, first = (part.strip() for part in name.split(","))
    is_suffix = first.rstrip(".") in ("Jr", "Sr", "II", "III", "IV")
    return (f"{last} {first}" if is_suffix else f"{first} {last}").strip()
