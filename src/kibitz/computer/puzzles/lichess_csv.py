"""Lichess's puzzle CSV: a puzzle as a row, and the rows of a file, however a spreadsheet has saved it."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256

from kibitz.computer.puzzles.composing import from_line
from kibitz.computer.puzzles.puzzle import Fault, Puzzle
from kibitz.computer.puzzles.rating import first_rating
from kibitz.games.chess import Position

COLUMNS = (
    "PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation", "Popularity", "NbPlays", "Themes", "GameUrl", "OpeningTags"
)  # fmt: skip

_UNTRIED_DEVIATION = 500
_RATINGS = range(100, 4001)
_MOST_THEMES = 20
_THEME = re.compile(r"[a-z][A-Za-z0-9]{1,29}")
_ADDRESS = re.compile(r"https?://[\w./#?=&%-]+", re.ASCII)
_BOARD = r"[1-8pnbrqk]{1,8}(?:/[1-8pnbrqk]{1,8}){7}"
_FEN = re.compile(_BOARD, re.IGNORECASE)
_RATING = re.compile(r"(\d{3,4}|\d[,.' ]\d{3})(?:[.,]0{1,2})?")
# The separator is what follows the FEN of a row, or the word FEN in a header.
_AFTER_FEN = re.compile(rf'(?:{_BOARD}\s[^,;\t|"\n\]]{{1,40}}|\bfen)[ "]{{0,9}}([,;\t|])', re.IGNORECASE)
_HEADER_FEN = re.compile(r'([,;\t|])[ "]{0,9}(?:fen|moves)[ "]*$', re.IGNORECASE | re.MULTILINE)


def row_of(puzzle: Puzzle, address: str) -> list[str | int]:
    """Of a chess puzzle with a lead-in. `address` is its game's, and is left out unless it is one on the web."""
    fen, moves = puzzle.position().view(len(puzzle.moves))["fen"], " ".join(puzzle.solution)
    # In letters alone, which no spreadsheet takes for a number.
    name = "".join(chr(ord("a") + byte % 26) for byte in sha256(f"{fen} {moves}".encode()).digest()[:8])
    address = address if _ADDRESS.fullmatch(address) else ""
    return [name, fen, moves, first_rating(puzzle), _UNTRIED_DEVIATION, 0, 0, " ".join(puzzle.themes), address, ""]


def separator_of(text: str) -> str | None:
    """None if the text does not begin like a table of puzzles."""
    found = _AFTER_FEN.search(text) or _HEADER_FEN.search(text)
    return found[1] if found else None


def read_rows(text: str, separator: str) -> Iterator[Puzzle | Fault]:
    """A row is one line, so a stray quotation mark spoils no other. Titles above the first row are passed over."""
    columns: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip(f"{separator} "):
            continue
        try:
            cells = [
                " ".join(cell.split()) for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            ]
        except csv.Error:
            yield Fault(number, "this line is far too long")
            continue
        names = [cell.lower().replace(" ", "") for cell in cells]
        if "fen" in names:
            columns = names
            if "moves" not in names:
                yield Fault(number, "the header has no column named Moves")
                return
        elif any(cells) and (columns := columns or _usual_columns(cells)):
            try:
                yield _puzzle(dict(zip(columns, cells, strict=False)))
            except ValueError as fault:
                yield Fault(number, str(fault))


def _usual_columns(cells: list[str]) -> list[str]:
    """Lichess's, placed by the cell that holds a FEN. There are none if no cell does."""
    place = next((place for place, cell in enumerate(cells) if _FEN.match(cell)), None)
    return [] if place is None else [""] * place + [name.lower() for name in COLUMNS[1:]]


def _puzzle(row: dict[str, str]) -> Puzzle:
    fen, moves = row.get("fen"), row.get("moves", "").split()
    if not fen:
        raise ValueError("the FEN is missing")
    if not moves or len(moves) % 2:
        raise ValueError("Moves must start with the opponent's move, and end with the solver's")
    game, start = _start(fen)
    puzzle = from_line(game, {"fen": start.fen()}, [], moves, solver=1 - start.turn)
    stated = [theme for theme in row.get("themes", "").split() if _THEME.fullmatch(theme)]
    themes = list(dict.fromkeys(stated))[:_MOST_THEMES] or puzzle.themes
    return replace(puzzle, themes=themes, stated_rating=_rating(row.get("rating", "")))


def _start(fen: str) -> tuple[str, Position]:
    """The format has no column for the game, but only Chess960 has some castling rights."""
    try:
        return "chess", Position.from_fen(fen)
    except ValueError as fault:
        try:
            return "chess960", Position.from_fen(fen, chess960=True)
        except ValueError:
            raise fault from None


def _rating(cell: str) -> int | None:
    if not cell:
        return None
    written = _RATING.fullmatch(cell)
    if not written or (rating := int(re.sub(r"\D", "", written[1]))) not in _RATINGS:
        raise ValueError(f"a rating is a whole number from {_RATINGS[0]} to {_RATINGS[-1]}, not {cell[:20]!r}")
    return rating
