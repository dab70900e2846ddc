"""How a command gives up."""

from typing import NoReturn

import typer


def fail(message: str) -> NoReturn:
    """One clear line, and no traceback."""
    typer.echo(f"kibitz: {message}", err=True)
    raise typer.Exit(1)
