"""Stores challenges, which are offers of a game: to one opponent, or as a seek to anyone."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Select, func, select

from kibitz.storage.paging import page_of
from kibitz.storage.schema.lobby import challenges
from kibitz.tables.clocks import MINUTE_MS, DaysPerMove
from kibitz.tables.terms import Player, Terms

Status = Literal["open", "accepted", "declined", "cancelled", "expired"]
DeclineReason = Literal[
    "generic",
    "later",
    "too_fast",
    "too_slow",
    "time_control",
    "rated",
    "casual",
    "standard",
    "variant",
    "no_bot",
    "only_bot",
]

_SHOWN_FOR_MS = MINUTE_MS
_KEPT_FOR_MS = 10 * MINUTE_MS


@dataclass(frozen=True, slots=True, kw_only=True)
class Challenge:
    """Stored as it stands here. `seat` is the challenger's wish, and `drawn_seat` theirs if nobody wishes."""

    id: str
    challenger: Player
    opponent: Player | None
    terms: Terms
    seat: int | None
    drawn_seat: int
    rating: int | None
    rating_range: tuple[int, int] | None
    until_unix_ms: int
    status: Status = "open"
    reason: DeclineReason | None = None
    people_only: bool = False

    def admits(self, player: Player) -> bool:
        return not (self.people_only and player.kind == "bot")

    @property
    def is_lasting(self) -> bool:
        """Whether it stands while its maker is away."""
        clock = self.terms.clock
        return isinstance(clock, DaysPerMove) or (clock is None and self.opponent is not None)

    @property
    def parties(self) -> list[Player]:
        return [self.challenger, self.opponent] if self.opponent else [self.challenger]


_CHALLENGE = TypeAdapter(Challenge)
_parse = lru_cache(2_000)(_CHALLENGE.validate_json)  # whoever waits for news reads the same few again and again


def save(connection: Connection, challenge: Challenge) -> None:
    connection.execute(challenges.delete().filter_by(id=challenge.id))
    row = {
        "id": challenge.id,
        "challenger_id": challenge.challenger.id,
        "opponent_id": challenge.opponent.id if challenge.opponent else None,
        "status": challenge.status,
        "until_unix_ms": challenge.until_unix_ms,
        "details": _CHALLENGE.dump_json(challenge).decode(),
    }
    connection.execute(challenges.insert(), row)


def close(
    connection: Connection, challenge: Challenge, status: Status, unix_ms: int, reason: DeclineReason | None = None
) -> Challenge:
    closed = replace(challenge, status=status, reason=reason, until_unix_ms=unix_ms)
    save(connection, closed)
    return closed


def drop_old(connection: Connection, unix_ms: int) -> None:
    connection.execute(challenges.delete().where(challenges.c.until_unix_ms < unix_ms - _KEPT_FOR_MS))


def by_id(connection: Connection, challenge_id: str, unix_ms: int) -> Challenge | None:
    return next(iter(_find(connection, unix_ms, challenges.c.id == challenge_id)), None)


def seeks(connection: Connection, unix_ms: int) -> list[Challenge]:
    """Those that are open."""
    return _find(connection, unix_ms, _is_open_to(None, unix_ms))


def page_of_seeks(connection: Connection, unix_ms: int, page: int) -> tuple[list[Challenge], bool]:
    rows, more = page_of(connection, _details(_is_open_to(None, unix_ms)), page)
    return [_CHALLENGE.validate_json(row.details) for row in rows], more


def count_open_to(connection: Connection, opponent_id: str, unix_ms: int) -> int:
    return connection.execute(select(func.count()).where(_is_open_to(opponent_id, unix_ms))).scalar_one()


def cancel_those_of_guests(connection: Connection, unix_ms: int) -> None:
    for challenge in _find(connection, unix_ms, _is_open(unix_ms)):
        if not all(party.has_account for party in challenge.parties):
            close(connection, challenge, "cancelled", unix_ms)


def cancel_those_of(connection: Connection, player_id: str, unix_ms: int) -> None:
    for challenge in of_player(connection, player_id, unix_ms):
        if challenge.status == "open":
            close(connection, challenge, "cancelled", unix_ms)


def of_player(connection: Connection, player_id: str, unix_ms: int) -> list[Challenge]:
    """Those from or to the player that are open or lately closed."""
    is_party = (challenges.c.challenger_id == player_id) | (challenges.c.opponent_id == player_id)
    return _find(connection, unix_ms, is_party & (challenges.c.until_unix_ms > unix_ms - _SHOWN_FOR_MS))


def _is_open(unix_ms: int) -> ColumnElement[bool]:
    return (challenges.c.status == "open") & (challenges.c.until_unix_ms > unix_ms)


def _is_open_to(opponent_id: str | None, unix_ms: int) -> ColumnElement[bool]:
    return _is_open(unix_ms) & (challenges.c.opponent_id == opponent_id)


def _details(condition: ColumnElement[bool]) -> Select[str]:
    return select(challenges.c.details).where(condition).order_by(challenges.c.id)


def _find(connection: Connection, unix_ms: int, condition: ColumnElement[bool]) -> list[Challenge]:
    found = map(_parse, connection.scalars(_details(condition)))
    return [
        replace(each, status="expired") if each.status == "open" and each.until_unix_ms <= unix_ms else each
        for each in found
    ]
