"""What the material alone says about mate."""

from mypy_extensions import i64

from kibitz.games.chess.bitboards import DARK_SQUARES, several
from kibitz.games.chess.board import Board


def lacks_material(board: Board, side: i64) -> bool:
    """True if no arrangement of the material on the board has `side` mating."""
    force = board.side(side) & ~board.kings
    if force & (board.pawns | board.straight):
        return False
    if force & board.knights:
        # A lone knight needs the king hemmed in by its own men, and a queen beside it could take the knight.
        queens = board.diagonal & board.straight
        return not several(force) and not board.side(side ^ 1) & ~(board.kings | queens)
    if force:
        bishops = board.diagonal & ~board.straight
        one_colour = not bishops & DARK_SQUARES or not bishops & ~DARK_SQUARES
        return one_colour and not board.pawns | board.knights
    return True
