"""The server on the test's own event loop, so that the test can see inside."""

import asyncio
import socket
from contextlib import asynccontextmanager
from types import SimpleNamespace

import uvicorn

from kibitz.server.runtime.run import configure


@asynccontextmanager
async def serving(club, **settings):
    """Each setting replaces one of uvicorn's."""
    config = configure(club, asyncio.Event(), "")
    vars(config).update(settings)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        running, port = asyncio.create_task(server.serve([listener])), listener.getsockname()[1]
        try:
            yield SimpleNamespace(
                port=port, url=f"http://127.0.0.1:{port}", connections=server.server_state.connections
            )
        finally:
            server.should_exit = True
            await running
