"""`kibitz solve`: the result of a line game with best play."""

from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from kibitz import computer
from kibitz.cli.failure import fail
from kibitz.cli.game_options import Name, start, with_flags_for
from kibitz.games.line.descriptors import LINE, TICTACTOE


@with_flags_for([TICTACTOE, LINE], but="seats")
def solve(
    name: Name,
    moves: Annotated[list[str] | None, typer.Argument(help="The moves so far, such as 4 4 3 or b2 a1.")] = None,
    nodes: Annotated[int | None, typer.Option(min=1, help="Give up after this many positions.")] = None,
    **flags: object,
) -> None:
    """Work out who wins a two-seat line game with best play."""
    descriptor, game = start(name, flags)
    view = game.view()
    # Connect Four games are commonly written as one run of digits.
    separate = list if view.get("gravity") and view["cols"] < 10 else str.split
    try:
        for move in (move for word in " ".join(moves or []).replace(",", " ").split() for move in separate(word)):
            game.play(move)
    except ValueError as fault:
        fail(f"move {game.ply + 1}: {fault}")
    try:
        with Console(stderr=True).status("Solving"):
            solution = computer.solve(game, nodes)
    except (ValueError, computer.BudgetExceeded) as fault:
        fail(str(fault))
    winner = descriptor.seat_names[game.turn if solution.value > 0 else 1 - game.turn]
    console = Console(markup=False, highlight=False, soft_wrap=True)
    console.print(Text.assemble(*descriptor.draw(game.view(), False)))
    console.print(f"{winner} wins on move {game.ply + solution.plies}." if solution.value else "It is a draw.")
    console.print(f"{descriptor.seat_names[game.turn]} to move: play {solution.move}.")
