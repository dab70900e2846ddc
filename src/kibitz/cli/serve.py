"""`kibitz serve`. The server is imported only when it is wanted, so that other commands start quickly."""

import errno
import socket
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
import typer
from filelock import FileLock, Timeout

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

    with _listen(host, port) as listener, _own_database(data.expanduser()) as database, suppress(KeyboardInterrupt):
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


@contextmanager
def _own_database(folder: Path) -> Iterator["Database"]:
    from kibitz.storage.database import Database, Unavailable
    from kibitz.storage.sqlite import sqlite_engine

    database = Database(sqlite_engine(folder / "kibitz.db"))
    with closing(database), ExitStack() as held:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            held.enter_context(FileLock(folder / "server.lock", blocking=False))
            database.migrate()
        except Timeout:
            fail(f"another Kibitz server is using the data folder {folder}: stop it, or choose another with --data")
        except (OSError, Unavailable) as fault:
            cause = fault.strerror if isinstance(fault, OSError) else fault
            fail(f"cannot use the data folder {folder} ({cause}): choose another with --data")
        yield database
