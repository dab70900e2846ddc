"""Describes chess and Chess960 to the catalogue."""

from dataclasses import replace
from random import randrange
from typing import Annotated, Any

from kibitz.games.chess.chess960 import START_COUNT, chess960_start
from kibitz.games.chess.drawing import draw
from kibitz.games.chess.game import ChessGame
from kibitz.games.chess.likeness import CHANGED_BY_MOVE, likenesses
from kibitz.games.chess.odds import start_at, with_sides_swapped
from kibitz.games.chess.picture import picture
from kibitz.games.chess.position import Position
from kibitz.games.descriptor import Descriptor
from kibitz.games.errors import InvalidValueError

_Fen = Annotated[str | None, "the position to start from"]


def _chess(
    fen: _Fen = None, odds: Annotated[str | None, "a piece to leave out, such as white-queen or black-rook"] = None
) -> ChessGame:
    if odds is None:
        return ChessGame(Position() if fen is None else Position.from_fen(fen))
    if fen is None:
        return ChessGame(start_at(odds))
    raise InvalidValueError("chess takes odds or a fen, not both", key="odds_and_fen")


def _chess960(number: Annotated[int | None, "the start, from 0 to 959"] = None, fen: _Fen = None) -> ChessGame:
    if number is not None and fen is None:
        return ChessGame(chess960_start(number))
    if fen is not None and number is None:
        return ChessGame(Position.from_fen(fen, chess960=True))
    raise InvalidValueError("chess960 takes a number or a fen, not both", key="number_and_fen")


def _with_a_start(options: dict[str, Any]) -> dict[str, Any]:
    return options if CHESS960.chooses_start(options) else {**options, "number": randrange(START_COUNT)}


CHESS = Descriptor(
    name="chess",
    rules=ChessGame,
    make=_chess,
    seat_names=("White", "Black"),
    draw=draw,
    picture=picture,
    warning=lambda view: "Check." if view["check"] else None,
    start_options=("fen", "odds"),
    set_up_option="fen",
    rotate=with_sides_swapped,
    rated_by_speed=True,
    record_format="pgn",
    strategy="kibitz.computer.chess.levels:play_chess",
    level_ratings=(700, 1000, 1200, 1450, 1750, 2000, 2150, 2650),
    analyser="kibitz.computer.chess.lines:analyse_chess",
    likenesses=likenesses,
    changed_by_move=CHANGED_BY_MOVE,
    explainer="kibitz.computer.chess.explainer:explain_chess",
    lead_stretch=0.6,
    puzzle_setter="kibitz.computer.chess.puzzle_setter:ChessSetter",
)

CHESS960: Descriptor = replace(
    CHESS,
    name="chess960",
    make=_chess960,
    start_options=("number", "fen"),
    settle=_with_a_start,
    rated_by_speed=False,
    level_ratings=(),
)
