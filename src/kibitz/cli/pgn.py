"""`kibitz pgn`: commands for PGN files."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from kibitz.cli.failure import fail
from kibitz.cli.stored import DEFAULT_DATA, Data, DatabaseUrl, on_club
from kibitz.computer import EngineError, UciEngine, review
from kibitz.computer.chess.annotating import annotate
from kibitz.games.chess import pgn

if TYPE_CHECKING:
    from kibitz.club.club import Club

app = typer.Typer(no_args_is_help=True, help="Work with PGN files.")

Files = Annotated[
    list[Path], typer.Argument(metavar="FILE...", readable=False, help="The PGN files, which may be compressed.")
]
File = Annotated[Path, typer.Argument(readable=False, help="The PGN file, which may be compressed.")]
Engine = Annotated[str | None, typer.Option(metavar="PATH", help="A UCI engine to use instead of Kibitz's own.")]
Encoding = Annotated[str | None, typer.Option(help="The encoding, if not UTF-8 or Windows-1252.")]


@app.callback()
def _print_anything() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a fault quotes the file, whatever the locale can show


@app.command()
def check(files: Files, encoding: Encoding = None) -> None:
    """Check every move of every game, and report each fault."""
    sound = [_check_file(path, encoding) for path in files]
    if not all(sound):
        raise typer.Exit(1)


@app.command("review")
def review_file(file: File, engine: Engine = None, encoding: Encoding = None) -> None:
    """Print the games with fresh evaluations, and with a sign and a better line for each fault."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    is_sound = True
    with running_engine(engine) as running:
        for number, record in enumerate(records_in(file, encoding), 1):
            try:
                annotate(record, review(record.to_game(), engine=running))
            except ValueError as error:
                typer.echo(f"{file}: game {number}, {record.error or error}", err=True)
                is_sound = False
            if not record.error:
                print(pgn.dumps(record), end="", flush=True)
    if not is_sound:
        raise typer.Exit(1)


@app.command("import")
def import_files(
    files: Files, encoding: Encoding = None, data: Data = DEFAULT_DATA, database_url: DatabaseUrl = None
) -> None:
    """Add games to the club's archive, and report each one that is refused. The server may be running."""

    async def import_each(club: "Club") -> list[bool]:
        return [await _import_file(club, path, encoding) for path in files]

    if not all(on_club(data, database_url, import_each)):
        raise typer.Exit(1)


def _check_file(path: Path, encoding: str | None) -> bool:
    games = plies = faults = 0
    with _reporting_unreadable(path, encoding):
        for record in _read_with_progress(path, encoding):
            games += 1
            plies += len(record.main.moves)
            for warning in record.warnings:
                print(f"{path}: game {games}, {warning} (a warning)")
            if record.error:
                faults += 1
                print(f"{path}: game {games}, {record.error}")
        print(f"{path}: {_count(games, 'game')}, {_count(plies, 'half-move')}, {_count(faults, 'fault')}")
        return not faults
    return False


async def _import_file(club: "Club", path: Path, encoding: str | None) -> bool:
    from kibitz.club.archive.importing import Importer, Remark, share_the_gil

    share_the_gil()
    importer = Importer(club.database)
    with _reporting_unreadable(path, encoding):
        async for news in importer.run(_read_with_progress(path, encoding)):
            if isinstance(news, Remark):
                print(f"{path}: game {news.game}, {news.message}{' (a warning)' if news.type == 'warning' else ''}")
        totals = importer.totals
        imported, duplicates = _count(totals.imported, "game"), _count(totals.duplicates, "duplicate")
        print(f"{path}: {imported} imported, {duplicates}, {totals.refused:,} refused")
        return not totals.refused
    return False


@contextmanager
def _reporting_unreadable(path: Path, encoding: str | None) -> Iterator[None]:
    """A file that cannot be read ends the block with a message, and the command goes on to the next."""
    try:
        yield
    except LookupError:
        fail(f"{encoding!r} is not a text encoding: try one such as utf-16 or cp1251")
    except ImportError as error:
        typer.echo(f"kibitz: cannot read {path}: {error}", err=True)
    except BrokenPipeError:
        raise  # the output's fault, not the file's; Typer ends quietly
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else f"it is not {encoding}; name another --encoding"
        typer.echo(f"kibitz: cannot read {path}: {cause}", err=True)


@contextmanager
def running_engine(engine: str | None) -> Iterator[UciEngine | None]:
    try:
        with nullcontext() if engine is None else UciEngine(engine) as running:
            yield running
    except EngineError as error:
        fail(str(error))


def records_in(path: Path, encoding: str | None) -> Iterator[pgn.Record]:
    """With no progress bar, for a command whose output is data. A file that cannot be read ends it."""
    with _reporting_unreadable(path, encoding):
        record = None
        for record in pgn.read(path, encoding):
            yield record
        if record is None:
            typer.echo(f"kibitz: {path} has no games", err=True)
        return
    raise typer.Exit(1)


def _read_with_progress(path: Path, encoding: str | None) -> Iterator[pgn.Record]:
    console = Console()
    with path.open("rb") as binary, Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        watched = bar.wrap_file(binary, path.stat().st_size, description=escape(path.name))
        yield from pgn.read(watched, encoding)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
