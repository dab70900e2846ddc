import asyncio
from itertools import count

import pytest

from kibitz.club import turnstile
from kibitz.club.turnstile import Turnstile

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(("turn_s", "most_a_turn"), [(0, 1), (0.009, 5), (1, 8)])
async def test_a_crowd_passes_in_order_and_faster_after_long_turns(monkeypatch, turn_s, most_a_turn):
    monkeypatch.setattr(turnstile, "monotonic", count(0, turn_s).__next__)
    gate, passed, by_turn = Turnstile(), [], []

    async def come(number):
        await gate.wait()
        passed.append(number)

    crowd = [asyncio.create_task(come(number)) for number in range(30)]
    while not all(each.done() for each in crowd):
        await asyncio.sleep(0)
        crowd[20].cancel()
        by_turn.append(len(passed) - sum(by_turn))
    assert passed == [*range(20), *range(21, 30)]
    assert max(by_turn) == most_a_turn
