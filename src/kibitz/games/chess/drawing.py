"""Draws a chess game's view for a terminal."""

from kibitz.games.chess.picture import pieces_of
from kibitz.games.descriptor import Drawing
from kibitz.games.game import View

_FIGURINES = dict(zip("KQRBNPkqrbnp", "♚♛♜♝♞♟" * 2, strict=True))
_SQUARES = ["#b58863", "#d2b48c"]
_MARKED = "#aaa23a"


def draw(view: View, figurines: bool) -> Drawing:
    """`figurines` need colour, which is all that tells White's from Black's."""
    pieces = pieces_of(view["fen"].split()[0])
    last_move = view["last_move"] or ""
    drawing = []
    for rank in range(8, 0, -1):
        drawing.append((f"{rank} ", "dim"))
        for index, file in enumerate("abcdefgh"):
            square = f"{file}{rank}"
            piece = pieces.get(square)
            symbol = _FIGURINES.get(piece or "", " ") if figurines else piece or "."
            ink = "#ffffff" if piece and piece.isupper() else "#000000"
            ground = _MARKED if square in (last_move[:2], last_move[2:4]) else _SQUARES[(index + rank + 1) % 2]
            drawing.append((f" {symbol} ", f"{ink} on {ground}"))
        drawing.append(("\n", ""))
    return [*drawing, ("   a  b  c  d  e  f  g  h", "dim")]
