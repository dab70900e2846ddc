import pytest

from kibitz.club.hooks import Hooks
from kibitz.club.limits import Limits
from kibitz.club.live.host import Host
from kibitz.club.live.timekeeper import Timekeeper
from kibitz.storage.bus import Bus
from kibitz.tables.actions import Move, Request
from kibitz.tables.clocks import DaysPerMove, TimeControl
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.terms import Terms

pytestmark = pytest.mark.anyio


class Evening:
    """Ada and Bob at a table, two moves in."""

    def __init__(self, database, wall, players):
        self.wall = wall
        self.ada, self.bob = players
        self.keeper = Timekeeper(database, lambda: wall.ms)
        self.host = Host(database, Bus(), self.keeper, Limits(), Hooks())

    async def start(self, clock):
        await self.sit_down(clock)
        await self.reply()

    async def sit_down(self, clock):
        await self.keeper.start()
        self.id = (await self.host.open(Terms("chess", clock=clock), self.ada, 1)).id
        await self.host.join(self.id, self.bob, None)
        await self.host.act(self.id, self.bob, Move("e4", 0))

    async def reply(self):
        await self.host.act(self.id, self.ada, Move("e5", 1))

    async def wait(self, seconds):
        for _ in range(2 * seconds):
            self.wall.ms += 500
            await self.keeper.beat()

    async def look_in(self, player):
        async with self.host.attended(self.id, player):
            pass

    async def expect_full_countdown(self):
        await self.wait(29)
        assert not await self.ada_wins_by_claim()
        await self.wait(1)
        assert await self.ada_wins_by_claim()

    async def ada_wins_by_claim(self):
        try:
            table = await self.host.act(self.id, self.ada, Request("claim_abandoned"))
        except NotAllowed:
            return False
        return (table.outcome.winner, table.outcome.reason) == (1, "abandoned")


@pytest.fixture
def evening(database, wall, players):
    return Evening(database, wall, players)


async def test_the_one_who_stayed_may_claim_once_the_countdown_ends(evening):
    await evening.start(TimeControl(180))
    await evening.look_in(evening.bob)
    await evening.expect_full_countdown()


@pytest.mark.parametrize("sign_of_life", ["returns", "acts"])
async def test_the_countdown_starts_again(evening, sign_of_life):
    await evening.start(TimeControl(180))
    await evening.look_in(evening.bob)
    await evening.wait(20)
    if sign_of_life == "acts":
        await evening.host.act(evening.id, evening.bob, Request("offer_draw"))
    else:
        await evening.look_in(evening.bob)
    await evening.expect_full_countdown()


async def test_when_both_were_away_the_first_one_back_waits_a_full_countdown(evening):
    await evening.start(TimeControl(180))
    await evening.look_in(evening.ada)
    await evening.look_in(evening.bob)
    await evening.wait(40)
    assert not await evening.ada_wins_by_claim()
    async with evening.host.attended(evening.id, evening.ada):
        await evening.expect_full_countdown()


async def test_absence_before_the_clocks_start_does_not_count(evening):
    await evening.sit_down(TimeControl(180))
    await evening.look_in(evening.bob)
    await evening.wait(40)
    await evening.reply()
    await evening.expect_full_countdown()


async def test_an_outage_does_not_count_as_absence(evening):
    await evening.start(TimeControl(180))
    await evening.look_in(evening.bob)
    evening.wall.ms += 300_000
    await evening.wait(30)
    assert not await evening.ada_wins_by_claim()


async def test_a_player_who_never_used_a_socket_has_not_left(evening):
    await evening.start(TimeControl(180))
    await evening.wait(60)
    assert not await evening.ada_wins_by_claim()


@pytest.mark.parametrize("clock", [None, DaysPerMove(1)])
async def test_players_may_leave_a_slow_game(evening, clock):
    await evening.start(clock)
    await evening.look_in(evening.bob)
    await evening.wait(200)
    assert not await evening.ada_wins_by_claim()
