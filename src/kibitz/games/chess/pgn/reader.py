"""Reads PGN tokens into games, finding where one ends and the next begins, in good files and bad."""

import re
from collections.abc import Iterator
from reprlib import repr as brief
from typing import Final, TextIO, final

from kibitz.games.chess.pgn.decoding import Source
from kibitz.games.chess.pgn.heading import heading_length
from kibitz.games.chess.pgn.mending import mend_start
from kibitz.games.chess.pgn.movetext import Branch, nag_of
from kibitz.games.chess.pgn.numbering import Numbering
from kibitz.games.chess.pgn.record import Record
from kibitz.games.chess.pgn.scanner import (
    BROKEN_TAG,
    CLOSE,
    COMMENT,
    END,
    IGNORED,
    MAX_GAME_LENGTH,
    MOVE_ONE,
    OPEN,
    RESULT,
    SYMBOL,
    TAG,
    TAG_START,
    UNCLOSED_COMMENT,
    WORD,
    Scanner,
    has_open_brace,
    tag_name,
)
from kibitz.games.chess.pgn.tags import UNFINISHED, forfeit_of, is_odd_result, result_of, start_of, variant_name
from kibitz.games.chess.position import Position

_NEXT_TAGS: Final = re.compile(rf'\n\n{TAG_START}|\[Event "')
_TAG_BLOCK: Final = re.compile(r"(?:[ \t]*\[.{0,1000}\n?){1,100}")
_TAG_NAMES: Final = re.compile(TAG_START)
_COMMENTS: Final = r"\s*(?:(?:\{[^{}]*\}|;.*(?!.))\s*){0,20}"
_VARIATION_ENDS: Final = re.compile(_COMMENTS + r"\)")
_FILE_ENDS: Final = re.compile(_COMMENTS + r"\Z")
_PARAGRAPH_ENDS: Final = re.compile(_COMMENTS + r"(?:\n[ \t]*\n|\[)")
_GAME_ENDS: Final = _COMMENTS + r"(?:\Z|\[|\n[ \t]*\n1\.(?!\.))"

NOT_TEXT: Final = "this is not plain text: unpack it, or name its encoding, such as utf-16"


def read_games(stream: TextIO) -> Iterator[Record]:
    source = Source(stream)
    scanner = at_first_game(source)
    if scanner is None:
        yield Record(error=f"line 1: {NOT_TEXT}")
        return
    while (record := read_game(scanner)) is not None:
        if warning := source.take_warning(scanner.line_at(scanner.end)):
            record.warnings.insert(0, warning)
        yield record


def at_first_game(source: Source) -> Scanner | None:
    """None if the source is not text."""
    scanner = Scanner(source)
    scanner.refill()
    if "\0" in scanner.text[:200]:
        return None
    scanner.end = heading_length(scanner.text)
    return scanner


def read_game(scanner: Scanner) -> Record | None:
    scanner.refill()
    return _GameReader(scanner).read()


