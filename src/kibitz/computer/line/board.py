"""A board that keeps count of every window: k cells in a row, which one player might yet fill.

Players are numbered in turn order. Whatever k is, a window that lacks one stone is called a four and one that lacks
two a three, as in Gomoku.
"""

from random import Random
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

MAX_SIDE: Final = 32
NO_CELL: Final[i64] = -1
NOBODY: Final[i64] = 6  # owns the walls, and the stones of seats that have withdrawn
_EMPTY: Final[i64] = 7
_CELL_BITS: Final[i64] = 12
_SPOILT: Final[i64] = -64  # keeps a window's tally below zero, however many stones it holds

# A sum over windows has three fields: their worth, how many are threes, and how many are fours.
_THREE: Final[i64] = 1 << 28
_FOUR: Final[i64] = 1 << 44
_WORTH: Final[i64] = _THREE - 1
_THREES: Final[i64] = _FOUR - _THREE

# By the stones that a window lacks: what it adds to its owner's position, and to the appeal of its cells.
_STRENGTH: Final = [0, 90 + _FOUR, 60 + _THREE, 20, 4]
_APPEAL: Final = [0, 4000 + _FOUR, 900 + _THREE, 300, 50]

_random: Final = Random(0)
_KEYS: Final = vec[i64]([_random.getrandbits(60) for _ in range(8 * (MAX_SIDE + 3) ** 2)])


