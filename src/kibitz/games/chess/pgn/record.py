"""A game as PGN holds it. Plain data, nested by variation and never by ply, so any game pickles and copies."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import reduce

from kibitz.games.chess.game import ChessGame
from kibitz.games.chess.move import NULL_MOVE, Move
from kibitz.games.chess.pgn.annotations import Annotations
from kibitz.games.chess.pgn.endings import ending_tags, outcome_of
from kibitz.games.chess.pgn.null_move import play_or_pass
from kibitz.games.chess.pgn.tags import start_of
from kibitz.games.chess.position import Position
from kibitz.games.game import Game

_MOVE_NUMBER = re.compile(r"\b\d+\.+")
_UNKNOWN_TAGS = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"}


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

    def walk(self, variations: bool = False) -> "Iterator[Step]":
        """Each move of the main line, or with `variations` every move, in the order they are written."""
        return _walk(self.main, self.start(), 0, variations)

    def to_game(self) -> ChessGame:
        """The main line, ended as the tags say. With no result and no ending on the board, it can be played on."""
        if self.error:
            raise ValueError(f"cannot make a game of a record that was not read whole: {self.error}")
        if NULL_MOVE in self.main.moves:
            raise ValueError("cannot make a game of a record with a null move in its main line")
        game = ChessGame(self.start())
        for move in self.main.moves:
            game.replay(move.uci)
        game._outcome = outcome_of(self.tags, game)
        return game

    @staticmethod
    def from_game(game: Game | Position) -> "Record":
        """The moves, start and result of a game of chess or Chess960. The other usual tags are "?"."""
        if isinstance(game, Position):
            game = ChessGame(game)
        if not isinstance(game, ChessGame):
            raise TypeError(f"PGN holds only games of chess and Chess960, not a {type(game).__name__}")
        start = game.position_at(0)
        tags = _UNKNOWN_TAGS | ending_tags(game.outcome)
        if start.chess960:
            tags["Variant"] = "Chess960"
        if start.chess960 or start.fen() != Position().fen():
            tags |= {"SetUp": "1", "FEN": start.fen()}
        return Record(tags, Variation(game._moves.copy()))


class Step(Annotations):
    """Move number `ply` of a `variation`, counted from 1, played from `before`. `depth` is 0 in the main line."""

    __slots__ = ("before", "depth")

    def __init__(self, variation: Variation, ply: int, before: Position, depth: int) -> None:
        super().__init__(variation, ply)
        self.before = before
        self.depth = depth

    @property
    def move(self) -> Move:
        return self.variation.moves[self.ply - 1]

    @property
    def san(self) -> str:
        return "--" if self.move is NULL_MOVE else self.before.san(self.move)

    @property
    def after(self) -> Position:
        return play_or_pass(self.before, self.move)

    @property
    def variations(self) -> tuple[Variation, ...]:
        """The lines that are played instead of this move."""
        return tuple(note for note in self._notes() if isinstance(note, Variation))

    def add_variation(self, moves: str | Move | Iterable[Move | str]) -> Variation:
        """A line instead of this move, such as "c5 Nf3". An illegal move is a ValueError, and adds nothing."""
        added, position = Variation(), self.before
        if isinstance(moves, str):
            moves = _MOVE_NUMBER.sub(" ", moves).split()
        for move in [moves] if isinstance(moves, Move) else moves:
            added.moves.append(position.parse(move) if isinstance(move, str) else move)
            position = play_or_pass(position, added.moves[-1])
        if not added.moves:
            raise ValueError("a variation needs at least one move")
        self._store([*self._notes(), added])
        return added

    def remove_variation(self, variation: Variation) -> None:
        if not any(variation is own for own in self.variations):
            raise ValueError("that is not one of this move's variations")
        self._store([note for note in self._notes() if note is not variation])

    def promote(self, variation: Variation) -> Variation:
        """Puts one of `variations` in place of this move and the rest of its line, which it returns as the first."""
        self.remove_variation(variation)
        line, shared, others = self.variation, self.ply - 1, self.variations
        self._store([note for note in self._notes() if not isinstance(note, Variation)])
        demoted = Variation(line.moves[shared:], {n - shared: line.notes.pop(n) for n in [*line.notes] if n > shared})
        line.moves[shared:] = variation.moves
        for n, notes in variation.notes.items():
            line.notes.setdefault(shared + n, []).extend(notes)
        own = [note for note in self._notes() if not isinstance(note, Variation)]
        self._store([*own, demoted, *self.variations, *others])
        return demoted

    def __repr__(self) -> str:
        return f"<Step {self.before.move_number}{'...' if self.before.turn else '.'} {self.san}>"


def _walk(variation: Variation, position: Position, depth: int, variations: bool) -> Iterator[Step]:
    """It looks at the moves afresh after each step, which may have changed them."""
    ply = 0
    while ply < len(variation.moves):
        ply += 1
        step = Step(variation, ply, position, depth)
        yield step
        for other in step.variations if variations else ():
            yield from _walk(other, position, depth + 1, variations)
        position = step.after
