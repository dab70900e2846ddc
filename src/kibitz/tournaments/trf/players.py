"""The 001 record: one player and their rounds, in fixed columns."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from kibitz.games.errors import InvalidValueError

POINTS = {"1": 1.0, "+": 1.0, "U": 1.0, "F": 1.0, "=": 0.5, "H": 0.5, "0": 0.0, "-": 0.0, "Z": 0.0, " ": 0.0}

_NAME_START, _NAME_WIDTH = 14, 33
_NAME_TO_POINTS = 37  # columns from the end of one to the end of the other
_ROUND_WIDTH = 10
_BEFORE_NAME = re.compile(r"001 (?P<number>[ \d]{4}) (?P<sex>.)(?P<title>.{3})", re.ASCII)
_AFTER_NAME = re.compile(
    r" (?P<rating>[ \d-]{4}) (?P<federation>.{3}).(?P<fide_id>.{11}).(?P<born>.{10}) "
    r"(?P<points>[ \d.,]{4}) [ \d]{4}(?P<rounds>.*)",
    re.ASCII,
)
_NUMBERS = re.compile(r"0*[1-9]\d*\|(\d*|-+)\|(\d*[.,])?\d*(?<![.,])")  # the pairing number, rating and points
_SCORE = re.compile(r"(?<= )\d{1,2}[.,]\d\d?(?= |$)", re.ASCII)
_ROUND = re.compile(r"  ( *\d* *) ([WB -]) ([-+01=UFHZWDLA½*? ])", re.ASCII)
_SYNONYMS = {"W": "1", "D": "=", "½": "=", "L": "0", "A": "Z", "*": " ", "?": " "}
_DETAILS = "sex", "title", "federation", "fide_id", "born"


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's round."""

    result: str  # a key of POINTS, and blank while a game has none
    opponent: int = 0
    colour: str = "-"

    def __str__(self) -> str:
        return f"{self.opponent or '0000':>4} {self.colour} {self.result}"


@dataclass(frozen=True, slots=True)
class PlayerRecord:
    number: int
    name: str
    rating: int | None
    details: Mapping[str, str]  # what a rating report needs and pairings do not
    points: float | None
    entries: dict[int, Entry]  # by round


def write(player: PlayerRecord, rank: int) -> str:
    sex, title, federation, fide_id, born = (player.details.get(name, "") for name in _DETAILS)
    rounds = range(1, max(player.entries, default=0) + 1)
    return (
        f"001 {player.number:4} {sex:1.1}{title:>3.3} {one_line(player.name):33.33} {player.rating or '':>4} "
        f"{federation:3.3} {fide_id:>11.11} {born:10.10} {player.points:4.1f} {rank:4}"
    ) + "".join(f"  {player.entries.get(round, '')!s:8}" for round in rounds)


def one_line(text: str) -> str:
    """In characters that every reader counts as one column. Java counts two for those beyond the first plane."""
    words = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(each if each <= "\uffff" else "?" for each in words if unicodedata.category(each) != "Cc")


def read(text: str, line: int) -> PlayerRecord:
    head = _BEFORE_NAME.match(text.ljust(_NAME_START))
    for name_end in _name_ends(text):
        tail = _AFTER_NAME.fullmatch(text[name_end:].ljust(_NAME_TO_POINTS + 5))
        if head and tail:
            fields = {name: field.strip() for name, field in (head.groupdict() | tail.groupdict()).items()}
            if _NUMBERS.fullmatch("{number}|{rating}|{points}".format_map(fields)):
                return _record(fields, text[_NAME_START:name_end], _entries(tail["rounds"], line))
    raise InvalidValueError(
        "line {line} does not have a player's number, name, rating and points in TRF's columns",
        key="trf_bad_player",
        line=line,
    )


def _name_ends(text: str) -> list[int]:
    """Programs pad a name by characters or by bytes, or let it overflow. Where the score stands shows which."""
    by_characters = _NAME_START + _NAME_WIDTH
    if scores := [score.end() for score in _SCORE.finditer(text, by_characters)]:
        return [scores[-1] - _NAME_TO_POINTS, by_characters]
    return [by_characters, len(text.encode()[:by_characters].decode(errors="ignore"))]


def _record(fields: dict[str, str], name: str, entries: dict[int, Entry]) -> PlayerRecord:
    return PlayerRecord(
        int(fields["number"]),
        " ".join(name.split()),
        int(fields["rating"].strip("-") or 0) or None,
        {name: detail for name in _DETAILS if (detail := one_line(fields[name])).strip("0/. ")},
        float(fields["points"].replace(",", ".")) if fields["points"] else None,
        entries,
    )


def _entries(text: str, line: int) -> dict[int, Entry]:
    entries = {}
    for round, start in enumerate(range(0, len(text), _ROUND_WIDTH), 1):
        cell = text[start : start + _ROUND_WIDTH].ljust(_ROUND_WIDTH)
        if not (found := _ROUND.fullmatch(cell.upper())):
            raise InvalidValueError(
                "line {line}, round {round}: “{text}” is not an opponent, a colour and a result in TRF's columns",
                key="trf_bad_round",
                line=line,
                round=round,
                text=cell.strip(),
            )
        if not cell.isspace():
            opponent, colour, result = found.groups()
            entries[round] = Entry(
                _SYNONYMS.get(result, result), int(opponent.strip() or 0), colour.lower().strip() or "-"
            )
    return entries
