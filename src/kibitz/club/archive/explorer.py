"""Shows a chess position, and how the moves played from it turned out."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from kibitz.club.archive.visits import Tally
from kibitz.games import View
from kibitz.games.chess import Position
from kibitz.tables.refusals import BadOptions


@dataclass(frozen=True, slots=True)
class NextMove:
    """`games` also counts those with no result."""

    move: str
    uci: str
    fen: str
    games: int
    white: int
    draws: int
    black: int


@dataclass(frozen=True, slots=True)
class Diagram:
    """`legal_moves` gives the FEN after each."""

    view: View
    legal_moves: dict[str, str]


def read_position(fen: str) -> Position:
    """As Chess960 only where its castling rights need that."""
    try:
        return Position.from_fen(fen)
    except ValueError:
        try:
            return Position.from_fen(fen, chess960=True)
        except ValueError as fault:
            raise BadOptions.because(fault) from None


def diagram(position: Position) -> Diagram:
    view = {"fen": position.fen(), "check": position.is_check(), "last_move": None}
    return Diagram(view, {move.uci: position.play_unchecked(move).fen() for move in position.legal_moves()})


def next_moves(position: Position, tallies: list[Tally]) -> list[NextMove]:
    """The most played first."""
    results: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for san, result, games in tallies:
        results[san][result] = games
    moves = [
        NextMove(san, move.uci, position.play_unchecked(move).fen(), had.total(), had["0"], had["draw"], had["1"])
        for move in position.legal_moves()
        if (had := results[(san := position.san(move)).rstrip("+#")])
    ]
    return sorted(moves, key=lambda move: (-move.games, move.move))
