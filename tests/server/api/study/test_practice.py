"""Puzzles, one's own mistakes and homework, over HTTP."""

import io
import json
import zipfile

import pytest

from tests.support import archive
from tests.support.client import Account, Guest, Match, Organiser, refusal
from tests.support.practice import (
    CSV,
    REVIEW_S,
    TWO_MATES,
    attempt,
    filed_game,
    homework_of,
    review_own_games,
    send_file,
)
from tests.support.school import SchoolClass
from tests.support.server import Server
from tests.support.waiting import eventually

NEXT = "/v1/practice/puzzle?game=chess"
BLITZ = {"initial_s": 300, "increment_s": 2}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """A server with one puzzle, Qh4#, which arose in two games; and its organiser."""
    with Server(tmp_path_factory.mktemp("practice"), rate_limits="off") as server:
        organiser, players = Organiser(server), (Guest(server), Guest(server, "Bob"))
        for _ in range(2):
            filed_game(players)
        review_own_games(players[0])
        yield server, organiser


@pytest.fixture(scope="module")
def school(club):
    return SchoolClass(club[0])


def next_path(solver, query=NEXT):
    puzzle = solver.read(query)["puzzle"]
    return puzzle and f"/v1/puzzles/{puzzle['id']}"


def notations(judged):
    return [position["notation"] for position in judged["positions"]]


def test_a_puzzle_gives_nothing_away_until_it_is_solved_and_is_rated_once(club):
    ada = Guest(club[0])
    posed = ada.read(NEXT)["puzzle"]
    assert set(posed) == {"id", "kind", "game", "positions", "mistake"}
    assert notations(posed) == ["e5", "g4"]
    path = f"/v1/puzzles/{posed['id']}"
    assert ada.post(f"{path}/attempts", moves=["Ke3"]).status_code == 422
    solved = attempt(ada, path, "d8h4")
    assert (solved["result"], solved["rating"] - solved["rating_change"]) == ("solved", 1000)
    assert solved["rating_change"] > 0 and "mateIn1" in solved["origin"]["themes"]
    again = attempt(ada, path, "d8h4")
    assert again["rating"] == solved["rating"] and again["origin"]["rating"] < solved["origin"]["rating"]
    assert attempt(ada, path, "a6")["rating"] == solved["rating"]
    assert next_path(ada) is None  # not even from the other game


def test_a_game_that_does_not_exist_has_no_puzzle_or_homework(club, school):
    asked = Guest(club[0]).get("/v1/practice/puzzle?game=draughts")
    set_for_class = club[1].post(f"/v1/groups/{school.id}/homework", name="Kings", game="draughts")
    assert refusal(asked) == refusal(set_for_class) == (422, "malformed")


def test_a_wrong_move_or_giving_up_costs_rating_that_solving_does_not_give_back(club):
    ada, bob = Guest(club[0]), Guest(club[0])
    assert next_path(ada, f"{NEXT}&theme=fork") is next_path(ada, f"{NEXT}&theme=%25") is None
    path = next_path(ada, f"{NEXT}&theme=mateIn1")
    wrong = attempt(ada, path, "a6")
    assert (wrong["result"], wrong["origin"], notations(wrong)) == ("wrong", None, ["a6"])
    assert attempt(ada, path, "Qh4")["rating"] == wrong["rating"] < 1000
    shown = bob.post(f"{path}/answer").json()
    assert notations(shown) == ["Qh4#"] and attempt(bob, path, "Qh4")["rating"] == shown["rating"] < 1000


def test_a_private_imports_puzzle_is_its_importers_and_goes_with_it(club):
    ada, bob, query = Account(club[0]), Account(club[0]), f"{NEXT}&theme=smotheredMate"
    archive.upload(ada, archive.game("1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nd7 5. Qe2 Ngf6 6. Nd6#"))
    [game] = ada.read("/v1/archive?imported=true")["games"]
    ada.post(f"/v1/tables/{game['id']}/review").raise_for_status()
    path = eventually(lambda: next_path(ada, query), REVIEW_S)
    assert next_path(bob, query) is None and refusal(bob.post(f"{path}/answer")) == (404, "not_found")
    attempt(ada, path, "Nd6")
    ada.request("DELETE", f"/v1/archive/games/{game['id']}").raise_for_status()
    assert ada.get(path).status_code == 404


