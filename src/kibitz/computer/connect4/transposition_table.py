"""The solver's transposition table: the bounds that it has proved on each position's score."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

# An entry holds, from its top: a tag, five bits of effort, and six bits each for the least and the most score.
_TAG_SHIFT: Final = 17
_EFFORT_SHIFT: Final = 12
_NO_BOUNDS: Final[i64] = 63

# A tag is a key without its low bits. The bucket tells what they were, so that no two keys are ever confused.
_LOW_BITS: Final = 10
_LOW_MASK: Final = (1 << _LOW_BITS) - 1
_LEAST_ENTRIES: Final[i64] = 2 << _LOW_BITS
_MOST_ENTRIES: Final = 1 << 24  # 128 MB


def least_of(bounds: i64) -> i64:
    return (bounds >> 6 & 63) - 32


def most_of(bounds: i64) -> i64:
    return (bounds & 63) - 32


def _scatter(tag: i64) -> i64:
    return (tag ^ tag >> 21) * 0x2545F4914F6CDD1D >> 36


@final
class TranspositionTable:
    """Bounds on scores, in buckets of two: the entry that took most effort, and the newest.

    It starts small and grows with use, so that an easy position costs little to set up.
    """

    def __init__(self, most_entries: i64 = _MOST_ENTRIES) -> None:
        self._most_entries = most_entries  # a power of two, and no fewer than the least
        self._size: i64 = 2  # one bucket, which stays empty: it is too few to tell keys apart
        self._entries = vec[i64]([0] * self._size)
        self._stores_until_growth: i64 = 0

    def bounds(self, key: i64) -> i64:
        """To be read with `least_of` and `most_of`."""
        index, tag = self._bucket(key), key >> _LOW_BITS
        entry = self._entries[index]
        if entry >> _TAG_SHIFT == tag:
            return entry
        entry = self._entries[index + 1]
        return entry if entry >> _TAG_SHIFT == tag else _NO_BOUNDS

    def store(self, key: i64, least: i64, most: i64, nodes: i64) -> None:
        if self._size < _LEAST_ENTRIES:
            self._grow()
        effort: i64 = 0
        while nodes > 1 and effort < 31:
            nodes >>= 1
            effort += 1
        self._put(key, (key >> _LOW_BITS) << _TAG_SHIFT | effort << _EFFORT_SHIFT | (least + 32) << 6 | most + 32)
        self._stores_until_growth -= 1
        if self._stores_until_growth == 0 and self._size < self._most_entries:
            self._grow()

    def _bucket(self, key: i64) -> i64:
        return ((key & _LOW_MASK ^ _scatter(key >> _LOW_BITS)) << 1) & (self._size - 1)

    def _put(self, key: i64, entry: i64) -> None:
        index = self._bucket(key)
        first = self._entries[index]
        if first >> _TAG_SHIFT == entry >> _TAG_SHIFT:
            self._entries[index] = entry
        elif entry >> _EFFORT_SHIFT & 31 >= first >> _EFFORT_SHIFT & 31:
            self._entries[index] = entry
            self._entries[index + 1] = first
        else:
            self._entries[index + 1] = entry

    def _grow(self) -> None:
        old = self._entries
        self._size = min(max(4 * self._size, _LEAST_ENTRIES), self._most_entries)
        self._entries = vec[i64]([0] * self._size)
        self._stores_until_growth = self._size
        for index in range(len(old)):
            entry = old[index]
            if entry:
                tag = entry >> _TAG_SHIFT
                self._put(tag << _LOW_BITS | (index >> 1 ^ _scatter(tag)) & _LOW_MASK, entry)
