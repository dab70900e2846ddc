"""Chess960's starting positions, by Scharnagl's numbers."""

from itertools import combinations

from kibitz.games.chess.position import Position
from kibitz.games.errors import require_within

START_COUNT = 960


def chess960_start(number: int) -> Position:
    """Number 518 is the usual array."""
    require_within("number", number, 0, START_COUNT - 1)
    rest, light_bishop = divmod(number, 4)
    rest, dark_bishop = divmod(rest, 4)
    knights, queen = divmod(rest, 6)
    # Built from the inside out: each piece's index counts only the pieces placed before it here.
    rank = list("RKR")
    for index in list(combinations(range(5), 2))[knights]:
        rank.insert(index, "N")
    rank.insert(queen, "Q")
    for file in sorted([2 * light_bishop + 1, 2 * dark_bishop]):
        rank.insert(file, "B")
    white = "".join(rank)
    return Position.from_fen(f"{white.lower()}/pppppppp/8/8/8/8/PPPPPPPP/{white} w KQkq - 0 1", chess960=True)
