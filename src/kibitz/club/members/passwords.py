"""Hashing passwords, off the event loop."""

import asyncio
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from kibitz.games.errors import InvalidValueError

SHORTEST = 8

# OWASP's Argon2id setting: about 25 ms, so that a class can sign in at once.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
# One at a time, so that a flood of sign-ins takes one core at most.
_THREAD = ThreadPoolExecutor(1, thread_name_prefix="passwords")
_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


def acceptable(password: str) -> str:
    if len(password) < SHORTEST:
        raise InvalidValueError("a password has at least {least} characters", key="password_too_short", least=SHORTEST)
    return password


def generate() -> str:
    """One that a child can copy from a card."""
    return "-".join("".join(secrets.choice(_UNMISTAKABLE) for _ in range(5)) for _ in range(2))


async def hashed(password: str) -> str:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, _HASHER.hash, _as_typed_anywhere(password))


async def matches(stored: str | None, password: str) -> bool:
    """Takes as long with no stored hash, so that timing does not tell which names exist."""
    if stored is None:
        await hashed(password)
        return False
    try:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(_THREAD, _HASHER.verify, stored, _as_typed_anywhere(password))
    except VerificationError:
        return False


def _as_typed_anywhere(password: str) -> str:
    return unicodedata.normalize("NFKC", password)
