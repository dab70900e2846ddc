"""The slow work on a study's chapters, as jobs for `working.aside`."""

from kibitz.club.archive.export import PGN_GAMES, only_chess_has_pgn
from kibitz.club.study import chapter_pgn, chapters
from kibitz.club.study.chapters import Chapter
from kibitz.club.study.studies.editing import Packed
from kibitz.club.study.studies.queries import parsed

STORED_BYTES_A_MOVE = 100


def checked(sent: list[Chapter]) -> list[Packed]:
    return [Packed.of(chapters.checked(chapter)) for chapter in sent]


def imported(file: bytes, encoding: str | None) -> tuple[list[Packed], list[str]]:
    """With the warnings."""
    found = chapter_pgn.read(file, encoding)
    return [Packed.of(chapter) for chapter in found.chapters], found.warnings


def copied(contents: list[str], text_hidden: bool) -> list[Packed]:
    return [Packed.of(parsed(content, text_hidden)) for content in contents]


def as_pgn(contents: list[str], text_hidden: bool) -> str:
    """Of the chapters whose games have any."""
    written = [each for content in contents if (each := parsed(content, text_hidden)).game in PGN_GAMES]
    if not written:
        raise only_chess_has_pgn()
    return "".join(map(chapter_pgn.write, written))
