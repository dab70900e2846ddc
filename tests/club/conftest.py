from types import SimpleNamespace

import pytest

from kibitz.club import guests


@pytest.fixture
def wall():
    """The system clock, which the test turns by hand."""
    return SimpleNamespace(ms=1_800_000_000_000)


@pytest.fixture
async def players(database):
    return [(await guests.admit(database, name))[0] for name in ("Ada", "Bob")]
