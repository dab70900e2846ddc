"""The `kibitz` command."""

from importlib.metadata import version
from typing import Annotated

import typer

from kibitz.cli import copies, personal, pgn, users
from kibitz.cli.play import play
from kibitz.cli.puzzles import puzzles
from kibitz.cli.serve import serve
from kibitz.cli.solve import solve
from kibitz.cli.uci import uci
from kibitz.games.chess import is_compiled

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(copies.backup)
app.command()(copies.restore)
app.command()(copies.transfer)
users.app.command()(personal.rename)
users.app.command()(personal.export)
users.app.command()(personal.erase)
app.add_typer(users.app, name="users")
pgn.app.command()(puzzles)
app.add_typer(pgn.app, name="pgn")
app.command()(play)
app.command()(solve)
app.command()(uci)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"kibitz {version('kibitz')} ({'compiled' if is_compiled() else 'interpreted'})")
        raise typer.Exit


@app.callback()
def main(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """A private server for chess and line games."""
