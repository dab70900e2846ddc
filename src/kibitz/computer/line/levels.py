"""Chooses a move in any line game, seeing and overlooking as much as the level should."""

from random import Random
from typing import NamedTuple

from kibitz.computer.budget import UNLIMITED, Budget
from kibitz.computer.line.board import MAX_SIDE, NO_CELL, NOBODY, Board
from kibitz.computer.line.diagram import FREE, Diagram
from kibitz.computer.line.fours import Fours
from kibitz.computer.line.search import Search
from kibitz.games import Game

_CANDIDATES = 20
_DEFENCES = 60


class Level(NamedTuple):
    lapses: float  # how often it minds only its own lines
    noise: int  # the most that it misjudges a move by
    depth: int
    fours: int  # the longest win by continuous fours that it sees, for either side
    fours_at_leaves: int  # the same, for the positions within its search
    nodes: int


_LEVELS = {
    1: Level(0.75, 1000, 1, 0, 0, 1_000),
    2: Level(0.3, 200, 1, 0, 0, 1_000),
    3: Level(0.1, 110, 1, 0, 0, 1_000),
    4: Level(0.08, 100, 1, 1, 0, 1_000),
    5: Level(0, 110, 2, 1, 0, 5_000),
    6: Level(0, 25, 2, 5, 1, 6_000),
    7: Level(0, 20, 4, 8, 1, 6_000),
    8: Level(0, 4, 40, 60, 1, UNLIMITED),
}


def play_line(game: Game, level: int, budget: Budget, rng: Random) -> str:
    skill, diagram = _LEVELS[level], Diagram(game.view())
    budget.cap(skill.nodes)
    seats = in_turn_order(game)
    has_lapsed = rng.random() < skill.lapses
    for seat in seats[:1] if has_lapsed else seats:
        for point in diagram.wins(seat):
            return diagram.move(point)
    focus = diagram.focus(seats)
    (top, left), rows = diagram.region(focus, MAX_SIDE)
    board = set_up(diagram, rows, seats, budget)
    if board is None:
        return diagram.move(focus)
    row, col = board.coordinates(_build(board, rng) if has_lapsed else _think(board, skill, budget, rng))
    return diagram.move((top + row, left + col))


def in_turn_order(game: Game) -> list[int]:
    """The seats still playing, from the one to move."""
    return sorted(game.active_seats, key=lambda seat: (seat - game.turn) % game.seats)


def set_up(diagram: Diagram, rows: list[str], seats: list[int], budget: Budget) -> Board | None:
    """None if time runs out first. A line longer than the region is played for as if it just spanned it."""
    board = Board(len(rows), len(rows[0]), min(diagram.k, MAX_SIDE), len(seats), diagram.gravity, diagram.exact)
    players = {str(seat): player for player, seat in enumerate(seats)}
    for row, stones in enumerate(rows):
        for col, stone in enumerate(stones):
            if stone != FREE:
                if budget.share_used() >= 1:
                    return None
                board.place(board.cell(row, col), players.get(stone, NOBODY))
    return board


def _build(board: Board, rng: Random) -> int:
    return max(
        board.best_cells(0, _CANDIDATES), key=lambda cell: float(board.own_appeal(cell, 0) + 1) * rng.uniform(1, 3)
    )


def _think(board: Board, skill: Level, budget: Budget, rng: Random) -> int:
    fours, is_duel = Fours(board, budget), board.players == 2
    cells = list(board.best_cells(0, _CANDIDATES))
    if is_duel and skill.fours:
        if (win := fours.find(0, skill.fours, until_share=0.7)) != NO_CELL:
            return win
        cells = _safe_cells(board, fours, skill.fours, budget) or cells
    biases = {cell: rng.randint(0, skill.noise) for cell in cells}
    return Search(board, budget, fours, skill.fours_at_leaves if is_duel else 0).best(biases, skill.depth)


def _safe_cells(board: Board, fours: Fours, most: int, budget: Budget) -> list[int]:
    """The best cells after which the opponent is not seen to win by continuous fours."""
    safe: list[int] = []
    for cell in board.best_cells(0, _DEFENCES):
        if len(safe) == _CANDIDATES or not budget.spend():
            break
        used = budget.share_used()
        board.place(cell, 0)
        if fours.find(1, most, until_share=used + (1 - used) / _CANDIDATES) == NO_CELL:
            safe.append(cell)
        board.remove(cell)
    return safe
