"""`kibitz pgn`: commands for PGN files."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from kibitz.cli.failure import fail
from kibitz.games.chess import pgn

app = typer.Typer(no_args_is_help=True, help="Work with PGN files.")


@app.command()
def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False, help="The PGN files to read.")],
    encoding: Annotated[str | None, typer.Option(help="The encoding, if not UTF-8 or Windows-1252.")] = None,
) -> None:
    """Check every move of every game, and report each fault."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a fault quotes the file, whatever the locale can show
    sound = [_check_file(path, encoding) for path in files]
    if not all(sound):
        raise typer.Exit(1)


def _check_file(path: Path, encoding: str | None) -> bool:
    games = plies = faults = 0
    try:
        for record in _read_with_progress(path, encoding):
            games += 1
            plies += len(record.main.moves)
            for warning in record.warnings:
                print(f"{path}: game {games}, {warning} (a warning)")
            if record.error:
                faults += 1
                print(f"{path}: game {games}, {record.error}")
    except LookupError:
        fail(f"{encoding!r} is not a text encoding: try one such as utf-16 or cp1251")
    except BrokenPipeError:
        raise  # the output's fault, not the file's; Typer ends quietly
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else f"it is not {encoding}; name another --encoding"
        typer.echo(f"kibitz: cannot read {path}: {cause}", err=True)
        return False
    print(f"{path}: {_count(games, 'game')}, {_count(plies, 'half-move')}, {_count(faults, 'fault')}")
    return not faults


def _read_with_progress(path: Path, encoding: str | None) -> Iterator[pgn.Record]:
    console = Console()
    with path.open("rb") as binary, Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        watched = bar.wrap_file(binary, path.stat().st_size, description=escape(path.name))
        yield from pgn.read(pgn.decode(watched, encoding))


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
