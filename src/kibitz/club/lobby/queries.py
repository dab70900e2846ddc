"""Stores challenges, which are offers of a game: to one opponent, or as a seek to anyone; and who has heard what."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, func, select, text

from kibitz.club.members import players
from kibitz.storage import plain
from kibitz.storage.paging import PAGE_SIZE
from kibitz.storage.schema.lobby import challenges, heard
from kibitz.tables.clocks import DAY_MS, MINUTE_MS, DaysPerMove
from kibitz.tables.terms import FIRST_MOVE_MS, Player, Terms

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
_ENDS_AS_NEWS = "(status <> 'accepted' AND (status <> 'cancelled' OR opponent_id IS NOT NULL))"

# Every open page asks these every few seconds, so they are plain SQL.
_OF_PLAYER = """
    SELECT details FROM challenges WHERE (challenger_id = ? OR opponent_id = ?) AND until_unix_ms > ? ORDER BY id
"""
_UNHEARD_CHALLENGES = f"""
    SELECT details FROM challenges
    WHERE (challenger_id = ? OR opponent_id = ?) AND NOT (status = 'open' AND until_unix_ms > ?) AND until_unix_ms > ?
    AND {_ENDS_AS_NEWS} AND NOT EXISTS (SELECT 1 FROM heard WHERE player_id = ? AND subject_id = challenges.id)
    ORDER BY until_unix_ms DESC, id LIMIT {PAGE_SIZE}
"""
_UNHEARD_TABLES = f"""
    SELECT table_id FROM seats LEFT JOIN heard ON heard.player_id = seats.player_id AND subject_id = table_id
    WHERE seats.player_id = ? AND standing IN ('playing', 'void') AND seats.unix_ms > ? AND (
        (standing = 'void' AND heard.unix_ms IS NULL) OR EXISTS (
            SELECT 1 FROM seats AS other WHERE other.table_id = seats.table_id AND other.player_id <> seats.player_id
            AND other.unix_ms >= coalesce(heard.unix_ms + 1, seats.unix_ms)
        )
    )
    ORDER BY seats.unix_ms DESC, table_id LIMIT {PAGE_SIZE}
"""
_NEWLY_SEATED = """
    SELECT table_id FROM seats WHERE player_id = ? AND standing = 'playing' AND unix_ms > ?
    AND NOT EXISTS (SELECT 1 FROM heard WHERE heard.player_id = seats.player_id AND subject_id = table_id)
    ORDER BY unix_ms DESC, table_id
"""
_UNFINISHED_TABLES = """
    SELECT id, coalesce(mover_id = player_id, FALSE) AS awaits FROM seats JOIN tables ON id = table_id
    WHERE player_id = ? AND standing = 'playing' ORDER BY awaits DESC, opened_unix_ms DESC, id
"""
_NOTE_HEARD = """
    INSERT INTO heard (player_id, subject_id, unix_ms) SELECT id, ?, ? FROM players WHERE id = ? AND status <> ?
    ON CONFLICT (player_id, subject_id) DO UPDATE SET unix_ms = excluded.unix_ms
"""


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
    connection.execute(challenges.delete().where(closed < unix_ms - _KEPT_FOR_MS, text(f"NOT {_ENDS_AS_NEWS}")))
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
    rows = plain.run(connection, _OF_PLAYER, player_id, player_id, unix_ms - _SHOWN_FOR_MS)
    return [_as_of(unix_ms, details) for (details,) in rows]


def ever_of_player(connection: Connection, player_id: str) -> list[Challenge]:
    """All that are kept from or to the player, as they are stored."""
    return list(map(_parse, connection.scalars(select(challenges.c.details).where(_is_party(player_id)))))


def note_heard(connection: Connection, player_id: str, subject_id: str, unix_ms: int) -> None:
    """Unless they have just been erased."""
    plain.run(connection, _NOTE_HEARD, subject_id, unix_ms, player_id, players.ERASED)


def unheard_challenges(connection: Connection, player_id: str, unix_ms: int) -> list[Challenge]:
    """The latest of the player's that came to nothing, unknown to them."""
    rows = plain.run(connection, _UNHEARD_CHALLENGES, player_id, player_id, unix_ms, unix_ms - _NEWS_FOR_MS, player_id)
    return [_as_of(unix_ms, details) for (details,) in rows]


def unheard_tables(connection: Connection, player_id: str, unix_ms: int) -> list[str]:
    """The latest at which someone has sat down since the player last knew, or that came to nothing unknown to them."""
    return [table_id for (table_id,) in plain.run(connection, _UNHEARD_TABLES, player_id, unix_ms - _NEWS_FOR_MS)]


def newly_seated(connection: Connection, player_id: str, unix_ms: int) -> list[str]:
    """Nobody joins a game against the computer, yet it is news if a teacher set it."""
    return [table_id for (table_id,) in plain.run(connection, _NEWLY_SEATED, player_id, unix_ms - FIRST_MOVE_MS)]


def unfinished_tables(connection: Connection, player_id: str) -> dict[str, bool]:
    """Whether each awaits the player's move. Those that do come first, and then the newest."""
    return {table_id: bool(awaits) for table_id, awaits in plain.run(connection, _UNFINISHED_TABLES, player_id)}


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
