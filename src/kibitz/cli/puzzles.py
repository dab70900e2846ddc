"""`kibitz pgn puzzles`: the puzzles in a file's games."""

import csv
import sys

import typer

from kibitz.cli.pgn import Encoding, Engine, File, records_in, running_engine
from kibitz.computer import UciEngine, review
from kibitz.computer.puzzles import find
from kibitz.computer.puzzles.lichess_csv import COLUMNS, row_of
from kibitz.games.chess import pgn


def puzzles(file: File, engine: Engine = None, encoding: Encoding = None) -> None:
    """Print the puzzles in the games, as CSV in Lichess's format."""
    is_sound, names = True, set[str | int]()
    with running_engine(engine) as running:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(COLUMNS)
        for number, record in enumerate(records_in(file, encoding), 1):
            try:
                rows = _rows(record, running)
            except ValueError as error:
                typer.echo(f"{file}: game {number}, {record.error or error}", err=True)
                is_sound = False
                continue
            writer.writerows(row for row in rows if row[0] not in names)
            names.update(row[0] for row in rows)
            sys.stdout.flush()
    if not is_sound:
        raise typer.Exit(1)


def _rows(record: pgn.Record, engine: UciEngine | None) -> list[list[str | int]]:
    game, start = record.to_game(), record.start()
    name, options = "chess960" if start.chess960 else "chess", {"fen": start.fen()}
    address = record.tags.get("Link") or record.tags.get("Site", "")
    return [row_of(found.puzzle(name, options), address) for found in find(game, review(game, engine=engine), engine)]
