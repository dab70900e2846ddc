"""`kibitz users rename`, `export` and `erase`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kibitz.cli.failure import fail
from kibitz.cli.stored import DEFAULT_DATA, Data, DatabaseUrl, on_club
from kibitz.cli.users import Who, id_of, new_name

if TYPE_CHECKING:
    from kibitz.club.club import Club


def rename(
    name: Who,
    new: Annotated[str, typer.Argument(metavar="NEW", callback=new_name)],
    data: Data = DEFAULT_DATA,
    database_url: DatabaseUrl = None,
) -> None:
    """Change a player's name, in their old games too."""
    from kibitz.club.members import personal

    async def work(club: "Club") -> None:
        await personal.rename(club, None, await id_of(club, name), new)

    on_club(data, database_url, work)
    print(f"{name} is now {new}")


def export(
    name: Who,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The zip to write. It must not exist.")],
    data: Data = DEFAULT_DATA,
    database_url: DatabaseUrl = None,
) -> None:
    """Write all that is kept about a player."""
    from kibitz.club.members import personal
    from kibitz.storage.copying import CannotCopy, new_file

    async def work(club: "Club") -> bytes:
        return await personal.export_pupil(club, None, await id_of(club, name))

    try:
        with new_file(file.expanduser()) as draft:
            draft.write_bytes(on_club(data, database_url, work))
    except (OSError, CannotCopy) as fault:
        fail(f"cannot write {file} ({fault.strerror if isinstance(fault, OSError) else fault})")
    print(f"{name} is exported to {file}")


def erase(
    name: Who,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data: Data = DEFAULT_DATA,
    database_url: DatabaseUrl = None,
) -> None:
    """Remove a player and all that is theirs, for good. Opponents keep their games."""
    player_id = on_club(data, database_url, lambda club: id_of(club, name))
    if not yes:
        typer.confirm(f"Erase {name}? This cannot be undone.", abort=True)
    is_scrubbed = on_club(data, database_url, lambda club: club.eraser.erase(None, player_id))
    print(f"{name} is erased")
    if not is_scrubbed:
        typer.echo("kibitz: the club is in use, so its server will clear the last traces from its files", err=True)
