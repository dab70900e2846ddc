"""Packs games' visits to chess positions into bytes, and picks one position's out again. It is compiled.

A visit is a game's first to a position, in 16 bytes: its key (8, little-endian), the next move in SAN without
a sign of check (6, padded with zeros), the game's result (1), and its place in its block (1). These are stored, so a
change needs a migration.
"""

from typing import Final

from librt.strings import BytesWriter, read_i64_le, write_i64_le
from librt.vecs import append, vec
from mypy_extensions import i16, i64, u8

GAMES_A_BLOCK: Final = 128
BUCKETS: Final = range(-32, 32)  # a key's top six bits

Tally = tuple[str, str, int]  # a next move, a result, and how many games had both

_VISIT_BYTES: Final = 16
_MOVE_BYTES: Final = 6
_RESULTS: Final = ["0", "1", "draw", "unfinished"]
_SEQUEL: Final[i64] = (1 << 56) - 1  # of a visit's second half: the move and the result
_LETTERS_AT_ONCE: Final = 2**15


def bucket_of(key: i64) -> i64:
    return key >> 58


def pack(into: dict[int, BytesWriter], number: i64, result: str, moves: dict[int, str]) -> None:
    """Adds a game's visits to its block's buckets. It played those `moves` from those keys, and none from its last."""
    code = _RESULTS.index(result)
    for key, move in moves.items():
        packed = into.get(bucket_of(key))
        if packed is None:
            packed = into[bucket_of(key)] = BytesWriter()
        write_i64_le(packed, key)
        letters = move.rstrip("+#").encode()
        packed.write(letters)
        for _ in range(len(letters), _MOVE_BYTES):
            packed.append(0)
        packed.append(code)
        packed.append(number % GAMES_A_BLOCK)


def without(packed: bytes, numbers: list[int]) -> bytes:
    """All but the visits of those games, which are of this block."""
    is_gone = vec[bool]([False] * GAMES_A_BLOCK)
    for number in numbers:
        is_gone[number % GAMES_A_BLOCK] = True
    kept = BytesWriter()
    for at in range(i64(0), len(packed), _VISIT_BYTES):
        if not is_gone[packed[at + 15]]:
            write_i64_le(kept, read_i64_le(packed, at))
            write_i64_le(kept, read_i64_le(packed, at + 8))
    return kept.getvalue()


class Visitors:
    """Games that reached one position, by number. Each call does little, since it holds the GIL throughout."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self._sequels = vec[i64]()  # each pair of a next move and a result
        self._totals = vec[i64]()  # the games with each of those
        self._kinds = vec[i16]()  # which of those each game had, counted from 1, or 0 if it is not here

    def add_from(self, packed: bytes, block: i64, key: i64) -> None:
        for at in range(i64(0), len(packed), _VISIT_BYTES):
            if read_i64_le(packed, at) == key:
                self._add(block * GAMES_A_BLOCK + packed[at + 15], read_i64_le(packed, at + 8) & _SEQUEL)

    def add_listed(self, others: "Visitors", numbers: str, at: i64) -> i64:
        """Adds those `others` whose `numbers`, each followed by a comma, come next. Returns where to go on from."""
        end = at + _LETTERS_AT_ONCE
        while at < end and at < len(numbers):
            number: i64 = 0
            while ord(numbers[at]) != ord(","):
                number = 10 * number + ord(numbers[at]) - ord("0")
                at += 1
            at += 1
            if others._has(number) and not self._has(number):
                self._add(number, others._sequels[i64(others._kinds[number]) - 1])
        return at

    def tallies(self) -> list[Tally]:
        found = [int(sequel).to_bytes(_MOVE_BYTES + 1, "little") for sequel in self._sequels]
        return [(each[:-1].rstrip(b"\0").decode(), _RESULTS[each[-1]], self._totals[n]) for n, each in enumerate(found)]

    def numbers(self) -> list[int]:
        return [number for number in range(i64(len(self._kinds))) if self._kinds[number]]

    def marks(self) -> bytes:
        """A byte for each number from 0, as far as need be: 1 if that game is here, and otherwise 0."""
        marks = BytesWriter()
        for kind in self._kinds:
            marks.append(u8(kind != 0))
        return marks.getvalue()

    def _has(self, number: i64) -> bool:
        return number < len(self._kinds) and self._kinds[number] != 0

    def _add(self, number: i64, sequel: i64) -> None:
        kind: i64 = 0
        while kind < len(self._sequels) and self._sequels[kind] != sequel:
            kind += 1
        if kind == len(self._sequels):
            self._sequels, self._totals = append(self._sequels, sequel), append(self._totals, 0)
        while len(self._kinds) <= number:
            self._kinds = append(self._kinds, 0)
        self._kinds[number] = i16(kind + 1)
        self._totals[kind] += 1
        self.count += 1
