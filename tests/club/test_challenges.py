import pytest

from kibitz.club import challenges, limits
from kibitz.club.club import Club
from kibitz.club.refusals import RateLimited
from kibitz.tables.terms import Terms

pytestmark = pytest.mark.anyio


async def test_the_seek_of_a_player_with_no_room_for_a_game_holds_up_nobody(database, players, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_A_PLAYER", 1)
    club, (ada, bob) = Club(database), players
    seek = await challenges.make(club, ada, Terms("chess"))
    await club.host.open(Terms("gomoku"), ada, None)
    assert (await challenges.make(club, bob, Terms("chess"))).status == "open"
    with pytest.raises(RateLimited, match="Ada has too many"):
        await challenges.accept(club, seek.id, bob)
