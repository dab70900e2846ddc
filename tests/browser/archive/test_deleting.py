from tests.support.archive import game
from tests.support.client import PASSWORD


def test_a_member_sees_their_quota_and_deletes_the_imports_that_a_search_finds(visit, own_server):
    bob = visit("Bob", phone=True, url=own_server.url)
    page = bob.page
    page.request.post(f"{own_server.url}/v1/accounts", data={"name": "Bob", "password": PASSWORD})
    page.request.post(f"{own_server.url}/v1/archive/imports", data=game(White="Tal") + game(White="Keres"))
    page.goto(f"{own_server.url}/archive?player=Tal")
    bob.sees("You keep 2 of at most 10,000 imported games.")
    bob.press("Delete 1 imported game")
    assert not bob.scrolls_sideways()
    bob.press("Delete for good")
    bob.sees("You keep 1 of at most 10,000 imported games.")
    bob.sees("No games")
