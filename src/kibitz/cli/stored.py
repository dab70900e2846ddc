"""The options that say where a club is kept, and opening it. The server's packages are imported only when wanted."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn, TypeVar

import platformdirs
import typer
from filelock import FileLock, Timeout

from kibitz.cli.failure import fail

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from kibitz.club.club import Club
    from kibitz.storage.database import Database

T = TypeVar("T")

DEFAULT_DATA = platformdirs.user_data_path("kibitz", appauthor=False)
DATABASE_FILE = "kibitz.db"
TRANSFERRED_FILE = "transferred"  # marks a folder whose club now lives in PostgreSQL
_SMALLEST_FILE = 512  # one of SQLite's smallest pages
NEEDS_CLUSTER_EXTRA = "needs the cluster extra: in a clone, pip install '.[cluster]'"

Data = Annotated[Path, typer.Option(envvar="KIBITZ_DATA", metavar="DIR", help="Where the club is kept.")]
DatabaseUrl = Annotated[
    str | None, typer.Option(envvar="KIBITZ_DATABASE_URL", metavar="URL", help="postgresql://..., in place of --data.")
]


def on_club(data: Path, database_url: str | None, work: Callable[["Club"], Awaitable[T]]) -> T:
    """Do some work beside any running server. A refusal ends the command with its message."""
    from kibitz.club.club import Club
    from kibitz.club.limits import Limits
    from kibitz.games import MoveError
    from kibitz.storage.database import Unavailable
    from kibitz.tables.refusals import Refusal

    async def run(database: "Database") -> T:
        club = Club(database, Limits(enforced=False))
        await club.timekeeper.catch_up()
        return await work(club)

    is_new = not database_url and not (data.expanduser() / DATABASE_FILE).exists()
    with opened(data, database_url) as database:
        if is_new:  # --data may be mistyped
            typer.echo(f"kibitz: there was no club in {data}, so this is a new one", err=True)
        try:
            return asyncio.run(run(database))
        except (Refusal, MoveError) as refusal:
            fail(str(refusal))
        except Unavailable as fault:
            fail(f"the database failed ({fault})")


@contextmanager
def opened(data: Path, database_url: str | None, to_serve: bool = False) -> Iterator["Database"]:
    """The database, made or migrated if need be. Only one process at a time may serve a data folder."""
    from kibitz.storage.copying import CannotCopy
    from kibitz.storage.database import Damaged, Database, Unavailable

    folder = data.expanduser()
    with closing(Database(engine_for(folder, database_url))) as database, ExitStack() as held:
        try:
            if not database_url:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                if to_serve:
                    held.enter_context(sole_use_of(folder))
                _find_or_make_club(folder / DATABASE_FILE)
            database.migrate()
        except Damaged as fault:
            _fail_as_damaged("the database" if database_url else f"the data folder {folder}", fault.args[0])
        except (OSError, Unavailable, CannotCopy) as fault:
            cause = fault.strerror if isinstance(fault, OSError) else fault
            if database_url:
                fail(f"cannot use the database ({cause})")
            fail(f"cannot use the data folder {folder} ({cause}): choose another with --data")
        yield database


def _find_or_make_club(file: Path) -> None:
    """A club's file appears whole, so one that holds no club has lost it, and must not become a new, open one."""
    from kibitz.storage.copying import new_file
    from kibitz.storage.database import Damaged, Database, as_unavailable, stored_revision
    from kibitz.storage.sqlite import sqlite_engine

    if not file.exists():
        with FileLock(file.with_name("making.lock")):  # a server and a command may start together
            if not file.exists():
                with new_file(file) as draft, closing(Database(sqlite_engine(draft))) as database:
                    database.migrate()
    engine = sqlite_engine(file)
    try:
        with as_unavailable(), engine.connect() as connection:
            if stored_revision(connection) is None:
                raise Damaged(f"{file.name} holds no club")
    finally:
        engine.dispose()


def _fail_as_damaged(place: str, detail: str) -> NoReturn:
    from kibitz.storage.database import WHEN_DAMAGED

    fail(f"cannot use {place}, which is damaged ({detail}): {WHEN_DAMAGED}")


def sole_use_of(folder: Path) -> AbstractContextManager[object]:
    """Makes the folder if need be, and keeps servers out of it."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        return FileLock(folder / "server.lock").acquire(blocking=False)
    except Timeout:
        fail(f"another Kibitz server is using the data folder {folder}: stop it, or choose another with --data")


def engine_for(folder: Path, database_url: str | None) -> "Engine":
    from sqlalchemy import make_url
    from sqlalchemy.exc import ArgumentError

    from kibitz.storage.postgres import postgres_engine
    from kibitz.storage.sqlite import sqlite_engine

    if not database_url:
        if os.path.lexists(mark := folder / TRANSFERRED_FILE):
            fail(f"this club was moved to PostgreSQL: give --database-url, or delete {mark} to go back to the old copy")
        file = folder / DATABASE_FILE
        # Found before SQLite opens it, which would delete the latest moves from beside it.
        with suppress(OSError):
            if file.is_file() and file.stat().st_size < _SMALLEST_FILE:
                _fail_as_damaged(f"the data folder {folder}", f"{DATABASE_FILE} has been emptied")
        return sqlite_engine(file)
    try:
        url = make_url(database_url)
    except (ArgumentError, ValueError):  # its message may quote the password
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        fail("a database URL looks like postgresql://USER:PASSWORD@HOST/NAME; for SQLite, give a folder with --data")
    if database_url.count("@") > 1:  # part of the password would be taken for the host, and logged
        fail("in a database URL, write an @ in the user's name or the password as %40")
    try:
        return postgres_engine(url)
    except ImportError:
        fail(f"PostgreSQL {NEEDS_CLUSTER_EXTRA}")