@final
class _GameReader:
    """Reads one game. After a fault it builds no more moves, but still follows the text to the game's end."""

    def __init__(self, scanner: Scanner) -> None:
        self._scanner: Final = scanner
        self._origin: Final = scanner.end
        self._record: Final = Record()
        self._tags: Final[dict[str, str]] = self._record.tags
        self._branch = Branch(self._record.main, Position())
        self._start_offset = scanner.end  # of the tag to blame if there is no starting position
        self._variation_offset = 0  # of the outermost open variation
        self._numbering = Numbering(scanner, self._record.main, False)
        self._number = 0  # written for the move to come
        self._forfeit: re.Pattern[str] | None = None  # the Result tag's, as it would close the moves
        self._started = False
        self._numbered = False
        self._failed = False

    def read(self) -> Record | None:
        """None when there are no more games."""
        scanner = self._scanner
        while True:
            if self._forfeit is not None and self._take_forfeit(self._forfeit):
                break
            kind = scanner.advance()
            if scanner.end - self._origin > MAX_GAME_LENGTH and not self._ends_before(kind):
                return self._refuse_length()
            if kind != WORD and self._ends_before(kind):
                scanner.retreat()
                if self._branch.moves:
                    self._warn(scanner.end, "the moves stop with no result, so the game may be cut short")
                break
            if kind == RESULT and not _VARIATION_ENDS.match(scanner.text, scanner.end):
                self._take_result()
                break
            try:
                self._take(kind)
            except ValueError as fault:
                self._fail(scanner.start, str(fault))
                self._started = self._started or kind != BROKEN_TAG  # stray text is no part of the tags below it
        return self._finish()

    def _ends_before(self, kind: int) -> bool:
        if kind in (TAG, BROKEN_TAG):
            return self._numbered or bool(self._branch.moves) or self._tag_is_another_games()
        if kind == MOVE_ONE:
            return self._move_one_is_another_games()
        return kind == END and self._scanner.end - self._origin <= MAX_GAME_LENGTH

    def _tag_is_another_games(self) -> bool:
        """With no moves to part two games, only a repeated tag does: blank lines also occur among one game's tags."""
        scanner = self._scanner
        if not self._tags:
            return self._started
        if scanner.after_blank_line() and (block := _TAG_BLOCK.match(scanner.text, scanner.start)):
            return any(tag_name(name) in self._tags for name in _TAG_NAMES.findall(block[0]))
        return scanner.name in self._tags and len(self._tags) > 1 and scanner.name in ("Event", next(iter(self._tags)))

    def _move_one_is_another_games(self) -> bool:
        if self._failed and self._started and not self._numbered and not self._tags:
            return "\n" in self._scanner.gap()
        return (self._numbering_restarts() or (self._failed and self._numbered)) and self._scanner.after_blank_line()

    def _numbering_restarts(self) -> bool:
        return self._branch.parent is None and len(self._branch.moves) > 1

    def _take(self, kind: int) -> None:
        scanner = self._scanner
        if kind == TAG:
            self._take_tag(scanner.name, scanner.value)
        elif kind == MOVE_ONE:
            self._numbered = True
            self._number = 1
            if self._numbering_restarts():
                raise ValueError("the moves start again from 1: put a result or a blank line between games")
        elif self._failed or kind == IGNORED:
            return
        elif kind in (WORD, SYMBOL):
            if self._started or self._start():
                self._check_number(scanner.number() or self._number)
                self._branch.add(scanner.value)
        elif kind in (COMMENT, RESULT):
            self._number = scanner.number() or self._number
            self._take_comment()
        elif kind == OPEN:
            if self._branch.parent is None:
                self._variation_offset = scanner.start
            self._branch = self._branch.open()
        elif kind == CLOSE:
            self._number = 0
            self._branch = self._branch.close()
        elif kind == UNCLOSED_COMMENT:
            raise ValueError("a comment opens here and is never closed")
        else:
            raise ValueError(f'cannot read the tag {brief(scanner.value)}: write it like [Name "value"]')

    def _check_number(self, written: int) -> None:
        self._number = 0
        branch = self._branch
        if not written or branch.parent is not None:
            return
        if slip := self._numbering.check(written, branch.move_number()):
            self._warn(self._scanner.start, slip)

    def _take_comment(self) -> None:
        scanner = self._scanner
        if has_open_brace(scanner.value) and ";" not in scanner.gap():
            self._warn(scanner.start, "this comment holds a {, so a forgotten } may be hiding moves")
        self._branch.note(scanner.value)

    def _take_tag(self, name: str, value: str) -> None:
        if name == "Variant":
            value = variant_name(value)
        if name in ("Variant", "FEN"):
            self._start_offset = self._scanner.start
        if name == "Result" and is_odd_result(value) and forfeit_of(value):
            self._forfeit = re.compile(rf"\s*{re.escape(value)}(?={_GAME_ENDS})")
        if self._tags.get(name, value) != value:
            self._warn(self._scanner.start, f"a second {name} tag replaces {brief(self._tags[name])}")
        self._tags[name] = value
        if self._started and not self._failed:
            raise ValueError(f"the tag {name} comes after the moves have begun")

    def _start(self) -> bool:
        """Sets up the board, now that the tags are known, and says whether that went well."""
        self._started = True
        try:
            self._branch = Branch(self._record.main, self._start_position())
        except ValueError as fault:
            self._fail(self._start_offset, str(fault))
        self._numbering = Numbering(self._scanner, self._record.main, "FEN" in self._tags)
        return not self._failed

    def _start_position(self) -> Position:
        try:
            return start_of(self._tags)
        except ValueError:
            change = mend_start(self._tags)
        start = start_of(self._tags)
        if change:
            self._warn(self._start_offset, change)
        return start

    def _take_forfeit(self, forfeit: re.Pattern[str]) -> bool:
        """The likes of 0-0, -- and +- are also moves and signs: only the tag and their place make them a result."""
        closing = forfeit.match(self._scanner.text, self._scanner.end)
        if closing is None:
            return False
        self._scanner.end = closing.end()
        self._take_closing_notes()
        return True

    def _take_result(self) -> None:
        scanner = self._scanner
        written = self._tags.get("Result", UNFINISHED)
        result, tagged = result_of(scanner.value), result_of(written)
        if not self._tags and not self._started and not self._record.main.notes:
            self._fail(scanner.start, f"the result {scanner.value} belongs to no game")
        elif result != UNFINISHED and tagged not in (UNFINISHED, result):
            self._warn(scanner.start, f"the moves end in {result}, but the Result tag says {tagged}, which is kept")
        elif result != UNFINISHED or "Result" not in self._tags:
            if is_odd_result(written):
                self._warn(
                    scanner.start, f"the moves end in {result}, which replaces the Result tag's {brief(written)}"
                )
            self._tags["Result"] = result
        self._take_closing_notes()

    def _take_closing_notes(self) -> None:
        """Notes after a result are this game's, unless they stand nearer to the next."""
        scanner = self._scanner
        while True:
            kind = scanner.advance()
            if kind == COMMENT and self._comment_is_this_games():
                self._take_comment()
            elif kind in (WORD, SYMBOL) and self._branch.moves and (nag := nag_of(scanner.value)) is not None:
                self._branch.note(nag)
            else:
                scanner.retreat()
                return

    def _comment_is_this_games(self) -> bool:
        scanner = self._scanner
        if "\n" not in scanner.gap() or _FILE_ENDS.match(scanner.text, scanner.end):
            return True
        return not scanner.after_blank_line() and bool(_PARAGRAPH_ENDS.match(scanner.text, scanner.end))

    def _finish(self) -> Record | None:
        if not (self._tags or self._started or self._failed or self._record.main.notes):
            return None
        if not self._started:
            self._start()
        if self._branch.parent is not None:
            self._fail(self._variation_offset, "a variation opens here and is never closed")
        self._tags.setdefault("Result", UNFINISHED)
        return self._record

    def _refuse_length(self) -> Record:
        self._fail(self._scanner.start, f"the game is longer than the limit of {MAX_GAME_LENGTH:,} characters")
        self._scanner.skip_to(_NEXT_TAGS)
        return self._record

    def _fail(self, offset: int, cause: str) -> None:
        """The first fault stands: later ones mostly follow from it."""
        if not self._failed:
            self._failed = True
            self._record.error = f"line {self._scanner.line_at(offset)}: {cause}"

    def _warn(self, offset: int, slip: str) -> None:
        if not self._failed:
            self._record.warnings.append(f"line {self._scanner.line_at(offset)}: {slip}")
