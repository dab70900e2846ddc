"""Schemathesis makes requests, valid and not, from our OpenAPI description: every boundary, and a few at random.

Each database gets an eighth of them. To send them all, set KIBITZ_TEST_EXAMPLES to the number of random ones a route.
"""

import os
from random import Random

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis.generation.hypothesis.builder import HypothesisTestConfig, HypothesisTestMode, create_test

from kibitz.cli import copies
from kibitz.games import GAME_NAMES
from tests.support import archive
from tests.support.busy_club import BusyClub
from tests.support.client import Caller
from tests.support.server import Server

EXAMPLES = int(os.environ.get("KIBITZ_TEST_EXAMPLES", 0))
CONFIG = schemathesis.Config.from_dict({"phases": {"coverage": {"unexpected-methods": []}}})
SETTINGS = settings(max_examples=EXAMPLES or 3, database=None, deadline=None, suppress_health_check=list(HealthCheck))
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
        "group_id": [club.group_id],
        "tournament_id": [club.event.id],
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


def cases_from(description):
    """Schemathesis's pytest plugin gives every route's test one id, and xdist would then run only one of them."""
    schema, cases = schemathesis.openapi.from_dict(description, config=CONFIG), []
    modes = [HypothesisTestMode.COVERAGE, HypothesisTestMode.FUZZING]
    config = HypothesisTestConfig(schema.config, modes, SETTINGS, seed=1)

    def collect(case):
        cases.append(case)

    # Signing out takes no input, and would end the test's own sessions.
    for operation in schema.exclude(path="/v1/sessions/current").get_all_operations():
        create_test(operation=operation.ok(), test_func=collect, config=config)()
    return cases


@pytest.fixture
def twins(tmp_path, postgres):
    """One club on both databases, so that the same ids are real in each."""
    url, file = postgres.new_database(), tmp_path / "backup.db"
    (tmp_path / "second").mkdir()
    with Server(tmp_path, rate_limits="off") as first:
        club = BusyClub(first)
        real = real_values(club)
        copies.backup(file, first.data)
        copies.restore(file, database_url=url)
        with Server(tmp_path / "second", rate_limits="off", database_url=url) as second:
            yield [first, second], [None, club.ada.token, club.organiser.token], real


@pytest.mark.timeout(0 if EXAMPLES else 300)
def test_no_input_gives_a_server_error(twins):
    """Outsider, member and organiser try each request, in a random order, until one of them is let in."""
    (servers, tokens, real), rng, served = twins, Random(1), set()
    with requests.Session() as session:
        session.trust_env = False
        for case in cases_from(Caller(servers[0]).read("/openapi.json")):
            for part in ("path_parameters", "query", "body"):
                setattr(case, part, seasoned(getattr(case, part), real, rng))
            for server in [each for each in servers if EXAMPLES or rng.random() < 1 / 8]:
                for token in rng.sample(tokens, len(tokens)):
                    reply = case.call(base_url=server.url, headers=Caller(server, token).headers, session=session)
                    session.cookies.clear()
                    assert reply.status_code < 500, (reply.request.url, reply.request.body, server.log[-2000:])
                    if reply.status_code < 300:
                        served.add(case.operation.label)
                    if reply.status_code not in (401, 403):
                        break
    assert len(served) > 20, "too few routes got past their checks"
    assert all(Caller(server, token).get("/v1/me").is_success for server in servers for token in tokens)
