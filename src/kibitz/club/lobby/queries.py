"""Stores challenges, which are offers of a game: to one opponent, or as a seek to anyone; and who has heard what."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, exists, func, select

from kibitz.club.members import players
from kibitz.storage.paging import PAGE_SIZE
from kibitz.storage.schema.live import seats
from kibitz.storage.schema.lobby import challenges, heard
from kibitz.tables.clocks import DAY_MS, MINUTE_MS, DaysPerMove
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
_NEWS_FOR_MS = 30 * DAY_MS

# An accepted challenge is told of as a table, and a seek is cancelled only by its maker's own doing.
_ENDS_AS_NEWS = (challenges.c.status != "accepted") & (
    (challenges.c.status != "cancelled") | challenges.c.opponent_id.is_not(None)
)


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
    is_set_aside: bool = False  # its maker has stepped away, so a seek is neither listed nor paired

    def admits(self, player: Player) -> bool:
        return not (self.people_only and player.kind == "bot")

    def terms_from(self, seat: int) -> Terms:
        """The table's terms if the challenger sits there."""
        return self.terms.turned(seat - (self.seat or 0))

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
    """Under its parties' present names. One that an erased player was making, or being made, is cancelled."""
    if challenge.status == "open" and any(players.is_erased(connection, party.id) for party in challenge.parties):
        challenge = replace(challenge, status="cancelled")
    named = players.as_now_named(connection, challenge.parties)
    opponent = named[challenge.opponent] if challenge.opponent else None
    challenge = replace(challenge, challenger=named[challenge.challenger], opponent=opponent)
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
    closed = challenges.c.until_unix_ms
    connection.execute(challenges.delete().where(closed < unix_ms - _NEWS_FOR_MS))
    connection.execute(challenges.delete().where(closed < unix_ms - _KEPT_FOR_MS, ~_ENDS_AS_NEWS))
    connection.execute(heard.delete().where(heard.c.unix_ms < unix_ms - _NEWS_FOR_MS))


def by_id(connection: Connection, challenge_id: str, unix_ms: int) -> Challenge | None:
    return next(iter(_find(connection, unix_ms, challenges.c.id == challenge_id)), None)


def seeks(connection: Connection, unix_ms: int) -> list[Challenge]:
    """Those that are open, and not set aside."""
    return [seek for seek in _find(connection, unix_ms, _is_open_to(None, unix_ms)) if not seek.is_set_aside]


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
    return _find(connection, unix_ms, _is_party(player_id) & (challenges.c.until_unix_ms > unix_ms - _SHOWN_FOR_MS))


def ever_of_player(connection: Connection, player_id: str) -> list[Challenge]:
    """All that are kept from or to the player, as they are stored."""
    return list(map(_parse, connection.scalars(select(challenges.c.details).where(_is_party(player_id)))))


def note_heard(connection: Connection, player_id: str, subject_id: str, unix_ms: int) -> None:
    connection.execute(heard.delete().filter_by(player_id=player_id, subject_id=subject_id))
    connection.execute(heard.insert(), {"player_id": player_id, "subject_id": subject_id, "unix_ms": unix_ms})


def unheard_challenges(connection: Connection, player_id: str, unix_ms: int) -> list[Challenge]:
    """The latest of the player's that came to nothing, unknown to them."""
    closed = challenges.c.until_unix_ms
    is_heard = exists().where(heard.c.player_id == player_id, heard.c.subject_id == challenges.c.id)
    is_news = _is_party(player_id) & ~_is_open(unix_ms) & (closed > unix_ms - _NEWS_FOR_MS) & _ENDS_AS_NEWS & ~is_heard
    latest = select(challenges.c.details).where(is_news).order_by(closed.desc(), challenges.c.id).limit(PAGE_SIZE)
    return [_as_of(unix_ms, details) for details in connection.scalars(latest)]


def unheard_tables(connection: Connection, player_id: str, unix_ms: int) -> list[str]:
    """The latest at which someone has sat down since the player last knew, or that came to nothing unknown to them."""
    other = seats.alias()
    is_joined = exists().where(
        other.c.table_id == seats.c.table_id,
        other.c.player_id != player_id,
        other.c.unix_ms >= func.coalesce(heard.c.unix_ms + 1, seats.c.unix_ms),
    )
    its_hearing = (heard.c.player_id == player_id) & (heard.c.subject_id == seats.c.table_id)
    query = (
        select(seats.c.table_id)
        .outerjoin(heard, its_hearing)
        .where(seats.c.player_id == player_id, seats.c.unix_ms > unix_ms - _NEWS_FOR_MS)
        .where(seats.c.standing.in_(["playing", "void"]))
        .where(is_joined | ((seats.c.standing == "void") & heard.c.unix_ms.is_(None)))
    )
    return list(connection.scalars(query.order_by(seats.c.unix_ms.desc(), seats.c.table_id).limit(PAGE_SIZE)))


def _is_party(player_id: str) -> ColumnElement[bool]:
    return (challenges.c.challenger_id == player_id) | (challenges.c.opponent_id == player_id)


def _is_open(unix_ms: int) -> ColumnElement[bool]:
    return (challenges.c.status == "open") & (challenges.c.until_unix_ms > unix_ms)


def _is_open_to(opponent_id: str | None, unix_ms: int) -> ColumnElement[bool]:
    return _is_open(unix_ms) & (challenges.c.opponent_id == opponent_id)


def _find(connection: Connection, unix_ms: int, condition: ColumnElement[bool]) -> list[Challenge]:
    query = select(challenges.c.details).where(condition).order_by(challenges.c.id)
    return [_as_of(unix_ms, details) for details in connection.scalars(query)]


def _as_of(unix_ms: int, details: str) -> Challenge:
    stored = _parse(details)
    return replace(stored, status="expired") if stored.status == "open" and stored.until_unix_ms <= unix_ms else stored
