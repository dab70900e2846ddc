"""Runs the server on the test's own event loop, so that the test can see inside."""

import asyncio
import socket
from contextlib import asynccontextmanager
from types import SimpleNamespace

import uvicorn

from kibitz.server.runtime.run import configure
from kibitz.server.runtime.stopping import PromptServer

PATIENCE_S = 30


class _Server(PromptServer):
    handle_exit = uvicorn.Server.handle_exit  # Ctrl-C is pytest's to report


@asynccontextmanager
async def serving(club, **settings):
    """Each setting replaces one of uvicorn's. Stopping waits for all that is under way, however busy the machine."""
    stopping = asyncio.Event()
    config = configure(club, stopping, "")
    vars(config).update({"timeout_graceful_shutdown": PATIENCE_S} | settings)
    server = _Server(config, stopping)

    async def stop():
        """Returns once every connection has been told."""
        server.should_exit = True
        await stopping.wait()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        running, port = asyncio.create_task(server.serve([listener])), listener.getsockname()[1]
        try:
            await until(lambda: server.started)
            state = server.server_state
            yield SimpleNamespace(
                port=port, url=f"http://127.0.0.1:{port}", connections=state.connections, tasks=state.tasks, stop=stop
            )
        finally:
            server.should_exit = True
            await running


async def until(check):
    """The check's first true result, while the server goes on running."""
    async with asyncio.timeout(PATIENCE_S):
        while not (result := check()):  # noqa: ASYNC110 (it watches state that sets no event)
            await asyncio.sleep(0.01)
    return result
