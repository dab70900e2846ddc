"""A game as PGN holds it. Plain data, nested by variation and never by ply, so any game pickles and copies."""

from dataclasses import dataclass, field
from functools import reduce

from kibitz.games.chess.move import Move
from kibitz.games.chess.pgn.null_move import play_or_pass
from kibitz.games.chess.pgn.tags import start_of
from kibitz.games.chess.position import Position


@dataclass(slots=True)
class Variation:
    """A run of moves. `notes[n]` is what is written after n of them, in order.

    A note is a comment (str), a NAG (int), or a Variation that is played instead of the nth move.
    """

    moves: list[Move] = field(default_factory=list)
    notes: "dict[int, list[str | int | Variation]]" = field(default_factory=dict)


@dataclass(slots=True)
class Record:
    """With an `error`, which names a line and a cause, it holds the tags and the moves before the fault.

    `warnings`, in the same form, tell of slips in the text that still left a whole game.
    """

    tags: dict[str, str] = field(default_factory=dict)
    main: Variation = field(default_factory=Variation)
    error: str | None = None
    warnings: list[str] = field(default_factory=list, compare=False)

    def mainline(self) -> list[Move]:
        return list(self.main.moves)

    def start(self) -> Position:
        """Where the tags say that play begins. A ValueError if they hold a bad FEN or another variant."""
        return start_of(self.tags)

    def end(self) -> Position:
        return reduce(play_or_pass, self.main.moves, self.start())
