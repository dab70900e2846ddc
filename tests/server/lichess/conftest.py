import pytest

from tests.support.lichess import Client


@pytest.fixture
def ada(server):
    return Client(server)


@pytest.fixture
def bot(server):
    return Client(server, bot=True)
