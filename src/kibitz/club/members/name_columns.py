"""Finds which columns of a class list hold the names: by their headings or, without any, by their looks."""

import re
from collections.abc import Callable
from itertools import zip_longest

from kibitz.games.errors import InvalidValueError

Cells = list[str]

_TITLE_ROWS = 10
_WHO = "(student|pupil|player|member|child|learner|participant)s?"
_WHOSE = f"({_WHO})?(legal|preferred)?"
# Each is matched against a heading in lower case, without spaces, punctuation or anything in brackets.
_FIRST = re.compile(f"{_WHOSE}((first|fore|given|christian)names?|first|fname|vorname|pr[eé]nom|voornaam)")
_LAST = re.compile(f"{_WHOSE}((last|sur|family)names?|last|lname|nachname|nomdefamille|apellidos?|achternaam|cognome)")
_WHOLE = [  # the likeliest first
    re.compile(f"{_WHOSE}(full|display)name|(last|sur)(name)?(first|fore)(name)?"),
    re.compile(f"{_WHOSE}names?|nameof{_WHO}|nom|nombre|nome|naam"),
    re.compile(f"{_WHO}|username|nickname"),
]


def find_header(rows: list[Cells]) -> int | None:
    """The index of the row of headings, which may come after a title."""
    headers = [index for index in range(min(len(rows), _TITLE_ROWS)) if _is_header(rows, index)]
    return max(headers, key=lambda index: _likelihood(rows[index]), default=None)


def under_header(header: Cells, cells: Cells) -> str:
    first, last, whole = (cells[at] if at is not None and at < len(cells) else "" for at in _headed_columns(header))
    # Beside a column for one part, "Name" is the other part unless it has both already.
    if not (first and last) and f" {first or last} " in f" {whole.replace(',', ' ')} ":
        return whole
    return f"{first or whole} {last or (whole if first else '')}".strip()


def without_header(rows: list[Cells]) -> list[str]:
    """Each row's name. Raises ValueError where a guess could go wrong."""
    columns = [list(column) for column in zip_longest(*rows, fillvalue="") if any(column)]
    if len(columns) < 2:
        return columns[0] if columns else []
    if _width(rows[0]) == 1:  # a title, or a pupil of whom nothing else is known?
        raise _unclear()
    wordy = [column for column in columns if _mostly(is_words, column)]
    varied = [column for column in wordy if not _repeats(column)]
    if len(wordy) == 1 and varied and _mostly(bool, wordy[0], blanks=True):
        return wordy[0]
    if len(varied) == 1 and _mostly(_is_full_name, varied[0]):
        return varied[0]
    if len(wordy) == len(varied) == 2 and not _mostly(_is_full_name, wordy[0]):
        return [f"{first} {last}".strip() for first, last in zip(*wordy, strict=True)]
    raise _unclear()


def is_words(cell: str) -> bool:
    """Unlike a number, a date, a class such as 7B or an email address."""
    return any(map(str.isalpha, cell)) and not re.search(r"[\d@]", cell)


def _headed_columns(cells: Cells) -> tuple[int | None, int | None, int | None]:
    """Those of the first name, the last name and the whole name."""
    headings = [re.sub(r"\(.*?\)|[\W_]", "", cell.casefold()) for cell in cells]

    def find(*patterns: re.Pattern[str]) -> int | None:
        return next((at for each in patterns for at, heading in enumerate(headings) if each.fullmatch(heading)), None)

    first, last = find(_FIRST), find(_LAST)
    return first, last, find(*_WHOLE) if first is None and last is None else find(*_WHOLE[:2])


def _is_header(rows: list[Cells], index: int) -> bool:
    cells = rows[index]
    if _names_a_name(cells):
        return True
    # "Pupil" may head a column, but may also be somebody's role or name.
    at = _headed_columns(cells)[2]
    if at is None or any(_width(above) >= _width(cells) for above in rows[:index]):
        return False
    return not any(row != cells and row[at : at + 1] == [cells[at]] for row in rows)


def _likelihood(header: Cells) -> tuple[bool, bool, int]:
    """A title may be laid out as a form: "Name:", and beside it the club's."""
    is_form = len({cell.endswith(":") for cell in header if cell}) > 1
    return _names_a_name(header), not is_form, _width(header)


def _names_a_name(cells: Cells) -> bool:
    found = [cells[at] for at in _headed_columns(cells) if at is not None]
    return any(not re.fullmatch(f"{_WHO}|first|last", cell.casefold()) for cell in found) or len(found) > 1


def _width(cells: Cells) -> int:
    return sum(map(bool, cells))


def _mostly(test: Callable[[str], bool], column: Cells, *, blanks: bool = False) -> bool:
    cells = [cell for cell in column if cell or blanks]
    return 2 * sum(map(test, cells)) > len(cells)


def _is_full_name(cell: str) -> bool:
    return " " in cell


def _repeats(column: Cells) -> bool:
    """As a column of houses or teachers does."""
    cells = [cell for cell in column if cell]
    return len(cells) > 2 and 2 * len(set(cells)) <= len(cells)


def _unclear() -> InvalidValueError:
    return InvalidValueError(
        "it is not clear which cells are names: put one person on each line, "
        'and just above them a row that says "Name", or "First name" and "Last name"',
        key="list_unclear",
    )
