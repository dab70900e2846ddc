"""Random identifiers, in letters and digits so that they survive any link or header."""

import secrets
from collections.abc import Iterator
from string import ascii_letters, digits

_ALPHABET = ascii_letters + digits


def random_id(length: int) -> str:
    """Drawn as one number, since each draw is a system call."""
    number, base = secrets.randbelow(len(_ALPHABET) ** length), len(_ALPHABET)
    return "".join(_ALPHABET[number // base**place % base] for place in range(length))


def table_id() -> str:
    return random_id(8)


def neighbouring_table_ids() -> Iterator[str]:
    """They begin alike, so tables that are stored together share a page of each index."""
    beginning = random_id(2)
    while True:
        yield beginning + random_id(6)
