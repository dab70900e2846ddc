"""Sorts a file's lines by the code that each begins with."""

import re
from collections import defaultdict
from typing import NamedTuple

from kibitz.games.errors import InvalidValueError

MOST_LINES = 10_000
LONGEST_LINE = 6_000

_RECORD = re.compile(r"([0-9A-Za-z]{3})(?: |$)")
_SPOILT_PLAYER = re.compile(r'(?!#)\S{1,12}001 [ \d]{3}\d |001[,;"]')  # which must not be lost as if it were a comment
_DECIMAL = re.compile(r"\d*[.,]?\d+", re.ASCII)


class Record(NamedTuple):
    line: int
    text: str  # all of it, since fields are known by their columns

    @property
    def value(self) -> str:
        return self.text[4:].strip()

    def numbers(self, start: int = 4, end: int | None = None) -> list[int]:
        words = re.findall(r"[^ ,/]+", self.text[start:end])
        if not all(word.isdecimal() and len(word) <= 4 for word in words):
            raise self.unreadable()
        return [int(word) for word in words]

    def number(self, start: int, end: int) -> int:
        """A blank is 0."""
        return max(self.numbers(start, end), default=0)

    def decimal(self, word: str) -> float:
        if not _DECIMAL.fullmatch(word):
            raise self.unreadable()
        return float(word.replace(",", "."))

    def unreadable(self) -> InvalidValueError:
        return InvalidValueError(
            "line {line} is not a {code} record as TRF lays it out",
            key="trf_bad_record",
            line=self.line,
            code=self.text[:3],
        )


class Records:
    """Empty records, and lines that are none, such as rulers and comments, are passed over."""

    def __init__(self, text: str) -> None:
        lines = re.split(r"\r{0,2}\n|\r", text.replace("\xa0", " "), maxsplit=MOST_LINES)
        if len(lines) > MOST_LINES or any(len(line) > LONGEST_LINE for line in lines):
            raise not_trf()
        self._by_code = defaultdict[str, list[Record]](list)
        for number, line in enumerate(lines, 1):
            record = Record(number, line.lstrip("\ufeff \t").rstrip("\x1a \t").expandtabs())
            if _SPOILT_PLAYER.match(record.text):
                raise Record(number, "001").unreadable()
            if (code := _RECORD.match(record.text)) and record.value:
                self._by_code[code[1].upper()].append(record)

    def of(self, *codes: str) -> list[Record]:
        return [record for code in codes for record in self._by_code.get(code, ())]


def not_trf() -> InvalidValueError:
    return InvalidValueError(
        "this is not a TRF file with players in it: export the tournament as TRF, or as a FIDE rating report",
        key="trf_no_players",
    )
