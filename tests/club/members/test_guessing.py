from contextlib import suppress

import pytest

from kibitz.club.limits import Limits
from kibitz.club.members.guessing import guess
from kibitz.club.refusals import RateLimited, Unauthorized

pytestmark = pytest.mark.anyio


async def wrong_guesses_allowed(limits, account, address, attempts=60):
    allowed = 0
    for _ in range(attempts):
        with suppress(RateLimited, Unauthorized):
            async with guess(limits, account, address):
                allowed += 1
                raise Unauthorized("wrong", key="wrong")
    return allowed


async def test_an_address_that_guesses_at_many_names_gets_fewer_tries_but_is_not_shut_out():
    limits = Limits()
    assert [await wrong_guesses_allowed(limits, f"name {n}", "school") for n in range(12)] == [10] * 10 + [2] * 2
    assert await wrong_guesses_allowed(limits, "name 0", "home") == 10


async def test_many_addresses_share_one_allowance_for_a_name():
    limits = Limits()
    assert sum([await wrong_guesses_allowed(limits, "ada", f"address {n}") for n in range(9)]) == 50


async def test_the_right_password_clears_the_count():
    limits = Limits()
    await wrong_guesses_allowed(limits, "ada", "school", attempts=9)
    async with guess(limits, "ada", "school"):
        pass
    assert await wrong_guesses_allowed(limits, "ada", "school") == 10
