import random
import subprocess
import sys
from collections import Counter
from itertools import repeat

import pytest

from kibitz.club.tournaments import jobs
from kibitz.club.tournaments.time_limit import time_limit
from kibitz.games.errors import InvalidValueError
from kibitz.tournaments import fide, rounds, swiss
from kibitz.tournaments.standings import standings
from kibitz.tournaments.tournament import FORFEITS
from tests.support.played_events import RESULTS, changed, disturbed, event, played, seats


def meetings(tournament):
    games = (each for each in tournament.pairings if not each.is_bye and each.result not in FORFEITS)
    return Counter(frozenset(game.seats) for game in games)


def stuck():
    """Each of 1, 2 and 3 has met all of 4, 5 and 6, which leaves two odd groups."""
    tournament = event("swiss", 6, rounds=5)
    for pairs in ("1-4 2-5 3-6", "5-1 6-2 4-3", "1-6 2-4 3-5"):
        tournament = played(tournament, seats(pairs))
    return tournament


def test_the_top_half_meets_the_bottom_and_the_top_seed_moves_first():
    assert rounds.next_round(event("swiss", 7)) == seats("1-4 5-2 3-6 7")


@pytest.mark.parametrize(("opening", "newcomers"), [("1-3 4-2", "5-6"), ("3-1 2-4", "6-5")])
def test_the_first_rounds_colour_carries_on_to_those_who_have_not_played(opening, newcomers):
    tournament = played(event("swiss", 6, rounds=3), seats(opening), ["1/2-1/2"] * 2)
    assert rounds.next_round(tournament)[-1:] == seats(newcomers)


def test_those_who_are_away_are_left_out():
    tournament = changed(event("swiss", 6), "1", absences={1: "half"})
    tournament = changed(changed(tournament, "3", attendance="withdrawn"), "4", attendance="no_show")
    assert rounds.next_round(tournament) == seats("2-5 6")


@pytest.mark.parametrize(("staying", "pairs"), [("", ""), ("1", ""), ("12", "2-1")])
def test_it_takes_two_to_pair(staying, pairs):
    tournament = changed(played(event("swiss", 4, rounds=3)), *set("1234") - set(staying), attendance="withdrawn")
    assert rounds.next_round(tournament) == rounds.next_round(tournament, allow_repeats=True) == seats(pairs)


@pytest.mark.parametrize(("result", "pairs"), [("+-", seats("1-2")), ("1-0", None)])
def test_only_a_game_that_was_played_is_a_meeting(result, pairs):
    assert rounds.next_round(played(event("swiss", 2, rounds=2), results=[result])) == pairs


def test_a_dead_end_is_left_with_as_few_repeats_as_will_do():
    assert rounds.next_round(stuck()) is None
    assert sorted(meetings(played(stuck(), rounds.next_round(stuck(), allow_repeats=True))).values()) == [1] * 10 + [2]


def test_a_repeat_comes_before_a_second_bye():
    tournament = played(played(event("swiss", 5, rounds=3), seats("1-2 4-5 3")), seats("3-1 5-4 2"))
    tournament = played(tournament, seats("2-3 1-4 5"))
    tournament = changed(played(tournament, seats("5-2 3-4 1")), "1", "2", attendance="withdrawn")
    tournament = played(changed(tournament, "4", absences={5: "zero"}), seats("3-5"))
    assert rounds.next_round(tournament) is None
    assert rounds.next_round(tournament, allow_repeats=True) == seats("5-3 4")


@pytest.mark.parametrize(("teams", "inside"), [("abcabc", ""), ("aaaaaa", "aaa"), ("aabaab", "a")])
def test_teams_are_kept_apart_as_far_as_they_can_be(teams, inside):
    pairs = rounds.next_round(event("swiss", 6, teams, keep_apart=True))
    sides = [(teams[int(first) - 1], teams[int(second) - 1]) for first, second in pairs]
    assert "".join(one for one, other in sides if one == other) == inside


def test_a_team_past_the_limit_is_not_parted():
    teams = "a" * 101 + "b" * 100 + "c" * 2
    assert [len(ids) for ids in swiss.teams_to_part(event("swiss", 203, teams, keep_apart=True))] == [2, 100]


def test_teammates_meet_rather_than_the_event_ending():
    tournament = played(
        played(event("swiss", 4, "aabb", rounds=3, keep_apart=True), seats("1-3 4-2")), seats("4-1 2-3")
    )
    assert set(map(frozenset, rounds.next_round(tournament))) == {frozenset("12"), frozenset("34")}


@pytest.mark.parametrize(
    ("pairs", "fault"),
    [
        ("1-2 3-9 4", "not in this tournament"),
        ("1-1 3-4 2", "Player 1 is paired twice"),
        ("1-2 3-4 5-6", "Player 6 is not playing"),
        ("1-2 3-5", "Player 4 is left out"),
        ("1-5 2 3 4", "byes in this round must be 1"),
        ("1-2 3-4 5", "Player 5 has already had a bye"),
    ],
)
def test_a_round_made_by_hand_is_checked(pairs, fault):
    tournament = played(changed(event("swiss", 6), "6", attendance="withdrawn"))
    rounds.check_by_hand(tournament, seats("1-3 5-2 4"))  # a repeat is for the arbiter to allow
    with pytest.raises(InvalidValueError, match=fault):
        rounds.check_by_hand(tournament, seats(pairs))


