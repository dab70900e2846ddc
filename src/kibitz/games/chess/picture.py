"""Draws a chess position as SVG."""

from functools import cache

from kibitz.games.chess.shapes import SHAPES
from kibitz.games.game import Marks, View
from kibitz.games.svg import CELL, Markup, Point, document, framed

_SIZE = 400
_INK = "#1d1812"
_DARK_SQUARES = "".join(
    f"M{col * CELL} {row * CELL}h{CELL}v{CELL}h-{CELL}z" for row in range(8) for col in range(8) if (row + col) % 2
)
_SQUARES = f'<rect width="{8 * CELL}" height="{8 * CELL}" fill="#eedfc1"/><path d="{_DARK_SQUARES}" fill="#b48c66"/>'


def picture(
    view: View,
    *,
    last_move: str | None = None,
    arrows: Marks = (),
    squares: Marks = (),
    flipped: bool = False,
    size: int | None = None,
    title: str | None = None,
) -> str:
    """`view` has "fen" and "check", and may have "last_move". `last_move`, in UCI, takes the place of that."""
    files, ranks = ("hgfedcba", "12345678") if flipped else ("abcdefgh", "87654321")
    middles = {
        file + rank: (col * CELL + CELL // 2, row * CELL + CELL // 2)
        for row, rank in enumerate(ranks)
        for col, file in enumerate(files)
    }
    placement, turn = view["fen"].split()[:2]
    pieces = pieces_of(placement)
    title_parts = [f"Chess position, {'White' if turn == 'w' else 'Black'} to move"]
    layers = [_SQUARES]
    if move := str(last_move or view.get("last_move") or ""):
        moved = move[:2], move[2:4]
        if not all(square in middles for square in moved):
            raise ValueError(f"cannot read {move!r} as the last move: give it in UCI, such as e2e4")
        layers += [_tint(middles[square]) for square in moved]
        title_parts.append(f"after {moved[0]} to {moved[1]}")
    if view["check"]:
        layers += [_glow(middles[square]) for square, letter in pieces.items() if letter == "kK"[turn == "w"]]
        title_parts.append("in check")
    layers.append(f'<g stroke="{_INK}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">')
    layers += [_placed(letter, middles[square]) for square, letter in pieces.items()]
    layers += ["</g>", Markup(arrows, squares).drawn(middles.get)]
    return document(
        *framed("".join(layers), files, ranks, ground="#3b2c1e", ink="#eedfc1"),
        size=_SIZE if size is None else size,
        title=title or ", ".join(title_parts),
        description=", ".join(f"{_name(letter)} {square}" for square, letter in pieces.items()),
    )


def pieces_of(placement: str) -> dict[str, str]:
    """The letter on each occupied square, from the first field of a FEN, which need not be legal chess."""
    letters = "".join("." * int(char) if char.isdigit() else char for char in placement.replace("/", ""))
    return {f"{'abcdefgh'[at % 8]}{8 - at // 8}": letter for at, letter in enumerate(letters) if letter != "."}


def _name(letter: str) -> str:
    return f"{'white' if letter.isupper() else 'black'} {SHAPES[letter.lower()].name}"


def _tint(middle: Point) -> str:
    x, y = (along - CELL // 2 for along in middle)
    return f'<rect class="last-move" x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="#e3d32c" opacity=".5"/>'


def _glow(middle: Point) -> str:
    """Of discs, since a gradient needs an id."""
    discs = "".join(f'<circle cx="{middle[0]}" cy="{middle[1]}" r="{radius}"/>' for radius in range(50, 29, -3))
    return f'<g class="check" fill="#ee2211" fill-opacity=".22">{discs}</g>'


def _placed(letter: str, middle: Point) -> str:
    x, y = (along - CELL // 2 for along in middle)
    fill = "#fffdf6" if letter.isupper() else "#37332e"
    return f'<g class="{_name(letter)}" transform="translate({x} {y})" fill="{fill}">{_paths(letter)}</g>'


@cache
def _paths(letter: str) -> str:
    shape = SHAPES[letter.lower()]
    parts = "".join(f'<path d="{part}"/>' for part in shape.parts)
    ink = _INK if letter.isupper() else "#d9d2c3"
    return parts + (f'<path d="{shape.details}" fill="none" stroke="{ink}"/>' if shape.details else "")