def test_no_puzzle_answers_a_rated_game_under_way(club):
    server, ada = club[0], Account(club[0])
    path, match = next_path(ada), Match(server, players=(Account(server), Account(server)), rated=True, clock=BLITZ)
    match.play("f3 e5 g4")
    assert refusal(match.players[1].get(NEXT)) == (403, "fair_play")
    match.play("Qh4#")
    assert ada.get(path).is_success

    school = SchoolClass(server, pupils=1)
    match = Match(server, players=(Account(server), Account(server)), rated=True, clock=BLITZ)
    match.play("a4 h5 a5 h4 Ra4 Rh5 Rb4 Rg5 Rb3")
    file = f"FEN,Moves\n{archive.after('a4 h5 a5 h4 Ra4 Rh5 Rb4').fen()},h5g5 b4b3 g5a5 b3b7"
    _, [puzzle] = homework_of(school.teacher, send_file(school.teacher, school.id, file))
    [pupil] = school.pupils
    for reply in pupil.get(puzzle), pupil.post(f"{puzzle}/answer"), pupil.post(f"{puzzle}/attempts", moves=["Rb3"]):
        assert refusal(reply) == (403, "fair_play")
    match.players[0].act(match.id, "resign").raise_for_status()
    assert pupil.get(puzzle).is_success


def test_a_teacher_sees_who_solved_what_and_what_they_tried(school):
    (ada, bob), teacher = school.pupils, school.teacher
    path, (long, short) = homework_of(teacher, send_file(teacher, school.id, due_unix_ms=1))
    going = attempt(ada, long, "Re8")
    assert (going["result"], notations(going), going["origin"]) == ("go_on", ["Re8+", "Kh7"], None)
    for moves in "e1e8 g2g3", "e1e8 g2g3", "f2f3 e1e8", "e1e8 f1d3":
        attempt(ada, long, moves)
    assert attempt(ada, short, "Rd8")["result"] == "solved"
    bob.post(f"{long}/answer")
    attempt(bob, long, "Re8 Bd3")

    rows = {row["player"]["id"]: row for row in teacher.read(f"{path}/results")["pupils"]}
    assert [(each["standing"], each["wrong"], each["late"]) for each in rows[ada.id]["attempts"]] == [
        ("corrected", [["Re8+", "Kh7", "g3"], ["f3"]], True),
        ("solved", [], True),
    ]
    assert [each and each["standing"] for each in rows[bob.id]["attempts"]] == ["shown", None]
    assert (rows[ada.id]["solved"], rows[bob.id]["solved"], bob.read(path)["heading"]["done"]) == (2, 0, 1)


def test_homework_is_for_its_group_and_its_results_for_their_staff(club, school):
    server, organiser = club
    path, (puzzle, _) = homework_of(school.teacher, send_file(school.teacher, school.id))
    other = SchoolClass(server, pupils=1)
    for caller, sees, manages in [
        (Guest(server), 404, 403),
        (other.pupils[0], 404, 403),
        (other.teacher, 404, 404),
        (school.pupils[0], 200, 403),
        (organiser, 200, 200),
    ]:
        seen = caller.get(path), caller.get(puzzle), caller.post(f"{puzzle}/attempts", moves=["Re8"])
        assert {reply.status_code for reply in (*seen, caller.post(f"{puzzle}/answer"))} == {sees}
        assert bool(caller.read("/v1/homework")["homework"]) == (sees == 200)
        managed = caller.get(f"{path}/results"), send_file(caller, school.id), caller.request("DELETE", path)
        assert {200 if reply.is_success else reply.status_code for reply in managed} == {manages}
    assert school.pupils[0].get(puzzle).status_code == 404


