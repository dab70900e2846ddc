"""`kibitz play`: a game for people at one keyboard."""

from typing import Annotated

import typer
from rich.console import Console

from kibitz import GAME_NAMES, Game, Reason, new_game
from kibitz.cli.drawing import draw, seat_name
from kibitz.cli.failure import fail
from kibitz.games.errors import IllegalMoveError

_HELP = "Type a move, or: moves, undo [N], claim (a draw), resign, quit."
_MOVES_LISTED = 100
_ENDINGS = {Reason.LINE: "a line", Reason.BOARD_FULL: "a full board", Reason.DEAD_POSITION: "a dead position"}


def play(
    name: Annotated[str, typer.Argument(metavar="GAME", help=", ".join(GAME_NAMES))],
    fen: Annotated[str | None, typer.Option(help="chess, chess960: the position to start from")] = None,
    number: Annotated[int | None, typer.Option(help="chess960: the start, from 0 to 959")] = None,
    size: Annotated[int | None, typer.Option(help="tictactoe: the board's side")] = None,
    rows: Annotated[int | None, typer.Option(help="line: the board's height")] = None,
    cols: Annotated[int | None, typer.Option(help="line: the board's width")] = None,
    k: Annotated[int | None, typer.Option(help="line: how many in a row win")] = None,
    seats: Annotated[int | None, typer.Option(help="line: how many play")] = None,
    gravity: Annotated[bool | None, typer.Option("--gravity", help="line: stones fall")] = None,
    exact: Annotated[bool | None, typer.Option("--exact", help="line: more than k does not win")] = None,
) -> None:
    """Play at this keyboard."""
    options = {"fen": fen, "number": number, "size": size, "rows": rows, "cols": cols, "k": k, "seats": seats}
    options |= {"gravity": gravity, "exact": exact}
    try:
        game = new_game(name, **{option: value for option, value in options.items() if value is not None})
    except ValueError as fault:
        fail(str(fault))
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    console.print(_HELP)
    _show(console, game)
    while (line := _ask(console, game)).lower() not in ("quit", "exit", "q"):
        try:
            if answer := _obey(game, line):
                console.print(answer)
            else:
                _show(console, game)
        except ValueError as fault:
            hint = ' Type "moves" to see what is legal.' if isinstance(fault, IllegalMoveError) else ""
            console.print(f"{fault}.{hint}", style="red")


def _ask(console: Console, game: Game) -> str:
    try:
        return console.input(
            "undo or quit: " if game.outcome else f"{seat_name(game.view(), game.turn)} to move: "
        ).strip()
    except (EOFError, KeyboardInterrupt):
        console.print()
        return "quit"


def _obey(game: Game, line: str) -> str | None:
    """Change the game, or return the answer to a question."""
    match line.lower().split():
        case [] | ["help" | "?"]:
            return _HELP
        case ["moves"]:
            moves = game.legal_moves()
            return " ".join(moves[:_MOVES_LISTED]) + (" ..." if moves[_MOVES_LISTED:] else "") or "There are none."
        case ["undo"]:
            game.undo()
        case ["undo", plies] if plies.isdecimal():
            game.undo(int(plies))
        case ["claim"]:
            game.claim_draw()
        case ["resign"]:
            game.withdraw(game.turn, Reason.RESIGNATION)
        case _:
            game.play(line)
    return None


def _show(console: Console, game: Game) -> None:
    view, outcome = game.view(), game.outcome
    figurines = bool(console.color_system) and not console.no_color and console.encoding.startswith("utf")
    console.print()
    console.print(draw(view, figurines))
    if game.last_move:
        console.print(f"{seat_name(view, game.movers[-1])} played {game.last_move}")
    if outcome:
        result = "Drawn" if outcome.winner is None else f"{seat_name(view, outcome.winner)} wins"
        console.print(f"{result} by {_ENDINGS.get(outcome.reason, outcome.reason.replace('_', ' '))}.", style="bold")
    elif view.get("check"):
        console.print("Check.", style="bold")
    if game.claimable_draw():
        console.print('A draw may be claimed: type "claim".')
