"""`kibitz users`: the organiser's desk, from a shell. The club is imported late, so other commands start quickly."""

import io
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import asdict, replace
from itertools import count
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import typer

from kibitz.cli.failure import fail
from kibitz.cli.stored import DEFAULT_DATA, Data, DatabaseUrl, on_club
from kibitz.games.errors import InvalidValueError, KeyedError

if TYPE_CHECKING:
    from kibitz.club.club import Club
    from kibitz.club.members.players import Status

T = TypeVar("T")

_OPTION_THAT_HELPS = {"list_unclear": "--columns", "list_not_text": "--encoding", "list_not_utf8": "--encoding"}

app = typer.Typer(no_args_is_help=True)


def new_name(text: str) -> str:
    from kibitz.club.members import names

    try:
        return names.account_name(text)
    except ValueError as fault:
        fail(str(fault))


def _storable(text: str) -> str:
    """Bytes that the locale cannot read arrive as surrogates, which no database takes."""
    return text.encode(errors="replace").decode()


NewName = Annotated[str, typer.Argument(metavar="NAME", callback=new_name)]
Name = Annotated[str, typer.Argument(metavar="NAME")]
Who = Annotated[str, typer.Argument(metavar="NAME", callback=_storable, help="An account's name, or a guest's id.")]


@app.callback()
def users() -> None:
    """Manage the club's accounts, games and settings, whether or not its server is running."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name that the locale cannot show must not cost a password


@app.command()
def add(
    name: NewName,
    bot: Annotated[bool, typer.Option("--bot", help="The account is for a program.")] = False,
    data: Data = DEFAULT_DATA,
    database_url: DatabaseUrl = None,
) -> None:
    """Make an account, and print its password."""
    from kibitz.club.members.organiser import add_account

    print(on_club(data, database_url, lambda club: add_account(club, name, "bot" if bot else "account")).password)


@app.command("import")
def import_class(
    file: Annotated[
        typer.FileBinaryRead, typer.Argument(metavar="FILE", help="A class list, or - for standard input.")
    ],
    columns: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="The headings or numbers of the columns with the name, first name first."),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The file's, if not UTF-8: windows-1250, mac-roman and so on.")
    ] = None,
    group: Annotated[
        str | None, typer.Option(metavar="NAME", help="The group that they join. It is made if need be.")
    ] = None,
    group_column: Annotated[
        str | None, typer.Option(metavar="A", help="The heading or number of the column with each one's group.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the names, and make no accounts.")] = False,
    data: Data = DEFAULT_DATA,
    database_url: DatabaseUrl = None,
) -> None:
    """Make an account for each name in a class list, and print each name and password."""
    from kibitz.club.members import class_list
    from kibitz.club.members.enrolment import enrol, foresee

    if group and group_column:
        fail("give --group or --group-column, but not both")
    try:
        found = class_list.read(file.read(), columns, encoding, group_column)
    except InvalidValueError as fault:
        fail(f"{file.name}: {_with_option(fault)}")
    for warning in found.warnings:
        typer.echo(f"kibitz: {_with_option(warning)}", err=True)
    rows = [replace(row, group=group) for row in found.rows] if group else found.rows
    if dry_run:
        refused = on_club(data, database_url, lambda club: foresee(club, rows))
        refused_lines = {row.line for row in refused}
        results = [row.name for row in rows if row.line not in refused_lines]
    else:
        cards, refused = on_club(data, database_url, lambda club: enrol(club, rows))
        results = [f"{card.name}\t{card.password}" for card in cards]
    for result in results:
        print(result)
    for row in refused:
        typer.echo(f"kibitz: line {row.line}, {row.name!r}: {row.message}", err=True)
    if refused:
        raise typer.Exit(1)


@app.command("list")
def list_accounts(
    search: Annotated[str, typer.Argument(metavar="[TEXT]", help="Only names that hold these words.")] = "",
    group: Annotated[str | None, typer.Option(metavar="NAME", help="Only this group's members.")] = None,
    data: Data = DEFAULT_DATA,
    database_url: DatabaseUrl = None,
) -> None:
    """Print each account's name, kind and status."""
    from kibitz.club.members import groups, roster
    from kibitz.club.members.organiser import role_of

    async def work(club: "Club") -> None:
        group_id = await club.database.read(groups.named, group) if group else None
        if group and not group_id:
            fail("there is no such group")
        async for member in _every(lambda page: club.database.read(roster.accounts, None, search, page, group_id)):
            kind = role_of(member) if member.is_staff else member.player.kind
            print(member.player.name, kind, member.status, sep="\t")

    on_club(data, database_url, work)


@app.command("groups")
def list_groups(data: Data = DEFAULT_DATA, database_url: DatabaseUrl = None) -> None:
    """Print each group's name, number of members, and teachers."""
    from kibitz.club.members import groups

    for group in on_club(data, database_url, lambda club: club.database.read(groups.listed, None)):
        print(group.name, group.size, *(teacher.name for teacher in group.teachers), sep="\t")


@app.command("role")
def change_role(
    name: Name,
    role: Annotated[Literal["member", "teacher", "organiser"], typer.Argument()],
    data: Data = DEFAULT_DATA,
    database_url: DatabaseUrl = None,
) -> None:
    """Appoint or remove a teacher or an organiser. Their password stays."""
    from kibitz.club.members import accounts
    from kibitz.club.members.organiser import set_role

    async def work(club: "Club") -> None:
        member = await set_role(club, (await accounts.named(club, name)).player.id, role)
        print(member.player.name, role, sep="\t")

    on_club(data, database_url, work)


