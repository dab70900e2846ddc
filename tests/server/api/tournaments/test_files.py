import io

import pytest

from kibitz.club.tournaments.importing import MAX_TRF_BYTES
from kibitz.games.chess import pgn
from tests.support.client import Account, refusal
from tests.support.school import SchoolClass
from tests.support.tournament import Event
from tests.support.trf import SAMPLE, by_gacrux, player


@pytest.fixture(scope="module")
def school(server):
    return SchoolClass(server, pupils=2, name="Oak")


@pytest.fixture(scope="module")
def outsider(server):
    return Account(server)


def upload(school, data=SAMPLE, **query):
    content = data.encode() if isinstance(data, str) else data
    return school.teacher.request("POST", "/v1/tournaments/imports", content=content, params=query)


def imported(school, data=SAMPLE, **query):
    response = upload(school, data, **query)
    assert response.status_code == 201, response.text
    return response.json(), f"/v1/tournaments/{response.json()['id']}"


def numbers(view):
    return {each["name"]: each["number"] for each in view["entrants"]}


def test_an_import_is_carried_on_over_the_board_with_the_files_numbers(school):
    view, path = imported(school, group=school.id)
    assert (view["name"], view["status"], view["round"], view["rounds"]) == ("Winter Open", "running", 2, 4)
    assert (view["over_the_board"], view["group"], view["game"]) == (True, school.id, "chess")
    assert [each["points"] for each in view["standings"]] == [2, 1.5, 1.5, 1, 0.5, 0]

    school.teacher.post(f"{path}/entrants", name="Late", rating=2500).raise_for_status()
    paired = school.teacher.post(f"{path}/rounds").raise_for_status().json()
    assert numbers(paired) == numbers(view) | {"Late": 7}
    assert [(each["round"], each["table"]) for each in paired["pairings"]] == [(3, None)] * 3
    _, games = by_gacrux(school.teacher.get(f"{path}/trf").text)
    assert by_gacrux(SAMPLE.replace(" 2.0 ", " 2.5 "))[1] < games


def test_a_file_may_be_finished_not_begun_or_of_another_game(school):
    assert imported(school, SAMPLE.replace("XXR 4", "XXR 2"))[0]["status"] == "finished"
    field = "\n".join(player(number, f"P{number}", "0.0", rating=1000 + number) for number in (1, 2, 5, 9))
    view, path = imported(school, field, game="connect4")
    assert (view["status"], view["round"], view["game"]) == ("open", 0, "connect4")
    assert numbers(school.teacher.post(f"{path}/rounds").json()) == {"P1": 1, "P2": 2, "P5": 5, "P9": 9}
    assert school.teacher.get(f"{path}/pgn").json()["key"] == "pgn_is_for_chess"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_common_encodings_need_not_be_named(school, encoding):
    assert numbers(imported(school, SAMPLE.encode(encoding))[0])["Núñez, Cy"] == 3


def test_another_alphabets_code_page_is_asked_for(school):
    data = SAMPLE.replace("Müller, Anna", "Иванов, Иван").encode("cp1251", "replace")
    assert upload(school, data).json()["key"] == "trf_not_text"
    assert numbers(imported(school, data, encoding="cp1251")[0])["Иванов, Иван"] == 1


def test_a_refused_file_names_its_fault_and_leaves_nothing(school):
    before = school.teacher.read("/v1/tournaments")
    team = upload(school, SAMPLE + "013 Oak School                         1    2")
    assert (refusal(team), "team event" in team.json()["message"]) == ((422, "malformed"), True)
    assert refusal(upload(school, b"\xff\xd8\xff\0" * 99)) == refusal(upload(school, "")) == (422, "malformed")
    assert refusal(upload(school, game="draughts"))[0] == 422
    assert refusal(upload(school, " " * (MAX_TRF_BYTES + 1))) == (413, "too_large")
    assert school.teacher.read("/v1/tournaments") == before


def test_only_those_who_run_it_get_a_persons_details_back(school, outsider):
    _, path = imported(school)
    ours = school.teacher.get(f"{path}/trf").text
    assert next(line for line in SAMPLE.splitlines() if "Anna" in line)[:84] in ours
    assert "042 2025/01/18" in ours
    theirs = outsider.get(f"{path}/trf?encoding=ascii").text
    assert ("Muller, Anna" in theirs, "2011" in theirs, "12939455" in theirs) == (True, False, False)


def test_a_sheet_names_a_group_only_to_those_who_may_see_it(school, outsider):
    event = Event(school.teacher)
    event.enter(*school.pupils)
    assert '"Oak"' in school.teacher.get(f"{event.path}/csv").text
    assert '"Oak"' not in outsider.get(f"{event.path}/csv").raise_for_status().text


def test_pgn_has_games_on_screen_and_on_wood_with_the_tournaments_results(school, outsider):
    event = Event(school.teacher, name='The "Oak" Cup', group=school.id, rounds=2)
    ids = [*event.enter(*school.pupils, "Cy", "Dee")]
    on_screen, on_wood = event.pair(pairs=[ids[:2], ids[2:]])["pairings"]
    event.play(on_screen, school.pupils)
    event.set_result(on_wood, "+-")
    event.set_result(on_screen, "1/2-1/2")

    first, second = pgn.read(io.StringIO(school.pupils[0].get(f"{event.path}/pgn").text))
    shown = [[each.tags[name] for name in ("Event", "Round", "Board", "Result")] for each in (first, second)]
    assert shown == [['The "Oak" Cup', "1", "1", "1/2-1/2"], ['The "Oak" Cup', "1", "2", "1-0"]]
    assert (len(first.main.moves), second.main.moves, second.tags["White"]) == (4, [], "Cy")

    for path in f"/v1/tables/{on_screen['table']}/pgn", f"/v1/archive/pgn?player={school.pupils[0].name}":
        assert '[Round "1"]' in school.pupils[0].get(path).text
        assert "Cup" not in outsider.get(path).text
    assert {outsider.get(f"{event.path}/{kind}").status_code for kind in ("trf", "pgn", "csv")} == {404}


def test_a_file_not_yet_begun_may_give_the_top_seed_black(school):
    field = [player(number, f"P{number}", "0.0") for number in (1, 2, 3, 4)]
    view, path = imported(school, "\n".join(["XXC black1", *field]))
    top_board = school.teacher.post(f"{path}/rounds").json()["pairings"][0]
    assert top_board["seats"][1] == view["entrants"][0]["id"]


def test_a_round_robins_file_leaves_out_whoever_withdrew_before_the_start(school):
    event = Event(school.teacher, "round_robin")
    event.change_entrant(event.fill(4)[1], attendance="withdrawn")
    event.pair()
    event.settle()
    view, _ = imported(school, event.request("GET", "/trf").content)
    assert (view["rounds"], numbers(view)) == (3, {"Player 1": 1, "Player 3": 2, "Player 4": 3})


def test_a_staged_clock_reaches_the_file_and_time_odds_are_refused(school):
    clock = {"initial_s": 5400, "increment_s": 30, "stages": [{"after_moves": 40, "add_s": 1800}]}
    event = Event(school.teacher, clock=clock)
    event.fill(2)
    assert "122 40/5400+30:1800+30\r\n" in event.request("GET", "/trf").text
    odds = {"name": "Odds", "format": "swiss", "game": "chess", "clock": {"initial_s": 60, "seats_s": [60, 30]}}
    assert school.teacher.post("/v1/tournaments", **odds).json()["key"] == "no_time_odds"
