"""Reads the names in a class list, and says what it could not be sure of. It does not judge their spelling."""

import re
from dataclasses import dataclass, replace

from kibitz.club.members import name_columns, spreadsheet
from kibitz.club.members.name_columns import Cells
from kibitz.club.members.odd_rows import Entry, odd_lines
from kibitz.games.errors import InvalidValueError, KeyedError

MAX_NAMES = 500

_SAMPLE_LENGTH = 40
_LIST_MARKER = re.compile(r"^(\d+[.)](?!\d) ?|[-*•] )")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    name: str
    is_odd: bool = False  # it may be a title, a heading or a total
    group: str = ""  # the name of one to join


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    sample: str


@dataclass(frozen=True, slots=True)
class ClassList:
    encoding: str
    columns: list[Column]
    name_columns: list[int]  # counted from 1, in the order in which they are joined; none if that is unclear
    rows: list[Row]
    warnings: list[KeyedError]


def read(
    data: bytes, columns: str | None = None, encoding: str | None = None, group_column: str | None = None
) -> ClassList:
    """As `survey`, but an unclear list is refused too."""
    found = survey(data, columns, encoding, group_column)
    if not found.name_columns:
        shown = [f"{at} ({each.heading or each.sample})" for at, each in enumerate(found.columns, 1) if each.sample]
        raise InvalidValueError(
            "it is not clear which cells are names: choose their columns, first name first, from {columns}",
            key="list_unclear",
            columns=", ".join(shown),
        )
    if not any(row.name for row in found.rows):
        raise _empty()
    return found


def survey(
    data: bytes, columns: str | None = None, encoding: str | None = None, group_column: str | None = None
) -> ClassList:
    """`columns` is headings or numbers, with commas between. Raises ValueError if the list cannot be used.

    A row that has other cells but no name is kept, nameless. `group_column` is the one that gives each row's group.
    """
    encoding = encoding or spreadsheet.unicode_encoding(data)
    records = spreadsheet.records(spreadsheet.text_of(data, encoding))
    asked = [column.strip() for column in columns.split(",")] if columns else []
    header, body = _split(records, asked)
    table = _squared(header, body)
    rows = list(table.values())
    header += [""] * (len(rows[0]) - len(header))
    chosen = name_columns.as_asked(header, asked) if asked else name_columns.evident(header, rows)

    warnings = [] if encoding else [_not_unicode()]
    named = _rows(table, chosen, has_headings=any(header)) if chosen else []
    if group_column:
        [group_at] = name_columns.as_asked(header, [group_column.strip()])
        named = [replace(row, group=table[row.line][group_at]) for row in named]
    if named and len(header) > 1 and not any(header) and not named[0].is_odd:
        warnings.append(_no_headings(named[0]))
    offered = [Column(heading[:_SAMPLE_LENGTH], _sample(rows, at)) for at, heading in enumerate(header)]
    return ClassList(encoding or spreadsheet.ASSUMED_ENCODING, offered, [at + 1 for at in chosen], named, warnings)


def _split(records: dict[int, Cells], asked: list[str]) -> tuple[Cells, dict[int, Cells]]:
    """The headings, if any, and the rows below them. A long list may repeat its headings on each page."""
    lines, rows = list(records), list(records.values())
    at = name_columns.find_header(rows, asked)
    if at is None:
        return [], records
    return rows[at], {line: records[line] for line in lines[at + 1 :] if records[line] != rows[at]}


def _squared(header: Cells, body: dict[int, Cells]) -> dict[int, Cells]:
    """The rows, all as wide as the widest. They are counted first, since this multiplies their size."""
    if not body:
        raise _empty()
    if len(body) > MAX_NAMES:
        raise InvalidValueError(
            "the list has {count:,} names: split it into lists of at most {most}",
            key="list_too_long",
            count=len(body),
            most=MAX_NAMES,
        )
    width = max(map(len, [header, *body.values()]))
    return {line: cells + [""] * (width - len(cells)) for line, cells in body.items()}


def _rows(table: dict[int, Cells], chosen: list[int], *, has_headings: bool) -> list[Row]:
    entries = [Entry(line, _name([cells[at] for at in chosen]), cells) for line, cells in table.items()]
    odd = odd_lines(entries, has_headings=has_headings)
    return [Row(entry.line, entry.name, entry.line in odd) for entry in entries]


def _name(parts: Cells) -> str:
    """As it is spoken: "Lovelace, Ada" is Ada Lovelace."""
    name = _LIST_MARKER.sub("", " ".join(filter(None, parts)))
    if name.count(",") != 1:
        return name
    last, first = (part.strip() for part in name.split(","))
    is_suffix = first.rstrip(".") in ("Jr", "Sr", "II", "III", "IV")
    return (f"{last} {first}" if is_suffix else f"{first} {last}").strip()


def _sample(rows: list[Cells], at: int) -> str:
    return next((cells[at][:_SAMPLE_LENGTH] for cells in rows if cells[at]), "")


def _empty() -> InvalidValueError:
    return InvalidValueError("the list has no names: put one on each line", key="list_empty")


def _not_unicode() -> KeyedError:
    return InvalidValueError(
        "the list is not UTF-8, so it was read as Windows-1252: if any letters are wrong, choose its encoding",
        key="list_not_utf8",
    )


def _no_headings(first: Row) -> KeyedError:
    return InvalidValueError(
        "no headings were recognised, so line {line} was read as a person", key="list_no_headings", line=first.line
    )
