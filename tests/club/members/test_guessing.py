from contextlib import suppress

import pytest

from kibitz.club.limits import Limits
from kibitz.club.members.guessing import guess
from kibitz.club.refusals import RateLimited, Unauthorized

pytestmark = pytest.mark.anyio


async def wrong_guesses_allowed(limits, account, address, attempts=60, **form):
    allowed = 0
    for _ in range(attempts):
        with suppress(RateLimited, Unauthorized):
            async with guess(limits, account, address, **form):
                allowed += 1
                raise Unauthorized("wrong", key="wrong")
    return allowed


async def test_an_address_that_guesses_at_many_names_gets_fewer_tries_but_is_not_shut_out():
    limits = Limits()
    assert [await wrong_guesses_allowed(limits, f"name {n}", "school") for n in range(12)] == [10] * 10 + [4] * 2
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


async def test_a_year_group_gets_in_though_a_third_mistype_thrice_and_their_typos_then_stop_counting():
    limits = Limits()
    for n in range(100):
        await wrong_guesses_allowed(limits, f"pupil {n}", "school", attempts=3)
    for n in range(300):
        async with guess(limits, f"pupil {n}", "school"):
            pass
    assert await wrong_guesses_allowed(limits, "latecomer", "school") == 10


async def test_getting_in_forgives_no_guesses_at_other_names():
    limits = Limits()
    for n in range(10):
        await wrong_guesses_allowed(limits, f"name {n}", "school")
    for _ in range(20):
        await wrong_guesses_allowed(limits, "own", "school", attempts=1)
        async with guess(limits, "own", "school"):
            pass
    assert await wrong_guesses_allowed(limits, "another", "school") == 4


async def test_a_classmates_guesses_do_not_shut_a_pupil_out_of_their_card_though_a_programs_are_bounded():
    limits = Limits()
    await wrong_guesses_allowed(limits, "ada", "school")
    await wrong_guesses_allowed(limits, "ada", "school", like_a_card=True)
    async with guess(limits, "ada", "school", like_a_card=True):
        pass
    assert await wrong_guesses_allowed(limits, "bob", "school", attempts=600, like_a_card=True) == 500
