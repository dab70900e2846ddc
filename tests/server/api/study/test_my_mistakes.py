"""Which of a member's mistakes come back, and when, on both databases."""

import asyncio

import pytest

from kibitz import new_game
from kibitz.club.club import Club
from kibitz.club.members import access
from kibitz.club.members.organiser import setup_key
from kibitz.club.study.practice import overview, solving
from kibitz.computer.puzzles.lessons import lessons_in
from kibitz.computer.reviewing.reviewer import review
from kibitz.tables.clocks import DAY_MS, MINUTE_MS
from tests.support.client import Account, Organiser
from tests.support.in_process import serving
from tests.support.practice import attempt, filed_game, homework_of, review_own_games, send_file


@pytest.mark.parametrize(
    ("moves", "lessons"),
    [
        ("b2 a1 b1 c1 b3", [(1, "c1", ["b3"])]),  # the only block
        ("b2 a1 b1 c1 a3", [(1, "c1", ["b3"]), (0, "a3", ["b3"])]),  # and a win at once
        ("b2 b1", []),  # it loses, but any corner would have drawn
    ],
)
def test_a_fault_is_a_lesson_only_if_no_good_move_would_be_refused(moves, lessons):
    game = new_game("tictactoe")
    for move in moves.split():
        game.play(move)
    found = lessons_in("tictactoe", {}, review(game), [])
    assert [(each.seat, each.played, each.puzzle.answer) for each in found] == lessons


def blunder(server):
    organiser, ada, bob = Organiser(server), Account(server), Account(server)
    filed_game((ada, bob))
    review_own_games(ada)
    group_id = organiser.post("/v1/organiser/groups", name="7C").json()["id"]
    path, (puzzle, _) = homework_of(organiser, send_file(organiser, group_id))
    attempt(organiser, puzzle, "g3")
    assert organiser.read(f"{path}/results")["pupils"] == []
    rated = bob.read("/v1/practice/puzzle?game=chess&theme=mate")["puzzle"]["id"]
    assert attempt(bob, f"/v1/puzzles/{rated}", "Qh4")["rating_change"] > 0
    own = ada.read("/v1/practice/mistake")["puzzle"]
    assert own["mistake"] == {"fault": "allowed", "played": "g4"}
    assert bob.get(f"/v1/puzzles/{own['id']}").status_code == 404
    organiser.request("DELETE", path).raise_for_status()
    return ada


@pytest.mark.anyio
async def test_a_mistake_comes_back_ever_later_until_it_is_learnt(database):
    club = Club(database)
    async with serving(club) as server:
        server.setup_key = await setup_key(database)
        ada = await asyncio.to_thread(blunder, server)
        caller, now = await access.identify(database, ada.token), club.timekeeper.unix_ms()
        rests = [("Qh4", DAY_MS), ("a6", 10 * MINUTE_MS), ("Qh4", DAY_MS), ("Qh4", 3 * DAY_MS), ("Qh4", 7 * DAY_MS)]
        for move, rest_ms in [*rests, ("Qh4", 1000 * DAY_MS)]:
            puzzle = await solving.next_mistake(club, caller, now)
            for tried in move, move, "Qh4":
                assert (await solving.attempt(club, caller, puzzle.id, [tried], now)).rating is None
            now += rest_ms
            assert await solving.next_mistake(club, caller, now - 1) is None
        assert (await database.read(overview.read, caller, now)).mistakes.learnt == 1

        await club.eraser.erase(None, ada.id)
        assert (await database.read(overview.read, caller, now)).mistakes.learnt == 0
