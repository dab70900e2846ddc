"""Several `kibitz serve` processes on one PostgreSQL and one Redis."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from tests.support.server import Server


@contextmanager
def nodes_of(folder, count, database_url, redis_url, **settings):
    """They start together, as they would after an upgrade."""
    nodes = []
    for number in range(count):
        (folder / f"node{number}").mkdir()
        nodes.append(Server(folder / f"node{number}", database_url=database_url, redis_url=redis_url, **settings))
    with ExitStack() as running:
        with ThreadPoolExecutor(count) as starters:
            list(starters.map(running.enter_context, nodes))
        yield nodes
