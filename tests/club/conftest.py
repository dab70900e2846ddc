from types import SimpleNamespace

import pytest

from kibitz.club.members import players as stored_players
from kibitz.tables.terms import Player


@pytest.fixture
def wall():
    """The system clock, which the test turns by hand."""
    return SimpleNamespace(ms=1_800_000_000_000)


@pytest.fixture
async def players(database):
    both = [Player(name.lower(), name, "account") for name in ("Ada", "Bob")]
    for player in both:
        await database.write(stored_players.add, stored_players.Member(player, 0))
    return both
