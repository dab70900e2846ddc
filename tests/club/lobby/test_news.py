import pytest

from kibitz.club.club import Club
from kibitz.club.lobby import challenges, news
from kibitz.tables.actions import Request
from kibitz.tables.clocks import DAY_MS
from kibitz.tables.terms import Terms

pytestmark = pytest.mark.anyio


async def told(club, player):
    unheard = await news.told(club, player, await club.database.read(news.unheard, player, club.timekeeper.unix_ms()))
    return sorted(each["status"] for each in [*unheard["challenges"], *unheard["tables"]])


async def test_a_challenge_that_comes_to_nothing_is_news_to_whoever_did_not_end_it(database, players, monkeypatch):
    club, (ada, bob) = Club(database), players
    declined = await challenges.decline(club, (await challenges.make(club, ada, Terms("chess"), bob)).id, bob, "later")
    await challenges.cancel(club, (await challenges.make(club, ada, Terms("chess"), bob)).id, ada)
    unanswered = await challenges.make(club, ada, Terms("chess"), bob)
    await news.hear(club, bob, unanswered.id)  # too soon to count

    later_ms = club.timekeeper.unix_ms() + 15 * DAY_MS
    monkeypatch.setattr(club.timekeeper, "unix_ms", lambda: later_ms)
    await challenges.make(club, ada, Terms("gomoku"))  # which clears out what is old
    assert (await told(club, ada), await told(club, bob)) == (["declined", "expired"], ["cancelled", "expired"])
    for _ in range(2):
        await news.hear(club, ada, declined.id)
    assert await told(club, ada) == ["expired"]


async def test_a_table_is_news_to_its_host_and_not_to_whoever_joins_it(database, players):
    club, (ada, bob) = Club(database), players
    table = await club.host.open(Terms("chess"), ada, 0)
    await club.host.open(Terms("chess", computer=1), ada, 0)
    assert await told(club, ada) == []
    await club.host.join(table.id, bob, None)
    assert (await told(club, ada), await told(club, bob)) == (["playing"], [])
    await club.host.act(table.id, bob, Request("abort"))
    assert await told(club, ada) == ["over"]


async def test_the_game_of_a_challenge_with_no_clock_waits_for_its_maker(database, players):
    club, (ada, bob) = Club(database), players
    accepted = await challenges.accept(club, (await challenges.make(club, ada, Terms("chess"), bob)).id, bob)
    assert (await club.host.table(accepted.id)).deadline_ms > club.timekeeper.now_ms() + 13 * DAY_MS
    assert (await told(club, ada), await told(club, bob)) == (["playing"], [])


@pytest.mark.parametrize("game", ["chess", "gomoku"])
async def test_two_who_challenge_each_other_get_one_game(database, players, game):
    club, (ada, bob) = Club(database), players
    first = await challenges.make(club, ada, Terms("chess"), bob)
    if (await challenges.make(club, bob, Terms(game), ada)).status == "open":
        await challenges.accept(club, first.id, bob)
    statuses = sorted(each.status for each in await challenges.of_player(club, ada))
    assert statuses == (["accepted"] if game == "chess" else ["accepted", "cancelled"])
    assert (await told(club, ada), await told(club, bob)) == (["playing"], [])
