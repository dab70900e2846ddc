"""Players who give only a name."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator

from kibitz.storage import players
from kibitz.storage.database import Database
from kibitz.tables.ids import random_id
from kibitz.tables.terms import Player

MAX_NAME_LENGTH = 30
_JOINERS = "\u200c\u200d"  # invisible, but Persian and emoji need them
_BLANKS = " \u115f\u1160\u2800\u3164\uffa0"


def _tidy_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not 1 <= len(name) <= MAX_NAME_LENGTH or not name.strip(_JOINERS + _BLANKS):
        raise ValueError(f"a name has 1 to {MAX_NAME_LENGTH} characters")
    if any(unicodedata.category(letter) in ("Cc", "Cf", "Cs") and letter not in _JOINERS for letter in text):
        raise ValueError("a name cannot hold control characters")
    return name


Name = Annotated[str, AfterValidator(_tidy_name)]


async def admit(database: Database, name: Name) -> tuple[Player, str]:
    """A new guest, and the token that they sign in with."""
    guest, token = Player(random_id(12), name), random_id(32)
    await database.write(players.add, guest, token)
    return guest, token
