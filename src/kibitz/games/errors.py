"""The ways a game says no. Each has a stable code, and a message a player can read."""

from typing import ClassVar


class MoveError(ValueError):
    """A refused move, claim or withdrawal. The game is as it was."""

    code: ClassVar[str]


class UnreadableMoveError(MoveError):
    code = "unreadable_move"


class IllegalMoveError(MoveError):
    code = "illegal_move"


class AmbiguousMoveError(MoveError):
    code = "ambiguous_move"


class GameOverError(MoveError):
    code = "game_over"

    def __init__(self, message: str = "the game has ended") -> None:
        super().__init__(message)


class NoClaimError(MoveError):
    code = "no_claim"
