import asyncio
from dataclasses import replace

import pytest

from kibitz.club.core import Core
from kibitz.club.live import matched_level
from kibitz.tables import computer_seats
from kibitz.tables.actions import Move, Request
from kibitz.tables.clocks import ClubClock
from kibitz.tables.terms import Terms

pytestmark = pytest.mark.anyio

CHESS = Terms("chess")


class Career:
    """Ada's games in a club with no engine, where the test plays the computer's part."""

    def __init__(self, club, ada, bob):
        self.club, self.host, self.ada, self.bob = club, club.host, ada, bob

    async def play(self, result, level, terms=CHESS, with_bob=False):
        await asyncio.sleep(0.002)  # games are ordered by the millisecond
        table = await self.host.open(replace(terms, computer=level), self.ada, 0, [2] if with_bob else None)
        if with_bob:
            table = await self.host.join(table.id, self.bob, None)
        return await self.finish(table, result)

    async def finish(self, table, result):
        while result != "aborted" and not table.under_way:
            move = Move(table.game.legal_moves()[0], table.version)
            table = await self.host.act(table.id, table.seats[table.game.turn], move)
        others = [player for player in table.seats if player != self.ada]
        for player, request in {
            "won": [(other, "resign") for other in others],
            "lost": [(self.ada, "resign"), *((other, "resign") for other in others[1:])],
            "drawn": [(self.ada, "offer_draw"), (others[0], "accept_draw")],
            "aborted": [(self.ada, "abort")],
        }[result]:
            table = await self.host.act(table.id, player, Request(request))
        return table

    async def rematch(self, table):
        await asyncio.sleep(0.002)
        table = await self.host.act(table.id, self.ada, Request("offer_rematch"))
        while answer := computer_seats.answer(table):
            table = await self.host.act(table.id, *answer)
        return await self.host.table(table.rematch)

    async def level(self, terms=CHESS):
        return await self.club.database.read(matched_level.level_for, self.ada.id, terms)


@pytest.fixture
async def career(database, players):
    club = Core(database)
    await club.timekeeper.start()
    return Career(club, *players)


async def test_the_level_follows_the_results_that_say_something_new(career):
    assert await career.level() == 2
    for result, against, expected in [
        ("lost", 8, 2),
        ("lost", 2, 1),
        ("lost", 1, 1),
        ("won", 1, 2),
        ("won", 5, 6),
        ("won", 1, 6),
        ("drawn", 6, 6),
        ("aborted", 6, 6),
        ("lost", 1, 5),
        ("won", 8, 8),
    ]:
        await career.play(result, against)
        assert await career.level() == expected, (result, against)


async def test_each_game_and_board_has_its_own_level(career):
    await career.play("won", 4, Terms("tictactoe"))
    await career.play("won", 5, Terms("chess960"))
    assert await career.level(Terms("tictactoe", {"size": 3})) == 5
    assert await career.level(Terms("tictactoe", {"size": 4})) == 2
    assert await career.level(Terms("chess960")) == 6
    assert await career.level(CHESS) == 2


async def test_odds_a_chosen_position_and_friends_do_not_count(career):
    at_odds, for_three = Terms("chess", {"odds": "black-queen"}), Terms("line", {"seats": 3})
    await career.play("won", 2)
    await career.play("won", 7, at_odds)
    await career.play("won", 7, Terms("chess", {"fen": "4k3/p7/8/8/8/8/8/QQ2K3 w - - 0 1"}))
    await career.play("won", 7, Terms("chess", moves=("e4", "f6")))
    await career.play("won", 7, Terms("chess", clock=ClubClock(300, 0, seats_s=(600, 300))))
    await career.play("won", 7, for_three, with_bob=True)
    assert [await career.level(terms) for terms in (CHESS, at_odds, for_three)] == [3, 3, 2]


async def test_only_the_rematch_of_a_matched_game_changes_level(career):
    table = await career.rematch(await career.play("won", 2, Terms("line", {"seats": 3}, matched=True)))
    assert [player.name for player in table.seats] == ["Computer, level 3", "Computer 2, level 3", "Ada"]
    table = await career.rematch(await career.finish(table, "lost"))
    assert (table.terms.computer, table.terms.matched) == (2, True)
    assert (await career.rematch(await career.play("won", 2))).terms.computer == 2
