"""`kibitz solve`: the result of a line game with best play."""

from typing import Annotated

import typer
from rich.console import Console

from kibitz import computer
from kibitz.cli.drawing import draw, seat_name
from kibitz.cli.failure import fail
from kibitz.cli.game_options import Cols, Exact, Gravity, InARow, Name, Rows, Size, start


def solve(
    name: Name,
    moves: Annotated[list[str] | None, typer.Argument(help="The moves so far, such as 4 4 3 or b2 a1.")] = None,
    nodes: Annotated[int | None, typer.Option(min=1, help="Give up after this many positions.")] = None,
    size: Size = None,
    rows: Rows = None,
    cols: Cols = None,
    k: InARow = None,
    gravity: Gravity = None,
    exact: Exact = None,
) -> None:
    """Work out who wins a two-seat line game with best play."""
    game = start(name, size=size, rows=rows, cols=cols, k=k, gravity=gravity, exact=exact)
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
    winner = seat_name(view, game.turn if solution.value > 0 else 1 - game.turn)
    console = Console(markup=False, highlight=False, soft_wrap=True)
    console.print(draw(game.view(), figurines=False))
    console.print(f"{winner} wins on move {game.ply + solution.plies}." if solution.value else "It is a draw.")
    console.print(f"{seat_name(view, game.turn)} to move: play {solution.move}.")
