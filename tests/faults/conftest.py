import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest

from tests.support.services import program


@pytest.fixture(scope="module")
def weather():
    """Runs a storm in a folder. That takes a process of its own, whose forks all load `machine.c`."""
    program("cc")
    with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver")) as process:
        yield lambda storm, folder: process.submit(storm.run, folder).result()
