import random
from collections import Counter
from itertools import combinations, permutations

import pytest

from kibitz.games.errors import InvalidValueError
from kibitz.tournaments import rounds
from kibitz.tournaments.standings import standings
from tests.support.played_events import RESULTS, changed, disturbed, event, played, seats

# FIDE's Handbook, C.05, Annex 1.
BERGER = {
    4: "1-4 2-3, 4-3 1-2, 2-4 3-1",
    6: "1-6 2-5 3-4, 6-4 5-3 1-2, 2-6 3-1 4-5, 6-5 1-4 2-3, 3-6 4-2 5-1",
    8: "1-8 2-7 3-6 4-5, 8-5 6-4 7-3 1-2, 2-8 3-1 4-7 5-6, 8-6 7-5 1-4 2-3, 3-8 4-2 5-1 6-7, 8-7 1-6 2-5 3-4, "
    "4-8 5-3 6-2 7-1",
    5: "2-5 3-4 1, 5-3 1-2 4, 3-1 4-5 2, 1-4 2-3 5, 4-2 5-1 3",
}


def to_the_end(tournament):
    while pairs := rounds.next_round(tournament):
        tournament = played(tournament, pairs)
    return tournament


def games(tournament):
    return [pairing.seats for pairing in tournament.pairings if not pairing.is_bye]


@pytest.mark.parametrize("players", BERGER)
def test_the_rounds_are_fides_tables(players):
    tournament = to_the_end(event("round_robin", players))
    assert [pairing.seats for pairing in tournament.pairings] == seats(BERGER[players].replace(",", ""))
    assert tournament.round == rounds.planned(tournament) == BERGER[players].count(",") + 1


@pytest.mark.parametrize("players", [6, 8, 10])
def test_two_cycles_give_nobody_one_colour_three_times_running(players):
    tournament = to_the_end(event("round_robin", players, cycles=2))
    for entrant in tournament.entrants:
        colours = "".join("wb"[pair.index(entrant.id)] for pair in games(tournament) if entrant.id in pair)
        assert "www" not in colours
        assert "bbb" not in colours


@pytest.mark.parametrize("players", [0, 1])
def test_it_takes_two(players):
    assert rounds.next_round(event("round_robin", players)) == []


def test_whoever_withdrew_before_the_start_stays_out():
    tournament = played(changed(event("round_robin", 5), "5", attendance="withdrawn"))
    assert games(to_the_end(changed(tournament, "5", attendance="in"))) == seats(BERGER[4].replace(",", ""))


@pytest.mark.parametrize("opening", ["2-1 3-6 5-4", "1-5 3-4 2"])
def test_a_first_round_made_by_hand_still_leads_to_all_play_all(opening):
    ids = sorted(filter(str.isdigit, opening))
    tournament = event("round_robin", len(ids))
    rounds.check_by_hand(tournament, seats(opening))
    tournament = played(tournament, seats(opening))
    with pytest.raises(InvalidValueError, match="fixed after its first round"):
        rounds.check_by_hand(tournament, rounds.next_round(tournament))
    assert sorted(tuple(sorted(pair)) for pair in games(to_the_end(tournament))) == list(combinations(ids, 2))


def test_the_tables_rounds_may_have_been_taken_in_another_order():
    tournament = played(played(event("round_robin", 4, cycles=2)), seats("4-3 1-2"))
    assert sorted(games(to_the_end(tournament))) == list(permutations("1234", 2))


def test_rounds_that_follow_no_table_lead_to_a_dead_end_and_pairing_by_hand():
    tournament = event("round_robin", 6)
    for pairs in ("1-6 2-5 3-4", "1-2 3-6 4-5", "1-4 2-6 3-5"):
        tournament = played(tournament, seats(pairs))
    assert rounds.next_round(tournament) is None
    rounds.check_by_hand(tournament, seats("1-5 2-3 4-6"))


@pytest.mark.parametrize("seed", range(12))
def test_everyone_meets_everyone_whoever_is_away(seed):
    luck = random.Random(seed)
    tournament = event("round_robin", 2 + seed, cycles=luck.choice([1, 2]))
    while pairs := rounds.next_round(tournament):
        tournament = disturbed(played(tournament, pairs, luck.choices(RESULTS, k=len(pairs))), luck)
    ids = [entrant.id for entrant in tournament.entrants]
    assert len(set(games(tournament))) == len(games(tournament))
    assert Counter(map(frozenset, games(tournament))) == dict.fromkeys(
        map(frozenset, combinations(ids, 2)), tournament.rules.cycles
    )
    assert sum(row.points for row in standings(tournament)) == sum(each.result != "--" for each in tournament.pairings)