def test_small_fields_are_warned_and_suggested_few_rounds():
    assert [swiss.may_dead_end(*each) for each in [(6, 5), (8, 7), (6, 3), (20, 7)]] == [True, True, False, False]
    assert [swiss.suggested_rounds(entrants) for entrants in (0, 2, 6, 16, 30, 200)] == [1, 1, 3, 5, 6, 9]


@pytest.mark.parametrize("seed", range(25))
def test_a_whole_event_keeps_the_rules(seed, capsys):
    luck = random.Random(seed)
    size = luck.randint(4, 16)
    tournament = event("swiss", size, luck.choices("abcd", k=size), rounds=luck.randint(3, 7), keep_apart=seed % 3 == 0)
    points = Counter()
    for round in range(1, tournament.rules.rounds + 1):
        tournament = disturbed(tournament, luck)
        pairs = rounds.next_round(tournament, allow_repeats=True)
        if not pairs:
            assert len(swiss.available(tournament)) < 2
            break
        if (by_the_rules := rounds.next_round(tournament)) is not None:
            assert by_the_rules == pairs
            assert not any(frozenset(pair) in meetings(tournament) for pair in pairs)
            assert all(second or not swiss.byes(tournament)[first] for first, second in pairs)
        rounds.check_by_hand(tournament, pairs)

        tournament = played(tournament, pairs, luck.choices(RESULTS, k=len(pairs)))
        for pairing in tournament.pairings[-len(pairs) :]:
            points.update(dict.fromkeys(pairing.seats, 0.5) if pairing.result == "1/2-1/2" else [pairing.winner])
        points.update(
            {each.id: {"half": 0.5, "full": 1}.get(each.absences.get(round), 0) for each in tournament.entrants}
        )
        table = standings(tournament)
        assert {row.entrant: row.points for row in table} == {each.id: points[each.id] for each in tournament.entrants}
        assert [row.points for row in table] == sorted((row.points for row in table), reverse=True)
    assert capsys.readouterr() == ("", "")


@pytest.fixture
def endless(monkeypatch):
    """Makes endless the searches for which `when(apart)` holds, and gives them `limits` in turn. Lists those made."""
    dutch, searches = fide.dutch, []

    def arrange(when, limits):
        def search(tournament, rounds, apart=(), waived=()):
            searches.append(apart)
            while when(apart):
                pass
            return dutch(tournament, rounds, apart, waived)

        monkeypatch.setattr(fide, "dutch", search)
        monkeypatch.setattr(jobs, "time_limit", lambda seconds: time_limit(next(limits)))
        return searches

    return arrange


def test_teams_give_way_before_the_round_does(endless):
    endless(bool, iter([0.1, 60]))
    tournament = event("swiss", 6, "abcabc", keep_apart=True)
    assert jobs.rounds_to_start(tournament, False, False, None) == [seats("1-4 5-2 3-6")]


def test_a_slow_search_is_given_up_and_not_made_again(endless):
    tournament, searches = event("swiss", 41), endless(lambda apart: True, repeat(0.1))
    quick = [swiss.by_nearest_scores(tournament)]
    assert jobs.rounds_to_start(tournament, False, False, None) == "too_slow"
    assert jobs.rounds_to_start(tournament, True, True, None) == quick
    assert len(searches) == 1
    assert jobs.rounds_to_start(tournament, True, False, None) == quick


@pytest.mark.parametrize("results", [RESULTS, ["1/2-1/2"], ["1-0"]])
def test_rounds_by_nearest_scores_are_sound(results):
    luck, tournament = random.Random(1), event("swiss", 45, rounds=6)
    for _ in range(6):
        tournament = disturbed(tournament, luck)
        pairs = swiss.by_nearest_scores(tournament)
        rounds.check_by_hand(tournament, pairs)
        points = {row.entrant: row.points for row in standings(tournament)}
        assert sum(abs(points[first] - points[second]) for first, second in pairs if second) < len(pairs) / 2
        tournament = played(tournament, pairs, luck.choices(results, k=len(pairs)))
    assert set(meetings(tournament).values()) == {1}


def test_nearest_scores_part_teams_and_turn_the_colours():
    tournament = played(event("swiss", 4, "abba", keep_apart=True), seats("1-3 2-4"), ["1/2-1/2"] * 2)
    assert set(map(frozenset, swiss.by_nearest_scores(tournament))) == {frozenset("12"), frozenset("34")}
    tournament = played(event("swiss", 4), seats("1-3 2-4"), ["1/2-1/2"] * 2)
    assert swiss.by_nearest_scores(tournament) == seats("4-1 3-2")


def test_gacrux_is_loaded_only_to_pair_or_rank():
    script = "import sys, kibitz.tournaments.standings; sys.exit('gacrux' in sys.modules or 'networkx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
