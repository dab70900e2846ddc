"""Strategies and an analyser that know only the Game interface, so that a new game has them at once."""

from collections.abc import Sequence
from random import Random

from kibitz.computer.analyser import Line, Recall
from kibitz.computer.budget import Budget
from kibitz.computer.ranking import rankings
from kibitz.games import Game

_WIN = 1000
_DEEPEST = 200  # keeps clear of Python's recursion limit


def random_play(game: Game, level: int, budget: Budget, rng: Random, recall: Recall) -> str:
    return rng.choice(game.legal_moves())


def minimax(game: Game, level: int, budget: Budget, rng: Random, recall: Recall) -> str:
    """Looks up to `level` plies ahead for wins and losses."""
    moves = game.legal_moves()
    rng.shuffle(moves)
    search = _Search(game, budget)
    for depth in range(1, level + 1):
        score, (best, *_) = search.best(moves, depth, -2 * _WIN, 2 * _WIN)
        if budget.exhausted and score <= 0:
            break
        moves.remove(best)
        moves.insert(0, best)
        if score:
            break
    return moves[0]


def analyse_any(game: Game, among: Sequence[str], count: int, budget: Budget, recall: Recall) -> list[Line]:
    """It can judge only finished games, so a move that it cannot follow to a result scores 0, inexactly."""
    search, is_duel = _Search(game, budget), len(game.active_seats) == 2
    found: dict[tuple[str, int], tuple[list[str], bool]] = {}

    def score(move: str, depth: int, floor: int) -> int:
        guesses = search.guesses
        result, line = search.best([move], depth, max(floor, -2 * _WIN), 2 * _WIN)
        if result > floor and not budget.exhausted:
            is_proved = result != 0 or search.guesses == guesses
            found[move, depth] = line, is_proved and (is_duel or len(line) == 1)
        return result

    guesses_before = 0
    for deepest in rankings(among or game.legal_moves(), count, range(1, _DEEPEST), score, budget):
        depth, best = deepest
        if search.guesses == guesses_before or all(result for _, result in best):
            break
        guesses_before = search.guesses
    lines = []
    for move, result in best:
        moves, exact = found.get((move, depth), ([move], False))
        if result:
            lines.append(Line(moves, None, _mate(game, moves), depth, exact))
        else:
            lines.append(Line(moves if exact else [move], 0, None, depth, exact))
    return lines


def _mate(game: Game, line: list[str]) -> int:
    """Seats need not take turns evenly, and a move may lose the game at once."""
    seat = game.turn
    for move in line:
        game.play(move)
    winner, movers = game.outcome and game.outcome.winner, game.movers[-len(line) :]
    game.undo(len(line))
    return movers.count(seat) if winner == seat else -max(1, sum(mover == winner for mover in movers))


class _Search:
    """Alpha-beta for the seat to move, supposing that all the other seats are in league."""

    def __init__(self, game: Game, budget: Budget) -> None:
        self._game = game
        self._seat = game.turn
        self._budget = budget
        self.guesses = 0  # how often it has stopped short of the game's end

    def best(self, moves: list[str], depth: int, alpha: int, beta: int) -> tuple[int, list[str]]:
        """The score, within alpha and beta, and the play that gets it. Nearer results count for more."""
        is_ours, best = self._game.turn == self._seat, moves[:1]
        for move in moves:
            # A move through the Game interface costs about this many of a tuned search's nodes.
            if alpha >= beta or not self._budget.spend(64):
                break
            score, sequel = self._after(move, depth, alpha, beta)
            if self._budget.exhausted:
                break
            if is_ours and score > alpha:
                alpha, best = score, [move, *sequel]
            elif not is_ours and score < beta:
                beta, best = score, [move, *sequel]
        return alpha if is_ours else beta, best

    def _after(self, move: str, depth: int, alpha: int, beta: int) -> tuple[int, list[str]]:
        outcome = self._game.play(move)
        try:
            if outcome:
                return 0 if outcome.winner is None else (_WIN + depth) * (1 if outcome.winner == self._seat else -1), []
            if depth == 1:
                self.guesses += 1
                return 0, []
            return self.best(self._game.legal_moves(), depth - 1, alpha, beta)
        finally:
            self._game.undo()
