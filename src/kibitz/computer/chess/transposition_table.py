"""The transposition table: what earlier searching found out about a position."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.chess.scores import INFINITE, MATING
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import Move, move_of

# What an entry's score says of the true one. An exact score is both.
AT_LEAST: Final[i64] = 1
AT_MOST: Final[i64] = 2

NO_ENTRY: Final[i64] = 0
NO_MOVE: Final[i64] = 0

_FEWEST_SLOTS: Final[i64] = 1 << 12
_SLOTS_A_MEGABYTE: Final[i64] = 1 << 16
_UNSIGNED: Final[i64] = 0x7FFFFFFFFFFFFFFF


def key_of(board: Board) -> i64:
    """A 63-bit hash of `Board.identity`, the same compiled and interpreted."""
    key = stir(board.en_passant_square() * 2 + board.turn + 3, board.castling)
    key = stir(stir(stir(key, board.pawns), board.knights), board.diagonal)
    return stir(stir(stir(key, board.straight), board.kings), board.ours)


def stir(key: i64, squares: i64) -> i64:
    low, high = squares & 0xFFFFFFFF, squares >> 32
    key = (key * 0x5A3C96E1B4D27F0B + low * 0x6C8F1D3B75A9E247 + high * 0x47E2B95D0C6A83F1) & _UNSIGNED
    return key ^ key >> 31


def code_of(move: Move) -> i64:
    return move.promotion << 12 | move.origin << 6 | move.target


def move_from(code: i64) -> Move:
    """NULL_MOVE for NO_MOVE."""
    return move_of(code >> 6 & 63, code & 63, code >> 12)


def best_code(entry: i64) -> i64:
    """The `code_of` the entry's best move, or NO_MOVE."""
    return entry & 0x7FFF


def score_in(entry: i64, ply: i64) -> i64:
    return _mate_deferred((entry >> 32 & 0xFFFF) - INFINITE, ply)


def depth_of(entry: i64) -> i64:
    return (entry >> 24) & 0xFF


def is_bound(entry: i64, bound: i64) -> bool:
    return (entry >> 16) & bound != 0


def settles(entry: i64, depth: i64, ply: i64, beta: i64) -> bool:
    """Whether the entry already tells if a search this deep would reach beta."""
    return is_bound(entry, AT_LEAST if score_in(entry, ply) >= beta else AT_MOST) and depth_of(entry) >= depth


def refined(standing: i64, entry: i64, ply: i64) -> i64:
    """A score at a glance, or the entry's if that is known to be nearer the truth."""
    score = score_in(entry, ply)
    return score if is_bound(entry, AT_LEAST if score > standing else AT_MOST) else standing


def _mate_deferred(score: i64, plies: i64) -> i64:
    """A search counts a mate from its root, but an entry from its own position."""
    if score > MATING:
        return score - plies
    return score + plies if score < -MATING else score


@final
class TranspositionTable:
    """Each slot is a key and then its entry. It starts small, so that a short search pays for no more.

    A key may be in either of two neighbouring slots. A new one ousts the entry that is shallower or older.
    """

    def __init__(self, megabytes: i64) -> None:
        self._most_slots = megabytes * _SLOTS_A_MEGABYTE
        self._size: i64 = _FEWEST_SLOTS
        self._slots = _zeros(2 * _FEWEST_SLOTS)
        self._era: i64 = 0

    def age(self) -> None:
        """A new search begins, to which all that is here matters less."""
        self._era = self._era + 1 & 0xFF

    def get(self, key: i64) -> i64:
        slots, index = self._slots, self._index(key)
        if slots[index] == key:
            return slots[index + 1]
        return slots[index + 3] if slots[index + 2] == key else NO_ENTRY

    def put(self, key: i64, depth: i64, ply: i64, score: i64, bound: i64, code: i64) -> None:
        known = self.get(key)
        if depth_of(known) > depth + 3 and bound != AT_LEAST | AT_MOST:
            return
        if code == NO_MOVE:
            code = best_code(known)
        stored = _mate_deferred(score, -ply) + INFINITE
        self._write(key, self._era << 48 | stored << 32 | depth << 24 | bound << 16 | code)

    def grow_to(self, slots: i64) -> None:
        old, old_size = self._slots, self._size
        while self._size < slots and 2 * self._size <= self._most_slots:
            self._size *= 2
        if self._size > old_size:
            self._slots = _zeros(2 * self._size)
            for slot in range(old_size):
                if old[2 * slot + 1] != NO_ENTRY:
                    self._write(old[2 * slot], old[2 * slot + 1])

    def _index(self, key: i64) -> i64:
        return 2 * (key & (self._size - 2))

    def _write(self, key: i64, entry: i64) -> None:
        slots, index = self._slots, self._index(key)
        if slots[index] != key and (slots[index + 2] == key or self._worth(index + 2) < self._worth(index)):
            index += 2
        slots[index] = key
        slots[index + 1] = entry

    def _worth(self, index: i64) -> i64:
        entry = self._slots[index + 1]
        return -INFINITE if entry == NO_ENTRY else depth_of(entry) - 3 * (self._era - (entry >> 48) & 0xFF)


def _zeros(length: i64) -> vec[i64]:
    return vec[i64]([0] * length)
