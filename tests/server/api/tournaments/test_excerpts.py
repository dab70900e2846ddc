from tests.support.client import Caller
from tests.support.school import SchoolClass
from tests.support.tournament import Event

PARTS = "entrants", "pairings", "standings"


def test_an_excerpt_has_the_top_and_ones_own_part_and_everyone_whom_they_name(server):
    school = SchoolClass(server, pupils=2)
    event, pupil = Event(school.teacher, over_the_board=True), school.pupils[0]
    event.fill(10)
    mine, classmate = event.join(*school.pupils)
    event.pair()
    event.settle()
    whole, excerpt = event.view(by=pupil), event.ask("GET", "?top=2", by=pupil)
    [game] = [each for each in whole["pairings"] if mine in each["seats"]]
    standings = whole["standings"][:2] + [each for each in whole["standings"][2:] if each["entrant"] == mine]
    named = {classmate, *game["seats"], *(each["entrant"] for each in standings)}
    entrants = [each for each in whole["entrants"] if each["id"] in named]
    assert excerpt == whole | {"standings": standings, "pairings": [game], "entrants": entrants}
    assert (excerpt["size"], len(standings), [each["team"] for each in excerpt["teams"]]) == (12, 3, ["7C"])

    outsiders = event.ask("GET", "?top=2", by=Caller(server))
    assert [len(outsiders[part]) for part in (*PARTS, "teams")] == [2, 0, 2, 0]
    assert event.ask("GET", "?top=11", by=pupil) == whole
    assert event.ask("GET", "?top=2") == event.view()


def test_a_podium_is_never_cut_short(server):
    event = Event(SchoolClass(server, pupils=0).teacher, rounds=1, over_the_board=True)
    event.fill(12)
    event.pair()
    event.settle()
    assert [len(event.ask("GET", f"?top={top}", by=Caller(server))["standings"]) for top in (0, 3, 6)] == [0, 12, 6]


def test_a_ladder_is_always_whole(server):
    event = Event(SchoolClass(server, pupils=0).teacher, "ladder")
    event.fill(3)
    assert len(event.ask("GET", "?top=1", by=Caller(server))["standings"]) == 3
