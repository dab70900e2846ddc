"""Makes puzzles from reviewed games, reads those that teachers bring, and judges attempts."""

from kibitz.computer.puzzles.composing import from_line
from kibitz.computer.puzzles.files import read_file
from kibitz.computer.puzzles.finder import Finder, Found, find
from kibitz.computer.puzzles.puzzle import Fault, Puzzle, Verdict, judge
from kibitz.computer.puzzles.rating import first_rating

__all__ = ["Fault", "Finder", "Found", "Puzzle", "Verdict", "find", "first_rating", "from_line", "judge", "read_file"]
