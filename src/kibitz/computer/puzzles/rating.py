"""A guess at how hard a puzzle is, to stand until attempts say better."""

from kibitz.computer.puzzles.puzzle import Puzzle

_BY_MOVES = (800, 1200, 1500, 1750, 1950)
_BY_THEME = {
    "hangingPiece": -150,
    "backRankMate": -100,
    "mate": -100,
    "pin": 100,
    "discoveredAttack": 100,
    "sacrifice": 200,
    "quietMove": 250,
    "underPromotion": 250,
}


def first_rating(puzzle: Puzzle) -> int:
    """The one that its file stated, or else one from its length and its themes."""
    if puzzle.stated_rating is not None:
        return puzzle.stated_rating
    moves = min(len(puzzle.answer[::2]), len(_BY_MOVES))
    return _BY_MOVES[moves - 1] + sum(_BY_THEME.get(theme, 0) for theme in puzzle.themes)
