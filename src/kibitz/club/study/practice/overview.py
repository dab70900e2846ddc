"""What there is for someone to practise, and how they can get more."""

from dataclasses import dataclass

from sqlalchemy import Connection

from kibitz.club.members.access import Caller
from kibitz.club.study.practice import latest_games, mistakes, queries
from kibitz.club.study.practice.mistakes import MistakeCounts
from kibitz.club.study.practice.queries import PuzzleShelf

_LATEST_GAMES = 20
_REVIEWS_AT_ONCE = 3


@dataclass(frozen=True, slots=True)
class Practice:
    """The last two count among their latest games."""

    shelves: list[PuzzleShelf]
    mistakes: MistakeCounts
    games_in_review: int
    games_to_review: int


def read(connection: Connection, caller: Caller, unix_ms: int) -> Practice:
    player_id = caller.as_player().id
    played = latest_games.of(connection, [player_id], _LATEST_GAMES)
    return Practice(
        queries.shelves(connection, caller, unix_ms),
        mistakes.counts(connection, player_id, unix_ms),
        len(latest_games.in_review(connection, played)),
        len(latest_games.unreviewed(connection, played)),
    )


def review_own_games(connection: Connection, caller: Caller, unix_ms: int) -> Practice:
    """Asking again before they are done adds none."""
    player_id = caller.as_player().id
    played = latest_games.of(connection, [player_id], _LATEST_GAMES)
    latest_games.review(connection, played, _REVIEWS_AT_ONCE, player_id, unix_ms)
    return read(connection, caller, unix_ms)
