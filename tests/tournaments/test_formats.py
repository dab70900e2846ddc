"""Knockouts, arenas and ladders: worked examples, then whole events with random absences and results."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from kibitz.tournaments import arena, knockout, ladder
from kibitz.tournaments.tournament import Entrant, Pairing, Rules, Tournament

DRAW = "1/2-1/2"
RESULTS = ["1-0", "0-1"] * 4 + [DRAW] * 3 + ["+-", "-+", "--"]


def field(format, size, **rules):
    return Tournament(Rules(format, **rules), tuple(Entrant(str(n), n, f"Player {n}") for n in range(1, size + 1)))


def with_game(event, first, second, result=None, board=None, **more):
    n = len(event.pairings) + 1
    seats = str(first), second and str(second)
    game = Pairing(f"p{n}", max(1, event.round), board or n, seats, result, result and n, **more)
    return replace(event, pairings=(*event.pairings, game))


def with_games(event, *games):
    for game in games:
        event = with_game(event, *game)
    return event


def amended(event, index, **changes):
    games = list(event.pairings)
    games[index] = replace(games[index], **changes)
    return replace(event, pairings=tuple(games))


def attending(event, entrant, attendance):
    entrants = (replace(each, attendance=attendance) if each.id == str(entrant) else each for each in event.entrants)
    return replace(event, entrants=tuple(entrants))


def favourite(seats):
    return "1-0" if int(seats[0]) < int(seats[1]) else "0-1"


def with_round(event, result_of=favourite):
    pairs, event = knockout.next_round(event), replace(event, round=event.round + 1)
    for board, seats in enumerate(pairs, 1):
        event = with_game(event, *seats, result_of(seats) if seats[1] else "+-", board)
    return event


def meetings(pairs):
    return [sorted(int(each) for each in seats if each) for seats in pairs]


def ranks(standings):
    return {int(each.entrant): each.rank for each in standings}


def points(event):
    return {int(each.entrant): each.points for each in arena.standings(event)}


def rungs(event):
    return [int(each.entrant) for each in ladder.standings(event)]


def test_a_knockout_gives_byes_to_the_top_seeds_and_keeps_them_apart():
    event = field("knockout", 6)
    assert knockout.planned(event) == 3
    assert meetings(knockout.next_round(event)) == [[1], [4, 5], [2], [3, 6]]
    assert meetings(knockout.next_round(event := with_round(event))) == [[1, 4], [2, 3]]
    assert meetings(knockout.next_round(event := with_round(event))) == [[1, 2]]
    assert knockout.next_round(event := with_round(event)) == []
    assert ranks(knockout.standings(event)) == {1: 1, 2: 2, 3: 3, 4: 3, 5: 5, 6: 5}


@pytest.mark.parametrize("size", [0, 1])
def test_a_knockout_needs_two(size):
    assert knockout.next_round(field("knockout", size)) == []


def test_a_draw_is_replayed_with_seats_swapped_until_someone_goes_through():
    event = with_round(field("knockout", 2), lambda _: DRAW)
    assert knockout.owed_replays(event) == [(1, ("2", "1"))]
    event = with_game(event, 2, 1, board=1)
    assert (knockout.owed_replays(event), knockout.undecided_boards(event)) == ([], [1])
    event = amended(event, 1, result=DRAW)
    assert knockout.owed_replays(event) == [(1, ("1", "2"))]
    event = amended(event, 0, advances="2")
    assert (knockout.owed_replays(event), knockout.undecided_boards(event)) == ([], [])
    assert ranks(knockout.standings(event)) == {2: 1, 1: 2}


def test_an_empty_quarter_leaves_the_rest_of_the_bracket_as_it_was():
    gone = {"1", "8"}
    event = with_round(field("knockout", 16), lambda seats: "--" if gone & set(seats) else favourite(seats))
    assert meetings(knockout.next_round(event)) == [[4, 5], [2, 7], [3, 6]]
    assert meetings(knockout.next_round(event := with_round(event))) == [[4], [2, 3]]
    assert knockout.planned(event) == 4


def test_a_withdrawal_leaves_a_bye_and_a_lone_survivor_has_won():
    assert knockout.next_round(attending(with_round(field("knockout", 4)), 1, "withdrawn")) == [("2", None)]
    event = with_round(field("knockout", 4), lambda seats: "--" if "1" in seats else favourite(seats))
    assert (knockout.planned(event), knockout.next_round(event)) == (1, [])
    assert ranks(knockout.standings(event)) == {2: 1, 1: 2, 3: 2, 4: 2}


@pytest.mark.parametrize("result", ["0-1", DRAW, "--"])
def test_correcting_an_earlier_round_unpairs_nobody(result):
    event = with_round(with_round(field("knockout", 8)))
    corrected = amended(event, 0, result=result)
    assert knockout.next_round(corrected) == knockout.next_round(event)
    assert knockout.owed_replays(corrected) == knockout.undecided_boards(corrected) == []
    assert {each.entrant: each.points for each in knockout.standings(corrected)}["8"] == (result == "0-1")


@pytest.mark.parametrize(("streaks", "expected"), [(False, 11), (True, 14)])
def test_an_arena_doubles_from_the_third_win_to_the_first_game_not_won(streaks, expected):
    games = [(1, 2, result) for result in ["1-0", "1-0", "1-0", DRAW, "1-0", "0-1", "1-0", "--", None]]
    event = with_games(field("arena", 3, streaks=streaks), *games)
    assert points(with_game(event, 3, 1, "1-0", scored=False)) == {1: expected, 2: 3, 3: 0}


def test_an_arena_pairs_neighbours_in_rank_but_not_last_opponents():
    event = with_games(field("arena", 8), *[(n + 4, n, "1-0") for n in (1, 2, 3, 4)])
    everyone = {each.id for each in event.entrants}
    assert meetings(arena.pair(event, everyone, everyone)) == [[5, 6], [7, 8], [1, 2], [3, 4]]
    event = with_games(field("arena", 4), (1, 2, DRAW), (3, 4, DRAW))
    assert arena.pair(event, set("1234"), set("1234")) == [("1", "3"), ("2", "4")]
    assert arena.pair(event, set("12"), set("1")) == []
    assert arena.pair(event, set("12"), set("12")) == [("2", "1")]


@pytest.mark.parametrize("size", [2, 3, 5])
def test_a_small_arena_shares_out_games_and_seats(size):
    event = field("arena", size)
    everyone, waited = {each.id for each in event.entrants}, set()
    for _ in range(30):
        pairs = arena.pair(event, everyone, everyone)
        playing = {each for seats in pairs for each in seats}
        assert len(pairs) == size // 2
        assert waited <= playing
        waited = everyone - playing
        event = with_games(event, *[(*seats, favourite(seats)) for seats in pairs])
    firsts, seconds = (Counter(game.seats[seat] for game in event.pairings) for seat in (0, 1))
    assert all(abs(firsts[each] - seconds[each]) <= 2 for each in everyone)


def test_a_winner_takes_the_rung_and_corrections_replay():
    event = with_games(field("ladder", 5), (4, 1, "1-0"), (5, 2, DRAW), (3, 1, "0-1"), (5, 1, "+-"))
    assert rungs(event) == [4, 5, 1, 2, 3]
    assert rungs(amended(event, 0, result="0-1")) == [5, 1, 2, 3, 4]
    assert rungs(amended(event, 0, settled=9)) == [5, 4, 1, 2, 3]
    assert rungs(replace(event, entrants=field("ladder", 6).entrants)) == [4, 5, 1, 2, 3, 6]


def test_reach_counts_only_those_who_are_in():
    event = attending(attending(field("ladder", 6, reach=2), 5, "paused"), 3, "withdrawn")
    assert [ladder.within_reach(event, each) for each in "6521"] == [["4", "2"], [], ["1"], []]
    assert rungs(event) == [1, 2, 4, 5, 6, 3]


def with_comings_and_goings(event, rng):
    return attending(event, rng.choice(event.entrants).id, rng.choice(["in", "in", "paused", "withdrawn"]))


def active(event):
    return [each.id for each in event.entrants if each.attendance == "in"]


@pytest.mark.parametrize("seed", range(40))
def test_whole_knockouts(seed):
    rng = Random(seed)
    event = field("knockout", rng.randint(2, 40))
    most, alive = knockout.planned(event), set(active(event))
    while pairs := knockout.next_round(event):
        assert event.round < knockout.planned(event) <= most
        assert sorted(each for seats in pairs for each in seats if each) == sorted(alive & set(active(event)))
        event = with_round(event, lambda _: rng.choice(RESULTS))
        while owed := knockout.owed_replays(event):
            assert knockout.undecided_boards(event) == [board for board, _ in owed]
            event = with_games(event, *[(*seats, rng.choice(RESULTS), board) for board, seats in owed])
        alive = {game.winner for game in event.pairings if game.round == event.round} - {None}
        assert {each.entrant for each in knockout.standings(event)[: len(alive)]} == alive
        event = with_comings_and_goings(event, rng)
    assert knockout.planned(event) == event.round if len(alive) < 2 else not alive & set(active(event))


@pytest.mark.parametrize("seed", range(20))
def test_whole_arenas(seed):
    rng = Random(seed)
    event, last = field("arena", rng.randint(2, 14)), {}
    for tick in range(60):
        going = [index for index, game in enumerate(event.pairings) if not game.result]
        free = set(active(event)) - {each for index in going for each in event.pairings[index].seats}
        pairs = arena.pair(event, free, free)
        paired = [each for seats in pairs for each in seats]
        assert len(free & set(paired)) == len(paired) == len(free) // 2 * 2
        for first, second in pairs:
            if len(free) >= 4 and (last.get(first) == second or last.get(second) == first):
                assert any(all(a == b or last.get(a) == b or last.get(b) == a for b in paired) for a in paired)
        last |= dict(pairs) | {second: first for first, second in pairs}
        for index in rng.sample(going, (len(going) + 1) // 2):
            event = amended(event, index, result=rng.choice(RESULTS), settled=1000 + tick)
        event = with_comings_and_goings(with_games(event, *pairs), rng)
    assert sum(points(event).values()) == 2 * sum(game.result not in (None, "--") for game in event.pairings)


@pytest.mark.parametrize("seed", range(20))
def test_whole_ladders(seed):
    rng = Random(seed)
    event = field("ladder", rng.randint(2, 12), reach=rng.randint(1, 4))
    expected = active(event)
    for _ in range(60):
        event, challenger = with_comings_and_goings(event, rng), rng.choice(expected)
        if above := ladder.within_reach(event, challenger):
            event = with_game(event, challenger, defender := rng.choice(above), rng.choice(RESULTS))
            top, foot = expected.index(defender), expected.index(challenger)
            assert 0 < len(set(expected[top:foot]) & set(active(event))) <= event.rules.reach
            if event.pairings[-1].winner == challenger:
                expected[top : foot + 1] = [challenger, *expected[top:foot]]
        assert [str(each) for each in rungs(event) if str(each) in active(event)] == [
            each for each in expected if each in active(event)
        ]
