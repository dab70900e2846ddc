"""`kibitz serve`. The server is imported only when it is wanted, so that other commands start quickly."""

import asyncio
import errno
import gc
import socket
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from kibitz.cli.addresses import announce
from kibitz.cli.failure import fail
from kibitz.cli.stored import DEFAULT_DATA, NEEDS_CLUSTER_EXTRA, Data, DatabaseUrl, opened

if TYPE_CHECKING:
    from kibitz.club.club import Club
    from kibitz.storage.database import Database
    from kibitz.storage.redis import Channel


def serve(
    host: Annotated[str, typer.Option(envvar="KIBITZ_HOST", help="0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(envvar="KIBITZ_PORT", min=0, max=65535, help="0 picks a free one.")] = 8000,
    data: Data = DEFAULT_DATA,
    database_url: DatabaseUrl = None,
    redis_url: Annotated[
        str | None, typer.Option(envvar="KIBITZ_REDIS_URL", metavar="URL", help="redis://..., for a cluster.")
    ] = None,
    trusted_proxies: Annotated[
        str,
        typer.Option(envvar="KIBITZ_TRUSTED_PROXIES", metavar="LIST", help="Whose X-Forwarded headers to believe."),
    ] = "127.0.0.1,::1",
    max_tables: Annotated[
        int, typer.Option(envvar="KIBITZ_MAX_TABLES", min=0, help="How many games may be unfinished at once.")
    ] = 10_000,
    rate_limits: Annotated[
        bool, typer.Option(envvar="KIBITZ_RATE_LIMITS", help="Lift the rate and count limits only for benchmarks.")
    ] = True,
    engine: Annotated[
        str | None,
        typer.Option(envvar="KIBITZ_ENGINE", metavar="PATH", help="A UCI engine for chess analysis and reviews."),
    ] = None,
) -> None:
    """Run the game server."""
    gc.disable()  # the server collects for itself once it runs, and imports are quicker without
    from kibitz.club.club import Club
    from kibitz.club.limits import Limits
    from kibitz.server.runtime.run import run

    if redis_url and not database_url:
        fail("--redis-url joins a cluster, whose nodes also need --database-url")
    channel = _channel(redis_url) if redis_url else None
    limits = Limits(rate_limits, max_tables, channel.counts if channel else None)
    if engine:
        _try_out(engine)
    with (
        _listen(host, port) as listener,
        opened(data, database_url, to_serve=True) as database,
        suppress(KeyboardInterrupt),
    ):
        club, address = Club(database, limits, channel, engine or None), listener.getsockname()
        announce(address[0], address[1], _place(database), asyncio.run(_first_writes(club)))
        run(club, listener, trusted_proxies)


async def _first_writes(club: "Club") -> str | None:
    """The key for an organiser, if one is needed. A full disk is found here, before any address is announced."""
    from kibitz.club.members import organiser
    from kibitz.storage.database import Unavailable

    try:
        await club.timekeeper.start()
        return await organiser.setup_key(club.database)
    except Unavailable as fault:
        fail(f"cannot write to the database in {_place(club.database)} ({fault})")


def _try_out(engine: str) -> None:
    from kibitz.club.engine.analysts import fault_of

    if fault := fault_of(engine):
        typer.echo(f"kibitz: warning: {fault}. Kibitz's own engine will stand in for as long as it fails.", err=True)


def _place(database: "Database") -> str:
    """Without the URL's user or parameters, since either may hold a password."""
    url = database.url
    if database.is_shared:
        return str(url.create("postgresql", host=url.host, port=url.port, database=url.database))
    return str(Path(str(url.database)).absolute().parent)


def _channel(redis_url: str) -> "Channel":
    try:
        from kibitz.storage.redis import Channel

        if urlsplit(redis_url).netloc.count("@") != redis_url.count("@"):
            raise ValueError  # part of the password would be taken for the address, and logged
        return Channel(redis_url)
    except ImportError:
        fail(f"Redis {NEEDS_CLUSTER_EXTRA}")
    except ValueError:
        fail("a Redis URL looks like redis://:PASSWORD@HOST:6379/0, or rediss:// for TLS; percent-encode the password")


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        return socket.create_server(address, family=family)
    except OSError as fault:
        if fault.errno == errno.EADDRINUSE:
            fail(f"port {port} is already in use: stop what is using it, or choose another with --port")
        fail(f"cannot listen on {host} port {port}: {fault.strerror}")
