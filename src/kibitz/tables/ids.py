"""Random identifiers, in letters and digits so that they survive any link or header."""

import secrets
from string import ascii_letters, digits


def random_id(length: int) -> str:
    return "".join(secrets.choice(ascii_letters + digits) for _ in range(length))


def table_id() -> str:
    return random_id(8)
