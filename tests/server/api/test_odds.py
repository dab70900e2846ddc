import pytest

from kibitz import new_game
from tests.support.client import Account, Guest, Match
from tests.support.school import SchoolClass


@pytest.mark.parametrize(
    ("odds", "black", "white", "castling"),
    [
        ("white-queen", "rnbqkbnr", "RNB1KBNR", "KQkq"),
        ("white-rook", "rnbqkbnr", "1NBQKBNR", "Kkq"),
        ("black-queen", "rnb1kbnr", "RNBQKBNR", "KQkq"),
        ("black-rook", "1nbqkbnr", "RNBQKBNR", "KQk"),
    ],
)
def test_the_piece_is_missing_and_so_is_its_castling(odds, black, white, castling):
    placement, _, rights, *_ = new_game("chess", odds=odds).position.fen().split()
    assert (placement[:8], placement[-8:], rights) == (black, white, castling)


def test_a_rematch_keeps_the_odds_with_the_giver_and_its_pgn_says_who(server):
    match = Match(server, options={"odds": "white-queen"}, clock={"initial_s": 600, "seats_s": [300, 600]})
    giver, taker = match.players
    match.play("e4 e5")
    taker.act(match.id, "resign").raise_for_status()
    giver.act(match.id, "offer_rematch").raise_for_status()
    taker.act(match.id, "accept_rematch").raise_for_status()
    path = f"/v1/tables/{match.snapshot()['rematch']}"
    again = giver.read(path)
    assert (again["seats"][1]["id"], again["options"]) == (giver.id, {"odds": "black-queen"})
    assert again["clocks_ms"] == [600_000, 300_000]
    pgn = giver.get(f"{path}/pgn").text
    assert '[Odds "Black gives a queen"]' in pgn
    assert '[FEN "rnb1kbnr/' in pgn


@pytest.mark.parametrize(
    ("terms", "key"),
    [
        ({"options": {"odds": "white-rook"}, "rated": True}, "rated_needs_standard_start"),
        ({"options": {"odds": "white-rook"}}, "odds_need_a_seat"),
        ({"options": {"odds": "king"}, "seat": 0}, "unknown_odds"),
        ({"options": {"odds": "white-rook", "fen": "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"}, "seat": 0}, "odds_and_fen"),
    ],
)
def test_odds_are_refused_if_rated_or_unclear(server, terms, key):
    assert Account(server).post("/v1/challenges", game="chess", **terms).json()["key"] == key


def test_a_lichess_client_sees_odds_as_a_position(server):
    challenged = Account(server)
    Guest(server).challenge(opponent=challenged.id, seat=0, options={"odds": "black-rook"})
    [challenge] = challenged.read("/api/challenge")["in"]
    assert (challenge["variant"]["key"], challenge["initialFen"][:8]) == ("fromPosition", "1nbqkbnr")


def test_a_teacher_seats_two_pupils_at_odds(server):
    school = SchoolClass(server)
    ids, path = [pupil.id for pupil in school.pupils], f"/v1/organiser/groups/{school.id}/pairings"
    terms = {"game": "chess", "clock": {"initial_s": 600, "seats_s": [600, 300]}, "seat": 1}
    assert school.teacher.post(path, **terms).json()["key"] == "seat_needs_pupils"
    [table] = school.teacher.post(path, pupils=ids, **terms).json()["tables"]
    assert ([seat["id"] for seat in table["seats"]], table["clock"]["seats_s"]) == (ids[::-1], [600, 300])


def test_a_rematch_after_given_moves_starts_from_the_same_position(server):
    match = Match(server, options={"odds": "white-queen"}, moves=["e4", "e5", "Kd1"])
    giver, taker = match.players
    taker.act(match.id, "resign").raise_for_status()
    giver.act(match.id, "offer_rematch").raise_for_status()
    taker.act(match.id, "accept_rematch").raise_for_status()
    first = match.snapshot()
    again = giver.read(f"/v1/tables/{first['rematch']}")
    assert (again["seats"][1]["id"], again["view"]) == (giver.id, first["view"])
