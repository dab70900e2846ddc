"""`kibitz play`: a game in the terminal."""

from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from kibitz import Game, Reason
from kibitz.cli.failure import fail
from kibitz.cli.game_options import Name, start, with_flags_for
from kibitz.computer import choose_move
from kibitz.computer.strategy import LEVELS
from kibitz.games.catalogue import CATALOGUE
from kibitz.games.descriptor import Descriptor
from kibitz.games.errors import IllegalMoveError

_HELP = "Type a move, or: moves, hint, undo [N], claim (a draw), resign, quit."
_COMPUTER_HELP = " ".join(
    [
        "Play the computer.",
        *(
            f"In {name} the levels are rated about {', '.join(map(str, game.level_ratings))}."
            for name, game in CATALOGUE.items()
            if game.level_ratings
        ),
        "Ratings are rough: measured against Stockfish's limited strengths, give or take about 200,",
        "and not a club's own.",
    ]
)
_MOVES_LISTED = 100
_ENDINGS = {
    Reason.LINE: "a line",
    Reason.BOARD_FULL: "a full board",
    Reason.DEAD_POSITION: "a dead position",
    Reason.FAR_RANK: "reaching the far rank",
    Reason.ALL_CAPTURED: "capturing everything",
}


@with_flags_for(CATALOGUE.values())
def play(
    name: Name,
    computer: Annotated[
        int | None, typer.Option(metavar="LEVEL", min=LEVELS[0], max=LEVELS[-1], help=_COMPUTER_HELP)
    ] = None,
    seat: Annotated[int, typer.Option(help="Your seat against the computer. Seat 0 is White, or X.")] = 0,
    **flags: object,
) -> None:
    """Play at this keyboard, with each other or against the computer."""
    descriptor, game = start(name, flags)
    if not 0 <= seat < game.seats:
        fail(f"seat must be from 0 to {game.seats - 1}")
    people = [seat] if computer else list(range(game.seats))
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    console.print(_HELP)
    _show(console, descriptor, game)
    while True:
        if computer and not game.outcome and game.turn not in people:
            game.play(choose_move(game, computer))
            _show(console, descriptor, game)
        elif (line := _ask(console, descriptor, game)).lower() in ("quit", "exit", "q"):
            return
        else:
            _respond(console, descriptor, game, line, people)


def _respond(console: Console, descriptor: Descriptor, game: Game, line: str, people: list[int]) -> None:
    try:
        if answer := _obey(game, line, people):
            console.print(answer)
        else:
            _show(console, descriptor, game)
    except ValueError as fault:
        advice = ' Type "moves" to see what is legal.' if isinstance(fault, IllegalMoveError) else ""
        console.print(f"{fault}.{advice}", style="red")


def _undo(game: Game, moves: int, people: list[int]) -> None:
    """Take back that many of the people's moves, and the computer's replies with them."""
    plies = [ply for ply, mover in enumerate(game.movers) if mover in people]
    if not 0 < moves <= len(plies):
        raise ValueError(f"cannot undo {moves}: you have made {len(plies)} so far")
    game.undo(game.ply - plies[-moves])


def _ask(console: Console, descriptor: Descriptor, game: Game) -> str:
    try:
        return console.input(
            "undo or quit: " if game.outcome else f"{descriptor.seat_names[game.turn]} to move: "
        ).strip()
    except (EOFError, KeyboardInterrupt):
        console.print()
        return "quit"


def _obey(game: Game, line: str, people: list[int]) -> str | None:
    """Change the game, or return the answer to a question."""
    match line.lower().split():
        case [] | ["help" | "?"]:
            return _HELP
        case ["moves"]:
            moves = game.legal_moves()
            return " ".join(moves[:_MOVES_LISTED]) + (" ..." if moves[_MOVES_LISTED:] else "") or "There are none."
        case ["undo"]:
            _undo(game, 1, people)
        case ["undo", moves_back] if moves_back.isdecimal():
            _undo(game, int(moves_back), people)
        case ["hint"]:
            return f"Try {choose_move(game, seconds=1)}."
        case ["claim"]:
            game.claim_draw()
        case ["resign"]:
            game.withdraw(game.turn, Reason.RESIGNATION)
        case _:
            game.play(line)
    return None


def _show(console: Console, descriptor: Descriptor, game: Game) -> None:
    view, outcome, names = game.view(), game.outcome, descriptor.seat_names
    figurines = bool(console.color_system) and not console.no_color and console.encoding.startswith("utf")
    console.print()
    console.print(Text.assemble(*descriptor.draw(view, figurines)))
    if game.last_move:
        console.print(f"{names[game.movers[-1]]} played {game.last_move}")
    if outcome:
        result = "Drawn" if outcome.winner is None else f"{names[outcome.winner]} wins"
        console.print(f"{result} by {_ENDINGS.get(outcome.reason, outcome.reason.replace('_', ' '))}.", style="bold")
    elif warning := descriptor.warning(view):
        console.print(warning, style="bold")
    if game.claimable_draw():
        console.print('A draw may be claimed: type "claim".')
