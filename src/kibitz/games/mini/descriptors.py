"""Describes the mini-games to the catalogue, as one game with a choice of start and of goal."""

from collections.abc import Collection, Iterator
from reprlib import repr as brief
from typing import Annotated

from kibitz.games.chess import likeness
from kibitz.games.chess.drawing import draw
from kibitz.games.chess.picture import picture
from kibitz.games.descriptor import Descriptor
from kibitz.games.errors import InvalidValueError
from kibitz.games.game import View
from kibitz.games.mini.game import MiniGame
from kibitz.games.mini.rules import Goal

# White has the pawns, and so the first move.
_STARTS = {
    "pawns": "8/pppppppp/8/8/8/8/PPPPPPPP/8",
    "queen": "3q4/8/8/8/8/8/PPPPPPPP/8",
    "rook": "7r/8/8/8/8/8/PPPPP3/8",
    "knights": "1n4n1/8/8/8/8/8/1PPPPPP1/8",
}


def _minigame(
    start: Annotated[str, "what plays against the pawns: pawns, queen, rook or knights"] = "pawns",
    goal: Annotated[str, "pawn_across, any_across or capture_all"] = "pawn_across",
    fen: Annotated[str | None, "the position to start from"] = None,
) -> MiniGame:
    _require_among("start", start, _STARTS)
    _require_among("goal", goal, list(Goal))
    return MiniGame(_STARTS[start] if fen is None else fen, Goal(goal))


def _require_among(option: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise InvalidValueError(
            "{option} must be one of {choices}, not {value}",
            key="option_not_a_choice",
            option=option,
            choices=", ".join(choices),
            value=brief(value),
        )


def _likenesses(view: View) -> Iterator[str]:
    """With no castling, left and right may be swapped too."""
    for text in likeness.likenesses(view):
        turn, ranks = text.split()
        yield text
        yield f"{turn} {'/'.join(rank[::-1] for rank in ranks.split('/'))}"


MINIGAME = Descriptor(
    name="minigame",
    rules=MiniGame,
    make=_minigame,
    seat_names=("White", "Black"),
    draw=draw,
    picture=picture,
    start_options=("fen",),
    set_up_option="fen",
    strategy="kibitz.computer.mini.levels:play_mini",
    analyser="kibitz.computer.mini.analyser:analyse_mini",
    likenesses=_likenesses,
    changed_by_move=likeness.CHANGED_BY_MOVE,
)