@app.command()
def token(name: Name, data: Data = DEFAULT_DATA, database_url: DatabaseUrl = None) -> None:
    """Print a new API token, with which a program can play as the account."""
    from kibitz.club.members import accounts
    from kibitz.club.members.organiser import issue_token

    async def work(club: "Club") -> str:
        member = await accounts.named(club, name)
        return await issue_token(club, member.player.id)

    print(on_club(data, database_url, work))


@app.command()
def reset(name: Name, data: Data = DEFAULT_DATA, database_url: DatabaseUrl = None) -> None:
    """Sign an account out everywhere, and print its new password."""
    from kibitz.club.members import accounts
    from kibitz.club.members.organiser import reset_password

    async def work(club: "Club") -> str:
        member = await accounts.named(club, name)
        return (await reset_password(club, member.player.id)).password

    print(on_club(data, database_url, work))


def _add_status_command(command: str, status: "Status", summary: str) -> None:
    @app.command(command, help=summary)
    def set_status(name: Who, data: Data = DEFAULT_DATA, database_url: DatabaseUrl = None) -> None:
        from kibitz.club.members import organiser

        async def work(club: "Club") -> None:
            member = await organiser.set_status(club, await id_of(club, name), status)
            print(f"{member.player.name} is {member.status}")

        on_club(data, database_url, work)


_add_status_command("ban", "banned", "Sign a player out until restored, forfeiting their live games.")
_add_status_command("cancel", "cancelled", "The same as a ban, for someone who has left.")
_add_status_command("restore", "active", "Open a banned, cancelled or closed account again.")


@app.command()
def games(data: Data = DEFAULT_DATA, database_url: DatabaseUrl = None) -> None:
    """Print each unfinished game's id, game, status and seats, oldest first."""
    from kibitz.club.live import table_index

    async def work(club: "Club") -> None:
        async for table_id in _every(lambda page: club.database.read(table_index.unfinished, page)):
            table = await club.host.table(table_id)
            seats = [
                f"{seat}: {player.name}" + (f" (guest {player.id})" if player.kind == "guest" else "")
                for seat, player in enumerate(table.seats)
                if player
            ]
            print(table.id, table.terms.game, table.status, *seats, sep="\t")

    on_club(data, database_url, work)


@app.command()
def end(
    game: Annotated[str, typer.Argument(metavar="ID", callback=_storable, help="As `games` prints it.")],
    result: Annotated[str, typer.Argument(metavar="RESULT", help="abort, draw, or the number of the winning seat.")],
    data: Data = DEFAULT_DATA,
    database_url: DatabaseUrl = None,
) -> None:
    """End a stuck game."""
    from kibitz.club.members.organiser import end_game
    from kibitz.tables.adjudication import Verdict

    words: dict[str, Verdict] = {"abort": "abort", "draw": "draw"}
    verdict = int(result) if result.isdecimal() else words.get(result)
    if verdict is None:
        fail("a result is abort, draw, or the number of the winning seat")
    on_club(data, database_url, lambda club: end_game(club, game, verdict))
    print(f"{game} is over")


@app.command()
def settings(
    guests: Annotated[bool | None, typer.Option(help="Playing with no account.")] = None,
    sign_up: Annotated[bool | None, typer.Option(help="Making one's own account.")] = None,
    watching: Annotated[bool | None, typer.Option(help="Seeing the club without signing in.")] = None,
    chat: Annotated[bool | None, typer.Option(help="Writing to others at a game.")] = None,
    own_passwords: Annotated[bool | None, typer.Option(help="Changing one's own password.")] = None,
    closing: Annotated[bool | None, typer.Option(help="Closing one's own account.")] = None,
    data: Data = DEFAULT_DATA,
    database_url: DatabaseUrl = None,
) -> None:
    """Change any of the club's switches, and print them all."""
    from kibitz.club.members.organiser import change_settings

    asked = {"guests": guests, "sign_up": sign_up, "watching": watching, "chat": chat}
    asked |= {"own_passwords": own_passwords, "closing": closing}
    changes = {name: allowed for name, allowed in asked.items() if allowed is not None}
    for name, allowed in asdict(on_club(data, database_url, lambda club: change_settings(club, **changes))).items():
        if name != "language":
            print(name.replace("_", "-"), "on" if allowed else "off", sep="\t")


@app.command()
def organiser(name: NewName, data: Data = DEFAULT_DATA, database_url: DatabaseUrl = None) -> None:
    """Make an organiser's account, or recover one, and print its new password."""
    from kibitz.club.members.organiser import appoint

    print(on_club(data, database_url, lambda club: appoint(club, name)).password)


def _with_option(fault: KeyedError) -> str:
    option = _OPTION_THAT_HELPS.get(fault.key)
    return f"{fault} (use {option})" if option else str(fault)


async def id_of(club: "Club", name_or_id: str) -> str:
    from kibitz.club.members import accounts, players

    member = await club.database.read(players.by_id, name_or_id) or await accounts.named(club, name_or_id)
    return member.player.id


async def _every(read_page: Callable[[int], Awaitable[tuple[list[T], bool]]]) -> AsyncIterator[T]:
    for page in count(1):
        rows, more = await read_page(page)
        for row in rows:
            yield row
        if not more:
            return
