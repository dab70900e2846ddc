"""Writes a group's progress for a spreadsheet."""

import csv
import io
from datetime import datetime, tzinfo

from kibitz.club.ratings.progress import GroupProgress
from kibitz.tournaments.sheet import as_text

_HEADER = "Name", "Games", "Won", "Drawn", "Lost", "Pool", "Rated games", "Rating", "Change", "Last seen"


def write(progress: GroupProgress, zone: tzinfo) -> bytes:
    """Excel reads UTF-8 only after a byte order mark. Text is quoted, since some countries split cells at a `;`."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEADER)
    for pupil in progress.pupils:
        record = pupil.games, pupil.won, pupil.drawn, pupil.lost
        rating = progress.pool, pupil.rated_games, pupil.rating, pupil.change
        writer.writerow([as_text(pupil.player.name), *record, *rating, _day(pupil.last_seen_unix_ms, zone)])
    return file.getvalue().encode("utf-8-sig")


def _day(unix_ms: int | None, zone: tzinfo) -> str:
    return "" if unix_ms is None else datetime.fromtimestamp(unix_ms / 1000, zone).date().isoformat()
