"""`kibitz serve`. The server is imported only when it is wanted, so that other commands start quickly."""

import errno
import socket
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
import typer

from kibitz.cli.addresses import announce
from kibitz.cli.failure import fail

if TYPE_CHECKING:
    from kibitz.storage.database import Database

_DATA = platformdirs.user_data_path("kibitz", appauthor=False)


def serve(
    host: Annotated[str, typer.Option(envvar="KIBITZ_HOST", help="0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(envvar="KIBITZ_PORT", min=0, max=65535, help="0 picks a free one.")] = 8000,
    data: Annotated[Path, typer.Option(envvar="KIBITZ_DATA", metavar="DIR", help="Where games are kept.")] = _DATA,
) -> None:
    """Run the game server."""
    from kibitz.club.club import Club
    from kibitz.server.run import run

    # The port comes first: a second server must fail before it touches the first one's data.
    with _listen(host, port) as listener, closing(_open_database(data)) as database, suppress(KeyboardInterrupt):
        announce(*listener.getsockname()[:2])
        run(Club(database), listener)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        return socket.create_server(address, family=family)
    except OSError as fault:
        if fault.errno == errno.EADDRINUSE:
            fail(f"port {port} is already in use: stop what is using it, or choose another with --port")
        fail(f"cannot listen on {host} port {port}: {fault.strerror}")


def _open_database(folder: Path) -> "Database":
    from kibitz.storage.database import Database, Unavailable
    from kibitz.storage.sqlite import sqlite_engine

    folder = folder.expanduser()
    database = Database(sqlite_engine(folder / "kibitz.db"))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        database.migrate()
    except (OSError, Unavailable) as fault:
        cause = fault.strerror if isinstance(fault, OSError) else fault
        fail(f"cannot use the data folder {folder} ({cause}): choose another with --data")
    return database
