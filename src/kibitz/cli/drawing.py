"""A game's view, drawn for a terminal. Without colour it still reads."""

from rich.text import Text

from kibitz.games import View
from kibitz.games.chess import Position
from kibitz.games.line.notation import column_letters

_FIGURINES = dict(zip("KQRBNPkqrbnp", "♚♛♜♝♞♟" * 2, strict=True))
_SQUARES = ["#b58863", "#d2b48c"]
_MARKED = "#aaa23a"
_STONES = [("X", "red"), ("O", "yellow"), ("A", "green"), ("V", "blue"), ("H", "magenta"), ("S", "cyan")]


def seat_name(view: View, seat: int) -> str:
    return ["White", "Black"][seat] if "fen" in view else _STONES[seat][0]


def draw(view: View, figurines: bool) -> Text:
    """`figurines` need colour, which is all that tells White's from Black's."""
    return _chess(view, figurines) if "fen" in view else _line(view)


def _chess(view: View, figurines: bool) -> Text:
    position = Position.from_fen(view["fen"], chess960=True)
    last_move = view["last_move"] or ""
    text = Text()
    for rank in range(8, 0, -1):
        text.append(f"{rank} ", "dim")
        for index, file in enumerate("abcdefgh"):
            square = f"{file}{rank}"
            piece = position.piece_at(square)
            symbol = _FIGURINES.get(piece or "", " ") if figurines else piece or "."
            ink = "#ffffff" if piece and piece.isupper() else "#000000"
            ground = _MARKED if square in (last_move[:2], last_move[2:4]) else _SQUARES[(index + rank + 1) % 2]
            text.append(f" {symbol} ", f"{ink} on {ground}")
        text.append("\n")
    return text.append("   a  b  c  d  e  f  g  h", "dim")


def _line(view: View) -> Text:
    columns = [str(col + 1) if view["gravity"] else column_letters(col) for col in range(view["cols"])]
    width, margin = len(columns[-1]) + 1, 0 if view["gravity"] else len(str(view["rows"]))
    marked = view["line"] or [view["last_move"]]
    text = Text()
    for row, stones in enumerate(view["board"]):
        text.append(f"{view['rows'] - row:>{margin}}" if margin else "", "dim")
        for col, stone in enumerate(stones):
            symbol, colour = (".", "dim") if stone == "." else _STONES[int(stone)]
            text.append(" " * (width - 1)).append(symbol, f"{colour} bold reverse" if [row, col] in marked else colour)
        text.append("\n")
    return text.append(" " * margin + "".join(name.rjust(width) for name in columns), "dim")
