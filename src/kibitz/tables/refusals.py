"""The ways a table says no. Like a game's MoveError, each has a stable code and a message a player can read."""

from typing import ClassVar


class Refusal(Exception):
    code: ClassVar[str]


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
