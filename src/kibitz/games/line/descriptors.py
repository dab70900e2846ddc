"""Describes the line games to the catalogue."""

from dataclasses import replace
from typing import Annotated

from kibitz.games.descriptor import Descriptor
from kibitz.games.errors import require_within
from kibitz.games.line.drawing import SEAT_NAMES, draw
from kibitz.games.line.game import MAX_SIDE, LineGame
from kibitz.games.line.likeness import likenesses
from kibitz.games.line.picture import picture


def _line(
    rows: Annotated[int, "the board's height"] = 9,
    cols: Annotated[int, "the board's width"] = 9,
    k: Annotated[int, "how many in a row win"] = 4,
    seats: Annotated[int, "how many play"] = 2,
    gravity: Annotated[bool, "stones fall"] = False,
    exact: Annotated[bool, "more than k does not win"] = False,
) -> LineGame:
    return LineGame(rows=rows, cols=cols, k=k, seats=seats, gravity=gravity, exact=exact)


def _tictactoe(size: Annotated[int, "the board's side"] = 3) -> LineGame:
    require_within("size", size, 3, MAX_SIDE)
    return LineGame(rows=size, cols=size, k=size)


LINE = Descriptor(
    name="line",
    rules=LineGame,
    make=_line,
    seat_names=SEAT_NAMES,
    draw=draw,
    picture=picture,
    strategy="kibitz.computer.line.strategy:play",
    analyser="kibitz.computer.line.analyser:analyse_line",
    likenesses=likenesses,
    changed_by_move=1,
    explainer="kibitz.computer.line.explainer:explain_line",
)
TICTACTOE = replace(LINE, name="tictactoe", make=_tictactoe)
CONNECT4 = replace(LINE, name="connect4", make=lambda: LineGame(rows=6, cols=7, k=4, gravity=True))
GOMOKU = replace(LINE, name="gomoku", make=lambda: LineGame(rows=15, cols=15, k=5))
