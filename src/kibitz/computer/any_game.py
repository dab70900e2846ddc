"""Strategies that know only the Game interface, so that a new game has an opponent at once."""

from random import Random

from kibitz.computer.budget import Budget
from kibitz.games import Game

_WIN = 1000


def random_play(game: Game, level: int, budget: Budget, rng: Random) -> str:
    return rng.choice(game.legal_moves())


def minimax(game: Game, level: int, budget: Budget, rng: Random) -> str:
    """Looks up to `level` plies ahead for wins and losses, supposing that all the other seats are in league."""
    moves = game.legal_moves()
    rng.shuffle(moves)
    for depth in range(1, level + 1):
        score, best = _search(game, moves, game.turn, depth, -2 * _WIN, 2 * _WIN, budget)
        if budget.exhausted and score <= 0:
            break
        moves.remove(best)
        moves.insert(0, best)
        if score:
            break
    return moves[0]


def _search(
    game: Game, moves: list[str], seat: int, depth: int, alpha: int, beta: int, budget: Budget
) -> tuple[int, str]:
    """The score for `seat`, within alpha and beta, and the move that gets it. Nearer results count for more."""
    is_ours, best = game.turn == seat, moves[0]
    for move in moves:
        # A move through the Game interface costs about this many of a tuned search's nodes.
        if alpha >= beta or not budget.spend(64):
            break
        outcome = game.play(move)
        try:
            if outcome:
                score = 0 if outcome.winner is None else (_WIN + depth) * (1 if outcome.winner == seat else -1)
            elif depth == 1:
                score = 0
            else:
                score = _search(game, game.legal_moves(), seat, depth - 1, alpha, beta, budget)[0]
        finally:
            game.undo()
        if budget.exhausted:
            break
        if is_ours and score > alpha:
            alpha, best = score, move
        elif not is_ours and score < beta:
            beta, best = score, move
    return alpha if is_ours else beta, best
