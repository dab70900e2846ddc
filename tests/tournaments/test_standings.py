import json
import re
from pathlib import Path

import pytest

from kibitz.tournaments import tiebreaks
from kibitz.tournaments.standings import by_team, standings
from kibitz.tournaments.tournament import Standing, TeamStanding
from tests.support.played_events import changed, event, played, seats

WEB = Path(__file__).parents[2] / "web/src"


def table(tournament):
    return [(row.rank, row.entrant, row.points, *row.tiebreaks.values()) for row in standings(tournament)]


def test_before_the_start_all_are_level_in_the_order_of_their_numbers():
    tournament = changed(event("swiss", 2, tiebreaks=("BH",)), "2", absences={1: "half"})
    assert standings(tournament) == [Standing(1, "1", 0, {"BH": 0}), Standing(1, "2", 0, {"BH": 0})]
    assert standings(event("round_robin", 0)) == []


def test_buchholz_and_sonneborn_berger_as_worked_by_hand():
    tournament = played(event("swiss", 4, rounds=3, tiebreaks=("BH/C1", "BH", "SB")), seats("1-3 2-4"))
    tournament = played(tournament, seats("2-1 3-4"), ["1/2-1/2", "1-0"])
    assert table(tournament) == [
        (1, "1", 1.5, 1.5, 2.5, 1.75),
        (2, "2", 1.5, 1.5, 1.5, 0.75),
        (3, "3", 1, 1.5, 1.5, 0),
        (4, "4", 0, 1.5, 2.5, 0),
    ]


def test_a_bye_counts_as_an_opponent_with_at_most_half_the_points_as_it_has_since_2026():
    assert table(played(event("swiss", 3, tiebreaks=("BH",))))[0] == (1, "3", 1, 0.5)


def test_in_mid_round_only_the_results_that_are_in_score():
    tournament = changed(event("swiss", 6, rounds=3, tiebreaks=("WIN",)), "5", "6", absences={1: "half", 2: "full"})
    assert table(played(tournament, seats("1-3 4-2"), [None, "0-1"])) == [
        (1, "2", 1, 1),
        (2, "5", 0.5, 0),
        (2, "6", 0.5, 0),
        (4, "1", 0, 0),
        (4, "3", 0, 0),
        (4, "4", 0, 0),
    ]


def test_a_round_robin_in_any_order_counts_only_what_has_been_played():
    tournament = event("round_robin", 3, any_order=True, tiebreaks=("BPG",))
    for result in (None, None, "0-1"):
        tournament = played(tournament, results=[result])
    assert table(tournament) == [(1, "1", 1, 1), (2, "2", 0, 0), (2, "3", 0, 0)]


def test_the_direct_encounter_parts_two_who_are_level():
    tournament = event("round_robin", 4, tiebreaks=("DE",))
    for results in (["1-0", "1-0"], ["1-0", "0-1"], ["0-1", "0-1"]):
        tournament = played(tournament, results=results)
    assert table(tournament) == [(1, "1", 2, 0), (1, "2", 2, 0), (1, "4", 2, 0), (4, "3", 0, 0)]
    two = played(played(event("swiss", 4, tiebreaks=("DE",)), seats("2-1 3-4")), seats("3-2 1-4"))
    assert table(two)[1:3] == [(2, "2", 1, 1), (3, "1", 1, 2)]


def test_ratings_break_no_ties_if_anyone_lacks_one():
    tournament = played(event("swiss", 4, tiebreaks=("ARO",)))
    assert table(tournament)[:2] == [(1, "4", 1, 2398), (2, "1", 1, 2397)]
    assert table(changed(tournament, "3", rating=None))[:2] == [(1, "1", 1, 0), (1, "4", 1, 0)]


def test_teams_sum_their_best_few():
    tournament = played(event("swiss", 8, [*"aaabbc", None, "c"], best=2, tiebreaks=()), seats("1-6 2-8 3-7 4-5"))
    tournament = played(tournament, seats("4-1 7-2 3-5 6-8"))
    assert by_team(tournament, standings(tournament)) == [
        TeamStanding(1, "a", 3, ["3", "1"]),
        TeamStanding(2, "b", 2, ["4", "5"]),
        TeamStanding(3, "c", 1, ["6", "8"]),
    ]


@pytest.mark.parametrize("format", ["swiss", "round_robin", "knockout"])
def test_the_default_tiebreaks_are_offered(format):
    assert set(tiebreaks.default(format)) <= set(tiebreaks.offered(format))


def test_the_client_offers_and_explains_the_same_tiebreaks():
    offered = tiebreaks.offered("swiss")
    assert tuple(re.findall(r'"([A-Z][A-Z/\d]+)"', (WEB / "tournaments/tiebreaks.ts").read_text())) == offered
    keys = {key for file in WEB.glob("text/en/*.json") for key in json.loads(file.read_text())}
    slugs = [code.lower().replace("/", "_") for code in offered]
    assert {f"tiebreak.{part}.{slug}" for slug in slugs for part in ("name", "meaning")} <= keys
