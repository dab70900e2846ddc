"""Schemathesis makes requests, valid and not, from our OpenAPI description: every boundary, and a few at random.

Each database gets a third of them. To send them all, set KIBITZ_TEST_EXAMPLES to the number of random ones a route.
"""

import os
from random import Random
from types import SimpleNamespace

import pytest
import requests
import schemathesis

from kibitz.cli import copies
from kibitz.games import GAME_NAMES
from kibitz.server.app import create_app
from tests.support import archive
from tests.support.busy_club import BusyClub
from tests.support.client import Caller
from tests.support.server import Server

EXAMPLES = int(os.environ.get("KIBITZ_TEST_EXAMPLES", 0))
CONFIG = {
    "seed": 1,
    "generation": {"max-examples": EXAMPLES or 3, "database": "none"},
    "phases": {"coverage": {"unexpected-methods": []}},
    "suppress-health-check": ["all"],
}
DESCRIPTION = schemathesis.openapi.from_dict(
    create_app(None, None).openapi(), config=schemathesis.Config.from_dict(CONFIG)
)
HARD_FOR_A_DATABASE = {str: ["a\0b", "%_\\", "İß♞" * 80], int: [2**31, 2**63, -(2**63) - 1]}


def real_values(club):
    """By the name of the field or parameter. Chance alone would never get past `not_found`."""
    imported = archive.search(club.ada, imported=True)["games"][0]
    tables = [imported, club.guest.open(), club.ada.open("connect4", computer=1, seat=0)]
    challenges = [club.challenge, club.bob.challenge(clock={"days_per_move": 1}), club.bob.challenge(opponent="Ada")]
    return {
        "table_id": [club.live.id, club.rated.id, *(table["id"] for table in tables)],
        "challenge_id": [challenge["id"] for challenge in challenges],
        "player_id": [club.bob.id, club.guest.id],
        "token_id": [club.ada.read("/v1/me/tokens")["tokens"][0]["id"]],
        "game": GAME_NAMES,
        "fen": [archive.after("e4").fen()],
        "move": ["Nc6", "4"],
        "pool": ["chess-blitz"],
        **{field: ["Ada", "Zoë", "Newcomer"] for field in ("name", "player", "opponent")},
    }


def seasoned(value, real, rng, name=None):
    if isinstance(value, dict):
        return {name: seasoned(each, real, rng, name) for name, each in value.items()}
    if type(value) in HARD_FOR_A_DATABASE and rng.random() < 0.05:
        return rng.choice(HARD_FOR_A_DATABASE[type(value)])
    return rng.choice(real[name]) if name in real and isinstance(value, str) and rng.random() < 0.85 else value


@pytest.fixture(scope="module")
def twins(tmp_path_factory, postgres):
    """One club on both databases, so that the same ids are real in each."""
    url, folder = postgres.new_database(), tmp_path_factory.mktemp("first")
    with Server(folder, rate_limits="off") as first, requests.Session() as session:
        club, session.trust_env = BusyClub(first), False
        real = real_values(club)
        copies.backup(folder / "backup.db", first.data)
        copies.restore(folder / "backup.db", database_url=url)
        with Server(tmp_path_factory.mktemp("second"), rate_limits="off", database_url=url) as second:
            tokens = [None, club.ada.token, club.organiser.token]
            yield SimpleNamespace(
                servers=[first, second], tokens=tokens, real=real, session=session, served=set(), rng=Random(1)
            )
            assert all(Caller(server, token).get("/v1/me").is_success for server in (first, second) for token in tokens)


# Signing out takes no input, and would end the test's own sessions.
@DESCRIPTION.exclude(path="/v1/sessions/current").parametrize()
def test_no_input_gives_a_server_error(case, twins):
    """Outsider, member and organiser try each request, in a random order, until one of them is let in."""
    for part in ("path_parameters", "query", "body"):
        setattr(case, part, seasoned(getattr(case, part), twins.real, twins.rng))
    for server in [each for each in twins.servers if EXAMPLES or twins.rng.random() < 1 / 3]:
        for token in twins.rng.sample(twins.tokens, 3):
            reply = case.call(base_url=server.url, headers=Caller(server, token).headers, session=twins.session)
            twins.session.cookies.clear()
            assert reply.status_code < 500, (reply.request.url, reply.request.body, server.log[-2000:])
            if reply.status_code < 300:
                twins.served.add(case.operation.label)
            if reply.status_code not in (401, 403):
                break


def test_most_routes_were_tried_with_input_that_they_serve(twins):
    if not twins.served:
        pytest.skip("it follows the test above")
    assert len(twins.served) > 20
