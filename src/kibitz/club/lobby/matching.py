"""Matches seeks, and turns a challenge into a table. It runs inside a write, so no seek makes two games."""

from dataclasses import dataclass, replace
from itertools import product

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.live import capacity
from kibitz.club.live.recording import Recording
from kibitz.club.lobby import queries
from kibitz.club.lobby.queries import Challenge
from kibitz.club.members import lesson_mode
from kibitz.club.ratings import queries as ratings
from kibitz.club.ratings.pools import pool_of
from kibitz.club.refusals import RateLimited
from kibitz.games.catalogue import describe
from kibitz.tables import seating
from kibitz.tables.glicko import Rating
from kibitz.tables.terms import Origin, Player, Terms


@dataclass(frozen=True, slots=True)
class Match:
    accepted: Challenge
    opening: Recording
    cancelled: list[Challenge]


def rating_of(connection: Connection, player: Player, terms: Terms) -> int | None:
    return round(ratings.current(connection, player.id, pool_of(terms)).rating) if player.has_account else None


def is_in_range(seek: Challenge, rating: int | None) -> bool:
    return seek.rating_range is None or seek.rating_range[0] <= _or_starting(rating) <= seek.rating_range[1]


def nearest_match(connection: Connection, club: Core, wish: Challenge, unix_ms: int) -> Challenge | None:
    """For a seek, another seek. For a challenge, the same one coming the other way."""
    if wish.opponent:
        candidates = _crossing(connection, wish.challenger, wish.opponent, unix_ms)
    else:
        candidates = queries.seeks(connection, unix_ms)
    matches = [other for other in candidates if _suits(wish, other)]
    matches.sort(key=lambda other: abs(_or_starting(other.rating) - _or_starting(wish.rating)))
    return next((other for other in matches if _can_start(connection, club, other.challenger, unix_ms)), None)


def pair(connection: Connection, club: Core, challenge: Challenge, taker: Player, wish: int | None = None) -> Match:
    """Opens the table, and cancels any challenge that crossed this one, and both players' offers of a game at once."""
    unix_ms, challenger = club.timekeeper.unix_ms(), challenge.challenger
    lesson_mode.require_on(connection, "lobby", unix_ms, taker, challenger)
    if not capacity.has_seat(connection, club.limits, challenger):
        raise RateLimited(
            "{name} has too many unfinished games to start another", key="challenger_busy", name=challenger.name
        )
    seat = challenge.drawn_seat if wish is None else 1 - wish
    first, second = (challenger, taker) if seat == 0 else (taker, challenger)
    terms = replace(
        challenge.terms_from(seat), paired=challenge.opponent is None, origin=Origin("challenge", challenge.id)
    )
    opening = club.host.open_within(connection, challenge.id, seating.open_pairing(terms, first, second, unix_ms))
    accepted = queries.close(connection, challenge, "accepted", unix_ms)
    crossing = _crossing(connection, challenger, taker, unix_ms) if challenge.opponent else []
    cancelled = [queries.close(connection, each, "cancelled", unix_ms) for each in crossing]
    for each, player in product(crossing, (challenger, taker)):  # this game is its answer
        queries.note_heard(connection, player.id, each.id, unix_ms)
    for player in (challenger, taker):
        if player.kind != "bot" and not challenge.is_lasting:
            cancelled += cancel_immediate(connection, player, unix_ms)
    return Match(accepted, opening, cancelled)


def cancel_immediate(connection: Connection, player: Player, unix_ms: int) -> list[Challenge]:
    """The player's offers of a game at once."""
    immediate = [each for each in open_by(connection, player, unix_ms) if not each.is_lasting]
    return [queries.close(connection, each, "cancelled", unix_ms) for each in immediate]


def open_by(connection: Connection, player: Player, unix_ms: int) -> list[Challenge]:
    found = queries.of_player(connection, player.id, unix_ms)
    return [each for each in found if each.status == "open" and each.challenger.id == player.id]


def _can_start(connection: Connection, club: Core, player: Player, unix_ms: int) -> bool:
    is_in_lesson = lesson_mode.is_off(connection, "lobby", player, unix_ms)
    return not is_in_lesson and capacity.has_seat(connection, club.limits, player)


def _crossing(connection: Connection, challenger: Player, opponent: Player, unix_ms: int) -> list[Challenge]:
    """The opponent's own challenges to the challenger. A bot plays many games at once, and means each of them."""
    if "bot" in (challenger.kind, opponent.kind):
        return []
    theirs = open_by(connection, opponent, unix_ms)
    return [each for each in theirs if each.opponent and each.opponent.id == challenger.id]


def _suits(seek: Challenge, other: Challenge) -> bool:
    return (
        _spelt_out(seek.terms_from(0)) == _spelt_out(other.terms_from(1))
        and seek.challenger.id != other.challenger.id
        and (seek.challenger.kind == "bot") == (other.challenger.kind == "bot")
        and seek.admits(other.challenger)
        and other.admits(seek.challenger)
        and (seek.seat is None or seek.seat != other.seat)
        and is_in_range(seek, other.rating)
        and is_in_range(other, seek.rating)
    )


def _spelt_out(terms: Terms) -> Terms:
    return replace(terms, options={**describe(terms.game).default_options, **terms.options})


def _or_starting(rating: int | None) -> float:
    return Rating().rating if rating is None else rating
