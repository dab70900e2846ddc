"""Reads the date of a PGN record, and says when some of it is lost."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from reprlib import repr as brief

from kibitz.club.archive.search_queries import UNDATED_UNIX_MS

_YEAR_FIRST = re.compile(r"(\d{4})(?:[./-](\d\d?)(?:[./-](\d\d?))?|(\d\d)(\d\d))?(?!\d)")
_YEAR_LAST = re.compile(r"(\d\d?)[./-] ?(\d\d?)[./-] ?(\d{4})(?!\d)")
_YEAR = re.compile(r"\b[12]\d{3}\b")
_PART = re.compile(r"[1-9]\d*|[^\W\d]+")  # noughts and question marks say that a part is unknown


@dataclass(frozen=True, slots=True)
class Dated:
    """As much of the date as is sure, and the time at which that year, month or day begins in UTC."""

    date: str | None
    unix_ms: int
    warning: str | None


def date_of(tags: dict[str, str]) -> Dated:
    return _dated(tags.get("Date", "").strip(), tags.get("UTCDate", "").strip())


@lru_cache(1)  # a file's games often share a date, and each is asked for its date twice
def _dated(*texts: str) -> Dated:
    readings = [(text, _possible(_parts(text))) for text in texts]
    text, parts = max(readings, key=lambda reading: (bool(reading[1]), bool(_PART.search(reading[0]))))
    date, unix_ms = None, UNDATED_UNIX_MS
    if parts:
        begins = _beginning(parts)
        date, unix_ms = begins.isoformat()[: 1 + 3 * len(parts)], int(begins.timestamp()) * 1000
    if len(parts) == 3 or len(parts) >= len(_PART.findall(text)):
        return Dated(date, unix_ms, None)
    fate = f"is filed under {date}" if date else "has no date"
    return Dated(date, unix_ms, f"the date {brief(text)} is unclear, so the game {fate}: write it like 2025.12.31")


def _parts(text: str) -> list[int]:
    """The year, month and day. Nothing tells 03.04.2025 from 04.03.2025, so those give only the year."""
    if found := _YEAR_FIRST.match(text):
        return [int(part) for part in found.groups() if part]
    if found := _YEAR_LAST.match(text):
        month, day = sorted([int(found[1]), int(found[2])])
        return [int(found[3]), month, day] if day > 12 or day == month else [int(found[3])]
    return [int(found[0])] if (found := _YEAR.search(text)) else []


def _possible(parts: list[int]) -> list[int]:
    try:
        _beginning(parts)
    except ValueError:
        return _possible(parts[:-1])
    return parts


def _beginning(parts: list[int]) -> datetime:
    year, month, day = [*parts, 1, 1, 1][:3]
    return datetime(year, month, day, tzinfo=UTC)
