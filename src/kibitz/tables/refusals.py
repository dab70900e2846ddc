"""The ways a table says no. A class is a `code` for programs, and each refusal has a `key` for its sentence."""

from typing import Self

from kibitz.games.errors import KeyedError


class Refusal(KeyedError):
    def __init__(self, sentence: str, /, *, key: str, **params: str | int) -> None:
        super().__init__(sentence, key=key, **params)

    @classmethod
    def because(cls, cause: Exception) -> Self:
        """The cause's sentence and key, under this code."""
        refusal = cls(str(cause), key=cls.code)
        if isinstance(cause, KeyedError):
            refusal.key, refusal.params = cause.key, cause.params
        return refusal


class NotSeated(Refusal):
    code = "not_seated"


class NotInvited(Refusal):
    code = "not_invited"


class NotYourTurn(Refusal):
    code = "not_your_turn"


class StaleVersion(Refusal):
    code = "stale_version"


class NotAllowed(Refusal):
    code = "not_allowed"


class NotFound(Refusal):
    code = "not_found"


class BadOptions(Refusal):
    code = "bad_options"
