"""Draws a line game's view as SVG: a rack if stones fall, a wooden board for five in a row, and otherwise paper."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kibitz.games.game import Marks, View
from kibitz.games.line.drawing import SEAT_NAMES, column_names
from kibitz.games.line.notation import cell_name, read_cell, read_column
from kibitz.games.line.window import Window, window
from kibitz.games.svg import CELL, Markup, Point, document, framed

_MOST_DESCRIBED = 400


def _circle(radius: int) -> str:
    return f"m-{radius} 0a{radius} {radius} 0 0 0 {2 * radius} 0a{radius} {radius} 0 0 0-{2 * radius} 0"


# A stone is layers, each a path from its cell's middle with the attributes to paint it.
_Stone = tuple[tuple[str, str], ...]


def _dot(colour: str, width: int) -> tuple[str, str]:
    return "h.01", f'stroke="{colour}" stroke-width="{width}"'


def _pen(colour: str, path: str) -> _Stone:
    return ((path, f'stroke="{colour}" stroke-width="11"'),)


def _disc(colour: str, emblem: str) -> _Stone:
    """The emblem tells discs apart for those who cannot go by colour."""
    return _dot(colour, 84), (emblem, 'stroke="#fff" stroke-opacity=".7" stroke-width="6"')


_PENS = (
    _pen("#d9402f", "m-23-23l46 46m0-46l-46 46"),
    _pen("#2f7fd6", _circle(26)),
    _pen("#2b9657", "m0-25l26 47h-52z"),
    _pen("#8a4fc4", "m0 25l26-47h-52z"),
    _pen("#c77700", "m-22-22h44v44h-44z"),
    _pen("#46505e", "m0-28l26 28l-26 28l-26-28z"),
)
_DISCS = (
    _disc("#d9402f", _circle(17)),
    _disc("#f2b61f", "m0-20l18 32h-36z"),
    _disc("#4694e8", "m-14-14h28v28h-28z"),
    _disc("#2b9657", "m0-21l16 21l-16 21l-16-21z"),
    _disc("#8a4fc4", "m-14-14l28 28m0-28l-28 28"),
    _disc("#46505e", "m-18 0h36m-18-18v36"),
)
_GO_STONES = ((_dot("#22242a", 88),), (_dot("#6d5a38", 88), _dot("#fbfaf6", 82)), _DISCS[0], *_DISCS[2:5])


class _Look(NamedTuple):
    ground: str
    ink: str
    last_move: tuple[str, str]  # a layer under its stone
    winner: tuple[str, str]  # and under each of the winning line
    stones: tuple[_Stone, ...]


_PAPER = _Look("#fffdf8", "#6b6353", _dot("#f9eaa6", 84), _dot("#c5efd2", 96), _PENS)
_WOOD = _Look("#e4bd7c", "#5a4018", _dot("#e02f1c", 104), _dot("#4fd684", 116), _GO_STONES)
_RACK = _Look("#27549f", "#edf1f8", _dot("#ffffff", 96), _dot("#4fd684", 104), _DISCS)


def picture(view: View, *, arrows: Marks, squares: Marks, flipped: bool, size: int | None, title: str | None) -> str:
    """Every seat sees the board the same way up, so `flipped` changes nothing."""
    markup = Markup(arrows, squares)
    marked = {name: cell for name in markup.squares if (cell := _cell(name, view))}
    shown = window(view, list(marked.values()))
    look = _RACK if view["gravity"] else _WOOD if view["k"] == 5 and min(view["rows"], view["cols"]) > 8 else _PAPER
    stones: dict[int, list[tuple[int, int]]] = {}
    for row in shown.rows:
        for col in shown.cols:
            if (stone := view["board"][row][col]) != ".":
                stones.setdefault(int(stone), []).append((row, col))

    layers = [_surface(look, shown)]
    if view["line"]:
        layers.append(_stamped(_middles(view["line"], shown), *look.winner, "winning-stones"))
    if view["last_move"]:
        layers.append(_stamped(_middles([view["last_move"]], shown), *look.last_move, "last-move"))
    for seat, cells in sorted(stones.items()):
        layers += [_stamped(_middles(cells, shown), *layer, f"seat-{seat}") for layer in look.stones[seat]]
    layers += map(_stroke_through, _runs(view, shown))
    board = f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{"".join(layers)}</g>'
    board += markup.drawn(lambda name: next(_middles([marked[name]], shown), None) if name in marked else None)

    rows = ["" if view["gravity"] and not shown.caption else str(view["rows"] - row) for row in shown.rows]
    columns = column_names(view, shown.cols)
    return document(
        *framed(board, columns, rows, ground=look.ground, ink=look.ink, caption=shown.caption),
        size=min(720, max(400, 28 * max(len(rows), len(columns)))) if size is None else size,
        title=title or _title(view),
        description=_description(stones, view["rows"]),
    )


def _cell(name: str, view: View) -> tuple[int, int] | None:
    """A column's number names the cell where a stone would land, or the top one if it is full."""
    if name.isdigit():
        col = read_column(name)
        if not view["gravity"] or not 0 <= col < view["cols"]:
            return None
        return max(0, sum(stones[col] == "." for stones in view["board"]) - 1), col
    row, col = read_cell(name, view["rows"])
    return (row, col) if 0 <= row < view["rows"] and col < view["cols"] else None


