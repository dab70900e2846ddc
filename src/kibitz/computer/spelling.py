"""Respells a move as its game lists it."""

from kibitz.games import Game


def spelt(game: Game, move: str) -> str:
    """As in `legal_moves`, from any spelling that the game reads, or else a MoveError. The game is left as it was."""
    legal = game.legal_moves()
    if move in legal:
        return move
    wanted = _notation(game, move)
    return next(other for other in legal if _notation(game, other) == wanted)


def _notation(game: Game, move: str) -> str | None:
    game.play(move)
    written = game.last_move
    game.undo()
    return written
