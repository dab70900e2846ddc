"""Hashing passwords, off the event loop."""

import asyncio
import os
import re
import secrets
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha512

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from kibitz.games.errors import InvalidValueError

SHORTEST = 8

# OWASP's Argon2id setting: about 25 ms, so that a class can sign in at once.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
# One at a time, so that a flood of sign-ins takes one core at most. On Linux a thread alone can also give way to moves.
_THREAD = ThreadPoolExecutor(1, "passwords", partial(os.nice, 5) if sys.platform == "linux" else None)
_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"
_CARD_LETTERS = re.compile(f"[{_UNMISTAKABLE}]{{10}}")


def acceptable(password: str) -> str:
    if len(password) < SHORTEST:
        raise InvalidValueError("a password has at least {least} characters", key="password_too_short", least=SHORTEST)
    return password


def generate() -> str:
    """One that a child can copy from a card."""
    return _for_a_card(secrets.token_bytes())


async def derived(secret: bytes) -> tuple[str, str]:
    """A card's password and its hash, both always the same for the same secret."""
    digest = sha512(secret).digest()
    password = _for_a_card(digest[:32])
    return password, await hashed(password, salt=digest[-16:])


async def hashed(password: str, salt: bytes | None = None) -> str:
    work = partial(_HASHER.hash, _as_typed_anywhere(password), salt=salt)
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work)


async def matches(stored: str | None, password: str) -> bool:
    """A card's password may be typed in capitals, and with any spaces or dashes. One's own must be exact."""
    typed = _as_typed_anywhere(password)
    if await _is_hash_of(stored, typed):
        return True
    printed = as_on_a_card(typed)
    return printed is not None and printed != typed and await _is_hash_of(stored, printed)


def as_on_a_card(typed: str) -> str | None:
    """None if no card could have it."""
    letters = re.sub(r"[\s\u2010-\u2015-]", "", typed.lower())
    return _hyphenated(letters) if _CARD_LETTERS.fullmatch(letters) else None


async def _is_hash_of(stored: str | None, password: str) -> bool:
    """Takes as long with no stored hash, so that timing does not tell which names exist."""
    if stored is None:
        await hashed(password)
        return False
    try:
        return await asyncio.get_running_loop().run_in_executor(_THREAD, _HASHER.verify, stored, password)
    except VerificationError:
        return False


def _for_a_card(randomness: bytes) -> str:
    number, base = int.from_bytes(randomness), len(_UNMISTAKABLE)
    return _hyphenated("".join(_UNMISTAKABLE[number // base**place % base] for place in range(10)))


def _hyphenated(letters: str) -> str:
    return f"{letters[:5]}-{letters[5:]}"


def _as_typed_anywhere(password: str) -> str:
    return unicodedata.normalize("NFKC", password)
