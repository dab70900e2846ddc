import pytest

from kibitz.cli.stored import engine_for
from kibitz.storage.database import Database
from tests.support.server import Server
from tests.support.services import Postgres

Server.forks = True


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One server for all of a file's tests that leave it running. Files run in any order, so they share none."""
    with Server(tmp_path_factory.mktemp("server"), rate_limits="off") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None
    database = Database(engine_for(tmp_path, url))
    database.migrate()
    yield database
    database.close()


@pytest.fixture
def anyio_backend():
    return "asyncio"


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if reporter and reporter.stats.get("skipped") and session.config.getoption("--no-skips"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
