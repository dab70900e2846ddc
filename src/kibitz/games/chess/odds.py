"""The starts in which one side gives up a piece, to even out a game."""

from reprlib import repr as brief
from typing import Any

from kibitz.games.chess.position import Position
from kibitz.games.errors import InvalidValueError

# By custom the rook is the queen's, so its side can still castle short.
_STARTS = {
    "white-queen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1",
    "white-rook": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1",
    "black-queen": "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "black-rook": "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1",
}


def start_at(odds: str) -> Position:
    if odds not in _STARTS:
        raise InvalidValueError(
            "there are no odds {odds}: choose from {offered}",
            key="unknown_odds",
            odds=brief(odds),
            offered=", ".join(_STARTS),
        )
    return Position.from_fen(_STARTS[odds])


def with_sides_swapped(options: dict[str, Any]) -> dict[str, Any]:
    if not options.get("odds"):
        return options
    side, piece = options["odds"].split("-")
    return {**options, "odds": f"{'black' if side == 'white' else 'white'}-{piece}"}


def in_words(odds: str) -> str:
    side, piece = odds.split("-")
    return f"{side.title()} gives a {piece}"
