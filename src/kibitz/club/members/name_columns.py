"""Finds which columns of a class list hold the names: by their headings or, without any, by their looks."""

import re
from collections.abc import Callable, Sequence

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


def find_header(rows: list[Cells], asked: Sequence[str] = ()) -> int | None:
    """The index of the row of headings, which may come after a title. Any that were asked for mark it."""
    top = range(min(len(rows), _TITLE_ROWS))
    if headings := {column.casefold() for column in asked if not column.isdecimal()}:
        marked = (index for index in top if headings <= {cell.casefold() for cell in rows[index]})
        if (index := next(marked, None)) is not None:
            return index
    headers = [index for index in top if _is_header(rows, index)]
    return max(headers, key=lambda index: _likelihood(rows[index]), default=None)


def as_asked(header: Cells, asked: list[str]) -> list[int]:
    """The indexes of columns that were given by heading, or by number from 1."""
    known = {heading.casefold(): at for at, heading in reversed(list(enumerate(header))) if heading}
    known |= {str(at + 1): at for at in range(len(header))}
    for column in asked:
        if column.casefold() not in known:
            raise InvalidValueError(
                "the list has no column {column!r}: give a heading, or a number from 1 to {most}",
                key="list_no_such_column",
                column=column,
                most=len(header),
            )
    return list(dict.fromkeys(known[column.casefold()] for column in asked))


def evident(header: Cells, rows: list[Cells]) -> list[int]:
    """The indexes of the columns that make up the name, or none where a guess could go wrong. Rows are equally wide."""
    columns = {at: list(column) for at, column in enumerate(zip(*rows, strict=True)) if any(column)}
    if any(header):
        return _by_headings(header, rows, columns)
    if len(columns) == 1:
        return list(columns)
    return [] if _width(rows[0]) == 1 else _by_looks(columns)  # a title, or a pupil of whom nothing else is known?


def is_words(cell: str) -> bool:
    """Unlike a number, a date, a class such as 7B or an email address."""
    return any(map(str.isalpha, cell)) and not re.search(r"[\d@]", cell)


def _by_headings(header: Cells, rows: list[Cells], columns: dict[int, Cells]) -> list[int]:
    """A heading that is not understood may be over another part of the name, so words under one can make it unclear."""
    first, last, whole = _headed_columns(header)
    others = [at for at, column in columns.items() if at not in (first, last, whole) and _mostly(is_words, column)]
    if first is not None and last is not None:
        between = [at for at in others if min(first, last) < at < max(first, last)]
        return [first, last] if all("middle" in header[at].casefold() for at in between) else []
    part = last if first is None else first
    if whole is None:
        is_enough = not others if first is not None else len(header) == 1
        return [part] if part is not None and is_enough else []
    wholes = [cells[whole] for cells in rows]
    rivals = [at for at in others if not _repeats(columns[at]) and all(row[at] for row in rows if row[whole])]
    if rivals and any(wholes) and not _mostly(_is_full_name, wholes):
        return []
    # Beside a column for one part, "Name" is the other part unless it has both already.
    if part is None or 2 * sum(_holds(cells[whole], cells[part]) for cells in rows) > len(rows):
        return [whole]
    return [whole, part] if first is None else [part, whole]


def _by_looks(columns: dict[int, Cells]) -> list[int]:
    wordy = [at for at, column in columns.items() if _mostly(is_words, column)]
    varied = [at for at in wordy if not _repeats(columns[at])]
    if len(wordy) == 1 and varied and _mostly(bool, columns[wordy[0]], blanks=True):
        return wordy
    if len(varied) == 1 and _mostly(_is_full_name, columns[varied[0]]):
        return varied
    if len(wordy) == len(varied) == 2 and not _mostly(_is_full_name, columns[wordy[0]]):
        return wordy
    return []


def _holds(whole: str, part: str) -> bool:
    return not part or f" {part} " in f" {whole.replace(',', ' ')} "


def _headed_columns(cells: Cells) -> tuple[int | None, int | None, int | None]:
    """Those of the first name, the last name and the whole name."""
    headings = [re.sub(r"[(\[][^()\[\]]*[)\]]|[\W_]", "", cell.casefold()) for cell in cells]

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