def _by_stones(by_lack: list[int], k: int) -> vec[i64]:
    """Windows too empty for the table are worth a little for each stone."""
    table = vec[i64]([0])
    for stones in range(1, k + 1):
        table = append(table, by_lack[k - stones] if k - stones < len(by_lack) else by_lack[-1] * stones // (k - 3) + 1)
    return table


@final
class Board:
    """Starts empty and trusts its caller. Cells run row by row inside a wall."""

    def __init__(self, rows: i64, cols: i64, k: i64, players: i64, gravity: bool, exact: bool) -> None:
        self.players = players
        self.gravity = gravity
        self.key: i64 = 0
        self.free = rows * cols
        self._k = k
        self._exact = exact
        self._stride = cols + 1
        self._steps = vec[i64]([1, cols, cols + 1, cols + 2])
        self._size = size = (rows + 2) * (cols + 1) + 1
        self._owners = vec[i64]([NOBODY] * size)
        self._strength_of = _by_stones(_STRENGTH, k)
        self._appeal_of = _by_stones(_APPEAL, k)
        self._strengths = vec[i64]([0] * players)
        self._appeals = vec[i64]([0] * (players * size))
        # A window is its first cell times four plus its direction. Each player has a tally of stones in it.
        self._is_window = vec[i64]([0] * (4 * size))
        self._tallies = vec[i64]([0] * (4 * size * players))
        for row in range(rows):
            for col in range(cols):
                cell = self.cell(row, col)
                self._owners[cell] = _EMPTY
                self._appeals[cell] = min(row, rows - 1 - row) + min(col, cols - 1 - col)  # breaks ties for the centre
                fits_right, fits_down = col + k <= cols, row + k <= rows
                self._is_window[4 * cell] = i64(fits_right)
                self._is_window[4 * cell + 1] = i64(fits_down and col + 1 >= k)
                self._is_window[4 * cell + 2] = i64(fits_down)
                self._is_window[4 * cell + 3] = i64(fits_down and fits_right)

    def cell(self, row: i64, col: i64) -> i64:
        return (row + 1) * self._stride + col + 1

    def coordinates(self, cell: i64) -> tuple[int, int]:
        return cell // self._stride - 1, cell % self._stride - 1

    def place(self, cell: i64, player: i64) -> None:
        self._owners[cell] = player
        self._count(cell, player, 1)

    def remove(self, cell: i64) -> None:
        self._count(cell, self._owners[cell], -1)
        self._owners[cell] = _EMPTY

    def strength(self, player: i64) -> i64:
        return self._strengths[player] & _WORTH

    def own_appeal(self, cell: i64, player: i64) -> i64:
        """How much a stone here would do for the player's own lines."""
        return self._appeals[player * self._size + cell] & _WORTH

    def makes_four(self, cell: i64, player: i64) -> bool:
        """Whether a stone here completes a four, or with gravity brings one within reach."""
        at = player * self._size + cell
        return self._appeals[at] & _THREES != 0 or (self.gravity and self._appeals[at - self._stride] >= _FOUR)

    def winning_cell(self, player: i64) -> i64:
        if self._strengths[player] >= _FOUR:
            appeals, first = self._appeals, player * self._size
            for cell in range(self._size):
                if appeals[first + cell] >= _FOUR and self._is_playable(cell):
                    return cell
        return NO_CELL

    def forcing_cells(self, player: i64, forks_only: bool) -> vec[i64]:
        """The playable cells that make a four. A fork lies in two threes, though with gravity one may do."""
        cells = vec[i64]()
        if self._strengths[player] >= _THREE:
            appeals, first, least = self._appeals, player * self._size, _THREE
            if self.gravity:
                least = 0
            elif forks_only:
                least = 2 * _THREE
            for cell in range(self._size):
                if appeals[first + cell] >= least and self._is_playable(cell) and self.makes_four(cell, player):
                    cells = append(cells, cell)
        return cells

    def best_cells(self, player: i64, most: i64, threes_only: bool = False) -> vec[i64]:
        """The playable cells that do most to build and to block, best first; or just those in somebody's three."""
        ranks = vec[i64]([0] * most)
        found: i64 = 0
        size, appeals, following = self._size, self._appeals, (player + 1) % self.players
        for cell in range(size):
            if not self._is_playable(cell):
                continue
            appeal = self.own_appeal(cell, player) // 4  # building counts for a little more than blocking
            for anyone in range(self.players):
                appeal += appeals[anyone * size + cell]
            if threes_only and appeal < _THREE:
                continue
            if self.gravity and appeals[following * size + cell - self._stride] >= _FOUR:
                appeal = 0  # the next player would win on top of it
            rank = (appeal & _WORTH) << _CELL_BITS | cell
            if found < most:
                found += 1
            elif rank < ranks[most - 1]:
                continue
            at = found - 1
            while at > 0 and ranks[at - 1] < rank:
                ranks[at] = ranks[at - 1]
                at -= 1
            ranks[at] = rank
        for at in range(found):
            ranks[at] &= (1 << _CELL_BITS) - 1
        return ranks[:found]

    def _is_playable(self, cell: i64) -> bool:
        return self._owners[cell] == _EMPTY and not (self.gravity and self._owners[cell + self._stride] == _EMPTY)

    def _count(self, cell: i64, owner: i64, sign: i64) -> None:
        self.key ^= _KEYS[8 * cell + owner]
        self.free -= sign
        for direction in range(4):
            step = self._steps[direction]
            first, before = cell, cell - self._k * step
            while first > before and first > 0:
                window = 4 * first + direction
                if self._is_window[window]:
                    for player in range(self.players):
                        self._tally(window, player, sign if player == owner else sign * _SPOILT)
                first -= step
            if self._exact and owner != NOBODY:  # a stone at either end would make the line too long
                if before > 0 and self._is_window[4 * before + direction]:
                    self._tally(4 * before + direction, owner, sign * _SPOILT)
                if self._is_window[4 * (cell + step) + direction]:
                    self._tally(4 * (cell + step) + direction, owner, sign * _SPOILT)

    def _tally(self, window: i64, player: i64, change: i64) -> None:
        at = window * self.players + player
        old = self._tallies[at]
        new = old + change
        self._tallies[at] = new
        if old > 0 or new > 0:
            self._revalue(window, player, max(old, i64(0)), max(new, i64(0)))

    def _revalue(self, window: i64, player: i64, old: i64, new: i64) -> None:
        self._strengths[player] += self._strength_of[new] - self._strength_of[old]
        gain = self._appeal_of[new] - self._appeal_of[old]
        appeals, step, at = self._appeals, self._steps[window & 3], player * self._size + (window >> 2)
        for _ in range(self._k):
            appeals[at] += gain
            at += step
