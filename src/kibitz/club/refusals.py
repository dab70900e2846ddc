"""The ways the club says no, beyond those of a table."""

from dataclasses import dataclass
from typing import Self

from kibitz.games.errors import KeyedError
from kibitz.storage.database import Damaged, Unavailable
from kibitz.tables.refusals import Refusal


class Unauthorized(Refusal):
    code = "unauthorized"


class Forbidden(Refusal):
    code = "forbidden"


class Unfair(Refusal):
    code = "fair_play"


class NameTaken(Refusal):
    code = "name_taken"


class RateLimited(Refusal):
    code = "rate_limited"


class ServerFull(Refusal):
    code = "server_full"


class TryAgain(Refusal):
    code = Unavailable.code


class Malformed(Refusal):
    code = "malformed"


@dataclass(frozen=True, slots=True)
class Problem:
    """A refusal as clients get it."""

    code: str
    message: str
    key: str
    params: dict[str, str | int]

    @classmethod
    def of(cls, error: KeyedError | Unavailable) -> Self:
        if isinstance(error, Damaged):
            error = TryAgain("the club's data is damaged: its organiser needs to restore a backup", key="damaged")
        elif isinstance(error, Unavailable):  # its own message is for the log
            error = TryAgain("the server cannot do that just now: try again", key="unavailable")
        return cls(error.code, str(error), error.key, error.params)
