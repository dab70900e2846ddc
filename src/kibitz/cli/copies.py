"""`kibitz backup`, `restore` and `transfer`. None of them overwrites anything."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kibitz.cli.failure import fail
from kibitz.cli.stored import DATABASE_FILE, DEFAULT_DATA, TRANSFERRED_FILE, Data, DatabaseUrl, engine_for, sole_use_of

if TYPE_CHECKING:
    from sqlalchemy import Engine


def backup(
    file: Annotated[Path, typer.Argument(help="A new file.")],
    data: Data = DEFAULT_DATA,
    database_url: DatabaseUrl = None,
) -> None:
    """Copy the whole club to a file, even while games are going."""
    from kibitz.storage.copying import copy_to_file

    with _trying_to("back up the club"), _existing(data.expanduser(), database_url) as source:
        copy_to_file(source, file)


def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    data: Data = DEFAULT_DATA,
    database_url: DatabaseUrl = None,
) -> None:
    """Put a backup into a data folder that has no club, or an empty database."""
    from kibitz.storage.copying import copy_club, copy_to_file, file_engine

    folder = data.expanduser()
    with _trying_to(f"restore {file}"):
        file.open("rb").close()  # the system says what is wrong more clearly than SQLite
        if database_url:
            with _connected(folder, database_url) as target:
                copy_club(file_engine(file), target)
        else:
            with sole_use_of(folder):
                copy_to_file(file_engine(file), folder / DATABASE_FILE)


def transfer(data: Data = DEFAULT_DATA, database_url: DatabaseUrl = None) -> None:
    """Move a club from its data folder to an empty PostgreSQL database. The folder is kept, but refused."""
    from kibitz.storage.copying import copy_club

    if not database_url:
        fail("say where the club is to go with --database-url")
    folder = data.expanduser()
    with (
        _trying_to("transfer the club"),
        _existing(folder, None) as source,
        sole_use_of(folder),
        _connected(folder, database_url) as target,
    ):
        copy_club(source, target)
        (folder / TRANSFERRED_FILE).touch()


@contextmanager
def _existing(folder: Path, database_url: str | None) -> Iterator["Engine"]:
    if not database_url and not (folder / DATABASE_FILE).is_file():
        fail(f"there is no club in {folder}: say where it is with --data")
    with _connected(folder, database_url) as engine:
        yield engine


@contextmanager
def _connected(folder: Path, database_url: str | None) -> Iterator["Engine"]:
    engine = engine_for(folder, database_url)
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def _trying_to(what: str) -> Iterator[None]:
    from kibitz.storage.copying import CannotCopy
    from kibitz.storage.database import Unavailable

    try:
        yield
    except (CannotCopy, Unavailable) as fault:
        fail(f"cannot {what}: {fault}")
    except OSError as fault:
        fail(f"cannot {what}: {fault.strerror} ({fault.filename})")
