import asyncio

import pytest

from kibitz.club.live.locks import Hold

pytestmark = pytest.mark.anyio


async def queue_up(holds, names, served):
    async def use(name):
        async with Hold(holds, "table"):
            served.append(f"{name} in")
            await asyncio.sleep(0)
            served.append(f"{name} out")

    tasks = [asyncio.create_task(use(name)) for name in names]
    await asyncio.sleep(0)
    return tasks


async def test_a_table_is_held_by_one_task_at_a_time_in_order_of_asking_and_other_tables_are_free():
    holds, served = {}, []
    async with Hold(holds, "table"):
        tasks = await queue_up(holds, "ab", served)
        async with Hold(holds, "another"):
            assert not served
    await asyncio.gather(*tasks)
    assert (served, holds) == (["a in", "a out", "b in", "b out"], {})


@pytest.mark.parametrize("once_handed_over", [False, True])
async def test_a_task_that_is_cancelled_while_it_waits_passes_its_turn_on(once_handed_over):
    holds, served = {}, []
    async with Hold(holds, "table"):
        first, second = await queue_up(holds, "ab", served)
        if not once_handed_over:
            first.cancel()
    first.cancel()
    await second
    assert (served, holds) == (["b in", "b out"], {})
