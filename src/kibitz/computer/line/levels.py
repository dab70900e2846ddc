"""Chooses a move in any line game, seeing and overlooking as much as the level should."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from kibitz.computer.budget import UNLIMITED, Budget
from kibitz.computer.line.board import MAX_SIDE, NO_CELL, NOBODY, Board
from kibitz.computer.line.diagram import FREE, Diagram
from kibitz.computer.line.fours import Fours
from kibitz.computer.line.search import Search
from kibitz.computer.line.tree import Tree
from kibitz.games import Game

_CANDIDATES = 20
_DEFENCES = 60
_CROWD_CANDIDATES = 12
_DRIFTS = 40


class Level(NamedTuple):
    """For two seats."""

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


class CrowdLevel(NamedTuple):
    """For three or more seats. Minding only one's own lines is no weakness there, as the others do the blocking."""

    drifts: float  # how often it plays anywhere near the stones, unless it can win
    leaves_blocks: bool  # whether it may leave a block to a seat that moves before the one that would win
    nodes: int


_CROWD_LEVELS = {
    1: CrowdLevel(0.95, False, 30),
    2: CrowdLevel(0.72, False, 30),
    3: CrowdLevel(0.52, False, 30),
    4: CrowdLevel(0.35, False, 40),
    5: CrowdLevel(0.26, True, 80),
    6: CrowdLevel(0.14, True, 250),
    7: CrowdLevel(0.06, True, 800),
    8: CrowdLevel(0, True, UNLIMITED),
}


def play_line(game: Game, level: int, budget: Budget, rng: Random) -> str:
    seats = in_turn_order(game)
    if len(seats) == 2:
        skill = _LEVELS[level]
        budget.cap(skill.nodes)
        if rng.random() < skill.lapses:
            return _move(game, seats[:1], budget, lambda board: _build(board, rng))
        return _move(game, seats, budget, lambda board: _think(board, skill, budget, rng))
    drifts, leaves_blocks, nodes = _CROWD_LEVELS[level]
    budget.cap(nodes)
    if rng.random() < drifts:
        return _move(game, seats[:1], budget, lambda board: rng.choice(list(board.best_cells(0, _DRIFTS))))
    heeded = seats[:2] if leaves_blocks and game.span <= MAX_SIDE else seats  # the search sees no further
    return _move(game, heeded, budget, lambda board: _think_in_crowd(board, budget, rng))


def _move(game: Game, heeded: list[int], budget: Budget, choose: Callable[[Board], int]) -> str:
    """Where the first of the `heeded` seats would win, or else the cell chosen from the scene of play."""
    diagram, seats = Diagram(game.view()), in_turn_order(game)
    for seat in heeded:
        for point in diagram.wins(seat):
            return diagram.move(point)
    focus = diagram.focus(seats)
    (top, left), rows = diagram.region(focus, MAX_SIDE)
    board = set_up(diagram, rows, seats, budget)
    if board is None:
        return diagram.move(focus)
    row, col = board.coordinates(choose(board))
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
    fours = Fours(board, budget)
    cells = list(board.best_cells(0, _CANDIDATES))
    if skill.fours:
        if (win := fours.find(0, skill.fours, until_share=0.7)) != NO_CELL:
            return win
        cells = _safe_cells(board, fours, skill.fours, budget) or cells
    biases = {cell: rng.randint(0, skill.noise) for cell in cells}
    return Search(board, budget, fours, skill.fours_at_leaves).best(biases, skill.depth)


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


def _think_in_crowd(board: Board, budget: Budget, rng: Random) -> int:
    """Blocks come first, so that a search cut short makes one. The rest are shuffled a little, to vary the play."""
    blocks = [cell for player in range(2, board.players) if (cell := board.winning_cell(player)) != NO_CELL]
    ranks = {cell: rank + rng.uniform(0, 3) for rank, cell in enumerate(board.best_cells(0, _CROWD_CANDIDATES))}
    return Tree(board, budget).best(list(dict.fromkeys([*blocks, *sorted(ranks, key=ranks.__getitem__)])))
