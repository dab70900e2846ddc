import pytest

from kibitz import GAME_NAMES, new_game
from tests.support.client import HTTP, Match


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_table_s_picture_is_its_game_s_at_any_ply_and_from_either_side(server, name):
    options = {"number": 5} if name == "chess960" else {}
    match, game = Match(server, name, options=options), new_game(name, **options)
    move = game.legal_moves()[0]
    match.play(move)
    game.play(move)
    url = f"{server.url}{match.path}/svg"
    assert HTTP.get(url).text == game.svg()
    assert HTTP.get(f"{url}?ply=0&seat=1").text == game.svg(0, flipped=True)


def test_a_picture_can_run_no_script_and_a_bad_request_for_one_is_refused(server):
    url = f"{server.url}{Match(server).path}/svg"
    headers = HTTP.get(url).headers
    assert (headers["content-type"], headers["x-content-type-options"]) == ("image/svg+xml", "nosniff")
    assert "default-src 'none'; sandbox" in headers["content-security-policy"]
    assert [HTTP.get(f"{url}?ply={ply}").json()["key"] for ply in (1, -1)] == ["no_such_ply"] * 2
    assert HTTP.get(f"{url}?seat=white").is_client_error
    assert HTTP.get(f"{server.url}/v1/tables/nowhere1/svg").status_code == 404
