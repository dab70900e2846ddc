import asyncio

import pytest

from kibitz.club.club import Club
from kibitz.club.members import accounts, organiser, receipts
from kibitz.club.members.class_list import Row
from kibitz.club.members.enrolment import enrol

pytestmark = pytest.mark.anyio

ROWS = [Row(1, "Una Marsh"), Row(2, "Tom Reed"), Row(3, "Tom Reed")]


async def test_a_list_sent_to_two_nodes_at_once_gives_both_the_same_working_cards(database):
    first, second = await asyncio.gather(*(enrol(Club(database), ROWS, token="session") for _ in range(2)))
    cards, refused = first
    assert (second, len(cards), [row.key for row in refused]) == (first, 2, ["list_name_twice"])
    for card in cards:
        await accounts.sign_in(Club(database), card.name, card.password, "school")


async def test_no_other_list_session_or_time_gives_a_card_or_resets_one(database, monkeypatch):
    club = Club(database)
    (una, tom), _ = await enrol(club, ROWS, token="session")
    for rows, token in [(ROWS[:1], "session"), (ROWS, "another"), (ROWS, None)]:
        assert (await enrol(club, rows, token=token))[0] == []
    await organiser.reset_password(club, (await accounts.named(club, tom.name)).player.id)
    assert (await enrol(club, ROWS, token="session"))[0] == [una]
    monkeypatch.setattr(receipts, "LIFE_MS", 0)
    assert (await enrol(club, ROWS, token="session"))[0] == []
    await accounts.sign_in(club, una.name, una.password, "school")
