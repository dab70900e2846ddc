"""Connect Four's board. A set of cells is the bits of an i64, column by column upwards, with a gap above each.

A position is two sets: `own`, the mover's stones, and `taken`, everyone's. A move is a set of one cell.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

NONE: Final[i64] = 0  # a bare 0 in a conditional expression would make mypyc box the other branch

# No two powers of two below 2**66 leave the same remainder, so `move % SLOTS` numbers the cells.
SLOTS: Final = 67


def fits(rows: int, cols: int) -> bool:
    """Whether a Rack can be this size."""
    return rows >= 4 and cols >= 4 and (rows + 1) * cols <= 56


def count(cells: i64) -> i64:
    """Quick for the few cells that it is used on."""
    total: i64 = 0
    while cells:
        cells &= cells - 1
        total += 1
    return total


def _completions(stones: i64, step: i64) -> i64:
    before, after = stones << step, stones >> step
    two_before, two_after = before & (before << step), after & (after >> step)
    return two_before & (two_before << step | after) | two_after & (two_after >> step | before)


def _fours(stones: i64, step: i64) -> i64:
    pairs = stones & (stones >> step)
    return pairs & (pairs >> step >> step)


@final
class Rack:
    """What follows from a board's size."""

    def __init__(self, rows: int, cols: int) -> None:
        self.rows: i64 = rows
        self.cols: i64 = cols
        self.stride: i64 = rows + 1
        self.bottom: i64 = sum(1 << col * (rows + 1) for col in range(cols))
        self.first_column: i64 = (1 << rows) - 1
        self.cells: i64 = self.bottom * self.first_column
        # The top row and every other one below it: what a player gets by always answering in the same column.
        self.answer_rows: i64 = self.bottom * sum(1 << row for row in range(rows - 1, -1, -2))
        steps = (1, rows, rows + 1, rows + 2)
        fours = [sum(1 << start + i * step for i in range(4)) for start in range(cols * (rows + 1)) for step in steps]
        self.lines_through = vec[i64]([0] * SLOTS)
        for line in fours:
            if line & int(self.cells) == line:
                while line:
                    self.lines_through[(line & -line) % SLOTS] += 1
                    line &= line - 1

    def position(self, columns: list[int], own: i64 = 0, taken: i64 = 0) -> tuple[i64, i64]:
        """`own` and `taken` after stones are dropped in these columns, counted from 0."""
        for col in columns:
            own ^= taken
            taken |= self.playable(taken) & self.column(col)
        return own, taken

    def column(self, col: i64) -> i64:
        return self.first_column << col * self.stride

    def column_of(self, move: i64) -> i64:
        col: i64 = 0
        while not move & self.column(col):
            col += 1
        return col

    def mirror(self, cells: i64) -> i64:
        mirrored: i64 = 0
        for _ in range(self.cols):
            mirrored = mirrored << self.stride | cells & (self.first_column << 1 | 1)
            cells >>= self.stride
        return mirrored

    def key(self, own: i64, taken: i64) -> i64:
        """A position as one set: the mover's stones, and a mark on top of each column's pile."""
        return own + taken + self.bottom

    def playable(self, taken: i64) -> i64:
        return (taken + self.bottom) & self.cells

    def threats(self, stones: i64, taken: i64) -> i64:
        """The empty cells, playable or not, that would give these stones four in a row."""
        stride = self.stride
        found = (stones << 1) & (stones << 2) & (stones << 3) | _completions(stones, stride)
        found |= _completions(stones, stride - 1) | _completions(stones, stride + 1)
        return found & (self.cells ^ taken)

    def has_four(self, stones: i64) -> bool:
        stride = self.stride
        return (
            _fours(stones, 1) | _fours(stones, stride) | _fours(stones, stride - 1) | _fours(stones, stride + 1)
        ) != 0

    def safe_moves(self, taken: i64, dangers: i64) -> i64:
        """The moves after which the opponent, whose threats are `dangers`, cannot win at once."""
        moves = self.playable(taken)
        blocks = moves & dangers
        if blocks:
            if blocks & (blocks - 1):
                return 0
            moves = blocks
        return moves & ~(dangers >> 1)

    def above(self, cells: i64) -> i64:
        """Every cell that is higher in its column than one of these."""
        marked = cells | (self.cells + self.bottom)
        return ~(marked ^ (marked - self.bottom)) & self.cells

    def parity_rows(self, left: i64) -> i64:
        """The rows that tend to fall to the player who moves with `left` cells empty."""
        return self.answer_rows if left & 1 else self.cells ^ self.answer_rows


STANDARD: Final = Rack(6, 7)
