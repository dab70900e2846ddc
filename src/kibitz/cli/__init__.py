"""The `kibitz` command."""

from importlib.metadata import version
from typing import Annotated

import typer

from kibitz.cli.serve import serve

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"kibitz {version('kibitz')}")
        raise typer.Exit


@app.callback()
def main(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """A private server for chess and line games."""
