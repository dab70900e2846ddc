"""Scores moves in any line game by its search, on a board of any size and for any number of seats."""

from collections.abc import Sequence
from functools import partial

from kibitz.computer.analyser import Line, merit
from kibitz.computer.budget import Budget
from kibitz.computer.line.board import MAX_SIDE, NO_CELL, Board
from kibitz.computer.line.diagram import FREE, Diagram
from kibitz.computer.line.fours import Fours
from kibitz.computer.line.levels import in_turn_order, set_up
from kibitz.computer.line.search import Search
from kibitz.computer.ranking import centipawns, rankings, steadied
from kibitz.computer.sharing import part_of
from kibitz.games import Game

_CP_A_POINT = 3  # fitted to the results of Gomoku games; with more seats, a lead is shared among the rivals
_DECIDED = 1 << 30  # more than any judgement of the search's, and less than any win
_CANDIDATES = 20
_DEFENCES = 60
_DEEPEST = 40
_MOST_FOURS = 60
_FOURS_SHARE = 0.4  # of what is left of the budget
_GLANCE_NODES = 200  # for a short win by fours, which is looked for even when there is no budget for it


def estimate(game: Game, among: Sequence[str], count: int, budget: Budget) -> list[Line]:
    """As an Analyser does. It calls a result forced only if each move of the winner's threatens to win."""
    scene = _Scene(game)
    wins = [move for move in scene.wins(0) if not among or move in among]
    lines = [Line([move], None, 1, 1, exact=True) for move in wins[:count]]
    if len(lines) == count:
        return lines
    if not among and len(scene.cells) < count:
        among = game.legal_moves()
    threats, open_moves = scene.wins(1), list[str]()
    start = budget.share_used()
    share = start + (1 - start) * _FOURS_SHARE
    moves = scene.candidates(among, max(count, _DEFENCES), threats, part_of(budget, start + (share - start) / 2))
    for index, move in enumerate(moves):
        if len(open_moves) >= max(count, _CANDIDATES):
            break
        if move not in wins:
            used = budget.share_used()
            part = part_of(budget, used + (share - used) / min(len(moves) - index, _CANDIDATES // 4))
            if forced := scene.forced_line(move, threats, part):
                lines.append(forced)
            else:
                open_moves.append(move)
    wanted = count - sum(merit(line)[0] > 0 for line in lines)
    return lines + scene.judged_lines(open_moves, wanted, budget) if wanted > 0 and open_moves else lines


class _Scene:
    """The part of a board where the play is. The seat to move is player 0."""

    def __init__(self, game: Game) -> None:
        self._diagram = diagram = Diagram(game.view())
        self._seats = seats = in_turn_order(game)
        (top, left), rows = diagram.region(diagram.focus(seats), MAX_SIDE)
        board = set_up(diagram, rows, seats, Budget())
        assert board is not None
        self._board: Board = board
        self._corner = top, left
        self.cells = {self._name(cell): cell for cell in board.best_cells(0, board.free)}  # likeliest first
        stones = sum(len(row) - row.count(FREE) for row in rows)
        # Stones out of sight, or a third seat, could upset a win by fours.
        self._trusts_fours = len(seats) == 2 and stones == game.ply and diagram.k <= MAX_SIDE

    def wins(self, player: int) -> list[str]:
        """The moves that would win at once for a player, anywhere on the board."""
        return list(dict.fromkeys(map(self._diagram.move, self._diagram.wins(self._seats[player]))))

    def candidates(self, among: Sequence[str], most: int, threats: list[str], budget: Budget) -> list[str]:
        winning = [self._name(cell) for cell in self._win_by_fours(0, budget)[:1]] if self._trusts_fours else []
        moves = list(dict.fromkeys([*threats, *winning, *self.cells, *among]))
        allowed = set(among or moves)
        return [move for move in moves if move in allowed][:most]

    def forced_line(self, move: str, threats: list[str], budget: Budget) -> Line | None:
        """If the move wins or loses by force. `threats` are where the next player would win."""
        if unblocked := [threat for threat in threats if threat != move]:
            return Line([move, unblocked[0]], None, -1, 2, exact=len(self._seats) == 2)
        if move not in self.cells:
            return None
        board, cell = self._board, self.cells[move]
        board.place(cell, 0)
        sequel = self._forced_sequel(budget)
        board.remove(cell)
        if not sequel:
            return None
        mate = -(len(sequel) + 1) // 2 if len(sequel) % 2 else len(sequel) // 2 + 1
        return Line([move, *map(self._name, sequel)], None, mate, len(sequel) + 1)

    def judged_lines(self, moves: list[str], count: int, budget: Budget) -> list[Line]:
        board = self._board
        search = Search(board, budget, Fours(board, budget), int(board.players == 2))
        idlest = next(reversed(self.cells.values()))  # stands in for a move far from the play

        def score(move: str, depth: int, floor: int) -> int:
            return search.score(self.cells.get(move, idlest), depth, floor)

        depth, best = steadied(rankings(moves, count, range(min(board.free, _DEEPEST)), score, budget), _DECIDED)
        line, worth = partial(self._expected_line, search, depth), _CP_A_POINT / (board.players - 1)
        return [Line(line(move), centipawns(found, worth), None, depth + 1) for move, found in best]

    def _forced_sequel(self, budget: Budget) -> list[int]:
        """With player 1 to move, the play to a win for either, if it is certain."""
        board = self._board
        if not self._trusts_fours:
            return []
        if loss := self._win_by_fours(1, budget):
            return loss
        if (block := board.winning_cell(0)) == NO_CELL or board.winning_cell(1) != NO_CELL:
            return []
        board.place(block, 1)
        win = self._win_by_fours(0, budget)
        board.remove(block)
        return win and [block, *win]

    def _win_by_fours(self, attacker: int, budget: Budget) -> list[int]:
        board, line = self._board, list[int]()
        glance, fours = Fours(board, Budget(_GLANCE_NODES)), Fours(board, budget)
        while (win := board.winning_cell(attacker)) == NO_CELL:
            cell = glance.win_within(attacker, 1)
            if cell == NO_CELL and (cell := fours.find(attacker, _MOST_FOURS, until_share=1)) == NO_CELL:
                break
            board.place(cell, attacker)
            line += [cell, board.winning_cell(attacker)]
            board.place(line[-1], 1 - attacker)
        self._take_back(line)
        return [] if win == NO_CELL else [*line, win]

    def _expected_line(self, search: Search, plies: int, move: str) -> list[str]:
        """It stops before any win, and is only the move if there are stones out of sight or more seats."""
        if move not in self.cells or not self._trusts_fours:
            return [move]
        board, line = self._board, list[int]()
        cell = self.cells[move]
        while cell != NO_CELL:
            player = len(line) % 2
            board.place(cell, player)
            line.append(cell)
            if len(line) > plies or board.winning_cell(1 - player) != NO_CELL:
                break
            block = board.winning_cell(player)
            cell = search.expected() if block == NO_CELL else block
        self._take_back(line)
        return [self._name(cell) for cell in line]

    def _name(self, cell: int) -> str:
        (top, left), (row, col) = self._corner, self._board.coordinates(cell)
        return self._diagram.move((top + row, left + col))

    def _take_back(self, cells: list[int]) -> None:
        for cell in reversed(cells):
            self._board.remove(cell)
