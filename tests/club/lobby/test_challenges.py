import pytest

from kibitz.club import limits
from kibitz.club.club import Club
from kibitz.club.live import capacity
from kibitz.club.lobby import challenges
from kibitz.club.lobby.page import draw
from kibitz.club.refusals import RateLimited
from kibitz.tables.terms import Terms

pytestmark = pytest.mark.anyio


async def test_the_seek_of_a_player_with_no_room_for_a_game_holds_up_nobody(database, players, monkeypatch):
    monkeypatch.setattr(capacity, "TABLES_A_PLAYER", 1)
    club, (ada, bob) = Club(database), players
    seek = await challenges.make(club, ada, Terms("chess"))
    await club.host.open(Terms("gomoku"), ada, None)
    assert (await challenges.make(club, bob, Terms("chess"))).status == "open"
    with pytest.raises(RateLimited, match="Ada has too many"):
        await challenges.accept(club, seek.id, bob)


async def test_a_player_has_only_so_many_challenges_to_answer(database, players, monkeypatch):
    monkeypatch.setattr(challenges, "CHALLENGES_TO_A_PLAYER", 1)
    club, (ada, bob) = Club(database), players
    first = await challenges.make(club, ada, Terms("chess"), bob)
    assert (await challenges.make(club, ada, Terms("chess"), bob)).id == first.id
    with pytest.raises(RateLimited, match="Bob has too many"):
        await challenges.make(club, ada, Terms("gomoku"), bob)
    await challenges.decline(club, first.id, bob, "later")
    assert (await challenges.make(club, ada, Terms("gomoku"), bob)).status == "open"


async def test_the_lobby_gives_each_seek_on_one_page(database, players):
    club, sizes = Club(database, limits.Limits(enforced=False)), range(3, 24)
    made = [await challenges.make(club, players[0], Terms("tictactoe", {"size": size})) for size in sizes]
    pages = [await draw(club, number) for number in (1, 2)]
    assert [(len(page["seeks"]), page["more"]) for page in pages] == [(20, ["seeks"]), (1, [])]
    assert {seek["id"] for page in pages for seek in page["seeks"]} == {seek.id for seek in made}