def _middles(cells: Iterable[Iterable[int]], shown: Window) -> Iterator[Point]:
    for row, col in cells:
        if row in shown.rows and col in shown.cols:
            yield (col - shown.cols.start) * CELL + CELL // 2, (row - shown.rows.start) * CELL + CELL // 2


def _stamped(middles: Iterable[Point], path: str, paint: str, name: str) -> str:
    """One path for any number of like shapes, which keeps a full board small."""
    stamps = "".join(f"M{x} {y}{path}" for x, y in middles)
    return f'<path class="{name}" d="{stamps}" {paint}/>' if stamps else ""


def _surface(look: _Look, shown: Window) -> str:
    width, height, half = len(shown.cols) * CELL, len(shown.rows) * CELL, CELL // 2
    if look is _RACK:
        holes = _middles(((row, col) for row in shown.rows for col in shown.cols), shown)
        return _stamped(holes, *_dot("#edf1f8", 80), "holes")
    # Stones go on the crossings of wood, and in the squares of paper.
    inset, colour = (half, "#85622b") if look is _WOOD else (0, "#d5cdb9")
    across = "".join(f"M{inset} {y}H{width - inset}" for y in range(inset, height + 1, CELL))
    down = "".join(f"M{x} {inset}V{height - inset}" for x in range(inset, width + 1, CELL))
    return f'<path d="{across}{down}" stroke="{colour}" stroke-width="{2 + max(width, height) // 800}"/>'


def _runs(view: View, shown: Window) -> Iterator[list[Point]]:
    """The winning cells, a line at a time: one stone may make several."""
    if not view["line"]:
        return
    last_row, last_col = view["last_move"]
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
        cells = [(row, col) for row, col in view["line"] if (row - last_row) * across == (col - last_col) * down]
        if len(run := list(_middles(cells, shown))) > 1:
            yield run


def _stroke_through(run: list[Point]) -> str:
    (x1, y1), (x2, y2) = run[0], run[-1]
    return f'<path class="winning-line" d="M{x1} {y1}L{x2} {y2}" stroke="#17a353" stroke-width="9" opacity=".85"/>'


def _title(view: View) -> str:
    title = f"{view['k']} in a row on a board of {view['rows']} by {view['cols']}"
    if not view["last_move"]:
        return title
    row, col = view["last_move"]
    mover = SEAT_NAMES[int(view["board"][row][col])]
    place = f"column {col + 1}" if view["gravity"] else cell_name(row, col, view["rows"])
    return f"{title}, {mover} has {'won with' if view['line'] else 'played'} {place}"


def _description(stones: dict[int, list[tuple[int, int]]], rows: int) -> str:
    return ". ".join(
        f"{SEAT_NAMES[seat]}: {len(cells)} stones"
        if len(cells) > _MOST_DESCRIBED
        else f"{SEAT_NAMES[seat]}: {', '.join(cell_name(row, col, rows) for row, col in cells)}"
        for seat, cells in sorted(stones.items())
    )
