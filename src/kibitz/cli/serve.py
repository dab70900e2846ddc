"""`kibitz serve`. The server is imported only when it is wanted, so that other commands start quickly."""

import asyncio
import errno
import socket
from contextlib import suppress
from typing import Annotated

import typer

from kibitz.cli.addresses import announce
from kibitz.cli.failure import fail
from kibitz.cli.stored import DEFAULT_DATA, Data, DatabaseUrl, opened


def serve(
    host: Annotated[str, typer.Option(envvar="KIBITZ_HOST", help="0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(envvar="KIBITZ_PORT", min=0, max=65535, help="0 picks a free one.")] = 8000,
    data: Data = DEFAULT_DATA,
    database_url: DatabaseUrl = None,
    max_tables: Annotated[
        int, typer.Option(envvar="KIBITZ_MAX_TABLES", min=0, help="How many games may be unfinished at once.")
    ] = 10_000,
    rate_limits: Annotated[
        bool, typer.Option(envvar="KIBITZ_RATE_LIMITS", help="Lift the rate and count limits only for benchmarks.")
    ] = True,
) -> None:
    """Run the game server."""
    from kibitz.club import organiser
    from kibitz.club.club import Club
    from kibitz.club.limits import Limits
    from kibitz.server.run import run

    with (
        _listen(host, port) as listener,
        opened(data, database_url, to_serve=True) as database,
        suppress(KeyboardInterrupt),
    ):
        address = listener.getsockname()
        announce(address[0], address[1], asyncio.run(organiser.setup_key(database)))
        run(Club(database, Limits(rate_limits, max_tables)), listener)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        return socket.create_server(address, family=family)
    except OSError as fault:
        if fault.errno == errno.EADDRINUSE:
            fail(f"port {port} is already in use: stop what is using it, or choose another with --port")
        fail(f"cannot listen on {host} port {port}: {fault.strerror}")
