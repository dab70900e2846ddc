"""Makes homework's puzzles of a file or of a study, as jobs for `working.aside`."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kibitz.club.study.chapters import Chapter
from kibitz.club.study.practice import stored
from kibitz.computer.puzzles.composing import from_line
from kibitz.computer.puzzles.files import read_file
from kibitz.computer.puzzles.puzzle import Fault, Puzzle
from kibitz.games.catalogue import describe

MOST_PUZZLES = 100
MAX_FILE_BYTES = 4 * 2**20

_MOST_WARNINGS = 20
_GOOD_MOVE_SIGNS = {1, 3}


@dataclass(frozen=True, slots=True)
class Batch:
    """`warnings` say what was left out."""

    puzzles: list[stored.Packed]
    warnings: list[str]


def from_file(file: bytes) -> Batch:
    return _batch(str(entry) if isinstance(entry, Fault) else entry for entry in read_file(io.BytesIO(file)))


def from_chapters(chapters: list[Chapter]) -> Batch:
    return _batch(_of_chapters(chapters))


def _of_chapters(chapters: list[Chapter]) -> Iterator[Puzzle | str]:
    for number, chapter in enumerate(chapters, 1):
        line, start = chapter.main_line(), _start_of(chapter)
        try:
            yield from_line(chapter.game, chapter.options, line[:start], line[start:])
        except ValueError as fault:
            yield f"chapter {number}: {fault}"


def _start_of(chapter: Chapter) -> int:
    """The ply of the first move that is marked as good, or else of a set-up position, or else of the last move."""
    children, at, ply = chapter.children(), 0, 0
    while children[at]:
        if _GOOD_MOVE_SIGNS.intersection(children[at][0].signs):
            return ply
        at, ply = children[at][0].id, ply + 1
    return 0 if describe(chapter.game).chooses_start(chapter.options) else max(ply - 1, 0)


def _batch(entries: Iterable[Puzzle | str]) -> Batch:
    found, warnings = dict[str, stored.Packed](), list[str]()
    for entry in entries:
        if isinstance(entry, str):
            warnings.append(entry)
        elif len(found) == MOST_PUZZLES:
            warnings.insert(0, f"homework holds at most {MOST_PUZZLES} puzzles, so the rest were left out")
            break
        else:
            columns = stored.packed(entry)
            found.setdefault(columns["fingerprint"], columns)
    if len(warnings) > _MOST_WARNINGS:
        warnings[_MOST_WARNINGS:] = [f"and {len(warnings) - _MOST_WARNINGS:,} more"]
    return Batch(list(found.values()), warnings)
