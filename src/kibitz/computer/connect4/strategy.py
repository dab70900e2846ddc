"""The opponent for 7 by 6 Connect Four. Level 8 proves its move if it can; otherwise every level looks ahead."""

from random import Random
from typing import NamedTuple

from kibitz.computer.analyser import Recall
from kibitz.computer.budget import Budget
from kibitz.computer.connect4 import proofs
from kibitz.computer.connect4.lookahead import WIN, Lookahead
from kibitz.computer.connect4.rack import STANDARD, count
from kibitz.computer.connect4.transposition_table import TranspositionTable
from kibitz.games import Game


class _Skill(NamedTuple):
    depth: int  # plies seen beyond its own move
    noise: float  # the spread of its misjudgements, in Lookahead's points
    oversight: float = 0  # the chance that it forgets to look for the opponent's win in one


_SKILLS = {
    1: _Skill(0, 12, oversight=0.8),
    2: _Skill(0, 7, oversight=0.3),
    3: _Skill(1, 10),
    4: _Skill(2, 9),
    5: _Skill(3, 7),
    6: _Skill(4, 4.5),
    7: _Skill(5, 3),
    8: _Skill(42, 0.5),
}


def suits(game: Game) -> bool:
    if game.seats != 2 or game.span != STANDARD.cols:
        return False
    view = game.view()
    return [view[option] for option in ("rows", "cols", "k", "gravity", "exact")] == [6, 7, 4, True, False]


def play(game: Game, level: int, budget: Budget, rng: Random, recall: Recall) -> str:
    own, taken = STANDARD.position([int(move) - 1 for move in game.history])
    skill = _SKILLS[level]
    moves = _plausible_moves(own, taken, is_careless=rng.random() < skill.oversight)
    if len(moves) > 1 and level == 8:
        moves = proofs.best_moves(own, taken, moves, budget, recall.of(_kept_table))
    return str(STANDARD.column_of(_best_looking(own, taken, moves, skill, budget, rng)) + 1)


def _kept_table() -> TranspositionTable:
    return TranspositionTable(most_entries=1 << 21)  # 17 MB


def _plausible_moves(own: int, taken: int, is_careless: bool) -> list[int]:
    playable, dangers = STANDARD.playable(taken), STANDARD.threats(own ^ taken, taken)
    defences = 0 if is_careless else STANDARD.safe_moves(taken, dangers) or playable & dangers
    moves = playable & STANDARD.threats(own, taken) or defences or playable
    return [move for col in range(STANDARD.cols) if (move := moves & STANDARD.column(col))]


def _best_looking(own: int, taken: int, moves: list[int], skill: _Skill, budget: Budget, rng: Random) -> int:
    """Looks ever deeper, at the best move so far first, so that a search cut short still counts."""
    if len(moves) == 1:
        return moves[0]
    rng.shuffle(moves)
    bias = {move: round(rng.gauss(0, skill.noise)) for move in moves}
    lookahead = Lookahead(budget)
    for depth in range(min(skill.depth + 1, count(STANDARD.cells ^ taken))):
        best = -2 * WIN
        for move in moves.copy():
            score = bias[move] + lookahead.score(own, taken, move, depth, best - bias[move])
            if depth and budget.exhausted:
                return moves[0]
            if score > best:
                best = score
                moves.remove(move)
                moves.insert(0, move)
        if abs(best) > WIN // 2:
            break
    return moves[0]
