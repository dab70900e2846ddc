"""The errors that games raise. Each has a message that a player can read, and a stable key to translate it by."""

from typing import ClassVar


class KeyedError(Exception):
    """`key` names the sentence, whose `{marks}` are filled from `params`. By default it is the class's `code`."""

    code: ClassVar[str] = "error"

    def __init__(self, sentence: object = "", /, *details: object, key: str | None = None, **params: str | int) -> None:
        super().__init__(str(sentence).format_map(params) if params else sentence, *details)
        self.key = key or self.code
        self.params = params


class InvalidValueError(KeyedError, ValueError):
    """A name, an option, a position or other input that cannot be used."""


class MoveError(KeyedError, ValueError):
    """A refused move, claim or withdrawal. The game is as it was."""


class UnreadableMoveError(MoveError):
    code = "unreadable_move"


class IllegalMoveError(MoveError):
    code = "illegal_move"


class AmbiguousMoveError(MoveError):
    code = "ambiguous_move"


class GameOverError(MoveError):
    code = "game_over"

    def __init__(self, message: str = "the game has ended", *, key: str | None = None) -> None:
        super().__init__(message, key=key)


class NoClaimError(MoveError):
    code = "no_claim"


def require_within(option: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise InvalidValueError(
            "{option} must be from {least} to {most}, not {value}",
            key="option_out_of_range",
            option=option,
            least=least,
            most=most,
            value=value,
        )