def test_a_file_is_set_once_and_its_faults_are_named(school):
    teacher = school.teacher
    first, again = (send_file(teacher, school.id, f"{CSV}c,{TWO_MATES}x,1,\n", key="k").json() for _ in range(2))
    assert first == again and first["heading"]["puzzles"] == 2
    assert [warning.split(":")[0] for warning in first["warnings"]] == ["line 4"]
    before = teacher.read("/v1/homework")
    assert "neither PGN" in send_file(teacher, school.id, "a shopping list").json()["message"]
    assert send_file(teacher, school.id, bytes(4 * 2**20 + 1)).status_code == 413
    assert teacher.read("/v1/homework") == before


def test_a_studys_chapters_are_asked_from_the_marked_move_or_the_set_up_position_or_the_last_move(club, school):
    fen = TWO_MATES.partition(",")[0].replace(" b ", " w ")
    pgn = f'1. e4 e5 2. Qh5! Nc6 3. Bc4 *\n\n[FEN "{fen}"]\n\n1. h3 h6 2. Re8+ *\n\n1. d4 d5 *\n\n[Event "Empty"]\n\n*'
    teacher, setting = school.teacher, f"/v1/groups/{school.id}/homework"
    study = teacher.request("POST", "/v1/studies/imports", content=pgn).json()["study"]["heading"]["id"]
    reply = teacher.post(setting, name="Ideas", study=study)
    answers = [notations(teacher.post(f"{puzzle}/answer").json()) for puzzle in homework_of(teacher, reply)[1]]
    assert answers == [["Qh5", "Nc6", "Bc4"], ["h3", "h6", "Re8+"], ["d5"]]
    assert reply.json()["warnings"] == ["chapter 4: a puzzle needs a move to find"]
    assert club[1].post(setting, name="Not mine", study=study).status_code == 404


def test_homework_from_a_groups_games_has_them_reviewed_and_repeats_no_puzzle(club):
    school = SchoolClass(club[0])
    teacher, setting = school.teacher, f"/v1/groups/{school.id}/homework"
    assert teacher.post(setting, name="Ours", game="chess").json()["key"] == "no_new_puzzles"
    filed_game(school.pupils)
    path, _ = homework_of(teacher, teacher.post(setting, name="Ours", game="chess"))
    eventually(lambda: not teacher.read(path)["heading"]["games_awaited"], REVIEW_S)
    [puzzle] = teacher.read(path)["puzzles"]
    assert attempt(school.pupils[0], f"/v1/puzzles/{puzzle['id']}", "Qh4")["result"] == "solved"
    assert teacher.post(setting, name="Again", game="chess").json()["key"] == "no_new_puzzles"


def test_attempts_and_homework_are_exported_and_go_with_their_owner_or_group(club):
    server, organiser = club
    school = SchoolClass(server)
    (ada, bob), teacher = school.pupils, school.teacher
    path, (puzzle, _) = homework_of(teacher, send_file(teacher, school.id))
    other_path, _ = homework_of(organiser, send_file(organiser, school.id))
    attempt(ada, puzzle, "g3")
    attempt(bob, puzzle, "g4")

    def exported(caller, name):
        return json.loads(zipfile.ZipFile(io.BytesIO(caller.get("/v1/me/export").content)).read(name))

    assert [each["wrong"] for each in exported(ada, "puzzle_attempts.json")] == [[["g3"]]]
    assert [len(each["puzzles"]) for each in exported(teacher, "homework.json")] == [2]
    organiser.request("DELETE", f"/v1/organiser/accounts/{ada.id}").raise_for_status()
    assert [row["player"]["id"] for row in teacher.read(f"{path}/results")["pupils"]] == [bob.id]
    organiser.request("DELETE", f"/v1/organiser/accounts/{teacher.id}").raise_for_status()
    assert bob.get(path).status_code == 404 and exported(bob, "puzzle_attempts.json") == []
    organiser.request("DELETE", f"/v1/organiser/groups/{school.id}").raise_for_status()
    assert organiser.get(other_path).status_code == 404
    assert school.id not in [each["group_id"] for each in exported(organiser, "homework.json")]
