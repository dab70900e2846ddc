"""Checks move numbers, which are the only sign that moves are missing from a game that is still legal."""

import re
from typing import Final, final

from kibitz.games.chess.pgn.record import Variation
from kibitz.games.chess.pgn.scanner import Scanner, has_open_brace

_NEXT_NUMBER: Final = re.compile(r"(?:[^{}]|\{[^{}]*\}){0,200}?\s([0-9]{1,4})(?:\.(?!\.)| [A-Za-h])")


@final
class Numbering:
    """Follows the numbers of one main line."""

    def __init__(self, scanner: Scanner, main: Variation, from_fen: bool) -> None:
        self._scanner: Final = scanner
        self._main: Final = main
        self._may_shift = from_fen  # the moves after a FEN are often counted from some other number
        self._shift = 0
        self._slip = 0  # how far out the last wrong number was, so that a run of them is told once

    def check(self, written: int, actual: int) -> str | None:
        """For the move to come: a warning, None, or a ValueError if moves are missing."""
        due = actual + self._shift
        may_shift, self._may_shift = self._may_shift, False
        if written in (due, due + self._slip):
            return None
        if may_shift:
            self._shift = written - actual
            return f"move {actual}, counting from the FEN tag, is numbered {written}"
        if not self._main.moves:
            raise ValueError("this text does not begin at move 1, and has no FEN tag")
        if written > due + max(self._slip, 0) and not self._follows_analysis() and not self._resumes(due):
            raise ValueError(f"move {written} comes where move {due} is due: moves are missing, or inside a comment")
        self._slip = written - due
        return f"move {due} is numbered {written}"

    def _follows_analysis(self) -> bool:
        """Annotators lose count after a comment or variation, and carry on from a number in it."""
        notes = [note for note in self._main.notes.get(len(self._main.moves), []) if not isinstance(note, int)]
        return bool(notes) and not any(isinstance(note, str) and has_open_brace(note) for note in notes)

    def _resumes(self, due: int) -> bool:
        """Whether the next number is right again, which makes this one a slip of the pen."""
        later = _NEXT_NUMBER.match(self._scanner.text, self._scanner.end)
        return later is not None and int(later[1]) == due + 1
