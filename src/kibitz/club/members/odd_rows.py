"""Finds the rows at either end of a class list that are unlike the rest, as a title, a heading or a total is."""

from collections.abc import Callable
from typing import NamedTuple

from kibitz.club.members.name_columns import Cells, is_words


class Entry(NamedTuple):
    line: int
    name: str
    cells: Cells  # as many in every entry


_FEWEST_TO_COMPARE = 2
_MOST_AT_AN_END = 5

_Test = Callable[[Entry, list[Entry]], bool]


def odd_lines(entries: list[Entry], *, has_headings: bool) -> set[int]:
    """It goes by shape alone, so it knows no language, and may doubt a real person."""
    is_table = len(entries[0].cells) > 1
    at_foot: list[_Test] = [_lacks_what_all_have, _is_short_of_a_name] if is_table else []
    at_head: list[_Test] = [_lacks_what_all_have]
    if not has_headings:
        at_head += [_is_short_of_a_name, _is_labelled, _has_words_over_data, _stands_apart]
    # An odd row at one end can hide one at the other, so the head is looked at again without the foot.
    foot = _odd_run(entries[len(_odd_run(entries, at_head)) :][::-1], at_foot)
    head = _odd_run(entries[: len(entries) - len(foot)], at_head)
    return {entry.line for entry in head + foot}


def _odd_run(entries: list[Entry], tests: list[_Test]) -> list[Entry]:
    """The first few entries, for as long as each is unlike all that follow it."""
    odd = []
    for at, entry in enumerate(entries[:-_FEWEST_TO_COMPARE][:_MOST_AT_AN_END]):
        if not any(test(entry, entries[at + 1 :]) for test in tests):
            break
        odd.append(entry)
    return odd


def _lacks_what_all_have(entry: Entry, rest: list[Entry]) -> bool:
    """One empty cell may be a newcomer's."""
    return sum(not cell and all(other.cells[at] for other in rest) for at, cell in enumerate(entry.cells)) > 1


def _is_short_of_a_name(entry: Entry, rest: list[Entry]) -> bool:
    return " " not in entry.name and all(" " in other.name for other in rest)


def _is_labelled(entry: Entry, rest: list[Entry]) -> bool:
    return not is_words(entry.name) and all(is_words(other.name) for other in rest)


def _has_words_over_data(entry: Entry, rest: list[Entry]) -> bool:
    return any(
        is_words(cell) and all(other.cells[at] and not is_words(other.cells[at]) for other in rest)
        for at, cell in enumerate(entry.cells)
    )


def _stands_apart(entry: Entry, rest: list[Entry]) -> bool:
    return rest[0].line > entry.line + 1 and rest[-1].line - rest[0].line == len(rest) - 1
