"""Draws a line game's view for a terminal."""

from kibitz.games.descriptor import Drawing
from kibitz.games.game import View
from kibitz.games.line.notation import column_letters
from kibitz.games.line.window import window

SEAT_NAMES = ("X", "O", "A", "V", "H", "S")
_COLOURS = ("red", "yellow", "green", "blue", "magenta", "cyan")


def draw(view: View, _figurines: bool) -> Drawing:
    shown = window(view)
    columns = column_names(view, shown.cols)
    width, margin = len(columns[-1]) + 1, 0 if view["gravity"] else len(str(view["rows"]))
    marked = view["line"] or [view["last_move"]]
    drawing = [(f"{shown.caption}\n", "dim")] if shown.caption else []
    for row in shown.rows:
        drawing.append((f"{view['rows'] - row:>{margin}}" if margin else "", "dim"))
        for col in shown.cols:
            stone = view["board"][row][col]
            symbol, colour = (".", "dim") if stone == "." else (SEAT_NAMES[int(stone)], _COLOURS[int(stone)])
            drawing += [(" " * (width - 1), ""), (symbol, f"{colour} bold reverse" if [row, col] in marked else colour)]
        drawing.append(("\n", ""))
    return [*drawing, (" " * margin + "".join(name.rjust(width) for name in columns), "dim")]


def column_names(view: View, cols: range) -> list[str]:
    return [str(col + 1) if view["gravity"] else column_letters(col) for col in cols]
