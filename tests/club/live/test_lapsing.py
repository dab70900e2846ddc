"""A rematch offer does not stand for ever."""

import json

import pytest

from kibitz.club.club import Club
from kibitz.tables import offers
from kibitz.tables.actions import Request
from kibitz.tables.clocks import DAY_MS, DaysPerMove
from kibitz.tables.events import Lapsed
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.terms import Terms
from tests.support.sitting import Sitting


@pytest.mark.parametrize(
    ("clock", "stood_ms", "away_ms", "lapses"),
    [
        (None, 119_999, {}, False),
        (None, 120_000, {}, True),
        (None, 20_000, {0: 9_999, 1: 20_000}, False),
        (None, 20_000, {0: 10_000}, True),
        (None, 1, {0: 60_000}, False),
        (DaysPerMove(1), DAY_MS - 1, {0: 60_000}, False),
        (DaysPerMove(1), DAY_MS, {}, True),
    ],
)
def test_it_lapses_with_age_or_when_its_maker_leaves(clock, stood_ms, away_ms, lapses):
    sitting = Sitting(clock=clock)
    sitting.act(0, "resign")
    sitting.wait(500_000)
    sitting.act(0, "offer_rematch")
    assert offers.lapse(sitting.table, sitting.now_ms + stood_ms, away_ms) == [Lapsed("rematch")] * lapses


@pytest.mark.anyio
@pytest.mark.parametrize("watched", [True, False])
async def test_a_late_acceptance_is_refused_and_the_offer_can_be_made_again(database, players, monkeypatch, watched):
    club, (ada, bob) = Club(database), players
    await club.timekeeper.start()
    table = await club.host.open(Terms("chess"), ada, 0)
    await club.host.join(table.id, bob, None)
    for request in ("resign", "offer_rematch"):
        await club.host.act(table.id, ada, Request(request))
    with monkeypatch.context() as patch, club.bus.subscribe(table.id) as inbox:
        patch.setattr(offers, "REMATCH_STANDS_MS", 0)
        if watched:
            await club.host.enforce_deadlines()
            assert [json.loads(message.text)["type"] for message in inbox.take()] == ["lapsed"]
        with pytest.raises(NotAllowed, match="has lapsed"):
            await club.host.act(table.id, bob, Request("accept_rematch"))
    await club.host.forget(table.id)
    await club.host.act(table.id, ada, Request("offer_rematch"))
    assert (await club.host.act(table.id, bob, Request("accept_rematch"))).rematch
