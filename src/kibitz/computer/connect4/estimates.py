"""Scores moves on the 7 by 6 board by looking ahead, where the solver does not reach."""

from collections.abc import Sequence

from kibitz.computer.analyser import Line
from kibitz.computer.budget import Budget
from kibitz.computer.connect4.lookahead import WIN, Lookahead
from kibitz.computer.connect4.rack import SLOTS, STANDARD
from kibitz.computer.ranking import centipawns, rankings, steadied
from kibitz.games import Game

_CP_A_POINT = 25  # fitted to the results of solved positions
_LINE_PLIES = 6
_SEQUEL_DEPTH = 3  # the later moves of a line are chosen by a look this deep
_DECIDED = WIN // 2
_FROM_CENTRE = (3, 2, 4, 1, 5, 0, 6)


def estimate(game: Game, among: Sequence[str], count: int, budget: Budget) -> list[Line]:
    """As an Analyser does, for some moves of which none wins at once."""
    played = [int(move) - 1 for move in game.history]
    left = STANDARD.rows * STANDARD.cols - game.ply
    depth, best = _best(played, [int(move) - 1 for move in among], count, left, budget)
    lines = []
    for column, score in best:
        moves = [str(col + 1) for col in _line(played, column)]
        if abs(score) < _DECIDED:
            lines.append(Line(moves, centipawns(score, _CP_A_POINT), None, depth + 1))
        else:
            plies = left - (abs(score) - WIN) // 100 + 3
            lines.append(Line(moves, None, (plies + 1) // 2 * (1 if score > 0 else -1), depth + 1))
    return lines


def _best(
    played: list[int], columns: list[int], count: int, depths: int, budget: Budget
) -> tuple[int, list[tuple[int, int]]]:
    own, taken = STANDARD.position(played)
    safe = STANDARD.safe_moves(taken, STANDARD.threats(own ^ taken, taken))
    left, lookahead = STANDARD.rows * STANDARD.cols - len(played), Lookahead(budget)
    # Lookahead counts only the stones that it places itself.
    lead = _placing(own) - _placing(own ^ taken)

    def score(column: int, depth: int, floor: int) -> int:
        move = STANDARD.playable(taken) & STANDARD.column(column)
        if not move & safe:
            return -WIN - 100 * (left + 1)  # as if the opponent's last move had left no safe reply
        found = lookahead.score(
            own, taken, move, depth, max(floor - lead if abs(floor) < _DECIDED else floor, -2 * WIN)
        )
        return found + lead if abs(found) < _DECIDED else found

    return steadied(rankings(columns, count, range(depths), score, budget), _DECIDED)


def _line(played: list[int], column: int) -> list[int]:
    line = [column]
    while len(line) < _LINE_PLIES:
        own, taken = STANDARD.position(played + line)
        playable = STANDARD.playable(taken)
        if wins := playable & STANDARD.threats(own, taken):
            return [*line, STANDARD.column_of(wins)]
        if not playable:
            break
        columns = [col for col in _FROM_CENTRE if playable & STANDARD.column(col)]
        _, [(reply, _)] = _best(played + line, columns, 1, _SEQUEL_DEPTH + 1, Budget())
        line.append(reply)
    return line


def _placing(stones: int) -> int:
    return sum(STANDARD.lines_through[(1 << cell) % SLOTS] for cell in range(stones.bit_length()) if stones >> cell & 1)
